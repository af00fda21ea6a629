package setup

import (
	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Lessons teaches a short race.
func Lessons(public match.View) []game.Lesson {
	v := public.(*dmer.View)
	if !words.IsShort(v.Settings) {
		return nil
	}
	return []game.Lesson{{
		Title:   "First and last both lose",
		Text:    "Race for the middle. Stop on an arrow to ride it. The bottom row falls every " + kit.Count(v.Settings.RowTurns(), "turn", "turns") + ", and lifts whoever is on it, for a fine.",
		Picture: func() h.Node { return board.Board(v) },
	}, {
		Title:   "Roll in secret, claim what you like",
		Text:    "You move by what you claim. Use each of your four rollers once, and then get them all back. Lie exactly once in those four, or pay a fine.",
		Picture: drawRollers,
	}, {
		Title:   "Call the liar",
		Text:    "Anyone can challenge a claim. Whoever is wrong loses a life and stays put or, with none left, jumps two rows towards first place.",
		Picture: func() h.Node { return h.Div("lesson-icons", kit.Icon(kit.IconEye), kit.Icon(kit.IconChallenge)) },
	}}
}

func drawRollers() h.Node {
	return h.Div("lesson-icons", h.Range(int(dmer.RollerKinds), func(i int) h.Node { return kit.Icon(kit.IconName(dmer.Roller(i).String())) }))
}
