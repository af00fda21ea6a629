package dmer

// Set is how a racer's set stands in one turn.
type Set struct {
	SetRule
	Lies int
	// Throws counts those that the set has left, and Turns those that the race can have. Both include this turn.
	Throws, Turns int
	// Powers says that a power might end the set in fewer throws.
	Powers bool
}

// LacksLie reports whether the set would be fined for too few lies, if it ended as it is.
func (s Set) LacksLie() bool { return s.Judged && s.Lies < s.LeastLies }

// OwesLie reports whether it lacks one, and ends no later than the race must. A set that is cut short needs no lie.
func (s Set) OwesLie() bool { return s.LacksLie() && s.Throws <= s.Turns }

func (s Settings) setIn(turn int, rule SetRule, lies, inHand int) Set {
	return Set{SetRule: rule, Lies: lies, Throws: inHand - rule.ResetAt, Turns: s.LastTurn() - turn + 1, Powers: s.Powers}
}

// Set returns the viewer's.
func (v *View) Set() Set {
	inHand := v.Own.Hand.Len()
	if v.Own.Turn.Threw() {
		inHand++
	}
	return v.Settings.setIn(v.Turn, v.Me().SetRule(), int(v.Own.Lies), inHand)
}

// Set returns that of a racer who begins a turn with the gear.
func (g Gear) Set(settings Settings, turn int) Set {
	return settings.setIn(turn, g.alone().racers[0].SetRule(), int(g.Lies), g.Hand.Len())
}

// outlastsRace reports whether the public facts show that a set, begun in some turn, won't end before the race must.
func (v *View) outlastsRace(r *Racer, trail *Trail, began int) bool {
	if trail.EndsSet == No && v.Turn == v.Settings.LastTurn() {
		return true
	}
	plain := trail.WholeSet && trail.Blurs == 0 && r.Removed == 0 && trail.EndsSet != Yes
	set := v.Settings.setIn(began, r.SetRule(), 0, r.Owned.Len())
	return plain && set.Throws > set.Turns
}
