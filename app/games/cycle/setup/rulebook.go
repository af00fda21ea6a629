package setup

import (
	_ "embed"

	"mainmatch/app/games/cycle/board"

	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/rulebook"
	"mainmatch/rules/cycle"
)

//go:embed rulebook.md
var rulebookText string

// Rulebook is the rules as the app tells them.
var Rulebook = &game.Rulebook{
	Rules:  cycle.Game,
	Credit: "Designed by elara for The Genius Puzzler",
	Text:   rulebookText,
	Figures: map[string]func() h.Node{
		"ring": func() h.Node {
			return rulebook.Figure("Each arrow points at a player's target. A, C and E beat theirs and win a Token of Life. F is lowest.",
				board.ExampleRing())
		},
		"choices": func() h.Node {
			return h.Ul("tiles",
				rulebook.Tile(kit.IconCooperate, "Cooperate", "Good for both of you, if they do the same."),
				rulebook.Tile(kit.IconBetray, "Betray", "Pays best against someone who trusted you."),
				rulebook.Tile(kit.IconInsure, "Insure", "Cooperates, but betrays a betrayer right back."))
		},
		"payoff": func() h.Node { return board.PayoffTable(cycle.DefaultPayoff()) },
		"report": func() h.Node {
			return rulebook.Figure("You cooperated four times and hoped for 8. One of these four betrayed you, but which?",
				h.Div("row report-figure", h.Range(4, func(i int) h.Node { return kit.Piece(i + 1) }),
					kit.Icon(kit.IconArrow), h.Span("figure", "4 points")))
		},
	},
}
