package table

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"mainmatch/app/cast"
	"mainmatch/rules/bots"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// NewID returns a match id that no other match has.
func NewID() string { return strconv.FormatUint(1<<60|rand.Uint64()>>4, 36) }

// Plan is how a match is to be played, whoever sits down to it.
type Plan struct {
	Settings  match.Settings
	HeadStart HeadStart
}

// HeadStart is what happens before anyone moves: some entries, and then the close of so many phases, whose defaults apply.
type HeadStart struct {
	Entries []match.Entry
	Closes  int
}

// Any reports whether anything happens.
func (h HeadStart) Any() bool { return len(h.Entries) > 0 || h.Closes > 0 }

// NewMatch returns a started match with a fresh id and no head start.
func NewMatch(setup match.Setup, meta match.Meta) (*match.Match, error) {
	return Plan{Settings: setup.Settings}.NewMatch(setup.Seats, meta)
}

// NewMatch returns a started match with a fresh id.
func (p Plan) NewMatch(seats []match.Player, meta match.Meta) (*match.Match, error) {
	meta.ID = NewID()
	return p.Begin(seats, meta, NewRand())
}

// Begin returns a started match, in which each bot has drawn its character's temperament.
func (p Plan) Begin(seats []match.Player, meta match.Meta, rng *rand.Rand) (*match.Match, error) {
	m, err := match.New(match.Setup{Settings: p.Settings, Seats: seats})
	if err != nil {
		return nil, err
	}
	if err := meta.Check(); err != nil {
		return nil, err
	}
	m.Meta = meta
	m.Created = time.Now().Unix()
	opening := []match.Entry{{Seat: match.NoSeat, Move: match.Start{}}}
	if slices.Contains(m.Game().Moves, match.Move(deal.Temper{})) {
		opening = append(opening, tempers(seats, rng)...)
	}
	closes := slices.Repeat([]match.Entry{{Seat: match.NoSeat, Move: match.Close{}}}, p.HeadStart.Closes)
	for _, e := range slices.Concat(opening, p.HeadStart.Entries, closes) {
		if err := m.Play(e, rng); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func tempers(seats []match.Player, rng *rand.Rand) (entries []match.Entry) {
	for seat, p := range seats {
		if slices.Contains([]string{bots.Easy, bots.Normal, bots.Expert}, p.Bot) {
			move := deal.Temper{Temperament: cast.Find(p.Name).Temperament(rng)}
			entries = append(entries, match.Entry{Seat: match.Seat(seat), Move: move})
		}
	}
	return entries
}
