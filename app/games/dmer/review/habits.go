package review

import (
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func habits(view match.View) (found []string) {
	v := view.(*dmer.View)
	var fines, blatant, lies, caught, challenges, wrong, spared, lifts int
	var roll dmer.Face
	shows := func(seat match.Seat, claim dmer.Face) bool {
		return slices.ContainsFunc(v.Racers[seat].Faces[:], func(faces dmer.Faces) bool { return faces.Has(claim) }) || v.Racers[seat].Powers.Has(dmer.Double)
	}
	count := func(n *int, happened bool) {
		if happened {
			*n++
		}
	}
	for _, e := range v.History {
		switch f := e.Fact.(type) {
		case dmer.Threw:
			roll = f.Roll()
		case dmer.Claimed:
			count(&lies, f.Seat == v.Seat && f.Value != roll)
			count(&blatant, f.Seat == v.Seat && !shows(f.Seat, f.Value))
			count(&spared, f.Seat != v.Seat && !shows(f.Seat, f.Value))
		case dmer.Judged:
			count(&caught, f.Seat == v.Seat && f.Lied)
			count(&challenges, f.Challengers.Has(v.Seat))
			count(&wrong, f.Challengers.Has(v.Seat) && !f.Lied)
		case dmer.Paid:
			count(&fines, f.Why == dmer.ForLies)
			count(&lifts, f.Why == dmer.ForLift)
		}
	}
	note := func(holds bool, text string) {
		if holds {
			found = append(found, text)
		}
	}
	times := func(n int) string { return kit.Count(n, "time", "times") }
	note(lies == 0 && fines > 0, "You never lied, so every set was fined. One lie a set is free: keep it for a square that matters.")
	note(lies > 0 && fines >= 2, "You were fined for the wrong number of lies "+times(fines)+", "+words.Garnets(fines*dmer.LiesFine)+" that could have bought lives. Tell exactly one in each set.")
	note(blatant >= 2, "You claimed a number that none of your rollers shows "+times(blatant)+". Anyone can see that those are lies.")
	note(caught >= 3, "You were caught lying "+times(caught)+". Once you have a record, the table watches you.")
	note(wrong >= 2 && 2*wrong >= challenges, words.Number(wrong)+" of your "+words.Number(challenges)+" challenges were wrong. Most claims are true: wait for one that the rollers can't show.")
	note(challenges == 0 && spared >= 2, "You challenged nobody, although "+words.Number(spared)+" claims were numbers that their rollers can't show.")
	note(lifts >= 2 && !words.IsShort(v.Settings), "The collapse caught you "+times(lifts)+". Hanging back is safe only above the row that falls next.")
	return found
}
