package phone

import (
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/games/cycle/words"
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

func ask(p *phones.Phone) h.Node {
	own, picks := p.Hand().(hand), p.Picks()
	if own.voting() {
		return askVote(own, p.Pick)
	}
	return askChoice(own, picks, p.Pick)
}

func nameOf(own hand, seat int) string { return kit.Isolate(own.place.Players[seat].Name) }

// brief shows the target and the report, to be talked about before the choices.
func brief(p *phones.Phone, ways game.PhoneWays) h.Node {
	own := p.Hand().(hand)
	if own.voting() {
		return briefVote(ways)
	}
	opponents := prose.Each(own.opponents(), func(seat match.Seat) string { return nameOf(own, int(seat)) })
	score, meaning := reportOf(own)
	return h.Group(
		h.Section("felt hand-status", h.Aria("label", "Your secrets"), kit.Piece(own.Target),
			h.Div("grow", h.H2("hand-target", "Outscore ", kit.Name(own.place.Players[own.Target].Name), kit.Hidden(", your target"), kit.Landing("brief")),
				h.P("hint", "Your secret target"))),
		h.If(score != "", h.Section("card stack phone-report", h.Aria("label", "Your report"), h.P("figure", score), kit.Text("", meaning))),
		h.P("", "You meet "+prose.List(opponents, "and")+". Talk first."),
		kit.Button("Choose", ways.Ask, kit.Primary, kit.Big, kit.Icon(kit.IconDuel)))
}

// reportOf words the latest report, and holds it against the player's own choices if it covers just those.
func reportOf(own hand) (score, meaning string) {
	switch {
	case own.Round == 1:
		return "", ""
	case own.Report.Duels == 0:
		return "No report yet", "One comes after " + words.Duels(own.settings().NextReport(0, own.seats())) + "."
	}
	score = kit.Signed(own.Report.Score) + " after " + words.Duels(own.Report.Duels)
	if own.Report.Duels != len(own.Chose) {
		return score, "You have chosen for " + words.Duels(len(own.Chose)) + ". The rest are unplayed or not yet reported."
	}
	fresh, trusted := own.Chose[own.Squared.Duels:], 0
	for _, d := range fresh {
		trusted += own.settings().Payoff.Points(d.Choice, cycle.Cooperate)
	}
	met := prose.List(prose.Each(fresh, func(d duel) string { return nameOf(own, d.With) }), "and")
	gained := own.Report.Score - own.Squared.Score
	if gained == trusted {
		return score, "You got " + kit.Signed(gained) + " from " + met + ": just what their cooperating gives."
	}
	return score, "You got " + kit.Signed(gained) + " from " + met + ". Had they cooperated, it would be " + kit.Signed(trusted) + "."
}

func askChoice(own hand, picks []int, pick func(int)) h.Node {
	other, payoff := int(own.opponents()[len(picks)]), own.settings().Payoff
	return h.Group(
		kit.Piece(other),
		h.H2("", "Your duel with "+nameOf(own, other), kit.Landing("duel")),
		h.If(other == own.Target, kit.Badge(kit.Info, "Your target", kit.Icon(kit.IconTarget))),
		h.Div("stack phone-options", h.Range(len(words.Choices), func(i int) h.Node {
			choice := words.Choices[i]
			look := words.ChoiceLooks[choice]
			pays := kit.Signed(payoff.Points(choice, cycle.Cooperate)) + " if they cooperate, " + kit.Signed(payoff.Points(choice, cycle.Betray)) + " if they betray"
			if choice == cycle.Insure {
				pays += ". Costs " + words.Garnets(cycle.InsuranceCost) + "; you have " + strconv.Itoa(own.garnetsAfter(picks))
			}
			return h.Button("option "+string(look.Tone), func() { pick(i) }, h.Disabled(!own.Allows(append(slices.Clone(picks), i))),
				kit.Icon(look.Icon), h.Span("option-words", "", h.Strong("", look.Label+" "), h.Span("hint", pays)))
		})))
}

// briefVote offers both ways on, since a phone can't know whether there is a vote.
func briefVote(ways game.PhoneWays) h.Node {
	return h.Group(
		h.H2("", "The duels are over", kit.Landing("over")),
		h.P("", "Watch the table. There is a vote only if it asks for your code."),
		kit.Button("There is a vote", ways.Ask, kit.Big, kit.Icon(kit.IconVote)),
		kit.Button("New match", ways.NewMatch, kit.Big, kit.Icon(kit.IconAgain)))
}

func askVote(own hand, pick func(int)) h.Node {
	return h.Group(
		h.H2("", "Vote out one of the lowest scorers", kit.Landing("vote")),
		h.Div("row", h.Range(own.seats(), func(seat int) h.Node {
			return h.Button("chip", func() { pick(seat) }, kit.Hidden("Vote for "), kit.Player(seat, own.place.Players[seat].Name))
		})))
}

func recap(p *phones.Phone) string {
	own, picks := p.Hand().(hand), p.Picks()
	if own.voting() {
		return "You vote out " + nameOf(own, picks[0]) + "."
	}
	choices := prose.Each(own.duels(picks), func(d duel) string { return nameOf(own, d.With) + ": " + words.ChoiceLooks[d.Choice].Label + "." })
	return strings.Join(choices, " ")
}

func onward(p *phones.Phone) string {
	own := p.Hand().(hand)
	if own.Round >= own.rounds() {
		return "The table has my code"
	}
	return "Start round " + strconv.Itoa(own.Round+1)
}
