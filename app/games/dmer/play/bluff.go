package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/table"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func bluffPanel(s situation) panel {
	v := s.view
	switch {
	case s.deciding() && s.Solo():
		return soloBluff(s)
	case s.live() && s.Private() && !s.Solo():
		return privateLook(s)
	case !s.live() || s.Next != match.NoSeat:
		return panel{Title: "The claims", Lead: racersThrow(v)}
	case s.Humans&v.Racing() == match.Nobody:
		return panel{
			Title: "Only bots are still racing", Focus: s.focus("watch"),
			Other: button{"Watch this turn", play(match.Close{})}, Next: button{"Skip to the result", ask(table.SkipToResult{})},
		}
	}
	var footnote string
	if home := s.Humans &^ v.Racing(); home != match.Nobody && s.Losers != match.Nobody {
		footnote = words.NarratorOf(v).List(home) + " can heckle, and predict who comes last."
	}
	return panel{
		Title: "Who is lying?", Focus: s.focus("together"), Footnote: footnote,
		Lead: "Tap a card to challenge it.", Challenging: true,
		Next: button{"Show the verdicts", play(match.Close{})}, Looks: lookers(s),
	}
}

// racersThrow is ownThrow for a viewer who may not be racing.
func racersThrow(v *dmer.View) string {
	if v.Own == nil || !v.Me().Racing() {
		return ""
	}
	return words.OwnThrow(v)
}

func privateLook(s situation) panel {
	v := s.view
	p := panel{
		Title: "Your private look", Focus: s.focus("look"), Lead: racersThrow(v), Lines: words.News(v),
		Next: button{"Done", finish()}, Footnote: "Challenges come next, on the shared screen.",
	}
	if v.Lookers().Has(v.Seat) {
		p.Footnote += " You look every turn, so nobody can tell when you use your power."
	}
	return withOrders(s, p)
}

func soloBluff(s situation) panel {
	v := s.view
	p := panel{Title: "Who is lying?", Focus: s.focus("bluff"), Lead: words.OwnThrow(v), Lines: words.News(v), Next: button{"Done", finish()}}
	if v.Me().Challenging == match.NoSeat {
		p.Challenging = true
		p.Other = button{"Challenge nobody", finish()}
		p.Next = button{}
	}
	if v.Challengers(v.Seat) != match.Nobody {
		p.Alarm = " You are challenged!"
	}
	if lifeWouldHelp(v) {
		p.Rescue = "With no life, you " + words.Penalty(v.Race, v.Seat) + "."
	}
	return withOrders(s, p)
}
