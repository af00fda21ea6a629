package deal

import (
	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Temperament is a bot's character. It changes no rule.
type Temperament int8

// The temperaments, after the zero value that a human has.
const (
	NoTemperament Temperament = iota
	Trusting
	Wary
	Vengeful
	Chatty
	Scheming
)

var temperamentWords = enum.Words{"", "trusting", "wary", "vengeful", "chatty", "scheming"}

// String returns the file's word for the temperament.
func (t Temperament) String() string { return temperamentWords.Of(int8(t)) }

// MarshalText implements [encoding.TextMarshaler].
func (t Temperament) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Temperament) UnmarshalText(text []byte) error {
	return temperamentWords.Parse(text, (*int8)(t))
}

// Temper logs a bot's temperament, since a bot remembers nothing outside its view.
// Only that seat knows it until the match is over.
type Temper struct {
	Temperament Temperament `json:"temperament"`
	// Seed is what a bot of Prisoner's Cycle draws its choices from. It is never published.
	// A temperament is logged once, or a second time to add a seed.
	Seed int `json:"seed,omitempty"`
}

// Do implements [match.Move].
func (Temper) Do() string { return "temper" }

// Remember logs what a player learnt of another in the earlier matches of a season, since a bot knows nothing
// outside its view. Only its own seat is told.
type Remember struct {
	Target match.Seat `json:"target"`
	// Wrongs counts the betrayals and broken promises that the player knows of, and Favours the gifts and kept promises.
	Wrongs  int `json:"wrongs,omitempty"`
	Favours int `json:"favours,omitempty"`
	// Episode is that of the last wrong, counted from 1.
	Episode int `json:"episode,omitempty"`
}

// Do implements [match.Move].
func (Remember) Do() string { return "remember" }

// Check says why a seat may not log the memory, at a table of the given size.
func (r Remember) Check(seats int, seat match.Seat) error {
	if min(r.Wrongs, r.Favours, r.Episode) < 0 || max(r.Wrongs, r.Favours, r.Episode) > 999 {
		return match.Refusal("a memory's counts are 0 to 999")
	}
	return match.CheckOther(seats, seat, r.Target)
}
