// Package room is what friends see together: the evening, the predictions and the second screen.
package room

import (
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/party"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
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

// TalkTimer counts down to the end of the talk. It only says so, and ends nothing.
func TalkTimer(ends time.Time) h.Node { return &talkTimer{Ends: ends.Unix()} }

type talkTimer struct {
	app.Compo
	Ends int64
	left int64
}

func (t *talkTimer) CompoID() string { return strconv.FormatInt(t.Ends, 10) }

func (t *talkTimer) OnMount(ctx app.Context) {
	t.left = t.Ends - time.Now().Unix()
	if t.left > 0 {
		ctx.After(time.Second, t.OnMount)
	}
}

func (t *talkTimer) Render() app.UI {
	text := "Time: no more talk"
	if t.left > 0 {
		text = fmt.Sprintf("Talk %d:%02d", t.left/60, t.left%60)
	}
	return h.Span("match-clock", text, h.Role("timer"), h.ClassIf(t.left <= hurrySeconds, "hurry"), kit.Icon(kit.IconClock))
}

// hurrySeconds is when a clock starts to warn.
const hurrySeconds = 10

// Clock draws the time that is left of a turn.
func Clock(seconds int) h.Node {
	warning := ""
	if seconds <= hurrySeconds {
		warning = "Time is nearly up"
	}
	return h.Span("match-clock", "", h.ClassIf(warning != "", "hurry"),
		h.Span("", fmt.Sprintf("%d:%02d", seconds/60, seconds%60), h.Role("timer"), h.Aria("label", "Time left")),
		kit.Icon(kit.IconClock), kit.Live(warning))
}
