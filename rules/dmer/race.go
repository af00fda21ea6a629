package dmer

import (
	"cmp"
	"slices"

	"mainmatch/rules/match"
)

// Race is what everyone knows.
type Race struct {
	Settings Settings     `json:"settings"`
	TieOrder []match.Seat `json:"tie_order"`
	// Cycle counts the draft's cycles from 1, and Turn the race's turns from 1. Each is 0 before its first.
	Cycle int `json:"cycle"`
	Turn  int `json:"turn"`
	// Fallen counts the rows that have collapsed.
	Fallen int `json:"fallen"`
	// Flipped says that somebody finished before this turn, so elevators run the other way and penalties jump down.
	Flipped bool `json:"flipped"`
	// Shafts holds the elevators that still stand, as they ran at the start. See [Race.Elevators].
	Shafts []Elevator `json:"shafts"`
	Racers []Racer    `json:"racers"`
}

// Racer is what everyone knows of one player, racing or finished.
type Racer struct {
	Square Square `json:"square"`
	// Farthest is the highest square reached so far. Each border beyond it still owes a life.
	Farthest Square `json:"farthest"`
	Lives    int8   `json:"lives"`
	// Place is 0 until the player has one.
	Place int8 `json:"place"`
	Lifts int8 `json:"lifts,omitempty"`

	Owned Rollers            `json:"owned"`
	Faces [RollerKinds]Faces `json:"faces"`
	// Removed counts the rollers removed from the game, and Replacement says that only a replacement Dice is left.
	Removed     int8 `json:"removed,omitempty"`
	Replacement bool `json:"replacement,omitempty"`

	// Claim is this turn's, if HasClaim. Challenging is whose claim the player has challenged, or NoSeat.
	Claim       Face       `json:"claim,omitempty"`
	HasClaim    bool       `json:"has_claim,omitempty"`
	Challenging match.Seat `json:"challenging" seat:"optional"`
	// Sniping and Skipping hold this turn's open orders, if Used has their power.
	Sniping  Aim       `json:"sniping,omitzero"`
	Skipping Direction `json:"skipping,omitempty"`
	// LastSilenced is the player whom this one last silenced, or NoSeat.
	LastSilenced match.Seat `json:"last_silenced" seat:"optional"`

	ClearOpals int8 `json:"clear_opals,omitempty"`
	Opals      int8 `json:"opals,omitempty"`
	// FinalGarnets is the balance, which is published only when the match is over.
	FinalGarnets int `json:"final_garnets,omitempty"`

	// Drafted holds up to three powers, and Powers those and any that they grant.
	Drafted  PowerSet `json:"drafted,omitempty"`
	Powers   PowerSet `json:"powers,omitempty"`
	Silenced PowerSet `json:"silenced,omitempty"`
	// Used holds the powers used openly this turn.
	Used PowerSet `json:"used,omitempty"`
}

// Aim is a player and one kind of their rollers.
type Aim struct {
	Target match.Seat `json:"target"`
	Roller Roller     `json:"roller"`
}

// Racing reports whether the player has no place yet.
func (r *Racer) Racing() bool { return r.Place == 0 }

// Active returns the powers held and not silenced.
func (r *Racer) Active() PowerSet { return r.Powers &^ r.Silenced }

// CanConvert reports whether the player has a clear opal and the garnets to make it a regular one.
func (r *Racer) CanConvert() bool { return r.ClearOpals > 0 && r.FinalGarnets >= OpalCost }

// unjudgedAfter is how many removed rollers end the judging of a player's sets.
const unjudgedAfter = 3

// SetRule says when a player's hand resets and how many lies a set may hold without a fine.
type SetRule struct {
	// ResetAt is the most rollers that the hand may hold for it to reset.
	ResetAt             int
	LeastLies, MostLies int
	// Judged is false once the player has lost so many rollers that any number of lies goes unfined.
	Judged bool
}

// fines reports whether a whole set with so many lies is fined.
func (s SetRule) fines(lies int) bool { return s.Judged && (lies < s.LeastLies || lies > s.MostLies) }

// SetRule returns the rule for the player's sets.
func (r *Racer) SetRule() SetRule {
	rule := SetRule{LeastLies: 1, MostLies: 1, Judged: r.Removed < unjudgedAfter}
	for p := range (r.Powers & hooked.sets).All() {
		rule = registry[p].sets(rule)
	}
	return rule
}

// Finish returns the square one past the last.
func (t *Race) Finish() Square { return Square(t.Settings.Rows*RowLength + 1) }

// Lowest returns the first square of the bottom row that still stands.
func (t *Race) Lowest() Square { return Square(t.Fallen*RowLength + 1) }

// NextCollapse returns the turn after which the bottom row falls.
func (t *Race) NextCollapse() int { return (t.Fallen + 1) * t.Settings.RowTurns() }

// Racing returns the seats that have no place yet.
func (t *Race) Racing() match.Group {
	var racing match.Group
	for i := range t.Racers {
		if t.Racers[i].Racing() {
			racing = racing.With(match.Seat(i))
		}
	}
	return racing
}

// Holder returns the player who drafted a power, or NoSeat.
func (t *Race) Holder(p Power) match.Seat {
	for i := range t.Racers {
		if t.Racers[i].Drafted.Has(p) {
			return match.Seat(i)
		}
	}
	return match.NoSeat
}

// Challengers returns those who have challenged a seat's claim this turn.
func (t *Race) Challengers(seat match.Seat) match.Group {
	return match.AllSeats(len(t.Racers)).Where(func(other match.Seat) bool { return t.Racers[other].Challenging == seat })
}

// TiePower returns the power that breaks the racer's ties, or NoPower if the tie order does.
func (r *Racer) TiePower() Power { return (r.Drafted & Column(0)).First() }

// Precedence orders players who finish together, the lower first: by column 1 power, or else by the tie order.
func (t *Race) Precedence(seat match.Seat) int {
	if p := t.Racers[seat].TiePower(); p != NoPower {
		return int(p)
	}
	return slices.Index(t.TieOrder, seat)
}

// Standings lists the seats as they would be placed if the race ended now: those with a place, and then
// the racers from the highest square down.
func (t *Race) Standings() []match.Seat {
	seats := match.AllSeats(len(t.Racers)).Seats()
	place := func(s match.Seat) int {
		if t.Racers[s].Racing() {
			return MaxSeats + 1
		}
		return int(t.Racers[s].Place)
	}
	slices.SortFunc(seats, func(a, b match.Seat) int {
		return cmp.Or(place(a)-place(b), int(t.Racers[b].Square-t.Racers[a].Square), t.Precedence(a)-t.Precedence(b))
	})
	return seats
}

// Lost reports whether a seat has been placed first or last.
func (t *Race) Lost(seat match.Seat) bool {
	place := int(t.Racers[seat].Place)
	return place == 1 || place == len(t.Racers)
}

// Lookers returns the racers who have something private to see or do in a bluff phase. It rests on their powers alone.
func (t *Race) Lookers() match.Group {
	return t.Racing().Where(func(seat match.Seat) bool { return t.Racers[seat].Powers&hooked.look != 0 })
}
