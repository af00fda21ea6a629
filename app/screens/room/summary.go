// Package room is what friends see together: the evening, the predictions and the second screen.
package room

import (
	"strconv"

	"mainmatch/app/party"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// Summary shows the predictions and, once the match is over, the evening's score.
func Summary(now table.Screen, parts *game.Play, scores []party.Score) h.Node {
	basics := now.View.Common()
	over := basics.Phase == match.Over && len(scores) > 1
	return h.Div("stack party-summary", kit.Text("hint center", predictions(now, parts)),
		h.When(over, func() h.Node {
			return kit.Card("The evening, after "+kit.Count(now.Party.Matches+1, "match", "matches"),
				h.Ol("evening", h.Range(len(scores), func(i int) h.Node {
					s := scores[i]
					return h.Li("", h.ClassIf(s.Points == scores[0].Points, "leads"), kit.Player(int(s.Seat), basics.Name(s.Seat)),
						h.Span("hint", kit.Signed(s.Gained)), h.Strong("figure", strconv.Itoa(s.Points)))
				})),
				h.P("hint", "A point for not losing, and another for a token or an opal. ", kit.HouseRuling()))
		}))
}
