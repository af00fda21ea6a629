package dmer

import (
	"errors"
	"math/rand/v2"
	"slices"

	"mainmatch/rules/match"
)

// Gear is what a racer throws with, and the lies of their set. Without powers only their own throws and claims change it,
// so it can be followed away from the match.
type Gear struct {
	Hand Rollers `json:"hand"`
	Drum Faces   `json:"drum"`
	Lies int8    `json:"lies,omitempty"`
}

// NewGear returns what every racer starts with.
func NewGear() Gear { return gearOf(&newState(Settings{}, 1).owns[0]) }

func gearOf(own *Own) Gear { return Gear{own.Hand, own.Drum, own.Lies} }

// Gear returns the viewer's as it stands.
func (v *View) Gear() Gear { return gearOf(v.Own) }

// alone returns a race without powers in which seat 0 has the gear.
func (g Gear) alone() *State {
	s := newState(Settings{}, 1)
	s.clerk = match.NewClerk(id, make([]match.Player, 1))
	s.owns[0].Hand = g.Hand
	s.owns[0].Drum = g.Drum
	s.owns[0].Lies = g.Lies
	s.began = match.GroupOf(0)
	return s
}

// Check says whether a racer could begin a turn with gear that came from outside.
func (g Gear) Check() error {
	strangeBall := slices.ContainsFunc(g.Drum.List(), func(ball Face) bool { return !Lotto.PlainFaces().Has(ball) })
	if g.Hand.Len() == 0 || g.Hand.Minus(oneOfEach).Len() > 0 || strangeBall || g.Lies < 0 || g.Lies >= int8(RollerKinds) {
		return errors.New("no racer has such gear")
	}
	return nil
}

// Pool returns the faces that a throw of a roller can show.
func (g Gear) Pool(roller Roller) Faces {
	s := g.alone()
	return s.owns[0].Pool(&s.racers[0], roller)
}

// Throw draws one of them.
func (g Gear) Throw(roller Roller, rng *rand.Rand) Shown {
	return Shown{roller, g.Pool(roller).draw(match.Random(rng))}
}

// Claims lists what may be claimed after any throw, in rising order with Bust first.
func (Gear) Claims() []Face { return plainClaims.list() }

// After returns the gear at the start of the next turn.
func (g Gear) After(thrown Shown, claim Face) Gear {
	s := g.alone()
	Threw{First: thrown}.apply(s)
	s.record(0, Claim{claim})
	Claimed{Value: claim}.apply(s)
	s.resets()
	return gearOf(&s.owns[0])
}
