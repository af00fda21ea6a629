package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/bots"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

type (
	blanks        = apptest.Blanks
	raceSentences = apptest.Sentences[*raceLog]
)

func TestEverySentenceOfAnEndedRaceIsTrue(t *testing.T) {
	var sentences raceSentences
	addResults(&sentences)
	addCloseCalls(&sentences)
	addMoments(&sentences)
	for seed := range uint64(400) {
		race := variedRace
		if seed%100 == 0 {
			race = quietRace
		}
		m := race(t, seed)
		log := readRace(m, seed)
		for log.viewer = match.NoSeat; int(log.viewer) < len(log.racers); log.viewer++ {
			v := m.View(log.viewer).(*dmer.View)
			c := NewScreen(game.Frame{}).(*screen)
			c.Show(table.Alone(v))
			result := resultPanel(c.now)
			sentences.Check(t, log, result.Title)
			sentences.Check(t, log, result.Lead)
			checkPlaces(t, log, result.Results.Places)
			checkPromises(t, log, v)
			for _, moment := range words.Moments(v) {
				log.at = v.History[max(moment.End-1, 0)].Fact
				sentences.Check(t, log, moment.Text)
			}
		}
	}
	sentences.AllMet(t)
}

// variedRace plays short and full boards, with no powers or up to three each, and rows that fall soon or late.
func variedRace(t *testing.T, seed uint64) *match.Match {
	rng := rand.New(rand.NewPCG(seed, 1))
	seats := make([]string, 3+rng.IntN(6))
	for i := range seats {
		seats[i] = []string{bots.Normal, bots.Normal, bots.Easy, "random"}[rng.IntN(4)]
	}
	settings := dmer.DefaultSettings(len(seats), []int{3, 3, 4, 8}[rng.IntN(4)])
	settings.CollapseEvery = 2 + rng.IntN(4)
	powers := rng.IntN(4)
	settings.Powers = powers > 0
	settings.PowersEach = max(powers, 1)
	m, err := match.New(match.NewSetup(settings, seats...))
	apptest.Must(t, err)
	apptest.Must(t, bots.Play(m, rng))
	return m
}

// quietRace has no elevators, lies or deals, and so little to tell.
func quietRace(t *testing.T, seed uint64) *match.Match {
	rng := rand.New(rand.NewPCG(seed, 1))
	settings := dmer.DefaultSettings(3, dmer.QuickRows)
	settings.Powers, settings.Elevators = false, nil
	m, err := match.New(match.NewSetup(settings, "", "", ""))
	apptest.Must(t, err)
	apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rng))
	for m.Phase() != match.Over {
		apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Close{}}, rng))
	}
	return m
}

func checkPlaces(t *testing.T, l *raceLog, places []place) {
	for i, row := range places {
		r := l.racers[row.Who.Seat]
		if row.Who.Seat != l.viewer {
			r.debt = 0
		}
		prize := blanks{strings.TrimSpace(row.Prize)}.Number(0)
		if r.place != i+1 || row.Lost != (i == 0 || i == len(places)-1) || prize != r.prize ||
			row.Garnets != r.garnets || row.Debt != r.debt || row.ClearOpal != (r.opal > 0) && !row.Opal {
			t.Errorf("%v: the row %+v is false of %+v", l, row, r)
		}
	}
}

func checkPromises(t *testing.T, l *raceLog, v *dmer.View) {
	for _, p := range v.Deals().Between(match.NoSeat, match.NoSeat) {
		judged := p.Fate == deal.Kept || p.Fate == deal.Broken
		if p.Fate == deal.Open || judged && !l.promised(p.By, p.To, p.Fate == deal.Kept, func(s deal.Side) bool { return s == p.Side }) {
			t.Errorf("%v: the fate of %+v is false", l, p)
		}
	}
}

func addResults(s *raceSentences) {
	s.Add("The race is over", func(l *raceLog, _ blanks) bool { return l.viewer == match.NoSeat })
	s.Add("You lose: too fast", func(l *raceLog, _ blanks) bool { return l.place(l.viewer) == 1 })
	s.Add("You lose: too slow", func(l *raceLog, _ blanks) bool { return l.isLast(l.viewer) })
	s.Add(`You survive in #\w\w place`, func(l *raceLog, b blanks) bool {
		return l.place(l.viewer) == b.Number(0) && b.Number(0) > 1 && !l.isLast(l.viewer)
	})
	s.Add("You were first and @ was last. Both lose.", func(l *raceLog, b blanks) bool { return l.place(l.viewer) == 1 && l.isLast(b.Seat(0)) })
	s.Add("@ was first and you were last. Both lose.", func(l *raceLog, b blanks) bool { return l.place(b.Seat(0)) == 1 && l.isLast(l.viewer) })
	s.Add("@ was first and @ was last. Both lose.", func(l *raceLog, b blanks) bool { return l.place(b.Seat(0)) == 1 && l.isLast(b.Seat(1)) })
}

// seat reads a name. The viewer's own is false, since they are "you".
func (l *raceLog) seat(name string) match.Seat {
	if strings.EqualFold(name, "you") {
		return l.viewer
	}
	if seat := (blanks{name}).Seat(0); seat != l.viewer {
		return seat
	}
	return match.NoSeat
}

func TestTheFinalsResultSaysThatTheSeasonIsToBeWon(t *testing.T) {
	for seats, want := range map[int]string{3: "to win the season", 5: "at risk of leaving"} {
		m, err := match.New(match.NewSetup(dmer.Game.DefaultSettings(seats), make([]string, seats)...))
		apptest.Must(t, err)
		s := situation{view: m.View(match.NoSeat).(*dmer.View), episode: &match.Series{Plea: &match.Plea{}}}
		if said := seasonStakes(s); !strings.Contains(said, want) {
			t.Errorf("with %d racers it says %q", seats, said)
		}
	}
}

