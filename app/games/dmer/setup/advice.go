package setup

import (
	"cmp"
	"slices"

	"mainmatch/app/games/dmer/words"
	"mainmatch/app/solo"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// teachWith lets a rung's own advice go before that on the basic rules, which the first rung alone gets.
func teachWith(first func(*dmer.View) solo.Advice) func(match.View) solo.Advice {
	return func(view match.View) solo.Advice {
		v := view.(*dmer.View)
		if v.Me().Place == 1 {
			return solo.Advise("You came first, which loses.", "The race goes on, to find who comes last.", "")
		} else if !v.Me().Racing() {
			return solo.Advise("You are safely home.", "The race goes on, to find who comes last.", "")
		}
		teach := first
		if first == nil {
			teach = teachRules
		}
		if a := teach(v); a.Title != "" {
			a.Opening = v.Turn <= 1
			return a
		}
		return teachPlace(v)
	}
}

func teachRules(v *dmer.View) solo.Advice {
	switch turn := &v.Own.Turn; {
	case v.Phase == dmer.PhaseBluff:
		return teachChallenge(v)
	case turn.Threw():
		return teachClaim(v)
	case v.Turn == 1:
		return solo.Advise("Race for the middle.", "First and last both lose. Throw any roller: only you see what it shows.", ".roller")
	case v.Turn == 2:
		return solo.Advise("Each roller is thrown once.", "Then all four come back. That is a set, and it must hold exactly one lie.", "")
	case v.Own.Asking != match.Nobody:
		return teachDeals(v)
	}
	return solo.Advice{}
}

func teachClaim(v *dmer.View) solo.Advice {
	if v.Turn == 1 {
		return solo.Advise("You walk what you claim,", "true or not. Green is the truth, and each claim shows where it lands you.", ".claim.is-true")
	}
	if set := v.Set(); set.OwesLie() && set.Throws <= 1 && len(v.Claims()) > 1 {
		return solo.Advise("You owe a lie.", "This is the set's last throw, and a set without a lie costs "+words.Garnets(dmer.LiesFine)+".", "")
	}
	for _, claim := range v.Claims() {
		if trip := v.Course(dmer.Claim{Value: claim}); trip.End > trip.Stop && v.Turn <= 5 {
			return solo.Advise("▲ is an elevator.", "Claim "+words.Face(claim)+" and you ride from "+words.Number(trip.Stop)+" to "+words.Number(trip.End)+". But mind: first place loses.", "")
		}
	}
	return solo.Advice{}
}

func teachChallenge(v *dmer.View) solo.Advice {
	penalty := words.Penalty(v.Race, v.Seat)
	if challenged := v.Challengers(v.Seat) != match.Nobody; challenged && v.Own.Turn.Lying() {
		return solo.Advise("You are challenged, and you lied.", "So you will "+penalty+".", "")
	} else if challenged {
		return solo.Advise("You told the truth,", "so whoever challenged you takes the penalty.", "")
	}
	if v.Turn == 1 {
		return solo.Advise("Tap a card to challenge it.", "A liar is penalised. If it was true, you "+penalty+".", "")
	}
	var misfit, handy solo.Advice
	for seat := range v.Racing().Without(v.Seat).All() {
		trail, name, r := v.Trail(seat), kit.Isolate(v.Name(seat)), &v.Racers[seat]
		if !r.HasClaim || len(trail.Claims) == 0 {
			continue
		}
		switch trip := v.Walk(seat, r.Claim); {
		case trail.Claims[len(trail.Claims)-1].True == dmer.No:
			return solo.Advise(name+" is lying.", "Nothing in their hand could show "+words.Face(r.Claim)+", so that challenge can't fail.", "")
		case trail.LatestFits == dmer.No:
			misfit = solo.Advise(name+" has lied, now or before.", "Each roller is thrown once a set, and those claims don't fit them.", "")
		case trip.End > trip.Stop:
			handy = solo.Advise(name+" has a handy number.", "It hits the elevator on "+words.Number(trip.Stop)+". Luck, or a lie?", "")
		}
	}
	if v.Me().Lives == 0 && misfit.Title == "" {
		return solo.Advise("You have no life left.", "After a wrong challenge you "+penalty+".", "")
	}
	return cmp.Or(misfit, handy)
}

// lastTurnOfDeals is the last in which deals are taught. A claim, a challenge and any later turn need advice of their own.
const lastTurnOfDeals = 3

func teachDeals(v *dmer.View) solo.Advice {
	switch ledger := v.Deals(); {
	case v.Phase != dmer.PhaseRoll || v.Own.Turn.Threw() || v.Turn > lastTurnOfDeals:
	case v.Own.Asking != match.Nobody:
		return solo.Advise("A deal is on offer.", "Tap it to answer, or just play on. Nothing binds either of you, but they remember.", ".speech")
	case len(ledger) == 0:
		return solo.Advise("Rivals can be bargained with.", "Tap a piece and offer a truce, so you can lie with one doubter fewer.", "")
	}
	return solo.Advice{}
}

func teachPower(v *dmer.View) solo.Advice {
	if p := v.Me().Powers.First(); v.Turn <= 2 {
		return solo.Advise("You hold "+p.Name()+".", p.Text(), "")
	}
	return solo.Advice{}
}

// teachPlace says what matters from where the viewer stands.
func teachPlace(v *dmer.View) solo.Advice {
	order := v.Standings()
	square := v.Me().Square
	if v.Phase == dmer.PhaseBluff {
		square = v.Course().End
	}
	switch {
	case v.Flipped:
		return solo.Advise("First place is taken.", "Now only the last one loses, so run for the finish.", "")
	case v.Turn == v.Settings.LastTurn():
		return solo.Advise("The last turn.", "The last row falls, and the pieces are placed as they stand. End between the others.", "")
	case v.NextCollapse() == v.Turn && square < v.Lowest()+dmer.RowLength:
		return solo.Advise("Your row falls after this turn.", "Anyone still below "+words.Number(v.Lowest()+dmer.RowLength)+" is lifted there, and fined "+words.Garnets(dmer.LiftFine)+".", "")
	case v.Racers[order[0]].Square == 0:
		return solo.Advise("Everyone is level.", "First and last both lose, so aim for the middle.", "")
	case order[0] == v.Seat:
		return solo.Advise("You are in front, which loses.", wayOut(v, "lowest", slices.MinFunc[[]dmer.Roller], "A low claim lets the others pass, since you walk what you claim."), "")
	case order[len(order)-1] == v.Seat:
		return solo.Advise("You are last, which loses.", wayOut(v, "highest", slices.MaxFunc[[]dmer.Roller], "A high claim catches you up, since you walk what you claim."), "")
	}
	return solo.Advise("You are in the pack.", "Only first and last lose, so keep pace, and let someone else finish first.", "")
}

// wayOut names the roller in hand whose faces are the most extreme on average, if there is still one to choose.
func wayOut(v *dmer.View, extreme string, pick func([]dmer.Roller, func(a, b dmer.Roller) int) dmer.Roller, byClaim string) string {
	switch {
	case v.Phase == dmer.PhaseBluff:
		return "The claims are not walked yet: each card shows where its racer is heading."
	case v.Own.Turn.Threw() || v.Own.Hand.Len() < 2:
		return byClaim
	}
	roller := pick(v.Own.Hand.List(), func(a, b dmer.Roller) int { return cmp.Compare(meanRoll(v, a), meanRoll(v, b)) })
	return "Of your rollers, the " + roller.Name() + " throws " + extreme + " on average."
}

func meanRoll(v *dmer.View, roller dmer.Roller) float64 {
	faces, sum := v.Own.Pool(v.Me(), roller).List(), 0
	for _, face := range faces {
		if face != dmer.Bust {
			sum += int(face)
		}
	}
	return float64(sum) / float64(len(faces))
}
