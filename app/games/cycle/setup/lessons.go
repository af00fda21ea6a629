package setup

import (
	"mainmatch/app/games/cycle/board"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Lessons teaches a match in rounds.
func Lessons(public match.View) []game.Lesson {
	settings := public.(*cycle.View).Settings
	if settings.Rounds == 0 {
		return nil
	}
	return []game.Lesson{{
		Title:   "Beat your secret target",
		Text:    "Each of you is given one other player to outscore. Do it, and you win a token. The lowest score of all loses.",
		Picture: func() h.Node { return kit.GameArt(cycle.Game.ID) },
	}, {
		Title:   "Meet everyone once",
		Text:    "In each duel you both choose in secret: cooperate, betray, or pay to insure against a betrayal.",
		Picture: func() h.Node { return board.PayoffTable(settings.Payoff) },
	}, {
		Title: "Talk, then choose",
		Text: "Promise what you like: nothing binds you. You are never told who did what, only your own score after every " +
			kit.Count(settings.ReportDuels(), "duel", "duels") + ".",
		Picture: func() h.Node {
			return h.Div("lesson-icons", kit.Icon(kit.IconTalk), kit.Icon(kit.IconCooperate), kit.Icon(kit.IconBetray))
		},
	}}
}
