package room

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

func predictions(now table.Screen, parts *game.Play) string {
	basics := now.View.Common()
	var made, right []string
	for _, p := range now.Party.Predictions {
		made = append(made, kit.Isolate(basics.Name(p.Seat))+" says "+kit.Isolate(basics.Name(p.Loser)))
		if basics.Phase == match.Over && parts.Series.Lost(now.View, p.Loser) {
			right = append(right, kit.Isolate(basics.Name(p.Seat)))
		}
	}
	switch {
	case made == nil:
		return ""
	case basics.Phase != match.Over:
		return "Who loses? " + prose.List(made, "and") + "."
	case right == nil:
		return "Nobody saw that coming: every prediction was wrong."
	case len(right) == 1:
		return right[0] + " called it."
	}
	return right[0] + " called it first, and then " + prose.List(right[1:], "and") + "."
}

// Predictor asks which friend predicts, and then whom.
func Predictor(now table.Screen, ask func(table.Request), done func()) h.Node {
	return kit.Dialog("Predict who loses", done, &predictor{now: now, ask: ask, done: done, seat: match.NoSeat})
}

type predictor struct {
	app.Compo
	now  table.Screen
	ask  func(table.Request)
	done func()
	seat match.Seat
}

func (p *predictor) Render() app.UI {
	chips := func(label string, group match.Group, pressed match.Seat, pick func(match.Seat)) h.Node {
		seats := group.Seats()
		return h.Group(h.P("label", label), h.Div("row", h.Role("group"), h.Aria("label", label), h.Range(len(seats), func(i int) h.Node {
			return kit.Chip(seats[i] == pressed, func() { pick(seats[i]) }, kit.Player(int(seats[i]), p.now.View.Common().Name(seats[i])))
		})))
	}
	return h.Div("stack", h.P("hint", "It is said aloud, and can be changed. The glory goes to whoever called it first."),
		chips("Who is predicting?", p.now.Humans, p.seat, func(seat match.Seat) { p.seat = seat }),
		h.If(p.seat != match.NoSeat, chips("Who will lose?", p.now.Losers.Without(p.seat), match.NoSeat, func(loser match.Seat) {
			p.done()
			p.ask(table.Predict{Seat: p.seat, Loser: loser})
		})))
}
