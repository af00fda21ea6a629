package dmer

import (
	"math"
	"math/rand/v2"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// In the draft a bot wants the power that gains most over what it would otherwise be left with, and bids little,
// since five garnets are a life. Its choices favour a wide range of numbers, as each face makes a claim believable.

// worth returns about how much a power takes off its holder's chance of losing.
func worth(p dmer.Power) float64 { return powerWorth[p] }

func (s style) bid(v *dmer.View, rng *rand.Rand) []match.Move {
	best := dmer.NoPower
	most := -math.MaxFloat64
	edge := 0.0
	for p := range v.Biddable(v.Seat).All() {
		rest, usual := v.Untaken()&dmer.Column(p.Column()), 0.0
		for other := range rest.All() {
			usual += worth(other) / float64(rest.Len())
		}
		gain := worth(p) - usual
		if partner := p.Partner(); partner != dmer.NoPower && v.Holder(partner) == match.NoSeat {
			gain -= s.sense.PartnerMissed
		}
		if liking := gain + s.taste*rng.Float64(); liking > most {
			best = p
			most = liking
			edge = gain
		}
	}
	limit := min(max(int(edge/(s.sense.GarnetInLives+s.garnet/2)), 0), mostBid, v.Own.Garnets)
	return []match.Move{dmer.Bid{Power: best, Garnets: limit - rng.IntN(limit/2+1)}, match.Pass{}}
}

// favourites lists the choices for each power, the best first.
var favourites = map[dmer.Power][]dmer.Choose{
	dmer.CoinEdit:    {{Faces: []dmer.Face{8}}, {Faces: []dmer.Face{7}}, {Faces: []dmer.Face{6}}},
	dmer.SpinnerEdit: {{Faces: []dmer.Face{4, 5, 6}}, {Faces: []dmer.Face{1, 5, 6}}, {Faces: []dmer.Face{2, 4, 6}}},
	dmer.DiceEdit:    {{Faces: []dmer.Face{8}}, {Faces: []dmer.Face{7}}, {Faces: []dmer.Face{6}}},
	dmer.LottoEdit:   {{Faces: []dmer.Face{dmer.Bust, 2, 3}}, {Faces: []dmer.Face{2, 3, 4}}},
	dmer.Negative: {
		{Rollers: []dmer.Roller{dmer.Coin}, Faces: []dmer.Face{1}}, {Rollers: []dmer.Roller{dmer.Dice}, Faces: []dmer.Face{1}},
	},
	dmer.Less: {{Rollers: []dmer.Roller{dmer.Dice}}, {Rollers: []dmer.Roller{dmer.Coin}}},
	dmer.More: {{Rollers: []dmer.Roller{dmer.Lotto}}, {Rollers: []dmer.Roller{dmer.Spinner}}},
	dmer.Dash: {
		{Rollers: []dmer.Roller{dmer.Spinner, dmer.Dice, dmer.Lotto}}, {Rollers: []dmer.Roller{dmer.Coin, dmer.Spinner, dmer.Dice}},
	},
	dmer.Plus: {{Grant: dmer.SpinnerPlus}, {Grant: dmer.DicePlus}},
	dmer.Edit: {{Grant: dmer.CoinEdit}, {Grant: dmer.DiceEdit}, {Grant: dmer.SpinnerEdit}},
}

// choose makes one choice at a time, since a grant may bring another.
func (s style) choose(v *dmer.View, rng *rand.Rand) []match.Move {
	open := v.Me().Choosable(v.Own.Choices)
	for _, made := range v.Own.Choices {
		open = open.Without(made.Power)
	}
	power := open.First()
	choices, start := favourites[power], 0
	if len(choices) > 0 && rng.Float64() < 3*s.taste {
		start = rng.IntN(len(choices))
	}
	for i := range choices {
		choice := choices[(start+i)%len(choices)]
		choice.Power = power
		if v.Check(choice) == nil {
			return []match.Move{choice}
		}
	}
	return nil
}
