package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A reason states only what the rules make certain of the position, so that it is true whatever the odds were.

const unlessOvertaken = ", unless a rival arrives ahead this turn"

func whyDMER(v *dmer.View, played, best match.Move) string {
	before, after, found := strings.Cut(compare(v, played, best), unlessOvertaken)
	if !found {
		return before
	}
	return before + unlessOvertaken + strings.ReplaceAll(after, unlessOvertaken, ", on the same condition")
}

func compare(v *dmer.View, played, best match.Move) string {
	if played, ok := claimIn(v, played); ok {
		if best, ok := claimIn(v, best); ok {
			return truceRead(v) + "Claiming " + played.String() + " " + aboutClaim(v, played, best) + ". Claiming " + best.String() + " " + aboutClaim(v, best, played) + "."
		}
	}
	if played, ok := played.(dmer.Bid); ok {
		if best, ok := best.(dmer.Bid); ok && best.Power == played.Power {
			return aboutPrice(v, played) + " " + aboutPrice(v, best)
		}
	}
	if played, ok := played.(dmer.Throw); ok {
		if best, ok := best.(dmer.Throw); ok {
			return aboutThrow(v, played) + " " + aboutThrow(v, best) + aboutKeeping(v, played, best)
		}
	}
	return strings.TrimSpace(aboutMove(v, played, false) + " " + aboutMove(v, best, true))
}

func aboutPrice(v *dmer.View, bid dmer.Bid) string {
	return fmt.Sprintf("A bid of %d for %s loses it to any higher one, and leaves you %d if it wins.", bid.Garnets, bid.Power.Name(), v.Own.Garnets-bid.Garnets)
}

// claimIn returns the claim that a move makes. To pass after a throw is to let the standing one be.
func claimIn(v *dmer.View, move match.Move) (dmer.Face, bool) {
	if claim, ok := move.(dmer.Claim); ok {
		return claim.Value, true
	}
	return v.Own.Turn.Claim, move == match.Pass{} && v.Phase == dmer.PhaseRoll && v.Own.Turn.Threw()
}

// aboutClaim says where a claim leads, and what else sets it apart from another.
func aboutClaim(v *dmer.View, claim, other dmer.Face) string {
	text := aboutTrip(v, v.Seat, v.Course(dmer.Claim{Value: claim}))
	roll := v.Own.Turn.Roll
	rule := v.Me().SetRule()
	switch lies := int(v.Own.Lies); {
	case claim != roll && !canShow(v.Me(), claim):
		text += ", and none of your rollers shows it, so it invites a challenge"
	case claim != roll && rule.Judged && lies == rule.MostLies:
		text += ", and is a lie too many, which is fined"
	case claim != roll && other == roll:
		text += ", and is a lie that can be caught"
	case claim == roll && rule.Judged && lies < rule.LeastLies && v.Own.Hand.Len() <= rule.ResetAt:
		text += ", and ends the set without its lie, which is fined"
	case claim == roll && other != roll:
		text += ", and is true"
	}
	return text
}

func canShow(r *dmer.Racer, face dmer.Face) bool {
	for roller := range dmer.RollerKinds {
		if r.Owned.Has(roller) && r.Faces[roller].Has(face) {
			return true
		}
	}
	return false
}

// rarity names the one roller that can show a rival's claim, if there is only one.
func rarity(v *dmer.View, seat match.Seat) string {
	r := &v.Racers[seat]
	able := slices.DeleteFunc(r.Owned.List(), func(roller dmer.Roller) bool { return !r.Faces[roller].Has(r.Claim) })
	if len(able) != 1 {
		return ""
	}
	return fmt.Sprintf("Only the %s shows %s, on 1 face of %d. ", able[0].Name(), r.Claim, r.Faces[able[0]].Len())
}

// aboutTrip says, starting with a verb, where a trip puts a racer among the others as they stand now.
func aboutTrip(v *dmer.View, seat match.Seat, trip dmer.Trip) string {
	whom := v.Name(seat)
	if seat == v.Seat {
		whom = "you"
	}
	rivals := v.Racing().Without(seat)
	ahead := rivals.Where(func(s match.Seat) bool { return v.Racers[s].Square > trip.End }).Len()
	behind := rivals.Where(func(s match.Seat) bool { return v.Racers[s].Square < trip.End }).Len()
	text := fmt.Sprintf("puts %s on %d", whom, trip.End)
	switch {
	case v.WouldBeFirst(trip):
		return "takes " + whom + " home first" + unlessOvertaken
	case trip.End == v.Finish():
		return "takes " + whom + " home, with first place already taken"
	case trip.End > trip.Stop:
		text = fmt.Sprintf("takes %s up the elevator to %d", whom, trip.End)
	case trip.End < trip.Stop:
		text = fmt.Sprintf("drops %s down the elevator to %d", whom, trip.End)
	case !trip.Moves():
		text = fmt.Sprintf("keeps %s on %d", whom, trip.End)
	}
	switch left := v.Finish() - trip.End; {
	case v.NextCollapse() == v.Turn && v.Turn < v.Settings.LastTurn() && trip.End < v.Lowest()+dmer.RowLength:
		return text + ", on the row that falls this turn"
	case !v.Flipped && left <= 4 && v.Turn < v.Settings.LastTurn():
		return fmt.Sprintf("%s, only %d from the finish", text, left)
	case behind == rivals.Len():
		return text + ", ahead of where every rival stands"
	case behind == 0:
		return text + ", with nobody behind"
	}
	return fmt.Sprintf("%s, with %d ahead and %d behind", text, ahead, behind)
}

