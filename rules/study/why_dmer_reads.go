package study

import (
	"fmt"
	"slices"
	"strings"

	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A read is what the viewer had to go on beyond the board: a rival's earlier claims, what was said, and what was promised.
// Each is a sentence with a space after it, or is empty.

// trailRead gives the strongest thing that a rival's claims say for a challenge of this turn's, or against one.
func trailRead(v *dmer.View, seat match.Seat, suspicious bool) string {
	trail, name := v.Trail(seat), v.Name(seat)
	if len(trail.Claims) == 0 || !canShow(&v.Racers[seat], v.Racers[seat].Claim) {
		return ""
	}
	latest, rule := trail.Claims[len(trail.Claims)-1], v.Racers[seat].SetRule()
	switch {
	case suspicious && latest.True == dmer.No:
		return fmt.Sprintf("Nothing that %s had left to throw shows %s. ", name, latest.Value)
	case suspicious && trail.LatestFits == dmer.No:
		return fmt.Sprintf("%s's claims of %s could not all be true. ", name, listed(standingClaims(trail)))
	case suspicious && trail.MustLie && trail.EndsSet == dmer.Yes && trail.HasLied != dmer.Yes && trail.EarlierFit == dmer.Yes:
		return fmt.Sprintf("It was %s's last throw of a set that needs a lie, and none had shown yet. ", name)
	case suspicious:
	case latest.True == dmer.Yes:
		return fmt.Sprintf("%s's %s was certainly true. ", name, latest.Value)
	case trail.HasLied == dmer.Yes && rule.Judged && rule.LeastLies > 0:
		return fmt.Sprintf("%s had already told this set's lie. ", name)
	case trail.AllFit == dmer.Yes && len(standingClaims(trail)) > 1:
		return fmt.Sprintf("%s's claims of %s could all be true. ", name, listed(standingClaims(trail)))
	}
	return ""
}

// standingClaims lists a set's claims, but for the lies that have been shown up.
func standingClaims(trail dmer.Trail) (values []string) {
	for _, claim := range trail.Claims {
		if shown := claim.Verdict == dmer.Caught || claim.RollKnown && claim.Roll != claim.Value; !shown {
			values = append(values, claim.Value.String())
		}
	}
	return values
}

func listed(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// remarkRead gives the latest thing that the viewer heard about a rival's claim in this turn.
func remarkRead(v *dmer.View, seat match.Seat) string {
	for _, e := range slices.Backward(v.History) {
		if began, ok := e.Fact.(match.Began); ok && began.Phase == dmer.PhaseRoll {
			break
		}
		acted, _ := e.Fact.(match.Acted)
		said, _ := acted.Move.(dmer.Remark)
		if aloud, ok := acted.Move.(dmer.Announce); ok {
			said = aloud.To(v.Seat)
		}
		switch {
		case acted.Seat == v.Seat:
		case said.Says == dmer.Suspect && said.About == seat:
			return v.Name(acted.Seat) + " had called " + v.Name(seat) + "'s claim a lie. "
		case acted.Seat != seat:
		case said.Says == dmer.ClaimTrue:
			return v.Name(seat) + " had said that the claim was true. "
		case said.Says == dmer.LeaveIt:
			return v.Name(seat) + " had said that the claim was a lie. "
		case said.Says == dmer.Dare:
			return v.Name(seat) + " had dared you to challenge. "
		}
	}
	return ""
}

// promiseRead gives a promise of the viewer's that a challenge of a rival would break or keep.
func promiseRead(v *dmer.View, seat match.Seat) string {
	for _, p := range v.Deals().Between(v.Seat, match.NoSeat) {
		switch {
		case p.Fate != deal.Open:
		case p.Kind == deal.Truce && p.To == seat:
			return "You had promised not to challenge " + v.Name(seat) + ". "
		case p.Kind == deal.Challenge && p.About == seat:
			return "You had promised " + v.Name(p.To) + " to challenge " + v.Name(seat) + ". "
		}
	}
	return ""
}

// truceRead names those who have promised to leave the viewer's claim alone.
func truceRead(v *dmer.View) string {
	var bound match.Group
	for _, p := range v.Deals().Between(match.NoSeat, v.Seat) {
		if p.Kind == deal.Truce && p.Fate == deal.Open {
			bound = bound.With(p.By)
		}
	}
	var names []string
	for seat := range bound.All() {
		names = append(names, v.Name(seat))
	}
	if names == nil {
		return ""
	}
	return listed(names) + " had promised not to challenge you. "
}

// debtRead says what the viewer had promised to pay a player.
func debtRead(v *dmer.View, seat match.Seat) string {
	for _, p := range v.Deals().Between(v.Seat, seat) {
		if p.Kind.Pays() && p.Fate == deal.Open {
			return fmt.Sprintf("You had promised %s %d, and a promise binds nobody. ", v.Name(seat), p.Amount)
		}
	}
	return ""
}
