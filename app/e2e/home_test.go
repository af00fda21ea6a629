//go:build !js

package e2e

import (
	"strings"
	"testing"

	"mainmatch/rules/cycle"
)

func TestPlaySoloAfterAFirstMatchIsNoFullTable(t *testing.T) {
	p := Open(t, "#/")
	p.Click("Play solo: Prisoner's Cycle")
	playSoloOut(p, "Show the truth")
	p.Go("#/")
	p.Click("Play solo: Prisoner's Cycle")
	p.Wait("main.match")
	if seats := len(openMatch(p).Setup().Seats); seats != 6 {
		t.Errorf("a newcomer's second match has %d seats", seats)
	}
}

func TestANewcomersHomeIsPlainAndAReturningPlayersLeadsOn(t *testing.T) {
	p := openPhoneAt(t, "2030-03-06T17:00:00Z", "#/")
	if controls := p.Controls(); len(controls) > 10 || !p.Has("Play solo: DMER") || !p.Has("Play with friends: Prisoner's Cycle") {
		t.Errorf("a newcomer is offered %q", controls)
	}
	expectFirst := func(want string) {
		t.Helper()
		p.Go("#/")
		p.Wait("a.home-resume")
		if first := p.Controls()[0]; !strings.HasPrefix(first, want) {
			t.Errorf("the first control is %q, want %q", first, want)
		}
	}
	importMatch(p, playedOut(t, cycle.Game, 3, 1))
	expectFirst("Next Daily match")
	importMatch(p, hotseatCycle(t, "Friday", 4, 1))
	expectFirst("Continue Friday")
}
