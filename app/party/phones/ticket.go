package phones

import (
	"encoding/json"
	"errors"
	"math/rand/v2"

	"mainmatch/app/party/codes"
)

// ticket is what a link holds: one seat's key and hand, and nothing of any other seat's.
// The table keeps a copy of each phone's, and moves it on as the phone does.
type ticket struct {
	Key     codes.Key `json:"key"`
	Evening int       `json:"evening"`
	Match   int       `json:"match,omitempty"`
	// Serial counts the links made for the seat in this match, and Edition those of them that put its hand right.
	Serial  int             `json:"serial,omitempty"`
	Edition int             `json:"edition,omitempty"`
	Place   Place           `json:"place"`
	Hand    json.RawMessage `json:"hand"`
}

var errNoTicket = errors.New("the link holds no seat that this version can read")

// read checks a ticket that may come from anywhere, and returns its hand.
func (t *ticket) read(games Games) (Hand, error) {
	if len(t.Key) != codes.KeySize || t.Place.Settings == nil || min(t.Evening, t.Match, t.Serial, t.Edition) < 0 {
		return nil, errNoTicket
	}
	game := t.Place.game(games)
	if Unfit(game, t.Place.Settings, len(t.Place.Players)) != nil {
		return nil, errNoTicket
	}
	hand, err := game.ReadHand(t.Place, t.Hand)
	if err != nil {
		return nil, errNoTicket
	}
	return hand, nil
}

func (t *ticket) moment(step int, sign codes.Sign) codes.Moment {
	return codes.Moment{Evening: t.Evening, Match: t.Match, Step: step, Seats: len(t.Place.Players), Sign: sign}
}

func (t *ticket) speaker() codes.Speaker {
	return codes.Speaker{Seat: t.Place.Seat, Edition: t.Edition}
}

func (t *ticket) luck(sign codes.Sign) Luck {
	return func(step, what int) *rand.Rand { return t.Key.Luck("draw", t.Match, step, int(sign), what) }
}

func (t *ticket) newsSeal(step int) codes.Seal { return t.Key.Seal("a step", t.Match, step, t.Edition) }

// openingSeal hides what the seat is dealt in a match. A phone that expects another place can't open it.
func (t *ticket) openingSeal(matchNumber int, place Place) codes.Seal {
	return t.Key.Seal(place.text(), matchNumber)
}

// matchesAhead is how far on a phone looks for the next match, since one may have been begun and dropped.
const matchesAhead = 3
