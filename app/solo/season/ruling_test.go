package season_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo/season"
	"mainmatch/rules"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

const tableSize = 5

// tiedEpisode returns an episode in which the last seat is betrayed by the one before it, and nobody else duels.
// So the first three seats tie for second-lowest. It is open until it is closed.
func tiedEpisode(t *testing.T, seed uint64, ties match.TieRule) *match.Match {
	t.Helper()
	m, err := match.New(apptest.Setup(cycle.Game, make([]string, tableSize)...))
	apptest.Must(t, err)
	m.Kind = match.KindEpisode
	m.Series = &match.Series{Season: "s", Episodes: []match.Episode{}, Members: []match.Member{}, Ties: ties}
	for _, e := range []match.Entry{
		{Seat: match.NoSeat, Move: match.Start{}},
		{Seat: 3, Move: cycle.Submit{Target: 4, Choice: cycle.Betray}},
		{Seat: 3, Move: cycle.Agree{Target: 4}},
		{Seat: 4, Move: cycle.Submit{Target: 3, Choice: cycle.Cooperate}},
		{Seat: 4, Move: cycle.Agree{Target: 3}},
	} {
		apptest.Must(t, m.Play(e, rand.New(rand.NewPCG(seed, 0))))
	}
	return m
}

// closed ends an episode, and returns it as a reload would read it.
func closed(t *testing.T, m *match.Match) *match.Match {
	t.Helper()
	apptest.Must(t, m.Apply(match.Entry{Seat: match.NoSeat, Move: match.Close{}}))
	m, err := rules.ReadMatch(m.Encode())
	apptest.Must(t, err)
	return m
}

func TestATieForSecondLowestFavoursNoSeat(t *testing.T) {
	const episodes = 600
	var atRisk [tableSize]int
	for seed := range uint64(episodes) {
		m := tiedEpisode(t, seed, match.TiesBySeat) // as release 2 began it
		season.Resume(m)
		ruling := show.Rule(closed(t, m))
		atRisk[ruling.Leaves]++
		atRisk[ruling.Stays]++
	}
	for seat, want := range [tableSize]int{episodes / 3, episodes / 3, episodes / 3, 0, episodes} {
		if got := atRisk[seat]; got < want*5/6 || got > want*7/6 {
			t.Errorf("seat %d was at risk in %d of %d episodes, want about %d", seat, got, episodes, want)
		}
	}
}

func TestAnEpisodeThatEndedInRelease2KeepsItsOutcome(t *testing.T) {
	for seed := range uint64(20) {
		m := closed(t, tiedEpisode(t, seed, match.TiesBySeat))
		season.Resume(m)
		if ruling := show.Rule(m); match.GroupOf(ruling.Leaves, ruling.Stays) != match.GroupOf(0, 4) || strings.Contains(string(m.Encode()), `"ties"`) {
			t.Errorf("seed %d: the ruling is %+v, under %q", seed, ruling, m.Series.Ties)
		}
	}
}

func TestEveryNewEpisodeIsUnderTheRingRule(t *testing.T) {
	for _, m := range play(t, "expert", 1) {
		if m.Series.Ties != match.TiesByRing {
			t.Errorf("episode %d is under %q", season.Number(m), m.Series.Ties)
		}
	}
}

func TestAnUnknownTieRuleIsRefused(t *testing.T) {
	if _, err := rules.ReadMatch(tiedEpisode(t, 1, "coin").Encode()); err == nil || !strings.Contains(err.Error(), `"ties"`) {
		t.Errorf("the error is %v", err)
	}
}
