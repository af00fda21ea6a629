//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"mainmatch/app/apptest"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// soloCycle returns a match of five, with the human in seat 0, after a start that draws a ring and some entries.
func soloCycle(t *testing.T, ring []match.Seat, log ...match.Entry) *match.Match {
	t.Helper()
	start := match.Entry{Seat: match.NoSeat, Move: match.Start{}}
	for _, seat := range ring {
		start.Drawn = append(start.Drawn, seat.Draw())
	}
	m, err := match.Replay(apptest.Setup(cycle.Game, "", bots.Normal, bots.Normal, bots.Normal, bots.Normal), append([]match.Entry{start}, log...))
	apptest.Must(t, err)
	m.ID = "solo"
	return m
}

func TestAnEpisodesResultShowsWhoIsAtRisk(t *testing.T) {
	for name, c := range map[string]struct {
		ring         []match.Seat
		ties         match.TieRule
		title, named string
	}{
		"first in the ring": {[]match.Seat{4, 0, 1, 2, 3}, match.TiesByRing, "You are at risk", "Ada"},
		"later in the ring": {[]match.Seat{4, 2, 0, 1, 3}, match.TiesByRing, "Safe, but no token", "Cleo"},
		"of release 2":      {[]match.Seat{4, 2, 0, 1, 3}, match.TiesBySeat, "You are at risk", "Ada"},
	} {
		t.Run(name, func(t *testing.T) {
			m := soloCycle(t, c.ring,
				match.Entry{Seat: 3, Move: cycle.Submit{Target: 4, Choice: cycle.Betray}}, match.Entry{Seat: 3, Move: cycle.Agree{Target: 4}},
				match.Entry{Seat: 4, Move: cycle.Submit{Target: 3, Choice: cycle.Cooperate}}, match.Entry{Seat: 4, Move: cycle.Agree{Target: 3}},
				match.Entry{Seat: match.NoSeat, Move: match.Close{}})
			m.ID = "season-s-1"
			m.Series = &match.Series{Season: "s", Episodes: []match.Episode{}, Members: []match.Member{}, Ties: c.ties}
			p := openSaved(t, "match", m)
			p.WaitText(c.title)
			p.WaitText("Edda and " + c.named + " are at risk")
			expectCount(p, ".standings .badge.warn", 2)
			p.Audit("at-risk-" + strings.ReplaceAll(name, " ", "-"))
			p.Go("#/season/" + m.ID)
			p.WaitText(c.named + " and Edda held the same")
		})
	}
}

func TestTryItAgainJudgesEveryDuelOfAnAnswer(t *testing.T) {
	m := soloCycle(t, []match.Seat{0, 4, 1, 2, 3}, match.Entry{Move: cycle.Submit{Target: 1, Choice: cycle.Cooperate}})
	decision := study.Decisions(m, 0)[0]
	var verdicts []study.Verdict
	for other := match.Seat(1); other < 5; other++ {
		decision.Played.Move = cycle.Submit{Target: other, Choice: cycle.Cooperate}
		verdict, err := study.Judge(m.View(0), decision)
		apptest.Must(t, err)
		verdicts = append(verdicts, verdict)
	}
	if worst := study.Costliest(verdicts, 1); len(worst) == 0 || worst[0].Played != verdicts[3].Played {
		t.Fatalf("the case needs the last duel, with the target, to cost most: %+v", verdicts)
	}
	p := openSaved(t, fmt.Sprint("retry/", decision.Known), m)
	p.Click("Cooperate with all")
	p.WaitText("of your 4 choices")
	p.WaitText("To cooperate with Edda (the target) adds")
	p.Audit("retry-whole-answer")
}
