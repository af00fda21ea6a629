package table

import "mainmatch/rules/match"

// Request is something that a screen asks of the table, other than the holder's own moves.
type Request interface{ grant(t *Table) error }

// The requests. [Waive], [Predict], [Remote] and [Relay] are more, as are [Declared] and [EndLook].
type (
	// Openly makes one human's move on the shared screen.
	Openly struct {
		Seat match.Seat
		Move match.Move
	}
	// Call asks for [Table.Call].
	Call struct{ Seat match.Seat }
	// Wait gives the bots another round of a leisurely phase, as a move would.
	Wait struct{}
	// SkipToResult lets the bots play on without a pause for as long as no human has a part.
	SkipToResult struct{}
)

func (o Openly) grant(t *Table) error { return t.PlayOpenly(o.Seat, o.Move) }

func (c Call) grant(t *Table) error {
	t.Call(c.Seat)
	return nil
}

func (Wait) grant(t *Table) error {
	t.rounds.granted = true
	t.match.Advance()
	return nil
}

func (SkipToResult) grant(t *Table) error {
	t.skipping = true
	t.match.Advance()
	return nil
}

// Ask grants a request, or says why not.
func (t *Table) Ask(request Request) error {
	return t.inTurn(func() error { return request.grant(t) })
}

// Send takes the holder's moves, or [match.Close] to end the phase.
func (t *Table) Send(moves ...match.Move) error {
	return t.inTurn(func() error {
		if len(moves) == 1 && moves[0] == (match.Close{}) {
			t.Close()
			return nil
		}
		return t.Play(moves...)
	})
}

// heldBack is something that the human has done in a phase while the bots were thinking.
type heldBack struct {
	stage int
	do    func() error
}

// inTurn makes the human of a seeded match wait for the bots, so that their speed changes nothing.
func (t *Table) inTurn(do func() error) error {
	if t.match.Seeded() && t.match.Thinking() {
		t.held = append(t.held, heldBack{t.match.Stage(), do})
		return nil
	}
	return do()
}
