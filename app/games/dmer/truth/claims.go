package truth

import (
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// claim is one published claim, with the roll behind it and what came of it.
type claim struct {
	seat         match.Seat
	turn         int
	said, rolled dmer.Face
	doubters     match.Group
	// rivals holds everyone else who was racing.
	rivals match.Group
	// known counts the events that the racer knew when they made it.
	known int
	// from is where the racer stood, to where their own move ended, and honest where a plain walk of the roll leads.
	from, to, honest dmer.Square
	// wouldBeFirst says that this walk reaches the finish while nobody has.
	wouldBeFirst bool
	// claimed is where a plain walk of the claim leads. A penalty or a power may have taken the racer elsewhere.
	claimed dmer.Square
}

func (c *claim) lie() bool { return c.said != c.rolled }

func (c *claim) caught() bool { return c.lie() && c.doubters != match.Nobody }

// swing is how far from the truth's square the racer ended.
func (c *claim) swing() int { return int(max(c.to-c.honest, c.honest-c.to)) }

// penalty is what a wrong challenge cost: a life, unless it jumped.
type penalty struct {
	jumped   bool
	from, to dmer.Square
}

type seatTurn struct {
	seat match.Seat
	turn int
}

// record is a race as its events tell it.
type record struct {
	claims []*claim
	// wrongCalls leaves out those who were penalised for a lie in the same turn.
	wrongCalls map[seatTurn]*penalty
	// placedIn is the turn in which each racer got their place.
	placedIn [dmer.MaxSeats]int
}

func recordOf(m *match.Match) record {
	var (
		r            = record{wrongCalls: map[seatTurn]*penalty{}}
		public       = m.View(match.NoSeat).(*dmer.View).Replayer()
		race         *dmer.Race
		turn, told   int
		current      [dmer.MaxSeats]*claim
		rolls        [dmer.MaxSeats]dmer.Face
		known, spoke [dmer.MaxSeats]int
		// lastMove is where each racer's own move is written, for a ride to carry on.
		lastMove [dmer.MaxSeats][]*dmer.Square
	)
	for _, e := range m.Events() {
		switch f := e.Fact.(type) {
		case match.Began:
			if f.Phase == dmer.PhaseRoll {
				turn++
				race = nil
				current = [dmer.MaxSeats]*claim{}
				lastMove = [dmer.MaxSeats][]*dmer.Square{}
			}
		case match.Acted:
			if _, claims := f.Move.(dmer.Claim); claims {
				spoke[f.Seat] = known[f.Seat]
			}
		case dmer.Threw:
			rolls[f.Seat] = f.Roll()
		case dmer.Claimed:
			if race == nil {
				race = public.At(told).Race
			}
			honest := race.Walk(f.Seat, rolls[f.Seat])
			current[f.Seat] = &claim{
				seat: f.Seat, turn: turn, said: f.Value, rolled: rolls[f.Seat], rivals: race.Racing().Without(f.Seat), known: spoke[f.Seat],
				from: honest.From, to: honest.From, honest: honest.End, wouldBeFirst: race.WouldBeFirst(honest), claimed: race.Walk(f.Seat, f.Value).End,
			}
			r.claims = append(r.claims, current[f.Seat])
		case dmer.Judged:
			current[f.Seat].doubters = f.Challengers
		case dmer.Penalised:
			if !f.Caught {
				r.wrongCalls[seatTurn{f.Seat, turn}] = &penalty{}
			}
		case dmer.Moved:
			if f.How == dmer.Push || f.How == dmer.Lift {
				lastMove[f.Seat] = nil
			} else if f.How != dmer.Ride {
				lastMove[f.Seat] = r.beginMove(f, current[f.Seat], turn)
			}
			for _, end := range lastMove[f.Seat] {
				*end = f.To
			}
		case dmer.Finished:
			r.placedIn[f.Seat] = turn
		}
		if e.Audience.Has(match.NoSeat) {
			told++
		}
		for seat := range match.Seat(dmer.MaxSeats) {
			if e.Audience.Has(seat) {
				known[seat]++
			}
		}
	}
	return r
}

// beginMove returns the squares that say where a racer's walk or jump ended. Their claim may be nil.
func (r *record) beginMove(move dmer.Moved, c *claim, turn int) (ends []*dmer.Square) {
	if c != nil {
		ends = append(ends, &c.to)
	}
	if p := r.wrongCalls[seatTurn{move.Seat, turn}]; p != nil {
		p.jumped = true
		p.from = move.From
		ends = append(ends, &p.to)
	}
	return ends
}

// best returns the claim that rates highest, the later among equals, or nil if none rates above 0.
func (r *record) best(rate func(*claim) int) (best *claim) {
	top := 1
	for _, c := range r.claims {
		if rating := rate(c); rating >= top {
			best = c
			top = rating
		}
	}
	return best
}

// count returns how many claims meet a condition.
func (r *record) count(holds func(*claim) bool) (n int) {
	for _, c := range r.claims {
		if holds(c) {
			n++
		}
	}
	return n
}
