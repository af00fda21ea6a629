package show

import (
	"strconv"

	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

var (
	worths = "A garnet counts 1, a token " + strconv.Itoa(season.TokenWorth) + ", a clear opal " + strconv.Itoa(season.ClearOpalWorth) +
		" and an opal " + strconv.Itoa(season.OpalWorth) + ", but no stake counts more than " + strconv.Itoa(season.MostStaked) + "."
	backingRule = "Each of the others may back one of the two. That counts " + strconv.Itoa(season.BackerWeight) +
		", and they may add up to " + strconv.Itoa(season.MostAdded) + " garnets."
	juryRule  = "All the others are the jury, and count " + strconv.Itoa(season.BackerWeight) + " each."
	finalRule = "The middle of the race starts with " + strconv.Itoa(season.FinalLead) + ", and both put up all that they hold."
)

// pleaRules spells them out where they are new, and otherwise keeps them a tap away.
func pleaRules(c *season.Climax) h.Node {
	steps := []string{"Both may put up what they hold. " + worths, backingRule, "The one with more stays. " + tieRule(c)}
	if c.Form == season.ByJury {
		steps = []string{finalRule + " " + worths, juryRule, "The one with more wins the season. " + tieRule(c)}
	}
	list := h.Ol("show-rules", h.Range(len(steps), func(i int) h.Node { return h.Li("", h.Text(steps[i])) }))
	switch {
	case c.Form == season.ByJury:
		return list
	case c.Episode == 1:
		return h.Group(list, houseRuling())
	}
	return kit.Disclosure("How a plea works", h.Div("stack", list, houseRuling()))
}

func rules() h.Node {
	return kit.Disclosure("Who leaves, and what counts", h.Div("stack",
		h.P("", "In Prisoner's Cycle the Candidate picks an opponent among those who won no token, who starts with their lead in points. In DMER first and last are at risk."),
		h.P("", "Each of the two turns to one player, and puts up what they will, for good. "+worths+" "+backingRule+
			" The one with more stays, and on a tie the Candidate or the last leaves."),
		h.P("", "In the final, the middle of a race of three meets the richer of the other two. "+finalRule+" "+juryRule),
		houseRuling()))
}

func houseRuling() h.Node {
	return h.P("hint", "The designers name a Death Match without describing it, so this is ours. ", kit.HouseRuling())
}

// tieRule says beforehand what a tie would mean.
func tieRule(c *season.Climax) string {
	first := c.Sides[0].Who
	verbs := [2]string{"leave", "leaves"}
	if c.Form == season.ByJury {
		first = c.Sides[1].Who
		verbs = [2]string{"win", "wins"}
	}
	if first == c.Me {
		return "On a tie, you " + verbs[0] + "."
	}
	return "On a tie, " + c.Names().Object(first) + " " + verbs[1] + "."
}
