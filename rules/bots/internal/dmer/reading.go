package dmer

import (
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A reading is one seat's picture of the race in one turn. Apart from the reader's own purse it rests on public
// facts, so it also serves as their idea of how everyone else sees the table.
type reading struct {
	judge
	*judgement
	table     *dmer.Race
	charts    chartCache
	dossiers  [dmer.MaxSeats]dossier
	vigilance float64
	// usual holds each racer's tickets after an ordinary move, and pool their sum.
	usual [dmer.MaxSeats]tickets
	pool  tickets
	menus [dmer.MaxSeats]menu
	// The table talk sets these: the share of the reader's rivals who will let a lie pass, and whom to aim powers at, or not.
	sheltered    float64
	foes, spared match.Group
}

// In the last turn a lead counts for more once the claims are out.
const sealedSharpness, openSharpness = 0.8, 3

// study reads a view. Only the claims of the seats that it is to suspect can be judged well afterwards.
func (s style) study(v *dmer.View, suspect, experts match.Group) *reading {
	r := &reading{judgement: s.sense, table: v.Race}
	r.experts = experts
	r.sharpness = sealedSharpness
	if v.Phase == dmer.PhaseBluff {
		r.sharpness = openSharpness
	}
	r.survey(v.Race, &r.charts, v.Turn)
	r.vigilance = readHistory(v, suspect, &r.dossiers)
	r.dossiers[v.Seat].garnets = v.Own.Garnets
	for seat := range r.racing.All() {
		r.usual[seat] = r.tickets(seat, r.drifted(seat))
		r.pool = r.pool.swap(tickets{}, r.usual[seat])
	}
	return r
}

// now returns a racer's standing if they stay where they are.
func (r *reading) now(seat match.Seat) standing {
	racer := &r.table.Racers[seat]
	return r.lifted(standing{square: racer.Square, farthest: racer.Farthest, lives: racer.Lives, garnets: r.dossiers[seat].garnets})
}

// usualStep is the length of an ordinary move before the flip.
const usualStep = 2

// drifted returns a racer's standing after a move of ordinary length, which stops short of the finish.
func (r *reading) drifted(seat match.Seat) standing {
	s, step := r.now(seat), dmer.Square(usualStep)
	if r.flipped {
		step++
	}
	s.square = max(s.square, min(r.table.Racers[seat].Square+step, r.finish-1))
	return s
}

// after returns a racer's standing at the end of a trip, having paid so many lives for it.
func (r *reading) after(seat match.Seat, trip dmer.Trip, paid int8) standing {
	racer := &r.table.Racers[seat]
	return r.lifted(standing{
		square: trip.End, farthest: max(racer.Farthest, trip.Stop, trip.End), garnets: r.dossiers[seat].garnets,
		lives: min(racer.Lives-paid+int8(r.table.BordersPassed(seat, trip)), dmer.MaxLives),
	})
}

// lifted applies the collapse that ends this turn, if one does. The last row's is left to the order of the squares.
func (r *reading) lifted(s standing) standing {
	if floor := r.lowest + dmer.RowLength; r.table.NextCollapse() == r.table.Turn && s.square < floor && floor < r.finish {
		s.square = floor
		s.garnets -= dmer.LiftFine
	}
	return s
}

// lossWith returns a racer's chance of losing with some tickets, if everyone else makes an ordinary move.
func (r *reading) lossWith(seat match.Seat, own tickets) float64 {
	pool := r.pool.swap(r.usual[seat], own)
	return r.loss(seat, &own, &pool, r.racing)
}

func (r *reading) lossAt(seat match.Seat, s standing) float64 {
	return r.lossWith(seat, r.tickets(seat, s))
}

// penalties returns a racer's tickets after a penalty as things stand, and after one for which they first buy a life.
// The two are the same for whoever has a life, or can't buy one.
func (r *reading) penalties(seat match.Seat) (bare, covered tickets) {
	lives := r.table.Racers[seat].Lives
	bare = r.tickets(seat, r.after(seat, r.table.Penalty(seat), min(lives, 1)))
	if lives > 0 || r.dossiers[seat].garnets < dmer.LifeCost {
		return bare, bare
	}
	s := r.now(seat)
	s.garnets -= dmer.LifeCost
	return bare, r.tickets(seat, s)
}

// hindmost returns the rival who is likeliest to come last, and foremost the one likeliest to come first.
func (r *reading) hindmost(me match.Seat) match.Seat { return r.mostTickets(me, forLastAfter) }
func (r *reading) foremost(me match.Seat) match.Seat { return r.mostTickets(me, forFirst) }

func (r *reading) mostTickets(me match.Seat, way int) match.Seat {
	rivals := r.racing.Without(me)
	if foes := rivals & r.foes; foes != match.Nobody {
		rivals = foes
	} else if rest := rivals &^ r.spared; rest != match.Nobody {
		rivals = rest
	}
	most := rivals.First()
	for seat := range rivals.All() {
		if r.usual[seat].held[way] > r.usual[most].held[way] {
			most = seat
		}
	}
	return most
}

// hurried reports whether a racer has more to fear from last place than from first.
func (r *reading) hurried(seat match.Seat) bool {
	own, all := &r.usual[seat].held, &r.pool.held
	return r.flipped || own[forLastBefore]*all[forFirst] > own[forFirst]*all[forLastBefore]
}