func addCloseCalls(s *raceSentences) {
	s.Add("When the last row fell, @ stood on # and @ on #.", func(l *raceLog, b blanks) bool {
		ahead, behind, next := l.neighbours(l.seat(b[0]), l.seat(b[2]))
		return next && ahead.lifted && behind.lifted && int(ahead.square) == b.Number(1) && int(behind.square) == b.Number(3) && ahead.square > behind.square
	})
	arrival := func(rest string, holds func(l *raceLog, behind loggedRacer, b blanks) bool) {
		s.Add("@ reached the finish in turn #, "+rest, func(l *raceLog, b blanks) bool {
			ahead, behind, next := l.neighbours(l.seat(b[0]), l.seat(b[2]))
			return next && ahead.square == l.finish && ahead.turn == b.Number(1) && holds(l, behind, b)
		})
	}
	arrival("and so did @, but Slow moves last.", func(l *raceLog, r loggedRacer, _ blanks) bool { return r.slow && r.square == l.finish })
	arrival("just before the last row fell and lifted @ from #.", func(_ *raceLog, r loggedRacer, b blanks) bool {
		return r.lifted && int(r.square) == b.Number(3)
	})
	arrival("which left @ alone on #.", func(l *raceLog, r loggedRacer, b blanks) bool {
		return !r.lifted && int(r.square) == b.Number(3) && r.square < l.finish && r.place == len(l.racers)
	})
	tie := func(by string, holders int, parts func(l *raceLog, a, b match.Seat) bool) {
		s.Add("@ and @ (?:reached the finish together in turn #|both stood on # when the last row fell), so "+by+" put @ before @.", func(l *raceLog, b blanks) bool {
			ahead, behind, next := l.neighbours(l.seat(b[0]), l.seat(b[1]))
			level := ahead.square == behind.square && (ahead.square == l.finish && ahead.turn == b.Number(2) || ahead.lifted && b[3] == kit.Number(int(ahead.square)))
			held := slices.DeleteFunc([]dmer.Power{ahead.power, behind.power}, func(p dmer.Power) bool { return p == dmer.NoPower })
			return next && level && len(held) == holders && strings.EqualFold(b[0], b[4]) && b[1] == b[5] && parts(l, l.seat(b[0]), l.seat(b[1]))
		})
	}
	byRank := func(l *raceLog, a, b match.Seat) bool { return l.rank(a) < l.rank(b) }
	tie("the random tie order", 0, byRank)
	tie("their powers in column 1", 2, byRank)
	tie("one's power in column 1, set against the other's place in the tie order,", 1, byRank)
	tie("with nothing else between them the seating", 1, func(l *raceLog, a, b match.Seat) bool { return l.rank(a) == l.rank(b) && a < b })
}

func addMoments(s *raceSentences) {
	s.Add("# racers set off.", func(l *raceLog, b blanks) bool { return b.Number(0) == len(l.racers) })
	for ending, lied := range map[string]bool{"called it, and caught the lie.": true, "cried liar, but it was true.": false} {
		s.Add(`Turn #: @ claimed (\S+). @(?: and # others?)? `+ending, func(l *raceLog, b blanks) bool {
			turn, seat := l.turns[b.Number(0)], b.Seat(1)
			doubters := turn.doubted[seat]
			return turn.claims[seat].String() == b[2] && turn.lied.Has(seat) == lied && doubters.Has(b.Seat(3)) && doubters.Len() == b.Number(4)+1 &&
				l.at == dmer.Judged{Seat: seat, Lied: lied, Challengers: doubters}
		})
	}
	for ride, up := range map[string]bool{"rode an elevator up": true, "fell down an elevator": false} {
		s.Add("Turn #: @ "+ride+" from # to #.", func(l *raceLog, b blanks) bool {
			move := dmer.Moved{Seat: b.Seat(1), How: dmer.Ride, From: dmer.Square(b.Number(2)), To: dmer.Square(b.Number(3))}
			return l.moved(b.Number(0), move) && move.To > move.From == up
		})
	}
	s.Add("Turn #: the floor gave way under @.", func(l *raceLog, b blanks) bool {
		lift, _ := l.at.(dmer.Moved)
		return lift.Seat == b.Seat(1) && lift.How == dmer.Lift && lift.From > 0 && l.moved(b.Number(0), lift)
	})
	placed := func(l *raceLog, b blanks, place int) bool {
		return l.racers[b.Seat(1)].turn == b.Number(0) && l.at == dmer.Finished{Seat: b.Seat(1), Place: int8(place)}
	}
	s.Add("Turn #: @ came in first, and first place loses.", func(l *raceLog, b blanks) bool { return placed(l, b, 1) })
	s.Add("Turn #: @ came last, and last place loses.", func(l *raceLog, b blanks) bool { return placed(l, b, len(l.racers)) })
	s.Add("Turn #: @ got home safe, in place # of #.", func(l *raceLog, b blanks) bool {
		return placed(l, b, b.Number(2)) && b.Number(2) > 1 && b.Number(2) < b.Number(3) && b.Number(3) == len(l.racers)
	})
	for verb, kept := range map[string]bool{"kept": true, "broke": false} {
		s.Add("@ "+verb+" a deal with @.", func(l *raceLog, b blanks) bool {
			return l.promised(b.Seat(0), b.Seat(1), kept, func(deal.Side) bool { return true })
		})
	}
}
