package home

import (
	"mainmatch/app/games"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// More returns the page that leads to hosting, the lab, and each game's rules and set-up.
func More(string) h.Node {
	homes := games.All()
	return h.El("main", "page page-narrow stack",
		kit.PageHeader("Rules, hosting and the lab", "#/"),
		h.Range(len(homes), func(i int) h.Node { return gameLinks(homes[i]) }),
		kit.Card("Host over chat", h.P("hint", "Paste what players send on Discord, and copy out what each may be told."),
			h.Div("row", h.Range(len(homes), func(i int) h.Node {
				return kit.LinkButton("Host "+homes[i].Rules.Title, "#/host/"+homes[i].Rules.ID, kit.Icon(kit.IconTalk))
			}))),
		linkCard("#/lab", kit.IconFlask, "Balance lab", "Is a set-up fair? Let bots play it thousands of times."))
}

func gameLinks(offered *game.Home) h.Node {
	return kit.Card(offered.Rules.Title, h.Div("row",
		gameLink(offered, "Rules", "rules", kit.IconBook),
		gameLink(offered, "Learn to play", "learn", kit.IconLearn),
		gameLink(offered, "Pick the bots", "solo", kit.IconBot)))
}

func gameLink(offered *game.Home, label, route string, icon kit.IconName) h.Node {
	return kit.LinkButton(label, "#/"+route+"/"+offered.Rules.ID, namedFor(offered, label), kit.Icon(icon))
}

// namedFor tells a control from its twin for the other game.
func namedFor(offered *game.Home, label string) h.Node {
	return h.Aria("label", label+": "+offered.Rules.Title)
}
