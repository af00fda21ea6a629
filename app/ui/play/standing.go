package play

import (
	"time"

	"mainmatch/app/progress"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/saves"
	"mainmatch/rules/match"
)

// standingNote says why a solo match does not count, if it doesn't. claimed is called once the player has made it theirs.
func standingNote(m *match.Match, standing progress.Standing, claimed func()) h.Node {
	note := func(badge, words string, nodes ...h.Node) h.Node {
		return h.Div("match-standing", kit.Badge(kit.Info, badge), h.P("hint", words), h.Group(nodes...))
	}
	switch {
	case standing == progress.Guest:
		return note("Imported", "It adds nothing to your results, streak or season.", kit.Button("It's mine", func() {
			if saves.Progress.Claim(m, time.Now()) == nil {
				claimed()
			}
		}, kit.Quiet))
	case standing == progress.DayIsDone:
		return note("Practice", "Your other attempt at this day ended first, and counts.")
	case standing == progress.Practice && m.Date != "":
		return note("Practice", "Only your first attempt at a day counts.")
	}
	return nil
}
