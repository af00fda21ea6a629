package dmer

import (
	"cmp"
	"fmt"
	"slices"

	"mainmatch/rules/match"
)

// Choose seals the choice that comes with a power. Its [Form] says which fields it takes.
type Choose struct {
	Power   Power    `json:"power"`
	Faces   []Face   `json:"faces,omitempty"`
	Rollers []Roller `json:"rollers,omitempty"`
	Grant   Power    `json:"grant,omitempty"`
}

// Do implements [match.Move].
func (Choose) Do() string { return "choose" }

// Form describes the choice that comes with a power. No face or roller may be chosen twice.
type Form struct {
	// Prompt says what is being chosen.
	Prompt string
	// LeastFaces to MostFaces of Faces are chosen.
	Faces                 []Face
	LeastFaces, MostFaces int
	// Rollers is how many rollers are chosen.
	Rollers int
	// Grants holds the powers of which one is chosen.
	Grants PowerSet
	// PerRoller says that the choice may be made once for each roller, or not at all.
	PerRoller bool
}

// choice is a power's part in the choices phase.
type choice struct {
	Form
	// standard is the default. A grant's is the first that the holder lacks, and a per-roller choice has none.
	standard Choose
	apply    func(r *Racer, c Choose)
}

// Form returns the form of the choice that a power gives its holder, and whether it gives one.
func (r *Racer) Form(p Power) (Form, bool) {
	if !hooked.choice.Has(p) {
		return Form{}, false
	}
	form := registry[p].choice.Form
	form.Faces = slices.Clone(form.Faces)
	form.Grants &^= r.Drafted
	return form, true
}

// DefaultChoice returns what is chosen for a holder who does not choose, and whether anything is.
func (r *Racer) DefaultChoice(p Power) (Choose, bool) {
	form, ok := r.Form(p)
	if !ok || form.PerRoller {
		return Choose{}, false
	}
	c := registry[p].choice.standard
	return Choose{p, slices.Clone(c.Faces), slices.Clone(c.Rollers), form.Grants.First()}, true
}

// Choosable returns the powers whose choices are the holder's to make, given those made so far.
func (r *Racer) Choosable(made []Choose) PowerSet {
	powers := r.Drafted
	for _, c := range made {
		powers = powers.With(c.Grant)
	}
	return powers & hooked.choice
}

func (a actor) checkChoose(c Choose) error {
	if a.phase != PhaseChoices {
		return match.Refusal("choices are made in the phase after the draft")
	}
	form, ok := a.racer().Form(c.Power)
	switch {
	case !ok:
		return match.Refusal("that power comes with no choice")
	case !a.racer().Choosable(a.own.Choices).Has(c.Power):
		return match.Refusal("the player does not hold that power")
	}
	if err := form.Check(c); err != nil {
		return err
	}
	for _, made := range a.own.Choices {
		if made.Power == c.Power && (!form.PerRoller || made.Rollers[0] == c.Rollers[0]) {
			return match.Refusal("that choice has been made, and is final")
		}
	}
	return nil
}

// Check says why a choice does not fit the form, or nil if it does.
func (f Form) Check(c Choose) error {
	name := c.Power.Name()
	switch {
	case f.MostFaces == 0 && len(c.Faces) > 0:
		return fmt.Errorf("%s takes no faces", name)
	case len(c.Faces) < f.LeastFaces || len(c.Faces) > f.MostFaces || !different(c.Faces, f.Faces):
		count := fmt.Sprint(f.LeastFaces)
		if f.MostFaces > f.LeastFaces {
			count += " or more"
		}
		return fmt.Errorf("%s takes %s of the faces %v, none twice", name, count, f.Faces)
	case len(c.Rollers) != f.Rollers || !different(c.Rollers, oneOfEach.List()):
		return fmt.Errorf("%s takes %d of the rollers, none twice", name, f.Rollers)
	case f.Grants == 0 && c.Grant != NoPower:
		return fmt.Errorf("%s grants no power", name)
	case f.Grants != 0 && !f.Grants.Has(c.Grant):
		return fmt.Errorf("%s grants one of %v", name, f.Grants.List())
	}
	return nil
}

