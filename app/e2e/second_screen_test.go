//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"mainmatch/rules"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// cutAt returns a match as it stood after a share of its log.
func cutAt(whole *match.Match, share float64) *match.Match {
	m := whole.Prefix(max(int(share*float64(len(whole.Log()))), 1))
	m.ID = fmt.Sprint(whole.Game().ID, len(whole.Setup().Seats), "-", share)
	m.Title = m.ID
	return m
}

// cutOff lists what the window or a box of the page hides of the second screen's text.
const cutOff = `[...document.querySelectorAll("main :is(h1, h2, p, li, .name)")].filter((e) => {
	const box = e.getBoundingClientRect();
	return box.width > 1 && box.height > 1 && !e.closest("details:not([open])") && (box.bottom > innerHeight + 1 || box.right > innerWidth + 1);
}).map((e) => e.textContent.slice(0, 30))`

func TestTheSecondScreenFitsAtEveryTableSize(t *testing.T) {
	p := Open(t, "#/")
	tv := p.NewTab("#/screen")
	for _, game := range rules.Games() {
		for _, seats := range []int{game.MinSeats, game.MaxSeats} {
			whole := playedOut(t, game, seats, seats)
			for _, share := range []float64{0, 0.6, 1} {
				m := cutAt(whole, share)
				importMatch(p, m)
				tv.WaitText(m.Title)
				for _, size := range [][2]int{{1280, 720}, {1920, 1080}} {
					tv.Viewport(size[0], size[1])
					tv.WaitFor(fmt.Sprint("innerHeight === ", size[1], " && document.documentElement.scrollHeight <= innerHeight")) // it fits once it has heard of the size
					tv.Screenshot(fmt.Sprint("tv-", m.ID, "-", size[0]))
					if hidden := Eval[[]string](tv, cutOff); len(hidden) > 0 {
						t.Errorf("%s at %v cuts off %q", m.ID, size, hidden)
					}
				}
			}
		}
	}
}

func TestTheSecondScreenKeepsToItsTableAndShowsItsClock(t *testing.T) {
	m := newDMER(t, plainDMER(3), 3)
	m.ID = "ours"
	m.Title = "Ours"
	m.Clock = 300
	p := openSaved(t, "match", m)
	tv := p.NewTab("#/screen")
	tv.WaitText("Ours")
	other := p.NewTab("#/")
	importMatch(other, hotseatCycle(t, "Theirs", 4, 0))
	tv.Reload()
	p.Reload()
	p.Click("I'm Ada")
	tv.Wait("[role=timer]")
	if text := tv.Text(); !strings.Contains(text, "Ours") {
		t.Errorf("another tab has taken the second screen over: %s", text)
	}
}

func TestALookLeavesTheTablesClockAsItWas(t *testing.T) {
	m := newDMER(t, plainDMER(3), 3)
	for seat := range match.Seat(3) {
		mustPlay(t, m, seat, dmer.Dice.Throw())
	}
	mustPlay(t, m, match.NoSeat, match.Close{})
	m.ID = "timed"
	m.Clock = 100
	p := openSaved(t, "match", m)
	const left = `(document.querySelector("[role=timer]")?.textContent ?? "")`
	p.WaitFor(left + ` < "4:59" && ` + left + ` > "4"`)
	p.Click("Take a private look")
	p.Click("Call Ben")
	p.Click("I'm Ben")
	p.WaitFor(left + ` === "1:39"`)
	p.Click("Done")
	p.WaitFor(left + ` > "4"`)
	if now := Eval[string](p, left); now >= "4:59" {
		t.Errorf("the clock has begun again, and stands at %s", now)
	}
}

func TestAWakeLockThatWasRefusedIsAskedForInATap(t *testing.T) {
	p := New(t, Options{Script: `Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
		if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
		window.awake = true;
		return {released: false, release() {}};
	}}})`})
	importMatch(p, hotseatCycle(t, "m", 4, 0))
	p.Click("I'm Ada")
	p.WaitFor("window.awake")
}
