package play

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// noteResult counts a match that has just ended. One that was opened finished has been counted, and perhaps cleared.
func (l *frame) noteResult() {
	if l.match.Phase() != match.Over {
		l.seenRunning = true
		saves.Progress.Days.Note(l.match, time.Now())
	} else if l.seenRunning {
		saves.Progress.Note(l.match, time.Now())
	}
}

// offersHint holds for one human against bots, whenever they have a part, except in a daily match.
func (l *frame) offersHint() bool {
	basics := l.now.View.Common()
	return l.now.Solo() && l.match.Kind != match.KindDaily && basics.Deciding.Has(basics.Seat)
}

// hint asks the coach about the view that it was mounted with.
type hint struct {
	app.Compo
	parts *game.Review
	view  match.View

	client   *jobs.Client
	answered bool
	hints    [][]study.Suggestion
	failure  error
}

func (c *hint) OnMount(ctx app.Context) {
	c.client = jobs.NewClient(device.Page(ctx))
	c.client.Hint(c.parts.Rules, c.view, func(hints [][]study.Suggestion, err error) {
		ctx.Dispatch(func(app.Context) { c.answered, c.hints, c.failure = true, hints, err })
	})
}

func (c *hint) OnDismount() {
	if c.client != nil {
		c.client.Close()
	}
}

func (c *hint) Render() app.UI {
	var body h.Node
	switch {
	case !c.answered:
		body = h.P("muted", "The coach is thinking…")
	case c.failure != nil:
		body = kit.Notice(kit.Bad, "The coach can't answer: "+c.failure.Error()+".")
	case len(c.hints) == 0:
		body = h.P("", "You have nothing to decide just now.")
	default:
		body = h.Range(len(c.hints), func(i int) h.Node { return c.advice(c.hints[i]) })
	}
	return h.Div("stack", h.Role("status"), body,
		h.If(len(c.hints) > 0 && c.hints[len(c.hints)-1][0].Chance != nil,
			h.P("hint", "Each figure is your chance of "+c.parts.Stake+", judged only by what you know.")))
}

func (c *hint) advice(options []study.Suggestion) h.Node {
	if _, talks := options[0].Move.Move.(talk); talks || isGift(options[0]) && options[0].Chance == nil {
		return h.If(options[0].Why != "", h.Section("stack advice", h.P("label", options[0].Why)))
	}
	deed := func(s study.Suggestion) string { return c.parts.Deed(c.view, s.Move.Move) }
	return h.Section("stack advice", h.P("label", "The expert would "+deed(options[0])+"."),
		h.If(makesLittleDifference(options), h.P("hint", "It makes little difference.")),
		h.If(!makesLittleDifference(options) && options[0].Why != "", h.P("", options[0].Why)),
		h.If(len(options) > 1, h.Ul("", h.Class("advice-options"), h.Range(len(options), func(i int) h.Node {
			if options[i].Chance == nil {
				return nil
			}
			chance := *options[i].Chance
			return h.Li("", h.Style("--chance", chart.Percent(chance, 1)),
				h.Span("", kit.Sentence(deed(options[i]))), h.Strong("", chart.Percent(chance, 1)))
		}))))
}

// talk is a remark or a deal. Its reason says what to do.
type talk interface{ Listener() match.Seat }

func isGift(s study.Suggestion) bool {
	_, gives := s.Move.Move.(match.Give)
	return gives
}

// makesLittleDifference reports whether every option is within a point of the best.
func makesLittleDifference(options []study.Suggestion) bool {
	best, worst := options[0].Chance, options[len(options)-1].Chance
	return len(options) > 1 && best != nil && worst != nil && *worst-*best < 0.01
}
