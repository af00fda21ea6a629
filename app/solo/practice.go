package solo

import (
	"cmp"
	"strings"
	"time"

	"mainmatch/app/store"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// PracticeCopy returns a copy of a match as it stood once so many of its events had happened. The copy holds no later draw.
// One human plays the given seat and bots play the rest, or for NoSeat everyone keeps their seat.
func PracticeCopy(m *match.Match, events int, human match.Seat) (*match.Match, error) {
	setup := m.Setup()
	for i := range setup.Seats {
		if seat := &setup.Seats[i]; match.Seat(i) == human {
			seat.Bot = ""
		} else if human != match.NoSeat {
			seat.Bot = cmp.Or(seat.Bot, bots.Normal)
		}
	}
	practice, err := match.New(setup)
	if err != nil {
		return nil, err
	}
	for _, e := range m.Log() {
		if len(practice.Events()) >= events {
			break
		}
		if _, passed := e.Move.(match.Pass); passed && setup.Seats[e.Seat].Bot == "" {
			continue // the humans decide afresh
		}
		if err := practice.Apply(e); err != nil {
			return nil, err
		}
	}
	const suffix = " (practice)"
	title := []rune(strings.TrimSuffix(cmp.Or(m.Title, m.Game().Title), suffix))
	practice.Meta = match.Meta{
		ID: store.NewID(), Kind: match.KindPractice, Created: time.Now().Unix(),
		Title: string(title[:min(len(title), match.MaxTitleLength-len(suffix))]) + suffix,
	}
	return practice, nil
}
