package match

import (
	"fmt"
	"time"
)

// Kind says what a match is played for. It changes no rule.
type Kind string

// The kinds of match.
const (
	// KindFree is a match that stands alone, as one that a player sets up does.
	KindFree Kind = ""
	// KindFirst is one of the first matches that teach a game. [Meta.Rung] says which.
	KindFirst Kind = "first"
	// KindEpisode is a part of the season in [Meta.Series].
	KindEpisode Kind = "episode"
	// KindDaily is the attempt at the match of [Meta.Date] that counts.
	KindDaily Kind = "daily"
	// KindPractice counts for nothing. With a [Meta.Date], it has that day's luck.
	KindPractice Kind = "practice"
)

// Date is a day on a player's own calendar, as 2030-03-05.
type Date string

// DateOf returns the date that a clock shows.
func DateOf(clock time.Time) Date { return Date(clock.Format(time.DateOnly)) }

// Valid reports whether the calendar has such a day.
func (d Date) Valid() bool {
	_, err := time.Parse(time.DateOnly, string(d))
	return err == nil
}

// Midnight returns the start of the day in UTC, or the zero time for a date that is not valid.
func (d Date) Midnight() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

func (m Meta) checkKind() error {
	switch {
	case m.Rung < 0:
		return fmt.Errorf("the rung must be 0 or more, not %d", m.Rung)
	case (m.Date != "" || m.Kind == KindDaily) && !m.Date.Valid():
		return fmt.Errorf("the date must be written as 2030-03-05, not %.40q", m.Date)
	}
	switch m.Kind {
	case KindFree, KindFirst, KindEpisode, KindDaily, KindPractice:
		return nil
	}
	return fmt.Errorf("the kind must be %q, %q, %q, %q or left out, not %.40q", KindFirst, KindEpisode, KindDaily, KindPractice, m.Kind)
}
