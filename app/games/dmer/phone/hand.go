// Package phone is DMER on a player's own phone: a throw and a claim each turn.
package phone

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"mainmatch/app/games/dmer/setup"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/game"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Parts is the game's part on a phone.
var Parts = &game.Phone{Game: race{}, Ask: ask, Recap: recap, Onward: onward}

// race implements [phones.Game]. Its steps are the roll phases.
type race struct{}

func (race) Party(friends []match.Player) match.Setup {
	plan, seats := setup.Parts.SeatParty(friends)
	return match.Setup{Settings: plan.Settings, Seats: seats}
}

func (race) Unfit(settings match.Settings, _ int) error {
	if settings.(dmer.Settings).Powers {
		return errors.New("own phones can't play with powers")
	}
	return nil
}

func (race) Step(view match.View) int {
	if v := view.(*dmer.View); v.Phase == dmer.PhaseRoll {
		return v.Turn
	}
	return 0
}

// Note names a racer's square, and the claims that do more than walk on from it.
func (race) Note(public match.View, seat match.Seat) string {
	v := public.(*dmer.View)
	notes := []string{"On " + words.Number(v.Racers[seat].Square)}
	if v.Racers[seat].Square == 0 {
		notes[0] = "At the start"
	}
	for _, claim := range v.Claimable(seat) {
		switch trip := v.Walk(seat, claim); {
		case trip.Stop == v.Finish():
			return strings.Join(append(notes, words.Face(claim)+"+\u00a0finishes"), " · ")
		case trip.End > trip.Stop:
			notes = append(notes, words.Face(claim)+"\u00a0▲"+words.Number(trip.End))
		case trip.End < trip.Stop:
			notes = append(notes, words.Face(claim)+"\u00a0▼"+words.Number(trip.End))
		}
	}
	return strings.Join(notes, " · ")
}

func (race) Dealt(match.View) int { return 0 }

func (race) Open(place phones.Place, _ int) phones.Hand {
	return hand{Turn: 1, Gear: dmer.NewGear(), lastTurn: place.Settings.(dmer.Settings).LastTurn()}
}

func (race) HandOf(_ phones.Place, view match.View) phones.Hand {
	v := view.(*dmer.View)
	began := len(v.History)
	for v.History[began-1].Fact != (match.Began{Phase: dmer.PhaseRoll}) {
		began--
	}
	return hand{Turn: v.Turn, Gear: v.Replayer().At(began).Gear(), lastTurn: v.Settings.LastTurn()}
}

func (race) ReadHand(place phones.Place, data []byte) (phones.Hand, error) {
	read := hand{lastTurn: place.Settings.(dmer.Settings).LastTurn()}
	if json.Unmarshal(data, &read) != nil || read.Turn < 1 || read.Turn > read.lastTurn+1 {
		return nil, errors.New("there is no such turn")
	}
	return read, read.Check()
}

func (race) Draws(view match.View, move match.Move, luck phones.Luck) []match.Draw {
	throw, throws := move.(dmer.Throw)
	if !throws || view.Check(move) != nil {
		return nil
	}
	v := view.(*dmer.View)
	return []match.Draw{hand{Turn: v.Turn, Gear: v.Gear()}.throw(throw.Rollers[0], luck).Face.Draw()}
}

// hand implements [phones.Hand]. Its picks are a roller, and then the index of a claim.
type hand struct {
	Turn int `json:"turn"`
	dmer.Gear
	lastTurn int
}

func (h hand) throw(roller dmer.Roller, luck phones.Luck) dmer.Shown {
	return h.Throw(roller, luck(h.Turn, int(roller)))
}

func (h hand) Step() int { return h.Turn }

func (h hand) Title() string { return "Turn " + strconv.Itoa(h.Turn) }

func (h hand) Questions() []int {
	if h.Turn > h.lastTurn {
		return nil
	}
	return []int{int(dmer.RollerKinds), len(h.Claims())}
}

func (h hand) Allows(picks []int) bool { return h.Hand.Has(dmer.Roller(picks[0])) }

func (hand) Binding() int { return 1 }

func (h hand) After(picks []int, luck phones.Luck) phones.Hand {
	h.Gear = h.Gear.After(h.throw(dmer.Roller(picks[0]), luck), h.Claims()[picks[1]])
	h.Turn++
	return h
}

func (h hand) Fits(view match.View) bool { return race{}.HandOf(phones.Place{}, view) == h }

func (h hand) Moves(view match.View, picks []int) []match.Move {
	roller, claim := dmer.Roller(picks[0]), dmer.Claim{Value: h.Claims()[picks[1]]}
	if view.(*dmer.View).Own.Turn.Thrown.Has(roller) {
		return []match.Move{claim} // the same throw was made at the table
	}
	return []match.Move{roller.Throw(), claim}
}
