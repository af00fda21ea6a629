package phones

import (
	"encoding/json"
	"errors"
	"slices"

	"mainmatch/app/party/codes"
	"mainmatch/app/store"
)

// Phone is one player's own device. It saves each pick before anything shows what came of it.
type Phone struct {
	storage store.Storage
	games   Games
	kept    keptSeat
	left    []leftSeat
	hand    Hand
}

// keptPhone is what a phone stores.
type keptPhone struct {
	keptSeat
	Left []leftSeat `json:"left,omitempty"`
}

type keptSeat struct {
	ticket
	// Picks and Signs hold this match's, by step. A new link leaves the binding picks, so that it gives no second throw.
	Picks map[int][]int      `json:"picks"`
	Signs map[int]codes.Sign `json:"signs"`
	// Last is the code of the step before, or 0.
	Last codes.Number `json:"last,omitempty"`
}

func seatOf(t ticket) keptSeat {
	return keptSeat{ticket: t, Picks: map[int][]int{}, Signs: map[int]codes.Sign{}}
}

// read checks a stored seat, and returns its hand.
func (s *keptSeat) read(games Games) (Hand, error) {
	if s.Picks == nil || s.Signs == nil {
		return nil, errNoTicket
	}
	for _, sign := range s.Signs {
		if sign < 0 || sign >= codes.Signs {
			return nil, errNoTicket
		}
	}
	return s.ticket.read(games)
}

// Resume returns the phone as it was left, or nil if it has joined no table.
func Resume(storage store.Storage, games Games) *Phone {
	var stored keptPhone
	text, _ := storage.Get(store.PhoneKey)
	if json.Unmarshal([]byte(text), &stored) != nil {
		return nil
	}
	hand, err := stored.read(games)
	if err != nil {
		return nil
	}
	return &Phone{storage: storage, games: games, kept: stored.keptSeat, left: stored.Left, hand: hand}
}

func (p *Phone) save() {
	p.kept.Hand = mustJSON(p.hand)
	store.Write(p.storage, store.PhoneKey, keptPhone{p.kept, p.left})
}

// Place returns the phone's seat and its match.
func (p *Phone) Place() Place { return p.kept.Place }

// Hand returns what the phone knew at the start of its step.
func (p *Phone) Hand() Hand { return p.hand }

// Luck returns the seat's, under this step's sign.
func (p *Phone) Luck() Luck { return p.kept.luck(p.kept.Signs[p.hand.Step()]) }

// AwaitsNews reports whether a number must be heard before the questions.
func (p *Phone) AwaitsNews() bool { return listener(p.hand) != nil }

// Sign returns the one that was given for this step, if any.
func (p *Phone) Sign() (sign codes.Sign, given bool) {
	sign, given = p.kept.Signs[p.hand.Step()]
	return sign, given
}

// AwaitsSign reports whether the table's sign must be given before the questions.
func (p *Phone) AwaitsSign() bool {
	_, given := p.Sign()
	return hasChance(p.hand) && !given && !p.Done()
}

// IsOldSign reports whether a sign is the step before's, which the table shows until this step begins.
func (p *Phone) IsOldSign(sign codes.Sign) bool {
	old, given := p.kept.Signs[p.hand.Step()-1]
	return given && old == sign
}

// GiveSign takes the sign that is awaited, unless it is the old one. The phone can't tell any other that is wrong.
func (p *Phone) GiveSign(sign codes.Sign) {
	if p.AwaitsSign() && !p.IsOldSign(sign) {
		p.kept.Signs[p.hand.Step()] = sign
		p.save()
	}
}

// DropSign asks for the sign again. The binding picks stand.
func (p *Phone) DropSign() {
	delete(p.kept.Signs, p.hand.Step())
	picks := p.Picks()
	p.setPicks(picks[:min(len(picks), p.hand.Binding())])
}

func (p *Phone) asking() bool { return !p.Done() && !p.AwaitsNews() && !p.AwaitsSign() }

// Picks returns the answers given so far in this step.
func (p *Phone) Picks() []int { return allowed(p.hand, p.kept.Picks[p.hand.Step()]) }

// Done reports whether the match has no step left.
func (p *Phone) Done() bool { return len(p.hand.Questions()) == 0 }

// Pick answers the next question, if the hand allows the answer.
func (p *Phone) Pick(answer int) {
	if p.asking() {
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
	if !p.asking() || len(picks) < len(p.hand.Questions()) {
		return 0, false
	}
	sign, _ := p.Sign()
	return p.kept.moment(p.hand.Step(), sign).Code(p.kept.speaker(), p.kept.Key, moveOf(p.hand, picks)), true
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
	if l := listener(p.hand); l != nil {
		if news, ok := p.kept.newsSeal(p.hand.Step()).Open(n, l.Awaits()); ok {
			p.hand = l.Hear(news)
			p.save()
			return nil
		}
	}
	for _, place := range p.kept.Place.sequels(p.games) {
		for ahead := range matchesAhead {
			next := p.kept.Match + 1 + ahead
			if dealt, ok := p.kept.openingSeal(next, place).Open(n, len(place.Players)); ok {
				p.kept = seatOf(ticket{Key: p.kept.Key, Evening: p.kept.Evening, Match: next, Place: place})
				p.hand = place.game(p.games).Open(place, dealt)
				p.save()
				return nil
			}
		}
	}
	return ErrNotMine
}
