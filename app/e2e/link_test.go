//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/store/link"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestAPlayersLinkOpensTheirScreenAndGivesALineThatTheDeskReads(t *testing.T) {
	host := Open(t, "#/host/dmer")
	for _, control := range []string{"None", "Start the match", "I'm the host"} {
		host.Click(control)
	}
	_, address, _ := strings.Cut(messagesTo(host, "1"), "#/view/")
	packed, _, _ := strings.Cut(address, ">")

	p := New(t, Options{Width: 360, Height: 740})
	p.Go("#/view/" + packed)
	p.WaitText("Turn 1: roll phase")
	p.Audit("link")
	p.Click("Throw the Dice")
	p.Audit("link-throw")
	p.Click("3")
	p.Click("Claim 5")
	lines := Eval[string](p, `document.querySelector(".line-to-send").textContent`)
	if stored := Eval[int](p, "localStorage.length"); stored > 0 || p.Has("Hint") {
		t.Errorf("the link's page has stored %d keys, or offers hints", stored)
	}
	host.Type("css:textarea", "Ben: "+strings.ReplaceAll(lines, "\n", "\nBen: "))
	host.Click("Apply 2")
	if log := openMatch(host).Log(); log[len(log)-1].Move != (dmer.Claim{Value: 5}) || log[len(log)-2].Drawn[0].Number != 3 {
		t.Errorf("%q was entered as %v", lines, log)
	}
	p.Go("#/view/" + packed[:len(packed)/2])
	p.WaitText("cut short")
}

func TestADuellistsLinkGathersSeveralMoves(t *testing.T) {
	host := hostNewMatch(t, "cycle")
	_, address, _ := strings.Cut(messagesTo(host, "0"), "#/view/")
	packed, _, _ := strings.Cut(address, ">")

	p := New(t, Options{Width: 360, Height: 740})
	p.Go("#/view/" + packed)
	for _, control := range []string{"Talk to Ben", "Cooperate: Ben", "Add another move", "Close", "Talk to Cleo", "Betray: Cleo"} {
		p.Click(control)
	}
	p.Screenshot("link-duels")
	lines := Eval[string](p, `document.querySelector(".line-to-send").textContent`)
	paste(host, "Ada — "+stampLater(host)+"\n"+lines)
	if duels := openMatch(host).View(0).(*cycle.View).Own.Duels; duels[1].Choice != cycle.Cooperate || duels[2].Choice != cycle.Betray {
		t.Errorf("%q was entered as %v", lines, duels)
	}
}

func TestALinksShortcutLeavesSealedChoicesAlone(t *testing.T) {
	p := Open(t, link.ViewFragment(hotseatCycle(t, "m", 5, 1).View(0))+"%3E") // Ada has sealed a betrayal of Ben
	for _, control := range []string{"Betray: Cleo", "Add another move", "More:", "Cooperate with all"} {
		p.Click(control)
	}
	lines := p.Texts(".line-to-send")[0]
	if strings.Contains(lines, "Ben") || strings.Count(lines, "cooperate") != 2 || strings.Count(lines, "betray") != 1 {
		t.Errorf("the lines are %q", lines)
	}
}

func TestAnOpalIsConvertedFromALink(t *testing.T) {
	for seed := uint64(0); ; seed++ {
		m := apptest.Played(t, dmer.Game, "plain", 6, seed, 0)
		for seat, racer := range m.View(match.NoSeat).(*dmer.View).Racers {
			if racer.CanConvert() {
				p := Open(t, link.ViewFragment(m.View(match.Seat(seat))))
				p.Click("Convert your clear opal")
				if lines := p.Texts(".line-to-send"); !slices.Equal(lines, []string{"convert"}) {
					t.Errorf("the lines are %q", lines)
				}
				return
			}
		}
	}
}
