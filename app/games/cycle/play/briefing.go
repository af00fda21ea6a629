package play

import (
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// drawBriefing shows a friend their target, and nothing to decide: the talk comes first.
func (c *screen) drawBriefing() h.Node {
	v := c.now.view
	target := playerOf(v, v.Own.Target)
	return game.ForViewer(v.Seat, h.Section("felt stack briefing",
		h.P("eyebrow", "Your secret target"),
		kit.Piece(int(target.Seat)),
		h.H2("", "", kit.Name(target.Name), kit.Landing("briefing")),
		h.P("", "Score more than "+kit.Isolate(target.Name)+" to win. Someone else is out to beat you, and you don't know who."),
		kit.Button("Done", c.asks(table.EndLook{}), kit.Primary, kit.Big)))
}
