package match

import (
	"fmt"
	"unicode/utf8"
)

// Move is something that can be done in a match. Each kind is a struct whose JSON fields are its entry's.
type Move interface {
	// Do returns the entry's "do" word.
	Do() string
}

// Start draws the seating order. It is every log's first entry, and has no seat.
type Start struct{}

// Close ends the open phase. It has no seat.
type Close struct{}

// Pass records that a seat is done for now. It binds nobody and shows in no other seat's view.
type Pass struct{}

// Give hands garnets to another player.
type Give struct {
	Target  Seat `json:"target"`
	Garnets int  `json:"garnets"`
}

// Adjust is a host's change to one balance, up or down. It has no seat, and only its target is told.
type Adjust struct {
	Target  Seat   `json:"target"`
	Garnets int    `json:"garnets"`
	Reason  string `json:"reason"`
}

// Do implements [Move].
func (Start) Do() string { return "start" }

// Do implements [Move].
func (Close) Do() string { return "close" }

// Do implements [Move].
func (Pass) Do() string { return "pass" }

// Do implements [Move].
func (Give) Do() string { return "give" }

// Do implements [Move].
func (Adjust) Do() string { return "adjust" }

var sharedMoves = []Move{Start{}, Close{}, Pass{}, Give{}, Adjust{}}

const maxReasonLength = 200

func (a Adjust) check(seats int) error {
	switch {
	case a.Target < 0 || int(a.Target) >= seats:
		return ErrNoSuchTarget
	case a.Garnets == 0 || a.Garnets < -MaxGarnets || a.Garnets > MaxGarnets:
		return fmt.Errorf("an adjustment adds or takes 1 to %d garnets", MaxGarnets)
	case a.Reason == "" || utf8.RuneCountInString(a.Reason) > maxReasonLength:
		return fmt.Errorf("an adjustment needs a reason of at most %d characters", maxReasonLength)
	}
	return nil
}

// Refusal is a reason why a move is not legal, in words that a player can read.
type Refusal string

// Error implements error.
func (r Refusal) Error() string { return string(r) }

// Refusals that every game shares.
const (
	ErrNoSuchTarget Refusal = "the target is not a seat at this table"
	ErrOwnSeat      Refusal = "the target must be another player"
	ErrOver         Refusal = "the match is over"
	ErrOtherGame    Refusal = "this game has no such move"
)

// Entry is one line of the log.
type Entry struct {
	// Seat made the move. It is NoSeat for Start, Close and Adjust.
	Seat Seat
	Move Move
	// Drawn lists the move's chance outcomes in order.
	Drawn []Draw
	// At is when the entry was sent, in Unix seconds, or 0 if that was not recorded. It changes no rule.
	At int64
}

// MarshalJSON implements [json.Marshaler]. [Game.ReadEntry] reads the result.
func (e Entry) MarshalJSON() ([]byte, error) {
	var fields members
	if e.Seat != NoSeat {
		fields = fields.with("seat", e.Seat)
	}
	fields = fields.with("do", e.Move.Do()).withFieldsOf(e.Move)
	if len(e.Drawn) > 0 {
		fields = fields.with("drawn", e.Drawn)
	}
	if e.At != 0 {
		fields = fields.with("at", e.At)
	}
	return fields.encode(), nil
}

// EntryError says which entry of a log was refused, and why.
type EntryError struct {
	// Index counts from 0.
	Index int
	Err   error
}

// Error implements error.
func (e *EntryError) Error() string { return fmt.Sprintf("entry %d: %v", e.Index, e.Err) }

// Unwrap returns the reason.
func (e *EntryError) Unwrap() error { return e.Err }
