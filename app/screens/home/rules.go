package home

import (
	"mainmatch/app/games"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/rulebook"
)

// Rules shows a game's rules, with links to those of all games.
func Rules(book *game.Rulebook) h.Node {
	all := games.All()
	return h.El("main", "page page-narrow stack",
		kit.PageHeader("The rules", "#/"),
		h.Nav("row", h.Aria("label", "Rulebooks"), h.Range(len(all), func(i int) h.Node {
			return kit.LinkButton(all[i].Rules.Title, "#/rules/"+all[i].Rules.ID, h.If(all[i].Rulebook == book, h.Aria("current", "page")))
		})),
		kit.Card(book.Rules.Title, rulebook.Body(book)),
		kit.Actions(kit.LinkButton("Set up a match", "#/new/"+book.Rules.ID, kit.Primary)))
}
