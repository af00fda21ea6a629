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
	m, err := match.New(setup)
	if err != nil {
		return nil, err
	}
	meta.ID, meta.Created = NewID(), time.Now().Unix()
	if err := meta.Check(); err != nil {
		return nil, err
	}
	m.Meta = meta
	return m, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, NewRand())
}
