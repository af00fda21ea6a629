//go:build !js

package e2e

import (
	"testing"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestEachTurnWithTheDeviceHasItsOwnClockAndSaysWhatRanOut(t *testing.T) {
	p := New(t, Options{})
	m := newDMER(t, plainDMER(3), 2)
	m.Clock = 4
	importMatch(p, m)
	if timers := p.Texts("[role=timer]"); len(timers) > 0 {
		t.Errorf("a clock runs behind the cover: %v", timers)
	}
	p.Click("I'm Ada")
	p.WaitFor(`document.querySelector("[role=timer]")?.textContent < "0:04"`)
	p.Click("Menu")
	shown := p.Texts("[role=timer]")[0]
	// The clock asks whether the page is hidden once a tick, so two more asks mean that it has let ticks go by.
	p.Run(`globalThis.asks = 0; Object.defineProperty(document, "hidden", {get: () => (asks++, false), configurable: true})`)
	p.WaitFor("asks >= 2")
	if now := p.Texts("[role=timer]")[0]; now != shown {
		t.Errorf("behind the menu, the clock went from %s to %s", shown, now)
	}
	p.Reload()
	p.Click("I'm Ada")
	p.WaitFor(`e2e.find("Go on") || document.querySelector("[role=timer]")?.textContent <= ` + Quote(shown))
	p.WaitText("You made no throw, so a random roller is thrown for you")
	p.Click("Go on")
	if first := atAnswer[string](p, "I'm Ben", "Throw a roller", `document.querySelector("[role=timer]").textContent`); first != "0:04" {
		t.Errorf("Ben starts with %s", first)
	}
	p.Click("Throw the Coin")
	p.WaitText("You made no claim, so the truth stands")
	p.Click("Go on")
	p.Click("Show all")
	p.WaitText("Who is lying?")
}

func TestUndoTakesBackASealedOrder(t *testing.T) {
	p := New(t, Options{})
	importMatch(p, readyToOrder(t, dmer.Leap))
	if p.Has("Undo") {
		t.Error("Undo is offered for a step from before the match was opened")
	}
	p.Click("Use Leap")
	p.Click("Walk backward")
	p.WaitText("Ordered: walk backward")
	p.Click("Undo")
	p.Click("Use Leap")
	for _, e := range openMatch(p).Log() {
		if e.Move == match.Move(dmer.UseLeap{}) {
			t.Error("the Leap is still in the log")
		}
	}
}

func TestHoldersOfASealedPowerGetALookEveryTurnWhetherOrNotTheyCanUseIt(t *testing.T) {
	p := New(t, Options{})
	for _, claim := range []dmer.Face{2, 4} {
		m := newDMER(t, dmer.DefaultSettings(3, dmer.MaxRows), 3)
		for _, picks := range [][]dmer.Power{{dmer.Reserve, dmer.Less, dmer.More}, {dmer.Slow, dmer.Leap, dmer.One}, {dmer.Waste, dmer.Bandit, dmer.Powered}} {
			for seat, power := range picks {
				mustPlay(t, m, match.Seat(seat), dmer.Bid{Power: power})
			}
			mustPlay(t, m, match.NoSeat, match.Close{})
		}
		mustPlay(t, m, match.NoSeat, match.Close{})
		mustPlay(t, m, 1, dmer.Dice.Throw(), dmer.Face(2).Draw())
		mustPlay(t, m, 1, dmer.Claim{Value: claim})
		mustPlay(t, m, match.NoSeat, match.Close{})
		importMatch(p, m)
		p.Click("I'm Ben")
		p.WaitText("Your private look")
		if p.Has("Use Leap") != (claim == 2) {
			t.Errorf("after rolling 2 and claiming %d, Leap is offered: %t", claim, claim != 2)
		}
		p.Click("Done")
		p.WaitText("Show the verdicts")
	}
}
