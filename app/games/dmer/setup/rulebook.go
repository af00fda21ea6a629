package setup

import (
	_ "embed"

	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/rulebook"
	"mainmatch/rules/dmer"
)

//go:embed rulebook.md
var rulebookText string

// Rulebook is the rules as the app tells them.
var Rulebook = &game.Rulebook{
	Rules:  dmer.Game,
	Credit: "Designed by Zero for Zero's Gambit",
	Text:   rulebookText,
	Figures: map[string]func() h.Node{
		"board": func() h.Node {
			return rulebook.Figure("The path snakes up from 1. An elevator runs from its dot to its arrow, and a purple border is worth a life.",
				board.EmptyBoard(dmer.DefaultSettings(dmer.Game.UsualSeats, dmer.MaxRows)))
		},
		"powers": words.PowerReference,
		"rollers": func() h.Node {
			return h.Ul("tiles",
				rulebook.Tile(kit.IconCoin, "Coin", "0, 1"),
				rulebook.Tile(kit.IconSpinner, "Spinner", "1, 3, 5"),
				rulebook.Tile(kit.IconDice, "Dice", "1, 2, 3, 4"),
				rulebook.Tile(kit.IconLotto, "Lotto", "Bust, 2, 3, 4, 5, 6"))
		},
	},
}
