package cycle

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Mark is a player's own opinion of another.
type Mark int8

// The marks.
const (
	Unmarked Mark = iota
	Trusted
	Suspected
	// Hunter marks the player whose target the marker believes they are.
	Hunter
)

var markWords = enum.Words{"none", "trusted", "suspected", "hunter"}

// String returns the file's word for the mark.
func (m Mark) String() string { return markWords.Of(int8(m)) }

// MarshalText implements [encoding.TextMarshaler].
func (m Mark) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Mark) UnmarshalText(text []byte) error { return markWords.Parse(text, (*int8)(m)) }

// Note puts a mark on another player in the mover's notebook. Nobody else is told.
type Note struct {
	Target match.Seat `json:"target"`
	Mark   Mark       `json:"mark"`
}

// Do implements [match.Move].
func (Note) Do() string { return "note" }

func (v *View) checkNote(move Note) error {
	if move.Mark.String() == "" {
		return match.Refusal("there is no such mark")
	}
	return match.CheckOther(len(v.Players), v.Seat, move.Target)
}

func (v *View) checkTemper(move deal.Temper) error {
	switch {
	case v.Phase == match.Over:
		return match.ErrOver
	case move.Temperament.String() == "":
		return match.Refusal("there is no such temperament")
	case v.Own.Temperament == move.Temperament && v.Own.Seed == 0 && move.Seed != 0:
		return nil
	case v.Own.Temperament != deal.NoTemperament:
		return match.Refusal("this seat already has a temperament")
	}
	return nil
}
