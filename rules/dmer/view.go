package dmer

import (
	"errors"
	"slices"

	"mainmatch/rules/match"
)

// View is all that one seat, or the public, knows.
type View struct {
	match.Basics
	*Race `json:"table"`
	// Own is nil in the public view.
	Own *Own `json:"own,omitempty"`
}

// View implements [match.State].
func (s *State) View(seat match.Seat) match.View { return s.view(s.clerk.Basics(seat)) }

func (s *State) view(basics match.Basics) *View {
	if s.published == nil {
		s.published = s.race.clone()
	}
	basics.Deciding = s.race.deciding(basics.Phase)
	if basics.Seat == match.NoSeat {
		return &View{Basics: basics, Race: s.published}
	}
	// One allocation holds both.
	both := &struct {
		view View
		own  Own
	}{View{Basics: basics, Race: s.published}, s.owns[basics.Seat]}
	both.view.Own = &both.own
	return &both.view
}

// clone returns a copy that later facts leave alone. Its other slices are replaced, never changed.
func (t *Race) clone() *Race {
	c := *t
	c.Racers = slices.Clone(t.Racers)
	return &c
}

func (t *Race) deciding(phase match.Phase) match.Group {
	switch phase {
	case PhaseDraft, PhaseRoll, PhaseBluff:
		return t.Racing()
	case PhaseChoices:
		return match.AllSeats(len(t.Racers)).Where(func(seat match.Seat) bool { return t.Racers[seat].Choosable(nil) != 0 })
	}
	return match.Nobody
}

func (v *View) actor() actor { return actor{v.Race, v.Own, v.Seat, v.Phase} }

// Me returns what everyone knows of the viewer. The public view has none.
func (v *View) Me() *Racer { return &v.Racers[v.Seat] }

// Check implements [match.View].
func (v *View) Check(move match.Move) error { return v.actor().check(move) }

// Options implements [match.View].
func (v *View) Options() []match.Move {
	if v.Own == nil {
		return nil
	}
	all := []match.Move{BuyLife{}, Convert{}}
	if v.Phase == PhaseDraft {
		for p := range v.Biddable(v.Seat).All() {
			all = append(all, Bid{Power: p})
		}
	}
	if v.Phase == PhaseChoices {
		for p := range v.Me().Choosable(v.Own.Choices).All() {
			form, _ := v.Me().Form(p)
			for _, c := range form.all(p) {
				all = append(all, c)
			}
		}
	}
	for _, t := range v.Throws() {
		all = append(all, t)
	}
	for _, f := range v.Claims() {
		all = append(all, Claim{f})
	}
	for p := range v.Me().Powers.All() {
		if usage, ok := p.Usage(); ok && v.actor().racingIn(usage.Phase) == nil {
			for _, order := range registry[p].order.all(v.Race) {
				all = append(all, order)
			}
		}
	}
	for other := range match.Seat(len(v.Racers)) {
		all = append(all, Challenge{other}, match.Give{Target: other, Garnets: 1})
	}
	return slices.DeleteFunc(all, func(move match.Move) bool { return v.Check(move) != nil })
}

// Throws lists the viewer's legal throws.
func (v *View) Throws() []Throw {
	if v.Own == nil || v.Phase != PhaseRoll || v.Own.Turn.Acted() {
		return nil
	}
	return v.actor().throws()
}

// Claims lists the viewer's legal claims in rising order, with Bust first.
func (v *View) Claims() []Face {
	if v.Own == nil || v.Check(Claim{v.Own.Turn.Roll}) != nil {
		return nil
	}
	return v.actor().claims().list()
}

// Claimable lists, in the same order, what a racer may claim after a throw of one roller.
func (t *Race) Claimable(seat match.Seat) []Face {
	return t.Racers[seat].claims(&unthrown).list()
}

// unthrown is only ever read.
var unthrown Turn

// Orders lists the viewer's legal orders for a power, or says why it has none now.
// It returns neither for a power that takes no order.
func (v *View) Orders(p Power) ([]Order, error) {
	if !hooked.order.Has(p) {
		return nil, nil
	}
	var legal []Order
	var why error
	for _, order := range registry[p].order.all(v.Race) {
		if err := v.Check(order); err == nil {
			legal = append(legal, order)
		} else if why == nil || errors.Is(why, match.ErrOwnSeat) {
			why = err
		}
	}
	if len(legal) > 0 {
		return legal, nil
	}
	if why == nil || errors.Is(why, match.ErrOwnSeat) {
		why = match.Refusal("there is nobody to use it on")
	}
	return nil, why
}

// Course returns the trip that the viewer's claim and orders lead to, if no penalty or push comes between.
// Further claims and orders may be given, to see where they would lead. They are taken to be legal.
func (v *View) Course(further ...match.Move) Trip {
	race, own := v.Race, *v.Own
	for _, move := range further {
		switch move := move.(type) {
		case Claim:
			own.Turn.Number = move.Value
		case Order:
			if usage, _ := move.Uses().Usage(); usage.Open {
				race = race.clone()
			}
			recordOrder(race, v.Seat, &own, move)
		}
	}
	return race.course(v.Seat, &own.Turn)
}

// WouldBeFirst reports whether a trip would reach the finish while nobody has a place.
func (t *Race) WouldBeFirst(trip Trip) bool { return trip.End == t.Finish() && !t.Flipped }

// Rewind implements [match.View].
func (v *View) Rewind(n int) match.View { return v.Replayer().At(n) }

// Replayer steps through a view's history. Moving on costs only the events in between.
type Replayer struct {
	view  *View
	state *State
	done  int
}

// Replayer returns a replayer at the start of the view's history.
func (v *View) Replayer() *Replayer {
	// Only the race and the viewer's own part of this state come out true, and only they are shown.
	s := newState(v.Settings, len(v.Players))
	if v.Own != nil {
		s.owns[v.Seat].Garnets = v.StartingGarnets(v.Seat)
	}
	return &Replayer{view: v, state: s}
}

// At returns the view as it stood after the first n events.
func (r *Replayer) At(n int) *View {
	if n < r.done {
		*r = *r.view.Replayer()
	}
	for _, e := range r.view.History[r.done:n] {
		r.state.replay(e.Fact)
	}
	r.done = n
	r.state.published = nil
	return r.state.view(r.view.Rewound(n))
}

func (s *State) replay(f match.Fact) {
	switch f := f.(type) {
	case match.Began:
		s.enter(f.Phase)
	case match.Acted:
		s.record(f.Seat, f.Move)
	case fact:
		f.apply(s)
	}
}
