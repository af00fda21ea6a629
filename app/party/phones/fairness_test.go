package phones_test

import (
	"errors"
	"maps"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/party/codes"
	"mainmatch/app/party/phones"
	"mainmatch/app/store"
	"mainmatch/app/table"
	"mainmatch/rules"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestAThrowAtTheTableIsToldToAllAndMustBeFinishedThere(t *testing.T) {
	r := newRoom(t, dmer.Game, 6, 1)
	r.move(1)
	r.signed(0).Pick(int(dmer.Dice))
	code := r.pick(0)
	r.look(0, dmer.Coin.Throw())
	r.table.Cover()
	r.table.Call(match.NoSeat)
	r.sit()
	r.expectRefusal(code, phones.Refusal{Fault: phones.BegunHere, Seat: 0})
	r.look(0, match.Pass{})
	for seat := range r.waiting().All() {
		r.move(seat)
	}
	if told := r.ring.ThrewHere(); told != match.GroupOf(0) || r.match.Phase() != dmer.PhaseBluff {
		t.Errorf("in phase %s the table names %v", r.match.Phase(), told.Seats())
	}
	r.toNextStep()
	if told := r.ring.ThrewHere(); told != match.Nobody {
		t.Errorf("in the next turn it still names %v", told.Seats())
	}
}

func TestNoRollShowsWithoutASignAndAWrongSignIsNamed(t *testing.T) {
	shown, otherRolls := map[codes.Sign]bool{}, 0
	for seed := range uint64(40) {
		r := newRoom(t, dmer.Game, 6, seed)
		r.phone(0).Pick(int(dmer.Dice))
		if p := r.phone(0); !p.AwaitsSign() || len(p.Picks()) > 0 {
			t.Fatal("the phone throws without a sign")
		}
		sign, _ := r.ring.Sign()
		shown[sign] = true
		r.phone(0).GiveSign((sign + 1 + codes.Sign(seed)%(codes.Signs-1)) % codes.Signs)
		r.phone(0).Pick(int(dmer.Dice))
		guessed := rollOn(t, r.phone(0), dmer.Dice)
		r.expectRefusal(r.pick(0), phones.Refusal{Fault: phones.WrongSign, Seat: 0})
		r.phone(0).DropSign()
		r.move(0)
		if r.match.View(0).(*dmer.View).Own.Turn.Roll != guessed {
			otherRolls++
		}
	}
	if len(shown) != int(codes.Signs) || otherRolls < 20 {
		t.Errorf("%d signs were shown, and a wrong one gave another roll %d times in 40", len(shown), otherRolls)
	}
}

func TestALinkThatWasOnlyShownIsOfferedAgainAfterAReload(t *testing.T) {
	r := newRoom(t, dmer.Game, 6, 1)
	r.ring.Link(0)
	r.sit()
	r.expectStanding(0, phones.Unjoined)
	r.scan(0, r.ring.Link(0))
	r.sit()
	r.expectStanding(0, phones.InStep)
}

func TestNoTwoMatchesOfAnEveningShareTheirLuck(t *testing.T) {
	r := newRoom(t, dmer.Game, 6, 1)
	r.step()
	first, seen := r.match, map[uint64]bool{}
	for _, fromFirst := range []bool{true, false, false, false, true, false, true} {
		from := r.match
		if fromFirst {
			from = first
		}
		r.match = r.party(dmer.Game, first.Setup().Seats)
		phones.Load(r.storage, games.Phones, from).Carry(r.match)
		if from != first {
			store.New(r.storage).Delete(from.ID)
		}
		r.sit()
		r.expectStanding(0, phones.InStep)
		r.step()
		r.phone(0).DropSign()
		luck := r.phone(0).Luck()(1, 0).Uint64()
		if seen[luck] {
			t.Fatalf("match %d has the luck of an earlier one", len(seen)+1)
		}
		seen[luck] = true
	}
}

// openCodes counts all the codes of each phone that the table would listen to now.
func openCodes(r *room) (open int) {
	for seat := range r.waiting().All() {
		pocket := maps.Clone(r.pockets[seat])
		r.catchUp(seat)
		moves := 1
		for _, answers := range r.phone(seat).Hand().Questions() {
			moves *= answers
		}
		_, err := r.ring.Take(r.pick(seat), r.waiting(), func(match.Seat, []match.Move) error { return errHeldBack })
		r.pockets[seat] = pocket
		if errors.Is(err, phones.Refusal{Fault: phones.Uncalled, Seat: seat}) {
			continue
		}
		open += moves
	}
	return open
}

func TestLessThanOneNumberIn200IsACodeAtEveryTableSize(t *testing.T) {
	const numbers = 90000
	lastStep := map[*match.Game]int{cycle.Game: 4, dmer.Game: 1} // all of a race's turns have as many moves
	for _, game := range rules.Games() {
		most := 0
		for friends := 2; friends <= codes.MaxSeats; friends++ {
			r := newRoom(t, game, friends, 1)
			for r.match.Phase() != match.Over && r.ring.Step() <= lastStep[game] {
				most = max(most, openCodes(r))
				for seat := range r.waiting().All() {
					r.move(seat)
				}
				r.toNextStep()
			}
		}
		t.Logf("%s: at most %d numbers of %d are taken", game.ID, most, numbers)
		if most*200 >= numbers {
			t.Errorf("%s takes too many", game.ID)
		}
	}
}

func TestAFriendAtTheTableForGoodIsNamedOnce(t *testing.T) {
	r := newRoom(t, dmer.Game, 6, 1)
	r.ring.UseTable(0, true)
	apptest.Must(t, r.table.Ask(table.Remote{Seats: r.ring.OnPhones()}))
	for roller, want := range []match.Group{match.GroupOf(0), match.Nobody} {
		r.look(0, dmer.Roller(roller).Throw(), match.Pass{})
		if got := r.ring.ThrewHere(); got != want {
			t.Errorf("turn %d names %v", roller+1, got.Seats())
		}
		r.step()
	}
}
