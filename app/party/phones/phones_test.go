package phones_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/party"
	"mainmatch/app/party/codes"
	"mainmatch/app/party/phones"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
	"mainmatch/app/table"
	"mainmatch/rules"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestAWholeMatchNeedsNoPassAndLeavesAnOrdinaryLog(t *testing.T) {
	for _, game := range rules.Games() {
		for _, friends := range []int{2, 6, 7, 10, 12} {
			r := newRoom(t, game, friends, uint64(friends))
			for r.match.Phase() != match.Over {
				if now := r.table.Screen(); now.Next != match.NoSeat || now.Private() {
					t.Fatalf("%s: the device is passed to seat %d", game.ID, now.Next)
				}
				r.step()
				r.sit()
			}
			file, err := rules.Read(r.match.Encode())
			apptest.Must(t, err)
			replayed, err := file.Replay(file.Len())
			if err != nil || !bytes.Equal(replayed.Summary(), r.match.Summary()) {
				t.Errorf("%s with %d friends replays otherwise: %v", game.ID, friends, err)
			}
		}
	}
}

func TestAPhoneKnowsTheTargetAndReportAndItsChoicesAreLogged(t *testing.T) {
	r := newRoom(t, cycle.Game, 6, 1)
	for r.match.Phase() == cycle.PhaseDuels {
		for seat := range r.waiting().All() {
			var known struct {
				Target match.Seat
				Report cycle.Report
			}
			heard := maps.Clone(r.pockets[seat])
			r.catchUp(seat)
			text, _ := json.Marshal(r.phone(seat).Hand())
			apptest.Must(t, json.Unmarshal(text, &known))
			own := r.match.View(seat).(*cycle.View).Own
			if reports := append([]cycle.Report{{}}, own.Reports...); known.Target != own.Target || known.Report != reports[len(reports)-1] {
				t.Errorf("seat %d knows %s, and its view has %+v", seat, text, own)
			}
			r.pockets[seat] = heard
			round := r.ring.Step()
			r.move(seat)
			picked := []cycle.Choice{cycle.Cooperate, cycle.Betray, cycle.Insure}[r.phone(seat).Picks()[0]]
			first := min((int(seat)+round)%6, (int(seat)+6-round)%6)
			if logged := r.match.View(seat).(*cycle.View).Own.Duels[first].Choice; logged != picked {
				t.Errorf("seat %d picked %v for seat %d, and the log has %v", seat, picked, first, logged)
			}
		}
	}
}

// rollOn returns the roll that a phone shows for a roller.
func rollOn(t *testing.T, p *phones.Phone, roller dmer.Roller) dmer.Face {
	var gear dmer.Gear
	text, _ := json.Marshal(p.Hand())
	apptest.Must(t, json.Unmarshal(text, &gear))
	return gear.Throw(roller, p.Luck()(p.Hand().Step(), int(roller))).Face
}

func TestPhoneAndTableAgreeOnRollsThatAreFair(t *testing.T) {
	dice, throws := map[dmer.Face]int{}, 0
	for seed := range uint64(25) {
		r := newRoom(t, dmer.Game, 6, seed)
		for r.match.Phase() != match.Over {
			for seat := range r.waiting().All() {
				r.move(seat)
				p, turn := r.phone(seat), r.match.View(seat).(*dmer.View).Own.Turn
				roller := dmer.Roller(p.Picks()[0])
				if !turn.Thrown.Has(roller) || turn.Roll != rollOn(t, p, roller) || turn.Claim != (dmer.Gear{}).Claims()[p.Picks()[1]] {
					t.Fatalf("the phone picked %v, and the table has %+v", p.Picks(), turn)
				}
				if roller == dmer.Dice {
					dice[turn.Roll]++
					throws++
				}
			}
			r.toNextStep()
		}
	}
	for _, face := range dmer.Dice.PlainFaces().List() {
		if share := float64(dice[face]) / float64(throws); share < 0.17 || share > 0.33 {
			t.Errorf("the Dice shows %v in %d of %d throws", face, dice[face], throws)
		}
	}
}

