package play

import (
	"fmt"
	"slices"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// duelLog is what the events of a whole match say, read without the engine's or the screen's help.
type duelLog struct {
	seed   uint64
	viewer match.Seat
	// subject is whom a row of the standings is about.
	subject match.Seat

	seats     match.Group
	candidate match.Seat
	players   []loggedPlayer
	rounds    []cycle.RoundEnded
	promises  []loggedPromise
}

type loggedPlayer struct {
	target         match.Seat
	score, garnets int
	// chose holds the choices of the duels that were played, and promised the last word before each.
	chose, promised [match.MaxSeats]cycle.Choice
	gave            [match.MaxSeats]int
	// gaveFirst leaves out the gifts after the pair's duel.
	gaveFirst [match.MaxSeats]int
	// toldTruly holds those to whom the last target named was the true one.
	toldTruly match.Group
}

type loggedPromise struct {
	deal.Side
	by, to match.Seat
	// given is what had been given before the deal.
	given int
}

func (l *duelLog) String() string { return fmt.Sprintf("seed %d, viewer %d", l.seed, l.viewer) }

func readDuels(m *match.Match, seed uint64) *duelLog {
	l := &duelLog{seed: seed, seats: match.AllSeats(len(m.Setup().Seats))}
	for _, p := range m.Setup().Seats {
		l.players = append(l.players, loggedPlayer{garnets: p.Garnets})
	}
	var round cycle.RoundEnded
	proposals := map[[2]match.Seat]deal.Propose{}
	for _, e := range m.Events() {
		switch f := e.Fact.(type) {
		case cycle.Targeted:
			l.players[f.Seat].target = f.Target
		case cycle.Scored:
			round.Duels++
			for i, seat := range f.Pair {
				p := &l.players[seat]
				p.score += f.Points[i]
				p.chose[f.Pair[1-i]] = f.Choices[i]
				switch f.Choices[i] {
				case cycle.Insure:
					p.garnets--
				case cycle.Betray:
					round.Betrayals++
				default:
				}
			}
		case cycle.RoundEnded:
			l.rounds, round = append(l.rounds, round), cycle.RoundEnded{}
		case cycle.Named:
			l.candidate = f.Candidate
		case match.Acted:
			l.note(f, proposals)
		}
	}
	return l
}

func (l *duelLog) note(f match.Acted, proposals map[[2]match.Seat]deal.Propose) {
	p := &l.players[f.Seat]
	switch move := f.Move.(type) {
	case cycle.Promise:
		if p.chose[move.Target] == cycle.NoChoice {
			p.promised[move.Target] = move.Choice
		}
	case cycle.TellTarget:
		p.toldTruly = p.toldTruly.Without(move.Target)
		if move.About == p.target {
			p.toldTruly = p.toldTruly.With(move.Target)
		}
	case match.Give:
		p.garnets -= move.Garnets
		l.players[move.Target].garnets += move.Garnets
		p.gave[move.Target] += move.Garnets
		if p.chose[move.Target] == cycle.NoChoice {
			p.gaveFirst[move.Target] += move.Garnets
		}
	case deal.Propose:
		proposals[[2]match.Seat{f.Seat, move.Target}] = move
	case deal.Accept:
		terms := proposals[[2]match.Seat{move.Target, f.Seat}]
		l.promises = append(l.promises,
			loggedPromise{terms.IWill, move.Target, f.Seat, l.players[move.Target].gave[f.Seat]},
			loggedPromise{terms.YouWill, f.Seat, move.Target, p.gave[move.Target]})
	}
}

func (l *duelLog) score(seat match.Seat) int { return l.players[seat].score }

func (l *duelLog) earned(seat match.Seat) int { return max(l.score(seat), 0) / 5 }

func (l *duelLog) chose(seat, against match.Seat) cycle.Choice { return l.players[seat].chose[against] }

// leads reports whether a player has a target, and by how many points they lead it.
func (l *duelLog) leads(seat, target match.Seat, by int) bool {
	return l.players[seat].target == target && l.score(seat)-l.score(target) == by
}

func (l *duelLog) tokens() match.Group {
	return l.seats.Where(func(seat match.Seat) bool { return l.score(seat) > l.score(l.players[seat].target) })
}

func (l *duelLog) lowest(among match.Group) match.Group {
	return among.Where(func(seat match.Seat) bool {
		return among.Where(func(other match.Seat) bool { return l.score(other) < l.score(seat) }) == match.Nobody
	})
}

func (l *duelLog) inSeason() bool { return l.seed%5 > 0 }

// atRisk is a season's Candidate, and all whom they may pick.
func (l *duelLog) atRisk() match.Group {
	if !l.inSeason() {
		return match.Nobody
	}
	if exposed := l.seats &^ l.tokens(); exposed.Len() > 1 {
		return exposed
	}
	return l.seats
}

// done reports whether a promise was done to the letter. To be late with a payment due now may count as either.
func (l *duelLog) done(p loggedPromise, strictly bool) bool {
	by := l.players[p.by]
	switch p.Kind {
	case deal.Cooperate:
		return by.chose[p.to] == cycle.Cooperate || by.chose[p.to] == cycle.Insure
	case deal.Betray:
		return by.chose[p.About] == cycle.Betray
	case deal.Shun:
		return by.chose[p.About] == cycle.NoChoice
	case deal.TellTarget:
		return by.toldTruly.Has(p.to)
	}
	if p.Kind == deal.PayNow && strictly {
		return by.gaveFirst[p.to]-p.given >= p.Amount
	}
	return by.gave[p.to]-p.given >= p.Amount
}

// promised reports whether one player made another a promise that fits, and kept or broke it.
func (l *duelLog) promised(by, to match.Seat, kept bool, fits func(deal.Side) bool) bool {
	return slices.ContainsFunc(l.promises, func(p loggedPromise) bool {
		return p.by == by && p.to == to && p.Kind != deal.Nothing && fits(p.Side) && l.done(p, !kept) == kept
	})
}
