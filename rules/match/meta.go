package match

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// Mode says how the app opens a match. Without one, humans and bots play at the screen.
type Mode string

// Host opens a match at the host's desk.
const Host Mode = "host"

// Limits on a match's labels.
const (
	MaxTitleLength = 200
	maxIDLength    = 100
	maxClock       = 24 * 60 * 60
)

// Meta holds a file's optional fields. None of them changes a rule.
type Meta struct {
	// ID tells copies of one match from other matches.
	ID    string `json:"id,omitempty"`
	Title string `json:"title,omitempty"`
	// Created is when the match was set up, in Unix seconds.
	Created int64 `json:"created,omitempty"`
	Mode    Mode  `json:"mode,omitempty"`
	Kind    Kind  `json:"kind,omitempty"`
	// Rung counts a game's first matches from 0, and Date is the day of a daily match.
	Rung int  `json:"rung,omitempty"`
	Date Date `json:"date,omitempty"`
	// Clock is how many seconds a phase may last at the screen, or 0 for no limit.
	Clock int `json:"clock,omitempty"`
	// Desk and Series are nil for a match that was never hosted, or that follows no other.
	Desk   *Desk   `json:"desk,omitempty"`
	Series *Series `json:"series,omitempty"`
	// Party is nil while there is nothing for it to keep.
	Party *Party `json:"party,omitempty"`
}

// Party is what friends around one screen have said openly, and how their evening stands.
type Party struct {
	// Waived holds those who do without their second look of a turn.
	Waived Group `json:"waived,omitempty"`
	// Briefed holds those who have had the first look at their secret, before any talk.
	Briefed Group `json:"briefed,omitempty"`
	// Predictions holds at most one for each friend, the earliest first.
	Predictions []Prediction `json:"predictions,omitempty"`
	// Matches counts the evening's earlier matches, and Points holds what each seat scored in them.
	Matches int   `json:"matches,omitempty"`
	Points  []int `json:"points,omitempty"`
}

// Prediction is a friend's guess at who will lose.
type Prediction struct {
	Seat  Seat `json:"seat"`
	Loser Seat `json:"loser"`
}

// Check says what is wrong with the fields, if anything.
func (m Meta) Check() error {
	switch {
	case utf8.RuneCountInString(m.Title) > MaxTitleLength:
		return fmt.Errorf("the title is longer than the limit of %d characters", MaxTitleLength)
	case utf8.RuneCountInString(m.ID) > maxIDLength:
		return fmt.Errorf("the id is longer than the limit of %d characters", maxIDLength)
	case !slices.Contains([]Mode{"", Host, "solo", "hotseat"}, m.Mode): // the last two say no more than the seats do
		return fmt.Errorf("the mode must be %q or left out, not %.40q", Host, m.Mode)
	case m.Clock < 0 || m.Clock > maxClock:
		return fmt.Errorf("the clock must be 0 to %d seconds, not %d", maxClock, m.Clock)
	}
	return m.checkKind()
}

// checkAt judges the fields that name seats, at a table of the given size.
func (m Meta) checkAt(seats int) error {
	if m.Desk != nil {
		if err := m.Desk.check(seats); err != nil {
			return fmt.Errorf("desk: %w", err)
		}
	}
	if m.Party != nil && slices.ContainsFunc(m.Party.Predictions, func(p Prediction) bool { return int(max(p.Seat, p.Loser)) >= seats }) {
		return errors.New("party: a prediction names a seat that this table lacks")
	}
	if m.Party != nil && len(m.Party.Points) != 0 && len(m.Party.Points) != seats {
		return errors.New(`party: "points" needs one item per seat`)
	}
	if m.Series != nil {
		if err := m.Series.check(seats); err != nil {
			return fmt.Errorf("series: %w", err)
		}
	}
	return nil
}
