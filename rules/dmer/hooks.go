package dmer

import "mainmatch/rules/match"

// power is all that there is to one power. The turn knows none by name: it calls out at the points below.
type power struct {
	is              Power
	id, name        string
	text, finePrint string
	purple          bool
	partner         Power

	// Before the race.
	choice *choice
	lives  int8
	spares Rollers

	// Things that the holder does.
	throw *throwRule
	order *orderRule
	// look gives the holder a private look in each bluff phase even though they have no order to give in it.
	look bool

	// Rules that the power bends.
	claims    func(turn *Turn, allowed faceSet) faceSet
	sets      func(SetRule) SetRule
	elevator  func(up, flipped bool) (runsUp, rides bool)
	route     func(t *Race, holder match.Seat, way route) route // asked only if the power was used this turn
	hinder    func(holder *Racer, way route) route              // asked for everyone else's walk
	movesLast bool

	// effect runs at its moment for each holder who began the turn as a racer and is not silenced.
	at     moment
	effect func(s *State, holder match.Seat)
}

// moment is a point in a turn. Powers that share one act in the rulebook's order.
type moment int

const (
	afterThrows    moment = iota // the roll phase closes, and missing throws have been made
	bluffBegins                  // the bluff phase has begun
	afterPenalties               // step 1, before anyone walks
	afterFinish                  // step 3
	handsLose                    // step 4, first
	handsGain                    // step 4, second
	turnEnds                     // after step 6
	moments
)

// throwRule is a power's part in a [Throw].
type throwRule struct {
	usedBy func(Throw) bool
	check  func(actor, Throw) error
	// variants lists the ways to use the power on a throw, legal or not.
	variants    func(*Racer, Throw) []Throw
	addsRollers bool
	// fall, if set, decides the face that roller shows.
	roller Roller
	fall   func(t Throw, pool Faces, chance *match.Chance) Face
}

var (
	// registry holds the powers by number, and hooked says which of them use each hook. Both are fixed by init.
	registry [Columns*PowersPerColumn + 1]power
	hooked   struct {
		choice, grant, lives, throw, order, noThrow, look PowerSet
		claims, sets, elevator, route, hinder, movesLast  PowerSet
		at                                                [moments]PowerSet
	}
)

// The powers' effects use the registry, so a variable's initialiser can't list them.
func init() {
	for _, p := range []*power{
		&coinEdit, &spinnerEdit, &diceEdit, &lottoEdit, &negative, &reserve, &less, &more, &dash, &single, &returnPower, &plus,
		&coinPlus, &spinnerPlus, &dicePlus, &lottoPlus, &leap, &slow, &shove, &reverse, &climber, &one, &double, &edit,
		&sniper, &detective, &waste, &spy, &teleport, &receiver, &loop, &silence, &insurance, &bandit, &skip, &powered,
	} {
		registry[p.is] = *p
		p.hook()
	}
}

func (p *power) hook() {
	add := func(set *PowerSet, uses bool) {
		if uses {
			*set = set.With(p.is)
		}
	}
	add(&hooked.choice, p.choice != nil)
	add(&hooked.grant, p.choice != nil && p.choice.Grants != 0)
	add(&hooked.lives, p.lives != 0)
	add(&hooked.throw, p.throw != nil)
	add(&hooked.order, p.order != nil)
	add(&hooked.noThrow, p.order != nil && p.order.inPlaceOfThrow)
	add(&hooked.look, p.look || p.order != nil && p.order.Phase == PhaseBluff)
	add(&hooked.claims, p.claims != nil)
	add(&hooked.sets, p.sets != nil)
	add(&hooked.elevator, p.elevator != nil)
	add(&hooked.route, p.route != nil)
	add(&hooked.hinder, p.hinder != nil)
	add(&hooked.movesLast, p.movesLast)
	add(&hooked.at[p.at], p.effect != nil)
}

// callPowers lets every power of a moment take effect.
func (s *State) callPowers(at moment) {
	if !s.race.Settings.Powers {
		return
	}
	var holders match.Group
	var held PowerSet
	for i := range s.race.Racers {
		if due := s.racers[i].Powers & hooked.at[at]; due != 0 {
			holders = holders.With(match.Seat(i))
			held |= due
		}
	}
	for p := range held.All() {
		for seat := range (s.began & holders).All() {
			if s.racers[seat].Active().Has(p) {
				registry[p].effect(s, seat)
			}
		}
	}
}