func TestAPhoneGivesNoSecondThrow(t *testing.T) {
	for seed := range uint64(20) {
		r := newRoom(t, dmer.Game, 6, seed)
		first := r.ring.Link(0)
		r.scan(0, first)
		r.signed(0).Pick(int(dmer.Lotto))
		roll := rollOn(t, r.phone(0), dmer.Lotto)
		for _, attempt := range []func(){
			func() {},
			func() { r.phone(0).TakeBack() },
			func() { r.scan(0, first) },
			func() { r.scan(0, r.ring.Link(0)) },
			func() {
				r.phone(0).DropSign()
				r.signed(0)
			},
			func() {
				r.scan(0, r.ring.Link(1))
				r.scan(0, r.ring.Link(2))
				r.scan(0, first)
			},
		} {
			attempt()
			if p := r.phone(0); !slices.Equal(p.Picks(), []int{int(dmer.Lotto)}) || rollOn(t, p, dmer.Lotto) != roll {
				t.Fatalf("the phone has picks %v", p.Picks())
			}
		}
		r.look(0, dmer.Lotto.Throw())
		if got := r.match.View(0).(*dmer.View).Own.Turn.Roll; got != roll {
			t.Fatalf("the phone rolled %v, and the table's device %v", roll, got)
		}
	}
}

func TestARefusalSaysWhyAndChangesNothing(t *testing.T) {
	r := newRoom(t, dmer.Game, 6, 1)
	first := r.pick(0)
	r.expectRefusal(first+1, phones.Refusal{Fault: phones.Mistyped, Seat: match.NoSeat})
	r.move(0)
	r.expectRefusal(first, phones.Refusal{Fault: phones.Repeated, Seat: 0})
	r.phone(0).GoOn()
	if !r.signed(0).AwaitsSign() {
		t.Error("the next turn starts with this turn's sign")
	}
	r.guessSign(0)
	r.expectRefusal(r.pick(0), phones.Refusal{Fault: phones.Early, Seat: 0})
	if last := r.phone(0).LastCode(); last != first {
		t.Errorf("the phone's last code is %v, want %v", last, first)
	}
	r.phone(0).DropSign()
	r.step()
	r.expectRefusal(first, phones.Refusal{Fault: phones.Late, Seat: 0})
}

// tally counts wrong codes of one kind, and how many of them the table would take.
type tally struct{ tried, taken int }

func (n *tally) try(r *room, code codes.Number) {
	n.tried++
	if r.takes(code) {
		n.taken++
	}
}

func TestWrongCodesAreHardlyEverTaken(t *testing.T) {
	for _, game := range rules.Games() {
		var slip, otherStep, otherTable, anyDigits tally
		var strangers []codes.Number
		for seed := range uint64(6) {
			r := newRoom(t, game, 6, seed)
			var earlier []codes.Number
			for r.match.Phase() != match.Over {
				var said []codes.Number
				for seat := range r.waiting().All() {
					pocket := maps.Clone(r.pockets[seat])
					r.catchUp(seat)
					said = append(said, r.pick(seat))
					r.pockets[seat] = pocket
				}
				for _, code := range said {
					place := []codes.Number{1, 10, 100, 1000, 10000}[r.rng.IntN(codes.Digits)]
					digit := code / place % 10
					slip.try(r, code+((digit+1+codes.Number(r.rng.IntN(9)))%10-digit)*place)
				}
				for _, code := range earlier {
					otherStep.try(r, code)
				}
				for _, code := range strangers {
					otherTable.try(r, code)
				}
				for range 400 {
					anyDigits.try(r, codes.Number(r.rng.IntN(100000)))
				}
				earlier = append(earlier, said...)
				r.step()
			}
			strangers = append(strangers, earlier...)
		}
		t.Logf("%s, tried and taken: a slip %v, another step's %v, another table's %v, any five digits %v", game.ID, slip, otherStep, otherTable, anyDigits)
		if slip.taken+otherStep.taken > 0 || otherTable.taken*200 >= otherTable.tried || anyDigits.taken*200 >= anyDigits.tried {
			t.Errorf("%s takes too many", game.ID)
		}
	}
}

