package phones

import (
	"cmp"
	"encoding/json"
	"slices"

	"mainmatch/app/party/codes"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
)

// leftSeat is a seat that the phone has left for another. It has lost its key, and only a link with that key brings it back.
type leftSeat struct {
	Fingerprint uint32   `json:"fingerprint"`
	Seat        keptSeat `json:"seat"`
}

func fingerprint(key codes.Key) uint32 { return key.Luck("fingerprint").Uint32() }

// Join takes the seat in what follows "#/phone/". If the phone has had that seat, it goes on where it was,
// unless the link is newer. Even then a throw stands.
func Join(storage store.Storage, games Games, text string) (*Phone, error) {
	data, err := link.UnpackPhone(text)
	if err != nil {
		return nil, err
	}
	var given ticket
	if json.Unmarshal(data, &given) != nil {
		return nil, errNoTicket
	}
	hand, err := given.read(games)
	if err != nil {
		return nil, err
	}
	p := &Phone{storage: storage, games: games, kept: seatOf(given), hand: hand}
	if before := Resume(storage, games); before != nil {
		p.left = before.leave()
	}
	if i := slices.IndexFunc(p.left, func(l leftSeat) bool { return l.Fingerprint == fingerprint(given.Key) }); i >= 0 {
		p.comeBack(p.left[i].Seat)
		p.left = slices.Delete(p.left, i, i+1)
	}
	p.left = p.left[:min(len(p.left), codes.MaxSeats)]
	p.save()
	return p, nil
}

// leave returns the seats that the phone has had, the latest first.
func (p *Phone) leave() []leftSeat {
	seat := p.kept
	seat.Key = nil
	return append([]leftSeat{{fingerprint(p.kept.Key), seat}}, p.left...)
}

// comeBack takes up what the phone did in its seat before it was given a link.
func (p *Phone) comeBack(old keptSeat) {
	old.Key = p.kept.Key
	hand, err := old.read(p.games)
	switch {
	case err != nil:
	case cmp.Or(p.kept.Match-old.Match, p.kept.Serial-old.Serial) <= 0:
		p.kept = old
		p.hand = hand
	case p.kept.Match == old.Match:
		p.kept.Signs = old.Signs
		delete(p.kept.Signs, p.hand.Step()-1) // had it been wrong, it might bar this step's
		for step, picks := range old.Picks {
			if p.kept.Edition != old.Edition {
				picks = picks[:min(len(picks), p.hand.Binding())]
			}
			p.kept.Picks[step] = picks
		}
	}
}
