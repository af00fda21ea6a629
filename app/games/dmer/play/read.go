package play

import (
	"slices"

	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// finding is the most telling thing that the public facts say of a racer. Each is certain.
type finding int

const (
	nothingFound finding = iota
	certainLie
	certainTruth
	misfit // this claim or an earlier one is a lie
	lieIsDue
	needsPower
	hasLied
	handyRide
	lastChance
	oneSource
	plausible
	owesLie
)

// read is a finding in words: a Text that fits a line of a card, and the reason.
type read struct {
	Finding   finding
	Tone      kit.Tone
	Text, Why string
}

// trails holds the evidence on each seat.
type trails [dmer.MaxSeats]dmer.Trail

func trailsOf(v *dmer.View) *trails {
	var all trails
	for seat := range match.Seat(len(v.Racers)) {
		all[seat] = v.Trail(seat)
	}
	return &all
}

// openClaim returns this turn's claim, if the trail holds it.
func openClaim(v *dmer.View, trail *dmer.Trail) (dmer.TrailClaim, bool) {
	if last := len(trail.Claims) - 1; last >= 0 && trail.Claims[last].Turn == v.Turn {
		return trail.Claims[last], true
	}
	return dmer.TrailClaim{}, false
}

func readOf(v *dmer.View, seat match.Seat, trail *dmer.Trail) read {
	r := &v.Racers[seat]
	claim, claimed := openClaim(v, trail)
	lied := trail.HasLied == dmer.Yes || trail.EarlierFit == dmer.No && trail.WholeSet
	spent := read{hasLied, kit.Neutral, "Has lied already", "Another lie would be fined"}
	if rule := r.SetRule(); !rule.Judged || rule.MostLies != 1 {
		spent.Why = "But may lie again for free"
	}
	switch {
	case claimed:
	case r.HasClaim && !v.Settings.Powers && !anyShows(r, r.Claim): // a seat's link has no history, and so no trail
		return read{certainLie, kit.Bad, "A lie, for certain", "No roller shows " + words.Face(r.Claim)}
	case lied:
		return spent
	case trail.MustLie && trail.HasLied == dmer.No && len(trail.Claims) > 0:
		return read{owesLie, kit.Neutral, "Still owes a lie", "A set without one is fined"}
	default:
		return read{}
	}
	number := words.Face(claim.Value)
	lastThrow := trail.MustLie && trail.EndsSet == dmer.Yes
	trip := v.Walk(seat, claim.Value)
	switch {
	case claim.True == dmer.No && !anyShows(r, claim.Value):
		return read{certainLie, kit.Bad, "A lie, for certain", "No roller shows " + number}
	case claim.True == dmer.No:
		return read{certainLie, kit.Bad, "A lie, for certain", "No " + number + " was left to roll"}
	case claim.True == dmer.Yes:
		return read{certainTruth, kit.Good, "True, for certain", ""}
	case trail.LatestFits == dmer.No:
		return read{misfit, kit.Warn, "Can't all be true", whyMisfit(trail, claim)}
	case lastThrow && trail.HasLied == dmer.No:
		return read{lieIsDue, kit.Warn, "Must lie now", "Or be fined for none"}
	case trail.EarlierFit == dmer.Yes && trail.LatestFits == dmer.Unknown:
		return read{needsPower, kit.Warn, "Doesn't add up", "Unless a power was used"}
	case lied:
		return spent
	case trip.End > trip.Stop && !v.WouldBeFirst(trip):
		return read{handyRide, kit.Info, "A handy number", "It just hits an elevator"}
	case lastThrow:
		return read{lastChance, kit.Neutral, "Could be true", "Fined if all these are true"}
	case len(claim.Rollers) == 1 && !claim.Doubled:
		return read{oneSource, kit.Neutral, "Could be true", "But only with the " + claim.Rollers[0].Name()}
	}
	return read{plausible, kit.Neutral, "Could be true", ""}
}

// whyMisfit says what would have been left to throw, had the earlier claims been true.
func whyMisfit(trail *dmer.Trail, claim dmer.TrailClaim) string {
	left := slices.Compact(trail.MaybeLeft.List())
	switch {
	case len(left) == 1 && !slices.Contains(claim.Rollers, left[0]):
		return "Only " + left[0].Name() + " should be left"
	case len(claim.Rollers) == 1 && !slices.Contains(left, claim.Rollers[0]):
		return claim.Rollers[0].Name() + " should be used up"
	}
	return "No " + words.Face(claim.Value) + " should be left"
}

func anyShows(r *dmer.Racer, face dmer.Face) bool {
	return slices.ContainsFunc(r.Faces[:], func(faces dmer.Faces) bool { return faces.Has(face) })
}

// stripClaim is one claim of a racer's set.
type stripClaim struct {
	Number string
	Mark   claimMark
	// Rollers are those that could have given it.
	Rollers []dmer.Roller
	Doubled bool
}

// claimMark is what is known of a claim. The stylesheet has the same words.
type claimMark string

const (
	markOpen         claimMark = "open"
	markUnchallenged claimMark = "unchallenged"
	markProved       claimMark = "proved"
	markCaught       claimMark = "caught"
	markLie          claimMark = "a lie"
)

func stripClaimOf(claim dmer.TrailClaim) stripClaim {
	c := stripClaim{words.Face(claim.Value), markUnchallenged, claim.Rollers, claim.Doubled}
	switch {
	case claim.Verdict == dmer.Open:
		c.Mark = markOpen
	case claim.Verdict == dmer.Caught:
		c.Mark = markCaught
	case claim.True == dmer.Yes:
		c.Mark = markProved
	case claim.True == dmer.No:
		c.Mark = markLie
	}
	return c
}

// sources words the rollers that could have given the claim.
func (c stripClaim) sources() string {
	names := prose.Each(c.Rollers, dmer.Roller.Name)
	if c.Doubled {
		names = append(names, "two at once")
	}
	return prose.List(names, "or")
}