// different reports whether every one chosen is allowed, and none is chosen twice.
func different[T comparable](chosen, allowed []T) bool {
	for i, item := range chosen {
		if !slices.Contains(allowed, item) || slices.Contains(chosen[:i], item) {
			return false
		}
	}
	return true
}

// all lists every choice that fits the form.
func (f Form) all(p Power) []Choose {
	var all []Choose
	for grant := range f.Grants.All() {
		all = append(all, Choose{Power: p, Grant: grant})
	}
	if f.Grants != 0 {
		return all
	}
	for _, rollers := range subsets(oneOfEach.List(), f.Rollers, f.Rollers) {
		for _, faces := range subsets(f.Faces, f.LeastFaces, f.MostFaces) {
			all = append(all, Choose{Power: p, Faces: faces, Rollers: rollers})
		}
	}
	return all
}

func subsets[T any](items []T, least, most int) [][]T {
	var all [][]T
	for mask := range 1 << len(items) {
		var subset []T
		for i, item := range items {
			if mask&(1<<i) != 0 {
				subset = append(subset, item)
			}
		}
		if len(subset) >= least && len(subset) <= most {
			all = append(all, subset)
		}
	}
	return all
}

// completed returns the choices made and the defaults for the rest, in the order in which they apply:
// grants first, and then the rulebook's, which puts the Edits before Dash and Negative.
func (r *Racer) completed(made []Choose) []Choose {
	var all []Choose
	add := func(p Power) {
		before := len(all)
		for _, c := range made {
			if c.Power == p {
				// Sorted, since the order in which things were picked is not published.
				all = append(all, Choose{p, sorted(c.Faces), sorted(c.Rollers), c.Grant})
			}
		}
		slices.SortStableFunc(all[before:], func(a, b Choose) int { return slices.Compare(a.Rollers, b.Rollers) })
		if c, ok := r.DefaultChoice(p); ok && len(all) == before {
			all = append(all, c)
		}
	}
	for p := range (r.Drafted & hooked.grant).All() {
		add(p)
	}
	for p := range (r.Choosable(all) &^ hooked.grant).All() {
		add(p)
	}
	return all
}

// Equipped returns the player as the race would find them after some legal choices, with defaults for the rest.
func (r *Racer) Equipped(made []Choose) Racer {
	after := *r
	for _, c := range r.completed(made) {
		registry[c.Power].choice.apply(&after, c)
	}
	after.Lives = r.startingLives()
	return after
}

func (r *Racer) startingLives() int8 {
	if p := (r.Drafted & hooked.lives).First(); p != NoPower {
		return registry[p].lives
	}
	return r.Lives
}

func (s *State) closeChoices() {
	for seat := range match.Seat(s.seats()) {
		r, own := &s.racers[seat], &s.owns[seat]
		for _, c := range r.completed(own.Choices) {
			announce(s, Chose{seat, c})
		}
		s.changeLives(seat, r.startingLives()-r.Lives, ForPower, (r.Drafted & hooked.lives).First())
		before := own.Stock
		own.Stock = r.startingStock()
		s.restocked(seat, before)
	}
	s.begin(PhaseRoll)
}

// startingStock returns what a player starts the race with, once their choices have been published.
func (r *Racer) startingStock() Stock {
	stock := Stock{Hand: r.Owned, Drum: r.Faces[Lotto]}
	for p := range r.Drafted.All() {
		if spares := registry[p].spares; spares.Len() > 0 {
			stock.Spares = spares
		}
	}
	return stock
}

// sorted returns a sorted copy.
func sorted[T cmp.Ordered](items []T) []T { return slices.Sorted(slices.Values(items)) }
