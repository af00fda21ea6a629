//go:build !js

package e2e

import (
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestCycleTutorialLeadsToARealMatch(t *testing.T) {
	p := Open(t, "#/learn/cycle")
	for i, controls := range [][]string{
		{"Cooperate: Ben"},
		{"Talk to Cleo", "Ask", "What will you choose?", "Close", "Cooperate: Cleo"},
		{"Betray: Dev"},
		{"Insure: Edda"},
		{"Cooperate: Finn"},
		{"End the duels", "Reveal the ring"},
	} {
		p.Wait(`.coach[data-step="` + strconv.Itoa(i+1) + `"]`)
		for _, control := range controls {
			p.Click(control)
		}
	}
	p.WaitText("You scored 6 points. Your target, Dev, scored 2.") // Finn has turned the learner down
	p.Click("Play a real match")
	p.WaitText("0 of 15 duels played")
}

func TestDMERTutorialLeadsToARealMatch(t *testing.T) {
	p := New(t, Options{Width: 360, Height: 700})
	p.Go("#/learn/dmer")
	// The first three turns are led by the coach's ring; after them the learner is on their own.
	const led = 9
	for tap := 0; ; tap++ {
		p.WaitFor(`e2e.find("Skip")?.click(), !document.querySelector("[data-scene], [data-busy]")`)
		p.Settle()
		if p.Has("Play a real match") {
			break
		}
		if tap < led {
			p.Screenshot("learn-dmer-" + strconv.Itoa(tap))
			p.Click("css:" + Eval[string](p, `document.querySelector(".coach style").textContent.split("{")[0]`))
		} else {
			p.Click("css:[data-roller], .claim.is-true, .panel-next")
		}
	}
	p.WaitText("Safe in the middle")
	p.Screenshot("learn-dmer-end")
	p.Click("Play a real match")
	p.WaitFor(`location.hash.startsWith("#/match/") && document.querySelector(".dmer")`)
}

func TestRulesOpenOverAMatchWithoutLosingThePlace(t *testing.T) {
	p := New(t, Options{})
	importCycle(p, 3, nil)
	p.Click("I'm Ada")
	p.Click("Notebook")
	p.Click("Menu")
	p.Click("Rules")
	p.WaitText("Designed by elara")
	p.Press(kb.Escape)
	p.WaitFor(`!document.querySelector("dialog")`)
	if tab := p.Texts("[aria-selected=true]"); !slices.Equal(tab, []string{"Notebook"}) || p.Focused() != "Menu" {
		t.Errorf("the rules closed onto the tab %v, with the focus on %q", tab, p.Focused())
	}
}

func TestSetUpKeepsWhatWasChosenAndRemembersNames(t *testing.T) {
	p := Open(t, "#/new/cycle")
	p.Type("Player 1", "Sam")
	p.Type("Player 2", "sam")
	p.Click("Start the match")
	p.WaitText("Seats A and B are both called")
	p.Type("Player 2", "Kim")
	p.Type("Seats", "1")
	p.Press(kb.Enter)
	p.WaitFor(`e2e.find("Seats").value === "3"`)
	p.Click("Increase Seats")
	p.Click("Easy")
	p.Click("Seat by seat")
	p.Choose("Who plays seat D", "Expert bot")
	p.Click("Increase Garnets of seat B")
	p.Click("Ambidex")
	p.Choose("Clock", "5 minutes")
	p.Click("Start the match")
	p.WaitText("Pass to Sam")

	p.Go("#/")
	p.Click("Export ")
	_, data := p.Download("Download full match")
	got := Eval[string](p, "{ const m = "+string(data)+`;
		[m.seats.map((s) => [s.name, s.garnets, s.bot]), m.settings.payoff.both_betray, m.clock].join(" ") }`)
	if want := "Sam,3,,Kim,4,,Cleo,3,easy,Dev,3,expert 0 300"; got != want {
		t.Errorf("the match was set up as %s, want %s", got, want)
	}
	p.Go("#/new/dmer")
	p.WaitFor(`e2e.find("Player 1").value === "Sam" && e2e.find("Player 2").value === "Kim"`)
}
