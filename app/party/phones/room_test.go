package phones_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/live"
	"mainmatch/app/party/codes"
	"mainmatch/app/party/phones"
	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/app/table"
	"mainmatch/rules/match"
)

// room is a table and a phone for each friend. Every device is reloaded from its storage whenever it is used.
type room struct {
	t       *testing.T
	rng     *rand.Rand
	storage apptest.Storage
	match   *match.Match
	ring    *phones.Keyring
	table   *table.Table
	pockets [codes.MaxSeats]apptest.Storage
}

func newRoom(t *testing.T, game *match.Game, friends int, seed uint64) *room {
	r := &room{t: t, rng: rand.New(rand.NewPCG(seed, 0)), storage: apptest.Storage{}}
	r.match = r.party(game, apptest.Setup(game, make([]string, friends)...).Seats)
	phones.Begin(r.storage, games.Phones, r.match, r.rng)
	r.sit()
	for seat := range r.match.Setup().Humans().All() {
		r.pockets[seat] = apptest.Storage{}
		if r.ring.Standing(seat) != phones.Unjoined {
			t.Fatalf("seat %d is not asked to join", seat)
		}
		r.scan(seat, r.ring.Link(seat))
	}
	return r
}

func (r *room) party(game *match.Game, friends []match.Player) *match.Match {
	plan, seats := games.Find(game.ID).Setup.SeatParty(friends)
	m, err := cast.Begin(plan, seats, match.Meta{ID: store.NewID()}, r.rng)
	apptest.Must(r.t, err)
	return m
}

// sit opens the table afresh.
func (r *room) sit() {
	r.ring = phones.Load(r.storage, games.Phones, r.match)
	seated, err := table.Open(r.match, table.Config{
		Routine: games.Find(r.match.Game().ID).Play.Routine, Remote: r.ring.OnPhones(),
		Config: live.Config{Thinker: apptest.AtOnce{}, Rand: r.rng, Draws: r.ring.Draw},
	})
	apptest.Must(r.t, err)
	r.table = seated
}

func (r *room) scan(seat match.Seat, fragment string) {
	r.t.Helper()
	_, err := phones.Join(r.pockets[seat], games.Phones, strings.TrimPrefix(fragment, "#/phone/"))
	apptest.Must(r.t, err)
	r.ring.Scanned(seat)
}

func (r *room) phone(seat match.Seat) *phones.Phone {
	return phones.Resume(r.pockets[seat], games.Phones)
}

func (r *room) waiting() match.Group { return r.table.Screen().Waiting }

// catchUp brings a phone to the table's step, and types in its news.
func (r *room) catchUp(seat match.Seat) {
	r.t.Helper()
	if r.phone(seat).Hand().Step() < r.ring.Step() {
		r.phone(seat).GoOn()
	}
	if news := r.ring.News(seat); news != 0 {
		apptest.Must(r.t, r.phone(seat).Hear(news))
	}
	r.signed(seat)
}

// signed returns a phone that has been given the table's sign, if it awaited one.
func (r *room) signed(seat match.Seat) *phones.Phone {
	p := r.phone(seat)
	sign, _ := r.ring.Sign()
	p.GiveSign(sign)
	return p
}

// guessSign gives a phone any sign that it takes.
func (r *room) guessSign(seat match.Seat) {
	for sign := range codes.Signs {
		r.phone(seat).GiveSign(sign)
	}
}

// pick answers a phone's questions at random, and returns its code.
func (r *room) pick(seat match.Seat) codes.Number {
	for p := r.signed(seat); ; p.Pick(r.rng.IntN(p.Hand().Questions()[len(p.Picks())])) {
		if code, ready := p.Code(); ready {
			return code
		}
	}
}

func (r *room) say(code codes.Number) (match.Seat, error) {
	return r.ring.Take(code, r.waiting(), func(seat match.Seat, moves []match.Move) error {
		return r.table.Ask(table.Relay{Seat: seat, Moves: moves})
	})
}

var errHeldBack = errors.New("held back")

// takes reports whether the table would take a code, and leaves it as it was.
func (r *room) takes(code codes.Number) bool {
	_, err := r.ring.Take(code, r.waiting(), func(match.Seat, []match.Move) error { return errHeldBack })
	return errors.Is(err, errHeldBack)
}

// move plays a seat's step on its phone. A vote for someone who is not among the lowest is changed.
func (r *room) move(seat match.Seat) {
	r.t.Helper()
	r.catchUp(seat)
	for {
		who, err := r.say(r.pick(seat))
		if errors.Is(err, phones.Refusal{Fault: phones.Illegal, Seat: seat}) && r.match.Phase() == "vote" {
			r.phone(seat).TakeBack()
			continue
		}
		if err != nil || who != seat {
			r.t.Fatalf("step %d: the code of seat %d is taken for seat %d's: %#v", r.ring.Step(), seat, who, err)
		}
		return
	}
}

// step plays the rest of a step, and the shared phase after it.
func (r *room) step() {
	r.t.Helper()
	for seat := range r.waiting().All() {
		r.move(seat)
	}
	r.toNextStep()
}

func (r *room) toNextStep() {
	for r.match.Phase() != match.Over && r.waiting() == match.Nobody {
		r.table.Close()
	}
}

func (r *room) finish() {
	r.t.Helper()
	for r.match.Phase() != match.Over {
		r.step()
	}
}

// look opens a seat's private screen at the table, and makes some moves there.
func (r *room) look(seat match.Seat, moves ...match.Move) {
	r.t.Helper()
	r.table.Call(seat)
	r.table.Uncover(seat)
	apptest.Must(r.t, r.table.Play(moves...))
}

func (r *room) expectStanding(seat match.Seat, want phones.Standing) {
	r.t.Helper()
	if got := r.ring.Standing(seat); got != want {
		r.t.Fatalf("step %d: seat %d has standing %d, want %d", r.ring.Step(), seat, got, want)
	}
}

func (r *room) expectRefusal(code codes.Number, want phones.Refusal) {
	r.t.Helper()
	before := len(r.match.Log())
	if _, err := r.say(code); !errors.Is(err, want) || len(r.match.Log()) != before {
		r.t.Fatalf("%v is met with %#v, want %#v", code, err, want)
	}
}
