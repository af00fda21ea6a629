//go:build !js

package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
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
		plea              *match.Plea
		title, why, rules string
		atRisk            int
	}{
		"with a plea":  {&match.Plea{}, "You could be picked", "Edda now picks an opponent", "Edda scored lowest, and picked Cleo", 4},
		"of release 2": {nil, "You are at risk", "You and Edda are at risk", "You and Edda held the same", 2},
	} {
		t.Run(name, func(t *testing.T) {
			m := soloCycle(t, []match.Seat{4, 2, 0, 1, 3},
				match.Entry{Seat: 3, Move: cycle.Submit{Target: 4, Choice: cycle.Betray}}, match.Entry{Seat: 3, Move: cycle.Agree{Target: 4}},
				match.Entry{Seat: 4, Move: cycle.Submit{Target: 3, Choice: cycle.Cooperate}}, match.Entry{Seat: 4, Move: cycle.Agree{Target: 3}},
				match.Entry{Seat: match.NoSeat, Move: match.Close{}})
			m.ID = "season-s-1"
			m.Series = &match.Series{Season: "s", Episodes: []match.Episode{}, Members: []match.Member{}, Plea: c.plea}
			p := openSaved(t, "match", m)
			p.WaitText(c.title)
			p.WaitText(c.why)
			if rows := strings.Join(p.Texts(".standings li"), "\n"); strings.Count(rows, "At risk") != c.atRisk {
				t.Errorf("the standings read %q", rows)
			}
			p.Audit("at-risk-" + strings.ReplaceAll(name, " ", "-"))
			p.Go("#/season/" + m.ID)
			p.WaitText(c.rules)
		})
	}
}

func TestRacersLiftedToTheFinishAreToldWhereTheyStood(t *testing.T) {
	settings := dmer.DefaultSettings(3, 3)
	settings.Powers, settings.Elevators = false, []dmer.Elevator{}
	m, err := match.New(match.NewSetup(settings, "", bots.Normal, bots.Normal))
	apptest.Must(t, err)
	rng := rand.New(rand.NewPCG(1, 1))
	play := func(seat match.Seat, move match.Move) {
		apptest.Must(t, m.Play(match.Entry{Seat: seat, Move: move}, rng))
	}
	play(match.NoSeat, match.Start{})
	// All wait to be lifted to 17, and the first seat walks 7 in the last turn.
	for turn := 1; turn <= settings.LastTurn(); turn++ {
		for seat := range match.Seat(3) {
			play(seat, m.View(seat).(*dmer.View).Throws()[0])
			play(seat, dmer.Claim{Value: 0})
		}
		if turn == settings.LastTurn() {
			play(0, dmer.Claim{Value: 7})
		}
		play(match.NoSeat, match.Close{})
		play(match.NoSeat, match.Close{})
	}
	m.ID = "lifted"
	p := openSaved(t, "match", m)
	p.WaitText("When the last row fell, you stood on 24 and ")
	p.WaitText("both stood on 17 when the last row fell, so the random tie order put")
	p.Audit("result-lifted")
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
	if worst := study.Costliest(verdicts, 1); len(worst) == 0 || worst[0].Played.Move != verdicts[3].Played.Move {
		t.Fatalf("the case needs the last duel, with the target, to cost most: %+v", verdicts)
	}
	p := openSaved(t, fmt.Sprint("retry/", decision.Known), m)
	forAll(p, "Cooperate with all")
	p.WaitText("of your 4 choices")
	p.WaitText("To cooperate with Edda (the target) adds")
	p.Audit("retry-whole-answer")
}
