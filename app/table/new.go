package table

import (
	crypto "crypto/rand"
	"strings"
	"time"

	"mainmatch/rules/match"
)

// NewID returns a match id that no other match has.
func NewID() string { return strings.ToLower(crypto.Text()[:12]) }

// NewMatch returns a started match with a fresh id.
func NewMatch(setup match.Setup, meta match.Meta) (*match.Match, error) {
	head, early := setup.Settings.(HeadStart)
	if early {
		setup.Settings = head.Settings
	}
	m, err := match.New(setup)
	if err != nil {
		return nil, err
	}
	meta.ID, meta.Created = NewID(), time.Now().Unix()
	if err := meta.Check(); err != nil {
		return nil, err
	}
	m.Meta = meta
	rng := NewRand()
	err = m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rng)
	for i := 0; i < head.Closes && err == nil; i++ {
		err = m.Play(match.Entry{Seat: match.NoSeat, Move: match.Close{}}, rng)
	}
	return m, err
}

// HeadStart wraps settings with the wish to close the first phases before anyone moves, so that their
// defaults apply. [NewMatch] unwraps it.
type HeadStart struct {
	match.Settings
	Closes int
}
