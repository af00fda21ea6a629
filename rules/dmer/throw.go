package dmer

import (
	"slices"

	"mainmatch/rules/match"
)

// Throw throws one roller from the hand. Its other fields, and a second roller, each need a power.
type Throw struct {
	Rollers []Roller `json:"rollers"`
	// Spare throws one of Reserve's spares instead.
	Spare bool `json:"spare,omitempty"`
	// Call is Coin Plus's, Pick is Spinner Plus's and Take is Dice Plus's.
	Call *Face `json:"call,omitempty"`
	Pick *Face `json:"pick,omitempty"`
	Take Take  `json:"take,omitempty"`
}

// Do implements [match.Move].
func (Throw) Do() string { return "throw" }

var plainThrows = [RollerKinds]match.Move{
	Throw{Rollers: []Roller{Coin}}, Throw{Rollers: []Roller{Spinner}}, Throw{Rollers: []Roller{Dice}}, Throw{Rollers: []Roller{Lotto}},
}

// Throw returns the plain throw of the roller, without allocating.
func (r Roller) Throw() match.Move { return plainThrows[r] }

// Powers returns the powers that the throw uses.
func (t Throw) Powers() PowerSet {
	var used PowerSet
	if len(t.Rollers) == 1 && !t.Spare && t.Call == nil && t.Pick == nil && t.Take == 0 {
		return used
	}
	for p := range hooked.throw.All() {
		if registry[p].throw.usedBy(t) {
			used = used.With(p)
		}
	}
	return used
}

func (t Throw) has(r Roller) bool { return slices.Contains(t.Rollers, r) }

func (a actor) checkThrow(t Throw) error {
	switch err := a.racingIn(PhaseRoll); {
	case err != nil:
		return err
	case a.own.Turn.Acted():
		return errActed
	case len(t.Rollers) < 1 || len(t.Rollers) > 2:
		return match.Refusal("a throw is of one roller, or two for Double")
	}
	for _, r := range t.Rollers {
		if err := r.check(); err != nil {
			return err
		}
	}
	for p := range t.Powers().All() {
		if err := a.checkHolds(p); err != nil {
			return err
		}
		if err := registry[p].throw.check(a, t); err != nil {
			return err
		}
	}
	if !t.Spare && !a.own.Hand.holds(t.Rollers) {
		return match.Refusal("that roller is not in the hand")
	}
	return nil
}

// throws lists the legal throws.
func (a actor) throws() []Throw {
	var throws []Throw
	for r := range RollerKinds {
		throws = append(throws, Throw{Rollers: []Roller{r}})
	}
	// Powers that add rollers go first, so that those which change how a roller falls apply to all of them.
	held := a.racer().Active() & hooked.throw
	for _, addsRollers := range [...]bool{true, false} {
		for p := range held.All() {
			if rule := registry[p].throw; rule.addsRollers == addsRollers {
				for _, t := range throws {
					throws = append(throws, rule.variants(a.racer(), t)...)
				}
			}
		}
	}
	return slices.DeleteFunc(throws, func(t Throw) bool { return a.checkThrow(t) != nil })
}

func (s *State) throw(seat match.Seat, t Throw, chance *match.Chance) error {
	threw := s.toss(seat, t, chance)
	err := chance.Done()
	if err == nil {
		confide(s, seat, threw)
	}
	return err
}

// toss draws the results of a legal throw, and changes nothing.
func (s *State) toss(seat match.Seat, t Throw, chance *match.Chance) Threw {
	r := &s.racers[seat]
	stock := s.owns[seat].Stock
	powers := t.Powers()
	threw := Threw{Seat: seat, Spare: t.Spare, Doubled: len(t.Rollers) > 1}
	for i, roller := range t.Rollers {
		shown := Shown{roller, fall(t, powers, roller, stock.Pool(r, roller), chance)}
		if roller == Lotto {
			stock.take(r, shown.Face)
		}
		threw.Called = threw.Called || roller == Coin && t.Call != nil && *t.Call == shown.Face
		if i == 0 {
			threw.First = shown
		} else {
			threw.Second = shown
		}
	}
	return threw
}

// fall returns the face that one roller of a throw shows.
func fall(t Throw, powers PowerSet, roller Roller, pool Faces, chance *match.Chance) Face {
	for p := range powers.All() {
		if rule := registry[p].throw; rule.fall != nil && rule.roller == roller {
			return rule.fall(t, pool, chance)
		}
	}
	return pool.draw(chance)
}
