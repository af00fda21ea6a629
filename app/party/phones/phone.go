package phones

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"mainmatch/app/party/codes"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
)

// Phone is one player's own device. It saves each pick before anything shows what came of it.
type Phone struct {
	storage store.Storage
	games   Games
	kept    keptPhone
	hand    Hand
}

type keptPhone struct {
	ticket
	// Picks holds this match's, by step. A new link leaves the binding ones, so that it gives no second throw.
	Picks map[int][]int `json:"picks"`
	// Last is the code of the step before, or 0.
	Last codes.Number `json:"last,omitempty"`
}

// Resume returns the phone as it was left, or nil if it has joined no table.
func Resume(storage store.Storage, games Games) *Phone {
	p := &Phone{storage: storage, games: games}
	text, _ := storage.Get(store.PhoneKey)
	if json.Unmarshal([]byte(text), &p.kept) != nil || p.kept.Picks == nil {
		return nil
	}
	hand, err := p.kept.read(games)
	if err != nil {
		return nil
	}
	p.hand = hand
	return p
}

// Join takes the seat in what follows "#/phone/". A link that is no newer than the phone's own changes nothing.
func Join(storage store.Storage, games Games, text string) (*Phone, error) {
	data, err := link.UnpackPhone(text)
	if err != nil {
		return nil, err
	}
	p := &Phone{storage: storage, games: games, kept: keptPhone{Picks: map[int][]int{}}}
	if json.Unmarshal(data, &p.kept.ticket) != nil {
		return nil, errNoTicket
	}
	p.hand, err = p.kept.read(games)
	if err != nil {
		return nil, err
	}
	if old := Resume(storage, games); old != nil && bytes.Equal(old.kept.Key, p.kept.Key) {
		if cmp.Or(p.kept.Match-old.kept.Match, p.kept.Serial-old.kept.Serial) <= 0 {
			return old, nil
		}
		if p.kept.Match == old.kept.Match {
			p.keepPicks(old)
		}
	}
	p.save()
	return p, nil
}

func (p *Phone) keepPicks(old *Phone) {
	for step, picks := range old.kept.Picks {
		if p.kept.Edition != old.kept.Edition {
			picks = picks[:min(len(picks), p.hand.Binding())]
		}
		p.kept.Picks[step] = picks
	}
}

func (p *Phone) save() {
	p.kept.Hand = mustJSON(p.hand)
	store.Write(p.storage, store.PhoneKey, p.kept)
}

// Place returns the phone's seat and its match.
func (p *Phone) Place() Place { return p.kept.Place }

// Hand returns what the phone knew at the start of its step.
func (p *Phone) Hand() Hand { return p.hand }

// Luck returns the seat's in this match.
func (p *Phone) Luck() Luck { return p.kept.luck() }

// Picks returns the answers given so far in this step.
func (p *Phone) Picks() []int { return allowed(p.hand, p.kept.Picks[p.hand.Step()]) }

// Done reports whether the match has no step left.
func (p *Phone) Done() bool { return len(p.hand.Questions()) == 0 }

// Pick answers the next question, if the hand allows the answer.
func (p *Phone) Pick(answer int) {
	if p.hand.Awaits() == 0 {
		p.setPicks(allowed(p.hand, append(slices.Clone(p.Picks()), answer)))
	}
}

// CanTakeBack reports whether the last pick is one that showed no chance.
func (p *Phone) CanTakeBack() bool { return len(p.Picks()) > p.hand.Binding() }

// TakeBack asks the last question again, if it can.
func (p *Phone) TakeBack() {
	if picks := p.Picks(); p.CanTakeBack() {
		p.setPicks(picks[:len(picks)-1])
	}
}

func (p *Phone) setPicks(picks []int) {
	p.kept.Picks[p.hand.Step()] = picks
	p.save()
}

// Code returns the number to say, once every question has been answered.
func (p *Phone) Code() (code codes.Number, ready bool) {
	picks := p.Picks()
	if p.Done() || p.hand.Awaits() > 0 || len(picks) < len(p.hand.Questions()) {
		return 0, false
	}
	return p.kept.moment(p.hand.Step()).Code(p.kept.speaker(), p.kept.Key, moveOf(p.hand, picks)), true
}

// LastCode returns that of the step before, for someone who went on too soon, or 0.
func (p *Phone) LastCode() codes.Number { return p.kept.Last }

// GoOn leaves a step whose code is ready for the next.
func (p *Phone) GoOn() {
	if code, ready := p.Code(); ready {
		p.hand = p.hand.After(p.Picks(), p.Luck())
		p.kept.Last = code
		p.save()
	}
}

// ErrNotMine refuses a number that means nothing to this phone.
var ErrNotMine = errors.New("that is not the number beside your name")

// Hear takes the number beside the player's name: the news that the hand awaits, or the start of another match.
func (p *Phone) Hear(n codes.Number) error {
	if news, ok := p.kept.newsSeal(p.hand.Step()).Open(n, p.hand.Awaits()); ok {
		p.hand = p.hand.Hear(news)
		p.save()
		return nil
	}
	for _, place := range p.kept.Place.sequels(p.games) {
		for ahead := range matchesAhead {
			next := p.kept.Match + 1 + ahead
			if dealt, ok := p.kept.openingSeal(next, place).Open(n, len(place.Players)); ok {
				p.kept = keptPhone{ticket: ticket{Key: p.kept.Key, Evening: p.kept.Evening, Match: next, Place: place}, Picks: map[int][]int{}}
				p.hand = place.game(p.games).Open(place, dealt)
				p.save()
				return nil
			}
		}
	}
	return ErrNotMine
}
