//go:build !js

package e2e

import (
	"strings"
	"testing"
)

func TestAnEveningOfBothPartyMatchesWithASecondScreen(t *testing.T) {
	p := New(t, Options{Width: 360, Height: 740})
	p.Go("#/")
	tv := p.NewTab("#/screen")
	tv.Viewport(1280, 720)
	p.Click("Play with friends: DMER")
	p.Click("Paste a list")
	p.Type("Names", "Ann, Bob, Cy")
	p.Click("Use these names")
	p.WaitText("30 passes")
	p.Audit("party-setup")
	p.Click("Start the match")
	for _, onward := range []string{"Next", "Next", "Let's play"} {
		lesson := p.Texts(".lesson h2")[0]
		tv.WaitText(lesson)
		p.Audit("party-lesson")
		p.Click(onward)
	}
	tv.WaitText("Ann's turn")
	p.Click("Predict")
	p.Click("Ann")
	p.Click("css:[aria-label='Who will lose?'] .chip")
	tv.WaitText("Ann says Bob")
	p.Click("I'm Ann")
	p.Click("Throw the")
	expectNoDMERSecret(tv)
	tv.Reload()
	p.Reload()
	p.Click("I'm Ann")
	p.Click("css:.claim.is-true")
	tv.WaitText("Bob's turn")
	p.Click("Take a private look")
	p.Click("Call Ann")
	p.Click("I'm Ann")
	p.WaitText("and said so")
	if p.Has("Claim ") {
		t.Error("a private look offers to change a sealed claim")
	}
	p.Click("Done")
	playDMERUntil(p, "Next claim", p.Click)
	for told, name := range []string{"Ann", "Bob", "Cy"} {
		for _, screen := range []*Page{p, tv} {
			screen.WaitText(name + ": “I rolled")
			expectCount(screen, ".racer-card .strip > .strip-claim:not([hidden])", told+1)
		}
		p.Screenshot("party-claim")
		p.Click("Next claim")
	}
	p.Wait(".racer-card.is-open")
	tv.Screenshot("party-dmer-tv")
	p.Audit("party-dmer")
	p.Click("Take a private look")
	p.Click("Call Cy")
	p.Click("Cancel the look")
	if p.Has("Call Cy") {
		t.Error("the list of friends stayed unfolded after a call")
	}
	playDMERUntil(p, "Rematch", p.Click)
	tv.WaitText("The evening, after 1 match")
	tv.Audit("party-dmer-result-tv")
	p.Audit("party-dmer-result")

	p.Click("Play Prisoner's Cycle")
	p.Click("Skip the lesson")
	for _, name := range []string{"Ann", "Bob", "Cy"} {
		p.Click("I'm " + name)
		p.Wait(".briefing")
		expectCount(tv, ".briefing", 0)
		p.Audit("party-briefing")
		p.Click("Done")
	}
	for _, round := range []string{"Round 1 of 3", "Round 2 of 3", "Round 3 of 3"} {
		tv.WaitText(round)
		p.Click("Time the talk")
		tv.WaitText("Talk 1:")
		if strings.HasPrefix(round, "Round 2") {
			tv.Screenshot("party-cycle-tv")
			p.Audit("party-cycle")
		}
		for _, name := range []string{"Ann", "Bob", "Cy"} {
			expectCover(p, name)
			p.Click("I'm " + name)
			if p.Has("Cooperate: ") {
				forAll(p, "Cooperate with all")
			}
			p.Screenshot("party-cycle-hand")
			p.Click("Done")
		}
	}
	finishCycle(p, p.Click)
	tv.WaitText("The evening, after 2 matches")
	p.Click("Rematch")
	tv.WaitText("Round 1 of 3")
	expectCover(p, "Ann") // and no second lesson
}

func TestASecondScreenFollowsTheDesk(t *testing.T) {
	p := Open(t, "#/host/dmer")
	tv := p.NewTab("#/screen")
	for _, control := range []string{"Start the match", "I'm the host", "Close the phase", "Close it"} {
		p.Click(control)
	}
	tv.WaitText("The draft: round 2")
}
