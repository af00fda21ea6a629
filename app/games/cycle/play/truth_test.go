package play

import (
	"math/rand/v2"
	"testing"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

type (
	blanks        = apptest.Blanks
	duelSentences = apptest.Sentences[*duelLog]
)

// nameList is the blank for several names.
const nameList = `(\pL+(?:, \pL+)*(?: and \pL+)?)`

func TestEverySentenceOfAnEndedEpisodeIsTrue(t *testing.T) {
	var sentences duelSentences
	addOwnResult(&sentences)
	addStandings(&sentences)
	addDuelMoments(&sentences)
	addTableMoments(&sentences)
	for seed := range uint64(400) {
		m := variedDuels(t, seed)
		log := readDuels(m, seed)
		frame := game.Frame{Send: func(...match.Move) {}}
		if log.inSeason() {
			frame.Episode = &match.Series{Plea: &match.Plea{}}
		}
		for log.viewer = match.NoSeat; int(log.viewer) < len(log.players); log.viewer++ {
			v := m.View(log.viewer).(*cycle.View)
			c := NewScreen(frame).(*screen)
			c.Show(table.Alone(v))
			r := revealOf(c.now, false, false)
			texts := []string{r.Why, r.Risk.Why}
			if r.Own != nil {
				texts = append(texts, r.Own.Title, r.Own.Scores, r.Own.Earnings)
			}
			for _, moment := range words.Moments(v) {
				texts = append(texts, moment.Text)
			}
			for _, text := range texts {
				sentences.Check(t, log, text)
			}
			for _, row := range r.Standings {
				log.subject = row.Seat
				sentences.Check(t, log, row.Against)
				checkRow(t, log, row)
			}
			checkPromises(t, log, v)
		}
	}
	sentences.AllMet(t)
}

// variedDuels plays small and large tables, freely or in rounds, with reports that come soon or late.
func variedDuels(t *testing.T, seed uint64) *match.Match {
	rng := rand.New(rand.NewPCG(seed, 1))
	seats := make([]string, 3+rng.IntN(7))
	for i := range seats {
		seats[i] = []string{bots.Normal, bots.Normal, bots.Easy, "random"}[rng.IntN(4)]
	}
	settings := cycle.Settings{Payoff: cycle.DefaultPayoff(), ReportEvery: 1 + rng.IntN(4), Rounds: 3 * rng.IntN(2)}
	m, err := match.New(match.NewSetup(settings, seats...))
	apptest.Must(t, err)
	apptest.Must(t, bots.Play(m, rng))
	return m
}

func checkRow(t *testing.T, l *duelLog, row standingRow) {
	if row.Score != l.score(row.Seat) || row.Earned != l.earned(row.Seat) || row.Token != l.tokens().Has(row.Seat) ||
		row.Candidate != (row.Seat == l.candidate) || row.AtRisk != l.atRisk().Has(row.Seat) || row.Tied {
		t.Errorf("%v: the row %+v is false", l, row)
	}
}

func checkPromises(t *testing.T, l *duelLog, v *cycle.View) {
	for _, p := range v.Deals().Between(match.NoSeat, match.NoSeat) {
		judged := p.Fate == deal.Kept || p.Fate == deal.Broken
		if p.Fate == deal.Open || judged && !l.promised(p.By, p.To, p.Fate == deal.Kept, func(s deal.Side) bool { return s == p.Side }) {
			t.Errorf("%v: the fate of %+v is false", l, p)
		}
	}
}

func addOwnResult(s *duelSentences) {
	title := func(text string, token, atRisk bool) {
		s.Add(text+"$", func(l *duelLog, _ blanks) bool {
			return l.tokens().Has(l.viewer) == token && l.atRisk().Has(l.viewer) == atRisk
		})
	}
	title("Safe, but no token", false, false)
	s.Add("You (are at risk|could be picked)$", func(l *duelLog, b blanks) bool {
		return !l.tokens().Has(l.viewer) && l.atRisk().Has(l.viewer) && (l.atRisk().Len() == 2) == (b[0] == "are at risk")
	})
	title("You win a Token of Life", true, false)
	title("You win a Token of Life, but could be picked", true, true)
	s.Add("You are the Elimination Candidate", func(l *duelLog, _ blanks) bool { return l.viewer == l.candidate })
	s.Add("You scored # points?. Your target, @, scored #.", func(l *duelLog, b blanks) bool {
		return l.score(l.viewer) == b.Number(0) && l.leads(l.viewer, b.Seat(1), b.Number(0)-b.Number(2))
	})
	s.Add("You earn # garnets? and now hold #.", func(l *duelLog, b blanks) bool {
		return b.Number(0) == l.earned(l.viewer) && b.Number(1) == l.players[l.viewer].garnets+l.earned(l.viewer)
	})
}

func addStandings(s *duelSentences) {
	s.Add("Level with @", func(l *duelLog, b blanks) bool { return l.leads(l.subject, b.Seat(0), 0) })
	s.Add("# ahead of @", func(l *duelLog, b blanks) bool { return l.leads(l.subject, b.Seat(1), b.Number(0)) })
	s.Add("# short of @", func(l *duelLog, b blanks) bool { return l.leads(l.subject, b.Seat(1), -b.Number(0)) })
	s.Add("@ has the lowest score, and so is the Elimination Candidate.", func(l *duelLog, b blanks) bool {
		return l.lowest(l.seats) == b.Seats(0) && l.candidate == b.Seat(0)
	})
	s.Add("You have the lowest score, and so are the Elimination Candidate.", func(l *duelLog, _ blanks) bool {
		return l.lowest(l.seats) == match.GroupOf(l.viewer) && l.candidate == l.viewer
	})
	s.Add("All scores are equal, so nobody won a token or had a vote. You were drawn by lot.", func(l *duelLog, _ blanks) bool {
		return l.lowest(l.seats) == l.seats && l.candidate == l.viewer
	})
	s.Add("All scores are equal, so nobody won a token or had a vote. @ was drawn by lot.", func(l *duelLog, b blanks) bool {
		return l.lowest(l.seats) == l.seats && l.candidate == b.Seat(0)
	})
	s.Add(nameList+" shared the lowest score. The token winners' secret vote, or a lot if that was tied, chose @.", func(l *duelLog, b blanks) bool {
		return l.lowest(l.seats) == b.Seats(0) && l.tokens() != match.Nobody && l.candidate == b.Seat(1)
	})
	s.Add("You and @ are at risk of leaving the season.", func(l *duelLog, b blanks) bool { return l.atRisk() == match.GroupOf(l.viewer, b.Seat(0)) })
	s.Add(nameList+" are at risk of leaving the season.", func(l *duelLog, b blanks) bool { return l.atRisk() == b.Seats(0) && !l.atRisk().Has(l.viewer) })
	s.Add("You now pick an opponent, and one of the two leaves the season.", func(l *duelLog, _ blanks) bool {
		return l.candidate == l.viewer && l.atRisk().Len() > 2
	})
	s.Add("@ now picks an opponent, and one of the two leaves the season.", func(l *duelLog, b blanks) bool {
		return l.candidate == b.Seat(0) && l.candidate != l.viewer && l.atRisk().Len() > 2
	})
}

func addDuelMoments(s *duelSentences) {
	duel := func(text string, holds func(first, second, promised cycle.Choice) bool) {
		s.Add(text, func(l *duelLog, b blanks) bool {
			return holds(l.chose(b.Seat(0), b.Seat(1)), l.chose(b.Seat(1), b.Seat(0)), l.players[b.Seat(0)].promised[b.Seat(1)])
		})
	}
	betrays := func(first, _, _ cycle.Choice) bool { return first == cycle.Betray }
	duel("@ betrayed @, and the scores prove it.", betrays)
	duel("@ chose to betray @.", betrays)
	duel("@ went for a betrayal, but @ had insured.", func(a, b, _ cycle.Choice) bool { return a == cycle.Betray && b == cycle.Insure })
	duel("@ promised to cooperate, and betrayed @.", func(a, _, word cycle.Choice) bool { return a == cycle.Betray && word == cycle.Cooperate })
	duel("@ cooperated, and @ betrayed that trust.", func(a, b, _ cycle.Choice) bool { return a == cycle.Cooperate && b == cycle.Betray })
	duel("@ and @ met, and neither betrayed.", func(a, b, _ cycle.Choice) bool {
		return a != cycle.NoChoice && a != cycle.Betray && b != cycle.Betray
	})
	for verb, kept := range map[string]bool{"kept": true, "broke": false} {
		s.Add("@ struck a deal with @, and "+verb+" it.", func(l *duelLog, b blanks) bool {
			return l.promised(b.Seat(0), b.Seat(1), kept, func(deal.Side) bool { return true })
		})
	}
}

func addTableMoments(s *duelSentences) {
	s.Add("Round # saw # betrayals? in # duels?.", func(l *duelLog, b blanks) bool {
		return l.rounds[b.Number(0)-1] == cycle.RoundEnded{Betrayals: b.Number(1), Duels: b.Number(2)}
	})
	s.Add("@ became the Elimination Candidate, on # points?.", func(l *duelLog, b blanks) bool {
		return l.candidate == b.Seat(0) && l.score(l.candidate) == b.Number(1)
	})
	s.Add("@ tied with the target, @.", func(l *duelLog, b blanks) bool { return l.leads(b.Seat(0), b.Seat(1), 0) })
	s.Add("@ beat the target, @, by # points?.", func(l *duelLog, b blanks) bool { return l.leads(b.Seat(0), b.Seat(1), b.Number(2)) })
	s.Add("@ fell # points? short of the target, @.", func(l *duelLog, b blanks) bool { return l.leads(b.Seat(0), b.Seat(2), -b.Number(1)) })
	s.Add("Nobody outscored @, who made # points?.", func(l *duelLog, b blanks) bool {
		return l.score(b.Seat(0)) == b.Number(1) && l.seats.Where(func(seat match.Seat) bool { return l.score(seat) > b.Number(1) }) == match.Nobody
	})
}
