package board

import (
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
)

// PayoffTable shows what each choice scores against each other.
func PayoffTable(payoff cycle.Payoff) h.Node { return part.Of(payoff, drawPayoff) }

func drawPayoff(payoff cycle.Payoff) h.Node {
	heading := func(scope string, choice cycle.Choice) h.Node {
		look := words.ChoiceLooks[choice]
		return h.Th(string(look.Tone), "", h.Attr("scope", scope), kit.Icon(look.Icon), h.Span("", look.Label))
	}
	return h.Table("payoff",
		h.El("caption", "hint", h.Text("Your points, with theirs in brackets")),
		h.El("thead", "", h.Tr("",
			h.Th("payoff-corner", "", h.Attr("scope", "col"), h.Span("", "They"), h.Span("", "You")),
			h.Range(len(words.Choices), func(i int) h.Node { return heading("col", words.Choices[i]) }))),
		h.El("tbody", "", h.Range(len(words.Choices), func(row int) h.Node {
			mine := words.Choices[row]
			return h.Tr("", heading("row", mine), h.Range(len(words.Choices), func(column int) h.Node {
				theirs := words.Choices[column]
				score := payoff.Points(mine, theirs)
				return h.Td("", h.ClassIf(score < 0, "payoff-loss"), h.Strong("", kit.Signed(score)),
					h.Span("hint", " ("+kit.Signed(payoff.Points(theirs, mine))+")"))
			}))
		})))
}

// PayoffCard draws the payoffs with what they mean.
func PayoffCard(payoff cycle.Payoff) h.Node {
	return h.Group(PayoffTable(payoff),
		h.P("hint", "Insure costs "+words.Garnets(cycle.InsuranceCost)+". The figures are a ", kit.HouseRuling()))
}
