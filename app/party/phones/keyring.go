package phones

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"mainmatch/app/party/codes"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
	"mainmatch/rules/match"
)

// Keyring is the table's side: every friend's key, and what their phone knows. It is stored beside the match's save.
type Keyring struct {
	storage store.Storage
	games   Games
	game    Game
	match   *match.Match
	kept    keptRing
}

type keptRing struct {
	Friends []*friend `json:"friends"`
	// Sequels counts the matches begun from this one, so that no two of them meet the same luck.
	Sequels int `json:"sequels,omitempty"`
}

// friend is one human, with the ticket that their phone should hold by now.
type friend struct {
	ticket
	// Joined says that they have had a link, and AtTable that they use the table's device all the same.
	Joined  bool `json:"joined,omitempty"`
	AtTable bool `json:"at_table,omitempty"`
	// Carried says that the phone comes from the match before, and has yet to be told of this one.
	Carried bool `json:"carried,omitempty"`

	hand Hand
}

// evenings is so many that two tables hardly ever share their codes.
const evenings = 1 << 20

// Begin draws a key for every friend of a match that has an id, and stores them.
func Begin(storage store.Storage, games Games, m *match.Match, rng *rand.Rand) *Keyring {
	k := ringOf(storage, games, m)
	evening := rng.IntN(evenings)
	for seat := range m.Setup().Humans().All() {
		k.seat(&friend{ticket: ticket{Key: codes.NewKey(rng), Evening: evening}}, seat)
	}
	k.save()
	return k
}

func ringOf(storage store.Storage, games Games, m *match.Match) *Keyring {
	return &Keyring{storage: storage, games: games, game: games(m.Game().ID), match: m}
}

func (k *Keyring) seat(f *friend, seat match.Seat) {
	f.Place = placeOf(k.match.Setup(), seat)
	f.hand = k.game.Open(f.Place, k.game.Dealt(k.match.View(seat)))
	k.kept.Friends = append(k.kept.Friends, f)
}

// Load returns the keyring of a match, or nil if it has none that fits.
func Load(storage store.Storage, games Games, m *match.Match) *Keyring {
	k := ringOf(storage, games, m)
	text, _ := storage.Get(store.KeysPrefix + m.ID)
	seats := m.Setup().Humans().Seats()
	if json.Unmarshal([]byte(text), &k.kept) != nil || len(k.kept.Friends) != len(seats) || slices.Contains(k.kept.Friends, nil) {
		return nil
	}
	for i, f := range k.kept.Friends {
		hand, err := f.read(games)
		if err != nil || f.Place.text() != placeOf(m.Setup(), seats[i]).text() {
			return nil
		}
		f.hand = hand
	}
	return k
}

// Carry gives the keys to a next match of the same friends, in the same order. A nil keyring has none to give.
// Only a phone that can't work out its new place needs a link again.
func (k *Keyring) Carry(next *match.Match) {
	if k == nil {
		return
	}
	ring, setup := ringOf(k.storage, k.games, next), next.Setup()
	if Unfit(ring.game, setup.Settings, len(setup.Seats)) != nil {
		return
	}
	k.kept.Sequels++
	k.save()
	for i, seat := range setup.Humans().Seats() {
		old := k.kept.Friends[i]
		f := &friend{ticket: ticket{Key: old.Key, Evening: old.Evening, Match: old.Match + k.kept.Sequels}, AtTable: old.AtTable}
		ring.seat(f, seat)
		foreseen := slices.ContainsFunc(old.Place.sequels(k.games), func(p Place) bool { return p.text() == f.Place.text() })
		f.Carried = old.Joined && !old.Carried && foreseen && k.kept.Sequels <= matchesAhead
		f.Joined = f.Carried
	}
	ring.save()
}

func (k *Keyring) save() {
	for _, f := range k.kept.Friends {
		f.Hand = mustJSON(f.hand)
	}
	store.Write(k.storage, store.KeysPrefix+k.match.ID, k.kept)
}

// friend returns the human in a seat, or nil.
func (k *Keyring) friend(seat match.Seat) *friend {
	for _, f := range k.kept.Friends {
		if f.Place.Seat == seat {
			return f
		}
	}
	return nil
}

// Step returns the step that the match is in, or 0 while phones have no part.
func (k *Keyring) Step() int { return k.game.Step(k.match.View(match.NoSeat)) }

// OnPhones returns the friends who have not settled on the table's device.
func (k *Keyring) OnPhones() match.Group {
	return k.match.Setup().Humans().Where(func(seat match.Seat) bool { return !k.friend(seat).AtTable })
}

// UseTable settles a friend on the table's device, or lets them go back to a phone.
func (k *Keyring) UseTable(seat match.Seat, atTable bool) {
	k.friend(seat).AtTable = atTable
	k.save()
}

// Standing says what a friend's phone needs before it can give a code.
type Standing int

// The standings.
const (
	InStep Standing = iota
	// Unjoined has had no link yet.
	Unjoined
	// OutOfStep has a hand that the match has left behind, and needs a new link.
	OutOfStep
)

// Standing returns that of a friend who is still to move in this step.
func (k *Keyring) Standing(seat match.Seat) Standing {
	f, view := k.friend(seat), k.match.View(seat)
	switch {
	case !f.Joined:
		return Unjoined
	case f.hand.Step() != k.Step() || !heard(f.hand, view).Fits(view):
		return OutOfStep
	}
	return InStep
}

// News returns the number that a friend who is in step must type into their phone first, or 0.
func (k *Keyring) News(seat match.Seat) codes.Number {
	f, view := k.friend(seat), k.match.View(seat)
	switch {
	case k.Standing(seat) != InStep:
		return 0
	case f.Carried:
		return f.openingSeal(f.Match, f.Place).Number(k.game.Dealt(view))
	case f.hand.Awaits() > 0:
		return f.newsSeal(f.hand.Step()).Number(f.hand.NewsIn(view))
	}
	return 0
}

// Link returns the end of the address that puts a friend's phone in step, and from then on takes it to be.
// It is for a friend who is still to move in this step.
func (k *Keyring) Link(seat match.Seat) string {
	f, view := k.friend(seat), k.match.View(seat)
	if k.Standing(seat) == OutOfStep {
		f.Edition++
	}
	f.Serial++
	f.hand = k.game.HandOf(f.Place, view)
	f.Joined = true
	f.Carried = false
	k.save()
	return link.PhoneFragment(mustJSON(f.ticket))
}

// Draws returns the chance of a friend's move as their phone draws it, so that the table's device gives no second throw either.
func (k *Keyring) Draws(seat match.Seat, move match.Move) []match.Draw {
	f := k.friend(seat)
	if f == nil {
		return nil
	}
	return k.game.Draws(k.match.View(seat), move, f.luck())
}
