package play

import (
	"fmt"
	"slices"

	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// raceLog is what the events of a whole match say, read without the engine's or the screen's help.
type raceLog struct {
	seed   uint64
	viewer match.Seat
	// at is the fact to which a moment links.
	at match.Fact

	finish   dmer.Square
	tieOrder []match.Seat
	racers   []loggedRacer
	turns    []loggedTurn
	promises []loggedPromise
}

type loggedRacer struct {
	place, turn int
	// square leaves out a lift to the finish.
	square        dmer.Square
	lifted, slow  bool
	power         dmer.Power
	prize, debt   int
	garnets, opal int
}

type loggedTurn struct {
	claims  [dmer.MaxSeats]dmer.Face
	lied    match.Group
	doubted [dmer.MaxSeats]match.Group
	moves   []dmer.Moved
	deeds   []match.Acted
}

type loggedPromise struct {
	deal.Side
	by, to match.Seat
	// turn and deeds say when the deal was struck: in which turn, and after how many of its deeds.
	turn, deeds int
}

func (l *raceLog) String() string { return fmt.Sprintf("seed %d, viewer %d", l.seed, l.viewer) }

func readRace(m *match.Match, seed uint64) *raceLog {
	l := &raceLog{
		seed: seed, finish: dmer.Square(m.Setup().Settings.(dmer.Settings).Rows*8 + 1),
		racers: make([]loggedRacer, len(m.Setup().Seats)), turns: make([]loggedTurn, 1),
	}
	var rolls [dmer.MaxSeats]dmer.Face
	proposals := map[[2]match.Seat]deal.Propose{}
	for _, e := range m.Events() {
		number := len(l.turns) - 1
		turn := &l.turns[number]
		switch f := e.Fact.(type) {
		case match.Began:
			if f.Phase == dmer.PhaseRoll {
				l.turns = append(l.turns, loggedTurn{})
			}
		case dmer.Seated:
			l.tieOrder = f.TieOrder
		case dmer.Drafted:
			if f.Power.Column() == 0 {
				l.racers[f.Seat].power = f.Power
			}
			l.racers[f.Seat].slow = l.racers[f.Seat].slow || f.Power == dmer.Slow
		case dmer.Threw:
			rolls[f.Seat] = f.Roll()
		case dmer.Claimed:
			turn.claims[f.Seat] = f.Value
			if f.Value != rolls[f.Seat] {
				turn.lied = turn.lied.With(f.Seat)
			}
		case dmer.Moved:
			turn.moves = append(turn.moves, f)
			if f.How == dmer.Lift && f.To == l.finish {
				l.racers[f.Seat].lifted = true
			} else {
				l.racers[f.Seat].square = f.To
			}
		case dmer.Finished:
			l.racers[f.Seat].place, l.racers[f.Seat].turn = int(f.Place), number
		case dmer.Paid:
			switch f.Why {
			case dmer.ForPrize:
				l.racers[f.Seat].prize = f.Garnets
			case dmer.ForDebt:
				l.racers[f.Seat].debt = f.Garnets
			default:
			}
		case dmer.Settled:
			l.racers[f.Seat].garnets, l.racers[f.Seat].opal = f.Garnets, int(f.ClearOpals)
		case match.Acted:
			turn.deeds = append(turn.deeds, f)
			switch move := f.Move.(type) {
			case dmer.Challenge:
				turn.doubted[move.Target] = turn.doubted[move.Target].With(f.Seat)
			case deal.Propose:
				proposals[[2]match.Seat{f.Seat, move.Target}] = move
			case deal.Accept:
				p := proposals[[2]match.Seat{move.Target, f.Seat}]
				l.promises = append(l.promises,
					loggedPromise{p.IWill, move.Target, f.Seat, number, len(turn.deeds)},
					loggedPromise{p.YouWill, f.Seat, move.Target, number, len(turn.deeds)})
			}
		}
	}
	return l
}

func (l *raceLog) place(seat match.Seat) int { return l.racers[seat].place }

func (l *raceLog) isLast(seat match.Seat) bool { return l.place(seat) == len(l.racers) }

// neighbours returns two players, and whether they were placed one after the other in one turn.
func (l *raceLog) neighbours(a, b match.Seat) (ahead, behind loggedRacer, are bool) {
	ahead, behind = l.racers[a], l.racers[b]
	return ahead, behind, ahead.place+1 == behind.place && ahead.turn == behind.turn
}

// rank is the rulebook's number for a tie: the power's in column 1, or how many come earlier in the random order.
func (l *raceLog) rank(seat match.Seat) int {
	if power := l.racers[seat].power; power != dmer.NoPower {
		return slices.Index(slices.Collect(dmer.Column(0).All()), power) + 1
	}
	return slices.Index(l.tieOrder, seat)
}

// moved reports whether a piece made a move in a turn, and the moment links to it.
func (l *raceLog) moved(turn int, move dmer.Moved) bool {
	return slices.Contains(l.turns[turn].moves, move) && l.at == move
}

// deeds lists a promiser's moves from the deal on, for so many turns.
func (l *raceLog) deeds(p loggedPromise, turns int) (moves []match.Move) {
	for i, turn := range l.turns[p.turn:min(p.turn+turns, len(l.turns))] {
		for j, deed := range turn.deeds {
			if deed.Seat == p.by && (i > 0 || j >= p.deeds) {
				moves = append(moves, deed.Move)
			}
		}
	}
	return moves
}

// done reports whether a promise was done to the letter. A payment counts if it was made within so many turns.
func (l *raceLog) done(p loggedPromise, turnsToPay int) bool {
	switch p.Kind {
	case deal.Truce:
		return !slices.Contains(l.deeds(p, p.Amount), match.Move(dmer.Challenge{Target: p.to}))
	case deal.Challenge:
		return l.turns[p.turn].doubted[p.About].Has(p.by)
	case deal.GiveLife:
		return slices.Contains(l.deeds(p, 2), match.Move(dmer.UseClimber{Target: p.to}))
	case deal.Spare:
		return !slices.ContainsFunc(l.deeds(p, len(l.turns)), func(move match.Move) bool { return aimedAt(move) == p.to })
	}
	paid := 0
	for _, move := range l.deeds(p, turnsToPay) {
		if gift, gives := move.(match.Give); gives && gift.Target == p.to {
			paid += gift.Garnets
		}
	}
	return paid >= p.Amount
}

func aimedAt(move match.Move) match.Seat {
	switch move := move.(type) {
	case dmer.UseSniper:
		return move.Target
	case dmer.UseReturn:
		return move.Target
	case dmer.UseCoinPlus:
		return move.Target
	case dmer.UseSilence:
		return move.Target
	}
	return match.NoSeat
}

// promised reports whether one player made another a promise that fits, and kept or broke it.
func (l *raceLog) promised(by, to match.Seat, kept bool, fits func(deal.Side) bool) bool {
	turnsToPay := 1
	if kept {
		turnsToPay = len(l.turns)
	}
	return slices.ContainsFunc(l.promises, func(p loggedPromise) bool {
		return p.by == by && p.to == to && p.Kind != deal.Nothing && fits(p.Side) && l.done(p, turnsToPay) == kept
	})
}