func TestATimeOutPutsAPhoneOutOfStepUntilItHasANewLink(t *testing.T) {
	for _, game := range rules.Games() {
		var stale tally
		for seed := range uint64(50) {
			r := newRoom(t, game, 6, seed)
			for seat := range r.waiting().Without(0).All() {
				r.move(seat)
			}
			r.pick(0) // too late
			r.table.Close()
			r.toNextStep()
			r.expectStanding(0, phones.OutOfStep)
			r.expectStanding(1, phones.InStep)
			code := r.pick(0)
			if game == dmer.Game { // in the other game it can't go on without its report
				r.phone(0).GoOn()
				code = r.pick(0)
				r.expectRefusal(code, phones.Refusal{Fault: phones.Stale, Seat: 0})
			}
			stale.try(r, code)
			fragment := r.ring.Link(0)
			r.ring.Scanned(0)
			stale.try(r, code)
			r.scan(0, fragment)
			r.expectStanding(0, phones.InStep)
			r.step()
		}
		t.Logf("%s, tried and taken: a phone that is out of step %v", game.ID, stale)
		if stale.taken > 0 {
			t.Errorf("%s takes %d", game.ID, stale.taken)
		}
	}
}

func TestALookPutsAPhoneOutOfStepOnlyIfItChangesTheHand(t *testing.T) {
	r := newRoom(t, dmer.Game, 6, 1)
	for seat := range match.Seat(2) {
		r.signed(seat).Pick(int(dmer.Coin))
		r.phone(seat).Pick(len(dmer.Gear{}.Claims()) - 1) // 8, a lie
		r.move(seat)
	}
	r.look(0, dmer.BuyLife{}, match.Pass{})
	r.look(1, dmer.Claim{Value: rollOn(t, r.phone(1), dmer.Coin)}, match.Pass{})
	r.look(2, dmer.Dice.Throw(), dmer.Claim{Value: 8})
	apptest.Must(t, r.table.Undo())
	apptest.Must(t, r.table.Play(match.Pass{}))
	r.step()
	for seat, want := range []phones.Standing{phones.InStep, phones.OutOfStep, phones.OutOfStep, phones.InStep} {
		r.expectStanding(match.Seat(seat), want)
	}
	r.scan(1, r.ring.Link(1))
	r.scan(2, r.ring.Link(2))
	r.finish()
}

func TestAPhoneOffersNoInsuranceThatCantBePaid(t *testing.T) {
	const insure = 2
	r := newRoom(t, cycle.Game, 6, 1)
	r.look(0, match.Give{Target: 1, Garnets: 2})
	r.table.Cover()
	r.table.Call(match.NoSeat)
	r.expectStanding(0, phones.OutOfStep)
	r.expectStanding(1, phones.InStep)
	r.scan(0, r.ring.Link(0))
	for _, pick := range []int{insure, insure} {
		r.phone(0).Pick(pick)
	}
	if picks := r.phone(0).Picks(); len(picks) != 1 {
		t.Errorf("with one garnet the phone takes %v", picks)
	}
	r.finish()
}

func TestAFriendCanPlayAtTheTableAndGoBackToTheirPhone(t *testing.T) {
	for _, game := range rules.Games() {
		r := newRoom(t, game, 4, 1)
		r.ring.UseTable(2, true)
		r.sit()
		for range 2 {
			if next := r.table.Screen().Next; next != 2 {
				t.Fatalf("%s: the cover names seat %d", game.ID, next)
			}
			r.table.Uncover(2)
			apptest.Must(t, r.table.Play(match.Pass{}))
			r.step()
		}
		r.ring.UseTable(2, false)
		apptest.Must(t, r.table.Ask(table.Remote{Seats: r.ring.OnPhones()}))
		r.expectStanding(2, phones.OutOfStep)
		r.scan(2, r.ring.Link(2))
		r.finish()
	}
}

