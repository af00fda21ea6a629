package match

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// Series is a longer competition as it stood when a match began. Of its members, but for [Member.Away], it holds only what was published.
type Series struct {
	// Episodes lists the earlier matches, oldest first.
	Episodes []Episode `json:"episodes"`
	Members  []Member  `json:"members"`
	// Season is set for a series of one player against the cast, whose episodes and departures follow from rules.
	Season string `json:"season,omitempty"`
	// Deeds is what the players of a season remember of each other from its earlier episodes.
	Deeds []Deed `json:"deeds,omitempty"`
	// Highlights has the most telling moment of each kind from a season's earlier episodes.
	Highlights []Highlight `json:"highlights,omitempty"`
	// Plea is nil outside a season, and for an episode that ended in release 2, which had none.
	Plea *Plea `json:"plea,omitempty"`
}

// Episode is one finished match of a series.
type Episode struct {
	Game  string `json:"game"`
	Title string `json:"title,omitempty"`
	// Match is its id, by which a later correction to it is noticed.
	Match string `json:"match,omitempty"`
	// Losers names those who went to the Death Match.
	Losers []string `json:"losers,omitempty"`
	// Story tells how a season's episode went, and why someone left.
	Story string `json:"story,omitempty"`
}

// Member is one player's standing in a series.
type Member struct {
	Name string `json:"name"`
	// Seat is theirs in this match. It is NoSeat for one who left, after the episode that Left counts from 1.
	Seat Seat `json:"seat" seat:"optional"`
	Left int  `json:"left,omitempty"`
	// Garnets is the balance, or nil if that is secret. Earned adds up the published earnings.
	Garnets    *int `json:"garnets,omitempty"`
	Earned     int  `json:"earned,omitempty"`
	Tokens     int  `json:"tokens,omitempty"`
	Opals      int  `json:"opals,omitempty"`
	ClearOpals int  `json:"clear_opals,omitempty"`
	// Away is the seat that one who left would come back to. It is as secret as the log, and no table of standings shows it.
	Away *Player `json:"away,omitempty"`
}

func (s *Series) check(seats int) error {
	if err := s.checkSeason(); err != nil {
		return err
	}
	for _, e := range s.Episodes {
		if utf8.RuneCountInString(e.Title) > MaxTitleLength {
			return fmt.Errorf("an episode's title is longer than the limit of %d characters", MaxTitleLength)
		}
	}
	var seated Group
	for i, m := range s.Members {
		err := checkName(m.Name)
		switch {
		case m.Away != nil && m.Away.Check() != nil:
			err = m.Away.Check()
		case min(m.Left, m.Earned, m.Tokens, m.Opals, m.ClearOpals) < 0 || m.Garnets != nil && *m.Garnets < 0:
			err = errors.New("a count is below zero")
		case m.Left > len(s.Episodes) || (m.Left > 0) != (m.Seat == NoSeat):
			err = errors.New(`it needs either a "seat", or the episode after which the player "left"`)
		case m.Seat != NoSeat && (int(m.Seat) >= seats || seated.Has(m.Seat)):
			err = errors.New("the seat is missing from this table, or is another member's")
		}
		if err != nil {
			return fmt.Errorf("member %d: %w", i, err)
		}
		seated = seated.With(m.Seat)
	}
	return nil
}
