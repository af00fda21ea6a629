// Package truth is the screen that turns an ended match's cards over, beat by beat. What it shows is each game's own.
package truth

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/screens/saves"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// Screen returns the truth of the saved match with an id, as its address spells it.
func Screen(id string) h.Node {
	return saves.Open(id, func(content store.Content) h.Node {
		m := content.Match
		switch {
		case m == nil:
			return withheld("#/record/"+id, "A read-only record holds no secrets to turn over.")
		case m.Phase() != match.Over:
			return withheld("#/match/"+id, "The cards stay face down until the match is over.")
		case spoilsTheDaily(m):
			return withheld("#/match/"+id, "This would give away a daily match that you have yet to finish.",
				kit.LinkButton("Play the daily match", "#/daily", kit.Primary, kit.Icon(kit.IconPlay)))
		}
		me := match.NoSeat
		if humans := m.Setup().Humans(); humans.Len() == 1 && m.Mode != match.Host && content.Owner != store.Guest {
			me = humans.First()
		}
		return &door{match: m, me: me}
	})
}

// spoilsTheDaily reports whether a match has the luck of a day that the player has yet to finish, and is not their own attempt at it.
func spoilsTheDaily(m *match.Match) bool {
	days := saves.Progress.Days
	return m.Date >= device.Today() && !days.Day(m.Date).Over && !days.Counts(m)
}

func withheld(back, why string, ways ...h.Node) h.Node {
	return h.El("main", "page page-narrow stack", kit.PageHeader("The truth", back), kit.Notice(kit.Info, why, ways...))
}

// door asks before it opens other people's secrets. Until then none is worked out.
type door struct {
	app.Compo
	match *match.Match
	// me is the one human of a match that was played here, or NoSeat.
	me match.Seat
}

func (d *door) Render() app.UI {
	if d.me != match.NoSeat || saves.SecretsOpen(d.match.ID) {
		return &show{match: d.match, me: d.me}
	}
	back := saves.Href("match", d.match.ID)
	return h.El("main", "page truth", kit.PageHeader("The truth", back),
		h.Section("felt truth-beat truth-door", kit.Icon(kit.IconEye), h.H2("", "Open everyone's secrets?"),
			h.P("", "This shows what the players kept from each other, so ask them first. What has been seen can't be unseen."),
			h.P("hint", "It leaves out secret garnets. “Look back” has those too, and will not ask again.")),
		h.Div("truth-keys",
			kit.Button("Open all secrets", func() { saves.OpenSecrets(d.match.ID) }, kit.Primary, kit.Big, kit.Icon(kit.IconEye))),
		h.Div("truth-keys", kit.LinkButton("Keep them closed", back, kit.Quiet)))
}
