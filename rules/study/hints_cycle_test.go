package study

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

// followsCycleHints takes the first suggestion of every hint. Like a human, it lets the bots speak first in each round,
// and waits for the answer to its proposal.
func followsCycleHints(view match.View, _ *rand.Rand) (plan []match.Move) {
	v := view.(*cycle.View)
	if v.Phase != cycle.PhaseDuels {
		return nil
	}
	for _, e := range slices.Backward(v.History) {
		if acted, ok := e.Fact.(match.Acted); ok && acted.Seat == v.Seat {
			break
		} else if _, ok := e.Fact.(match.Began); ok {
			return []match.Move{cycle.Note{Target: v.Own.Target}}
		}
	}
	if slices.ContainsFunc(v.Deals(), func(d deal.Deal) bool { return d.Answer == deal.Awaited && d.Promises[0].By == v.Seat }) {
		return nil
	}
	for _, options := range must(Hint(v)) {
		move := options[0].Move.Move
		if v.Check(move) != nil || move == (match.Pass{}) {
			continue
		}
		plan = append(plan, move)
		v = v.Supposing(move).(*cycle.View)
		switch move := move.(type) {
		case deal.Propose, match.Give:
			return plan
		case cycle.Submit:
			if !v.Own.Duels[move.Target].Agreed {
				plan = append(plan, cycle.Agree{Target: move.Target})
			}
		}
	}
	return plan
}

// BenchmarkFollowingCycleHints plays one match among normal bots for each iteration, and reports how often it takes a token.
func BenchmarkFollowingCycleHints(b *testing.B) {
	for _, name := range []match.TableName{match.PartyTable, match.EpisodeTable, match.OriginalTable} {
		b.Run(string(name), func(b *testing.B) {
			table := cycle.Game.Tables[name]
			setup := match.NewSetup(table.Settings(table.Seats), make([]string, table.Seats)...)
			players := slices.Repeat([]bots.Bot{must(bots.Find(cycle.Game, bots.Normal))}, table.Seats)
			players[0] = followsCycleHints
			matches, tokens := 0, 0
			for b.Loop() {
				state := setup.Settings.NewState(setup.Seats)
				ruletest.Must(b, bots.PlayState(state, players, Rand(90210, matches)))
				matches++
				if !Failed(state.View(0), 0) {
					tokens++
				}
			}
			b.ReportMetric(100*float64(tokens)/float64(matches), "%tokens")
		})
	}
}

func TestAHintGivesTheReasonThatTheVerdictWill(t *testing.T) {
	s := begin(cycle.Game.DefaultSettings(12), match.AllSeats(12).Seats()...)
	for other := match.Seat(2); other < 12; other++ {
		s.duel(0, other, cycle.Cooperate, cycle.Cooperate)
	}
	hints := must(Hint(s.View(0)))
	options := hints[len(hints)-1]
	spared := slices.IndexFunc(options, func(o Suggestion) bool { return o.Move.Move == cycle.Submit{Target: 1, Choice: cycle.Cooperate} })
	verdict := verdictAt(t, s.Match, s.duel(0, 1, cycle.Cooperate, cycle.Cooperate))
	if options[0].Why == "" || verdict.Why == "" || options[spared].Why != verdict.Why {
		t.Errorf("the hint is %+v, and the verdict %+v", options, verdict)
	}
}

func TestAHintAtASmallTableStartsWithADeal(t *testing.T) {
	s := begin(cycle.Game.Tables[match.PartyTable].Settings(6), match.AllSeats(6).Seats()...)
	first := must(Hint(s.View(0)))[0][0]
	offer, ok := first.Move.Move.(deal.Propose)
	if !ok || offer.YouWill != (deal.Side{Kind: deal.Shun, About: 1}) || first.Why == "" {
		t.Fatalf("the first hint is %+v", first)
	}
	s.do(0, offer)
	s.do(offer.Target, deal.Accept{Target: 0})
	if next := must(Hint(s.View(0)))[0][0]; next.Move.Move != (match.Give{Target: offer.Target, Garnets: offer.IWill.Amount}) {
		t.Errorf("the next hint is %+v", next)
	}
}

func TestACycleReasonDrawsOnDealsAndTalk(t *testing.T) {
	pact := deal.Side{Kind: deal.Cooperate}
	for want, c := range map[string]struct {
		best    cycle.Choice
		entries []match.Entry
	}{
		"Cleo said that they would insure.": {cycle.Cooperate, []match.Entry{{Seat: 2, Move: cycle.Promise{Target: 0, Choice: cycle.Insure}}}},
		"Cleo named you as their target.":   {cycle.Insure, []match.Entry{{Seat: 2, Move: cycle.TellTarget{Target: 0, About: 0}}}},
		"Ben warned you about Cleo.":        {cycle.Insure, []match.Entry{{Seat: 1, Move: cycle.Aloud(cycle.Accuse{About: 2})}}},
		"Ben spoke up for Cleo.":            {cycle.Cooperate, []match.Entry{{Seat: 1, Move: cycle.Vouch{Target: 0, About: 2}}}},
		"Cleo has a deal to cooperate with you.": {cycle.Cooperate, []match.Entry{
			{Seat: 2, Move: deal.Propose{Target: 0, IWill: pact, YouWill: pact}}, {Seat: 0, Move: deal.Accept{Target: 2}}}},
		// What Cleo tells Ben is out of the viewer's hearing.
		"No report has shown who hunts you, and it may be Cleo.": {cycle.Insure, []match.Entry{{Seat: 2, Move: cycle.TellTarget{Target: 1, About: 0}}}},
	} {
		v := built(t, cycle.Game.DefaultSettings(3), c.entries...).(*cycle.View)
		if got := readOf(v, 2, cycle.Submit{Target: 2, Choice: c.best}); got[0] != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
