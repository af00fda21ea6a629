package table

import (
	"errors"
	"slices"

	"mainmatch/rules/match"
)

// Requests that pace a party, and add nothing to the log.
type (
	// Declared says that the next friend has said their move aloud or, with All, that the table does without the rest.
	Declared struct{ All bool }
	// EndLook hands the device on after a briefing, or after a look by someone whose turn is over.
	EndLook struct{}
)

func (d Declared) grant(t *Table) error {
	t.undeclared = t.undeclared.Without(t.undeclared.First())
	if d.All {
		t.undeclared = match.Nobody
	}
	t.match.Advance()
	return nil
}

func (EndLook) grant(t *Table) error {
	seat := t.holder
	switch {
	case t.briefing(seat):
		t.putDown()
		party := t.party()
		party.Briefed = party.Briefed.With(seat)
		t.declare(party)
	case t.looking():
		t.putDown()
		t.match.Advance()
	default:
		return errors.New("nobody is taking a look")
	}
	return nil
}

// unbriefed returns the friends who are still to see their secret. Once anyone has had a turn, it is too late for that.
func (t *Table) unbriefed() match.Group {
	if t.solo() || !t.routine.Briefs || t.passed != match.Nobody {
		return match.Nobody
	}
	return t.waiting() &^ t.party().Briefed &^ t.config.Remote
}

func (t *Table) briefing(seat match.Seat) bool {
	return seat != match.NoSeat && t.unbriefed().Has(seat)
}

// looking reports whether the holder is a friend whose turn in this phase is over.
func (t *Table) looking() bool {
	return !t.solo() && t.routine.SealsAtPass && t.holder != match.NoSeat && t.passed.Has(t.holder)
}

// passedInPhase returns the humans who have passed since the last close. A later gift or purchase gives nobody their turn back.
func (t *Table) passedInPhase() (passed match.Group) {
	for _, e := range slices.Backward(t.match.Log()) {
		switch e.Move.(type) {
		case match.Close, match.Start:
			return passed & t.humans
		case match.Pass:
			passed = passed.With(e.Seat)
		}
	}
	return passed & t.humans
}