func TestTheNextMatchOfEitherGameNeedsNoNewScan(t *testing.T) {
	for _, friends := range []int{3, 6} {
		r := newRoom(t, dmer.Game, friends, 1)
		for _, game := range []*match.Game{dmer.Game, cycle.Game, cycle.Game, dmer.Game} {
			r.finish()
			ended, before := r.ring, r.phone(0).Luck()(1, 0).Uint64()
			ended.Carry(r.party(game, r.match.Setup().Seats[:friends])) // begun, and dropped
			r.match = r.party(game, r.match.Setup().Seats[:friends])
			ended.Carry(r.match)
			r.sit()
			r.expectStanding(0, phones.InStep)
			if r.phone(0).Hear(r.ring.News(1)) == nil {
				t.Error("a phone takes another's number")
			}
			r.step()
			if p := r.phone(0); p.Place().Settings.Game() != game || p.Luck()(1, 0).Uint64() == before {
				t.Errorf("the phone is not in a new match of %s", game.ID)
			}
		}
	}
}

func TestAPhoneThatCantForeseeTheNextTableIsAskedToJoin(t *testing.T) {
	r := newRoom(t, dmer.Game, 3, 1)
	friends := r.match.Setup().Seats[:3]
	friends[1].Name = "Somebody else"
	r.match = r.party(dmer.Game, friends)
	r.ring.Carry(r.match)
	r.sit()
	for seat := range match.Seat(3) {
		r.expectStanding(seat, phones.Unjoined)
		r.scan(seat, r.ring.Link(seat))
	}
	r.finish()
}

func keysIn(t *testing.T, r *room) (keys []string) {
	var ring struct{ Friends []struct{ Key string } }
	apptest.Must(t, json.Unmarshal([]byte(r.storage[store.KeysPrefix+r.match.ID]), &ring))
	for _, friend := range ring.Friends {
		keys = append(keys, friend.Key)
	}
	return keys
}

func TestKeysStayBesideTheSaveAndGoWithIt(t *testing.T) {
	r := newRoom(t, dmer.Game, 6, 1)
	r.step()
	library := store.New(r.storage)
	apptest.Must(t, library.Save(r.match))
	// A share link is made from the same file as an export.
	shared := string(r.match.Encode()) + string(library.Backup().Encode()) + party.EncodePicture(r.match, party.NoRoom) +
		string(store.New(r.pockets[0]).Backup().Encode())
	keys := keysIn(t, r)
	for seat, key := range keys {
		if strings.Contains(shared, key) || strings.Contains(r.pockets[0][store.PhoneKey], key) != (seat == 0) {
			t.Errorf("the key of seat %d is where it must not be", seat)
		}
	}
	library.Delete(r.match.ID)
	if len(keys) != 6 || len(r.storage) > 0 {
		t.Errorf("of %d keys, the table is left with %v", len(keys), r.storage)
	}
}

func TestALinkIsTheSameWhateverTheOthersHaveSealed(t *testing.T) {
	for _, game := range rules.Games() {
		quiet, busy := newRoom(t, game, 6, 1), newRoom(t, game, 6, 1)
		for seat := range match.Seat(5) {
			busy.move(seat)
		}
		if quiet.ring.Link(5) != busy.ring.Link(5) {
			t.Errorf("%s: the link differs", game.ID)
		}
	}
}

func TestADamagedLinkIsRefusedOrPlayableAndLosesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, game := range rules.Games() {
		r := newRoom(t, game, 6, 1)
		r.step()
		whole, err := link.UnpackPhone(strings.TrimPrefix(r.ring.Link(0), "#/phone/"))
		apptest.Must(t, err)
		for range 300 {
			data, pocket := slices.Clone(whole), maps.Clone(r.pockets[0])
			data[rng.IntN(len(data))] = `0179-"x`[rng.IntN(7)]
			p, err := phones.Join(pocket, games.Phones, strings.TrimPrefix(link.PhoneFragment(data), "#/phone/"))
			if err != nil && !reflect.DeepEqual(pocket, r.pockets[0]) {
				t.Fatalf("refusing %s changed the phone", data)
			}
			for answer := 0; err == nil && answer < 12 && !p.Done(); answer++ {
				p.GiveSign(codes.Sign(answer % 3))
				if _, ready := p.Code(); !ready {
					games.Find(game.ID).Phone.Ask(p)
				}
				p.Pick(answer % 4)
				p.GoOn()
			}
		}
	}
}