func aboutPenalty(v *dmer.View, seat match.Seat) string {
	if r := &v.Racers[seat]; r.Lives > 0 {
		return fmt.Sprintf("costs a life and the move from %d", r.Square)
	}
	return "is a jump that " + aboutTrip(v, seat, v.Penalty(seat))
}

// aboutMove gives a sentence or two on any other move, as one who advises it or not.
func aboutMove(v *dmer.View, move match.Move, advised bool) string {
	switch m := move.(type) {
	case dmer.Throw:
		return aboutThrow(v, m)
	case dmer.Challenge:
		return promiseRead(v, m.Target) + remarkRead(v, m.Target) + aboutChallenge(v, m.Target, advised)
	case dmer.BuyLife:
		return fmt.Sprintf("A life costs %d garnets. As things stand, your penalty %s.", dmer.LifeCost, aboutPenalty(v, v.Seat))
	case match.Give:
		return debtRead(v, m.Target) + fmt.Sprintf("The gift leaves you %d of the %d garnets that a life costs.", min(v.Own.Garnets-m.Garnets, dmer.LifeCost), dmer.LifeCost)
	case dmer.Bid:
		return m.Power.Name() + ": " + m.Power.Text()
	case dmer.UseLeap, dmer.UseLoop, dmer.UseSkip, dmer.UseTeleport:
		return m.(dmer.Order).Uses().Name() + " " + aboutTrip(v, v.Seat, v.Course(m)) + "."
	case dmer.Order:
		return m.Uses().Name() + ": " + m.Uses().Text()
	}
	switch v.Phase {
	case dmer.PhaseDraft:
		return "With no bid you are dealt whatever is left."
	case dmer.PhaseBluff:
		return "Left alone, your turn " + aboutTrip(v, v.Seat, v.Course()) + "."
	}
	return "With no throw, a random roller is thrown for you."
}

func aboutChallenge(v *dmer.View, target match.Seat, advised bool) string {
	name, claim := v.Name(target), v.Racers[target].Claim
	theirs, yours := aboutPenalty(v, target), aboutPenalty(v, v.Seat)
	read, possible := trailRead(v, target, advised), canShow(&v.Racers[target], claim)
	switch others := v.Challengers(target).Without(v.Seat); {
	case !advised && others != match.Nobody:
		return fmt.Sprintf("%s had already challenged %s, and if the %s is true your penalty %s.", v.Name(others.First()), name, claim, yours)
	case advised && !possible:
		return fmt.Sprintf("None of %s's rollers shows %s, and their penalty %s.", name, claim, theirs)
	case advised:
		return cmp.Or(read, rarity(v, target)) + fmt.Sprintf("If %s's %s is a lie, their penalty %s. If not, yours %s.", name, claim, theirs, yours)
	case possible:
		return read + fmt.Sprintf("%s's rollers can show %s, and if it is true your penalty %s.", name, claim, yours)
	}
	return fmt.Sprintf("Catching %s may help them: their penalty %s.", name, theirs)
}

func aboutThrow(v *dmer.View, t dmer.Throw) string {
	var names []string
	for _, roller := range t.Rollers {
		names = append(names, roller.Name())
	}
	name := "The " + strings.Join(names, " with the ")
	switch {
	case t.Spare:
		name = "The spare " + names[0]
	case t.Take == dmer.High:
		name += " that takes the higher of two"
	case t.Take == dmer.Low:
		name += " that takes the lower of two"
	case t.Call != nil:
		name += " with a call of " + t.Call.String()
	}
	if t.Pick != nil && len(t.Rollers) == 1 {
		return name + "'s " + t.Pick.String() + " " + aboutTrip(v, v.Seat, v.Walk(v.Seat, *t.Pick)) + "."
	} else if len(t.Rollers) > 1 {
		return name + " must be claimed truly."
	}
	faces := v.Own.Pool(v.Me(), t.Rollers[0]).List()
	var ends []dmer.Square
	for _, face := range faces {
		if trip := v.Walk(v.Seat, face); !v.WouldBeFirst(trip) {
			ends = append(ends, trip.End)
		}
	}
	if len(ends) == 0 {
		return name + " takes you home first on every face, unless you lie."
	}
	reach := fmt.Sprintf("between %d and %d", slices.Min(ends), slices.Max(ends))
	if slices.Min(ends) == slices.Max(ends) {
		reach = fmt.Sprintf("on %d", ends[0])
	}
	if first := len(faces) - len(ends); first > 0 {
		return fmt.Sprintf("%s takes you home first on %d of its %d faces, unless you lie, and otherwise puts you %s.", name, first, len(faces), reach)
	}
	return fmt.Sprintf("%s, claimed truly, puts you %s.", name, reach)
}

// aboutKeeping says what a choice between two rollers does to later turns, which is often what decides it.
func aboutKeeping(v *dmer.View, played, best dmer.Throw) string {
	if len(played.Rollers) != 1 || len(best.Rollers) != 1 || played.Rollers[0] == best.Rollers[0] || played.Spare || best.Spare {
		return ""
	}
	if v.Turn >= v.Settings.LastTurn() || v.Own.Hand.Len()-1 <= v.Me().SetRule().ResetAt {
		return ""
	}
	return fmt.Sprintf(" Spending the %s now keeps the %s for a later turn.", best.Rollers[0].Name(), played.Rollers[0].Name())
}
