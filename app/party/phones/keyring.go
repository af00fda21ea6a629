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
}

// friend is one human, with the ticket that their phone should hold by now.
type friend struct {
	ticket
	// Joined says that they have had a link, and AtTable that they use the table's device all the same.
	Joined  bool `json:"joined,omitempty"`
	AtTable bool `json:"at_table,omitempty"`
	// Scanning says that their link has been shown, and nobody has said yet that the phone has it.
	Scanning bool `json:"scanning,omitempty"`
	// ThrewHere is the stage in which they last threw at the table although their phone could have, or 0.
	ThrewHere int `json:"threw_here,omitempty"`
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
	// Unjoined has yet to scan a link.
	Unjoined
	// OutOfStep has a hand that the match has left behind, and needs a new link.
	OutOfStep
)

// Standing returns that of a friend who is still to move in this step.
func (k *Keyring) Standing(seat match.Seat) Standing {
	switch f := k.friend(seat); {
	case !f.Joined || f.Scanning:
		return Unjoined
	case !k.fits(f):
		return OutOfStep
	}
	return InStep
}

func (k *Keyring) fits(f *friend) bool {
	view := k.match.View(f.Place.Seat)
	return f.hand.Step() == k.Step() && heard(f.hand, view).Fits(view)
}

// News returns the number that a friend who is in step must type into their phone first, or 0.
func (k *Keyring) News(seat match.Seat) codes.Number {
	f, view := k.friend(seat), k.match.View(seat)
	switch {
	case k.Standing(seat) != InStep:
		return 0
	case f.Carried:
		return f.openingSeal(f.Match, f.Place).Number(k.game.Dealt(view))
	case listener(f.hand) != nil:
		return f.newsSeal(f.hand.Step()).Number(listener(f.hand).NewsIn(view))
	}
	return 0
}

// Link returns the end of the address that puts a friend's phone in step. They are Unjoined until [Keyring.Scanned].
// It is for a friend who is still to move in this step.
func (k *Keyring) Link(seat match.Seat) string {
	f, view := k.friend(seat), k.match.View(seat)
	if f.Joined && !k.fits(f) {
		f.Edition++
	}
	f.Serial++
	f.hand = k.game.HandOf(f.Place, view)
	f.Joined = true
	f.Scanning = true
	f.Carried = false
	k.save()
	return link.PhoneFragment(mustJSON(f.ticket))
}

// Scanned takes a friend's phone to have the link that was made last.
func (k *Keyring) Scanned(seat match.Seat) {
	k.friend(seat).Scanning = false
	k.save()
}
