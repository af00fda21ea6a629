//go:build !js

package e2e

import "testing"

// To cover a new screen, go to it in one of these walks, or in any other test, and call Audit.

func TestAccessibleBeforeAMatch(t *testing.T) {
	p := Open(t, "#/")
	p.Audit("home")
	for screen, fragment := range map[string]string{
		"not-found":   "#/nowhere",
		"rules-cycle": "#/rules/cycle",
		"rules-dmer":  "#/rules/dmer",
		"setup-dmer":  "#/new/dmer",
	} {
		p.Go(fragment)
		p.Audit(screen)
	}
	p.Go("#/more")
	p.Audit("more")
	p.Click("Host DMER")
	p.WaitFor(`e2e.controls().some((c) => c.textContent === "Host" && c.ariaPressed === "true")`)
	p.Go("#/new/cycle")
	p.Audit("setup-cycle")
	p.Click("Seat by seat")
	p.Click("Change the figures")
	p.Audit("setup-unfolded")
	p.Click("Paste a list")
	p.Audit("setup-paste")
}

func TestAccessibleCycleAlone(t *testing.T) {
	p := New(t, Options{})
	startFullCycle(p)
	duel(p, "Betray", "Cleo")
	duel(p, "Insure", "Dev")
	p.Click("Talk to Ben")
	p.Click("css:.reply")
	p.Audit("cycle-replies")
	p.Click("More to say")
	p.Click("Accuse")
	p.Audit("cycle-talk")
	p.Click("Close")
	p.Audit("cycle-duels")
	forAll(p, "Cooperate with all")
	awaitReport(p)
	p.Audit("cycle-report")
	p.Click("Notebook")
	p.Audit("cycle-notebook")
	p.Click("Close")
	p.Click("Menu")
	p.Audit("match-menu")
	p.Click("Rules")
	p.Audit("match-rules")
	p.Click("Close")
	endSoloCycle(p)
	p.Audit("cycle-result")
	p.Go("#/")
	p.Audit("home-saved")
	p.Click("Your matches")
	p.Audit("matches")
}

func TestAccessibleCycleWithAwkwardNames(t *testing.T) {
	p := New(t, Options{})
	seatFriends(p, "Wolfeschlegelsteinhausenbergerdorffsenio", "عبد الرحمن بن خلدون", "🦊🦊 <b>Fox</b> 100%")
	p.Audit("cycle-cover")
	p.Click("I'm ")
	forAll(p, "Betray all")
	p.Audit("cycle-hotseat")
	for range 2 {
		p.Click("Done")
		p.Click("I'm ")
		forAll(p, "Cooperate with all")
	}
	p.Click("I'm ")
	p.Audit("cycle-vote")
	finishCycle(p, p.Click)
	p.Audit("cycle-shared-result")
}
