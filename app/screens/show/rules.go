package show

import (
	"strconv"

	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

var (
	worths = "A token counts " + strconv.Itoa(season.TokenWorth) + ", a clear opal " + strconv.Itoa(season.ClearOpalWorth) +
		" and an opal " + strconv.Itoa(season.OpalWorth) + "."
	backingRule = "Each of the others may back one of the two. That counts 1, and they may add up to " + strconv.Itoa(season.MostAdded) + " garnets."
	finalRule   = "The middle of the race starts with " + strconv.Itoa(season.FinalLead) + ", and both put up all that they hold."
)

// worthsIn says what those prizes count for that either of the two holds.
func worthsIn(c *season.Climax) (text string) {
	first, second := c.Held[c.Sides[0].Who], c.Held[c.Sides[1].Who]
	add := func(held int, prize string, worth int) {
		if held > 0 {
			text += " " + prize + " counts " + strconv.Itoa(worth) + "."
		}
	}
	add(first.Tokens+second.Tokens, "A token", season.TokenWorth)
	add(first.ClearOpals+second.ClearOpals, "A clear opal", season.ClearOpalWorth)
	add(first.Opals+second.Opals, "An opal", season.OpalWorth)
	return text
}

func rules() h.Node {
	return kit.Disclosure("Who leaves, and what counts", h.Div("stack",
		h.P("", "In Prisoner's Cycle the Candidate picks an opponent among those who won no token, who starts with their lead in points. In DMER first and last are at risk."),
		h.P("", "Each of the two turns to one player, and puts up what they will, for good. "+worths+" "+backingRule+
			" The one with more stays, and on a tie the Candidate or the last leaves."),
		h.P("", "In the final, the middle of a race of three meets the richer of the other two. "+finalRule+" All the others are the jury, and count 1 each."),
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
