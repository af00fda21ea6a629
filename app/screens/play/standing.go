package play

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/screens/saves"
	"mainmatch/app/solo"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// standingNote says why a solo match does not count, if it doesn't. claimed is called once the player has made it theirs.
func standingNote(m *match.Match, standing solo.Standing, claimed func()) h.Node {
	note := func(badge, words string, nodes ...h.Node) h.Node {
		return h.Div("match-standing", kit.Badge(kit.Info, badge), h.P("hint", words), h.Group(nodes...))
	}
	switch {
	case standing == solo.Guest:
		return note("Imported", "It adds nothing to your results, streak or season.", &claim{match: m, claimed: claimed})
	case standing == solo.Overtaken:
		return note("Practice", "Another version of this match ended first, and counts.")
	case standing == solo.Practice && m.Date != "":
		return note("Practice", "Only your first attempt at a day counts.")
	}
	return nil
}

// claim asks before it counts an imported match, since that can't be taken back.
type claim struct {
	app.Compo
	match   *match.Match
	claimed func()
	asking  bool
}

func (c *claim) Render() app.UI {
	dismiss := func() { c.asking = false }
	effect := "It will count in your results"
	switch c.match.Kind {
	case match.KindEpisode:
		effect += ", and its season will be “Your season”"
	case match.KindDaily:
		effect += " and your streak, unless you have finished that day's match already"
	}
	return h.Div("", kit.Button("It's mine", func() { c.asking = true }, kit.Quiet),
		h.If(c.asking, kit.Dialog("Did you play this match?", dismiss, h.P("", effect+". That can't be undone."),
			kit.Actions(kit.Button("No", dismiss), kit.Button("Yes, count it", func() {
				dismiss()
				if saves.Progress.Claim(c.match, time.Now()) == nil {
					c.claimed()
				}
			}, kit.Primary)))))
}
