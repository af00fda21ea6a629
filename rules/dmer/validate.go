package dmer

import (
	"errors"
	"fmt"
	"slices"

	"mainmatch/rules/match"
)

// Validate implements [match.View].
func (v *View) Validate() error {
	n := len(v.Players)
	if err := v.Settings.Check(n); err != nil {
		return err
	}
	switch {
	case (v.Own == nil) != (v.Seat == match.NoSeat):
		return errors.New(`"own" and "seat" must be given together`)
	case len(v.Racers) != n:
		return errors.New(`"racers" needs one item per seat`)
	case !knownPhase(v.Phase) && v.Phase != match.Unstarted:
		return fmt.Errorf("there is no phase called %.40q", v.Phase)
	case !v.fits() || v.Own != nil && slices.ContainsFunc(v.Own.Choices, func(c Choose) bool { return !c.fits() }):
		return errors.New("the table does not fit its settings")
	}
	s := newState(v.Settings, n)
	for i, e := range v.History {
		if !s.race.admits(e.Fact) {
			return fmt.Errorf("event %d does not fit the match", i)
		}
		if s.replay(e.Fact); !s.race.fits() {
			return fmt.Errorf("event %d leads to a table that can't be", i)
		}
	}
	return nil
}

func knownPhase(phase match.Phase) bool {
	return slices.Contains([]match.Phase{PhaseDraft, PhaseChoices, PhaseRoll, PhaseBluff, match.Over}, phase)
}

func (t *Race) holds(q Square) bool { return q >= 0 && q <= t.Finish() }

func (t *Race) fits() bool {
	for i := range t.Racers {
		r := &t.Racers[i]
		if !t.holds(r.Square) || r.Lives < 0 || r.Lives > MaxLives || r.Place < 0 || int(r.Place) > len(t.Racers) {
			return false
		}
	}
	for _, e := range t.Shafts {
		if !t.holds(e.From()) || !t.holds(e.To()) {
			return false
		}
	}
	return t.Fallen >= 0 && t.Fallen <= t.Settings.Rows && t.Cycle >= 0 && t.Cycle <= Columns &&
		t.Turn >= 0 && t.Turn <= t.Settings.LastTurn()
}

func (c Choose) fits() bool {
	return hooked.choice.Has(c.Power) && registry[c.Power].choice.Check(c) == nil
}

// admits reports whether a fact from outside can be replayed safely.
func (t *Race) admits(f match.Fact) bool {
	switch f := f.(type) {
	case match.Began:
		return knownPhase(f.Phase)
	case match.Acted:
		c, chooses := f.Move.(Choose)
		_, byHost := f.Move.(match.Adjust)
		return byHost == (f.Seat == match.NoSeat) && (!chooses || c.fits())
	case Chose:
		return f.Choice.fits()
	case Moved:
		return t.holds(f.From) && t.holds(f.To) && f.Steps >= lowestFace && f.Steps <= highestFace
	case Judged:
		return f.Challengers != match.Everyone
	}
	return true
}
