package table_test

import (
	"testing"

	cycleplay "mainmatch/app/games/cycle/play"
	dmerplay "mainmatch/app/games/dmer/play"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/table"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// party opens a match by a game's own routine.
func party(t *testing.T, m *match.Match, routine func(match.View) table.Routine) *table.Table {
	t.Helper()
	config := table.Config{Routine: routine}
	config.Thinker = apptest.AtOnce{}
	opened, err := table.Open(m, config)
	apptest.Must(t, err)
	return opened
}

func TestFriendsSeeTheirTargetsBeforeTheFirstTalk(t *testing.T) {
	m := newMatch(t, cycle.Game.Tables[match.PartyTable].Settings(3), "", "cooperator", "")
	for _, friend := range []match.Seat{0, 2} {
		tb := party(t, m, cycleplay.Routine) // a reload goes on with the next friend
		expectScreen(t, tb, cycle.PhaseDuels, nobody, friend)
		tb.Uncover(friend)
		entries := len(m.Log())
		briefed := tb.Screen().Briefing
		apptest.Must(t, tb.Ask(table.EndLook{}))
		if !briefed || len(m.Log()) != entries {
			t.Errorf("seat %d: briefed is %v, and the log went from %d to %d entries", friend, briefed, entries, len(m.Log()))
		}
	}
	tb := party(t, m, cycleplay.Routine)
	expectScreen(t, tb, cycle.PhaseDuels, nobody, 0)
	if s := tb.Screen(); s.Briefing || s.Waiting != s.Humans {
		t.Errorf("after the briefing the screen is %+v", s)
	}
}

func TestFriendsSayTheirClaimsOneAtATime(t *testing.T) {
	tb := party(t, newMatch(t, plainDMER(4), "", "plain", "", ""), dmerplay.Routine)
	for _, friend := range []match.Seat{0, 2, 3} {
		tb.Uncover(friend)
		apptest.Must(t, tb.Play(dmer.Dice.Throw(), match.Pass{}))
	}
	for _, want := range []match.Group{match.GroupOf(0, 2, 3), match.GroupOf(2, 3), match.GroupOf(3), match.Nobody} {
		if got := tb.Screen().Undeclared; got != want {
			t.Fatalf("%v are still to speak, want %v", got, want)
		}
		apptest.Must(t, tb.Ask(table.Declared{}))
	}
}

func TestALookGivesNobodyTheirTurnBack(t *testing.T) {
	m := newMatch(t, plainDMER(3), "", "", "")
	tb := party(t, m, dmerplay.Routine)
	tb.Uncover(0)
	apptest.Must(t, tb.Play(match.Pass{})) // time ran out
	tb.Call(0)
	tb.Uncover(0)
	apptest.Must(t, tb.Play(dmer.BuyLife{}))

	tb = party(t, m, dmerplay.Routine)
	expectScreen(t, tb, dmer.PhaseRoll, nobody, 1)
	tb.Call(0)
	tb.Uncover(0)
	entries := len(m.Log())
	looking := tb.Screen().Looking
	apptest.Must(t, tb.Ask(table.EndLook{}))
	expectScreen(t, tb, dmer.PhaseRoll, nobody, 1)
	if !looking || len(m.Log()) != entries {
		t.Errorf("looking is %v, and the log went from %d to %d entries", looking, entries, len(m.Log()))
	}
}
