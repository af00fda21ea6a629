package review

import (
	"strconv"

	"mainmatch/app/games/cycle/words"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func habits(view match.View) (found []string) {
	v := view.(*cycle.View)
	own, verdicts := v.Own, v.Notebook().Verdicts
	var bystanders, wasted, unguarded int
	for _, seat := range own.Opponents {
		switch choice := own.Duels[seat].Choice; {
		case choice == cycle.Betray && seat != own.Target:
			bystanders++
		case choice == cycle.Insure && verdicts[seat] == cycle.Cooperated:
			wasted++
		case choice == cycle.Cooperate && verdicts[seat] == cycle.Betrayed:
			unguarded++
		}
	}
	note := func(holds bool, text string) {
		if holds {
			found = append(found, text)
		}
	}
	over, skipped := v.Result != nil, len(v.Players)-1-len(own.Opponents)
	note(over && !v.Result.Tokens.Has(v.Seat) && own.Duels[own.Target].Choice != cycle.Betray, "You never hurt your target. Level is not enough: only beating them wins a token.")
	note(over && skipped > len(v.Players)/4, "You left "+words.Duels(skipped)+" unplayed. Most pay both players, and your target kept collecting.")
	note(bystanders >= 3, "You betrayed "+strconv.Itoa(bystanders)+" players who were not your target. Each gains little, and gives one more victim a reason to warn the rest.")
	note(wasted >= 2, "You insured against "+strconv.Itoa(wasted)+" players who played fair. Keep the garnets for those you have been warned about.")
	note(unguarded >= 2 && own.Garnets > 0, "You were betrayed "+strconv.Itoa(unguarded)+" times without Insurance, and had garnets to spare.")
	return found
}
