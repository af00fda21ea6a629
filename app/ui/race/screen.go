package race

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// screen is one viewer's DMER match, in whatever phase.
type screen struct {
	app.Compo
	Sight func() sight

	player     scenePlayer
	sheet      sheet
	sheetStage int
	revealed   int  // the stage whose reveal of the draft has been dismissed
	plainRides bool // draw the elevators as they run for a player without powers
}

// sheet draws a dialog from the latest sight, so that it never shows a stale one.
type sheet func(s sight) h.Node

func (c *screen) OnMount(ctx app.Context) { c.player.mount(ctx, c.Sight().view) }

func (c *screen) OnDismount() { c.player.stop() }

func (c *screen) open(dialog sheet) { c.sheet, c.sheetStage = dialog, c.Sight().view.Stage }

func (c *screen) closeSheet() { c.sheet = nil }

func (c *screen) Render() app.UI {
	s := c.Sight()
	c.player.follow(s)
	if c.sheetStage != s.view.Stage {
		c.sheet = nil
	}
	var body h.Node
	switch {
	case c.revealsDraft(s):
		body = h.Keyed("reveal", c.draftReveal(s))
	case s.view.Phase == dmer.PhaseDraft:
		body = h.Keyed("draft", h.Div("stack", &draft{Sight: c.Sight}, c.racersCard(s)))
	case s.view.Phase == dmer.PhaseChoices:
		body = h.Keyed("choices", h.Div("stack choices-page", h.When(s.deciding(), func() h.Node { return &chooser{Sight: c.Sight} }),
			h.If(!s.deciding(), h.P("muted center", "Those whose powers come with a choice are making it.")), c.racersCard(s)))
	default:
		body = h.Keyed("race", c.race(s))
	}
	return h.Div("dmer", body,
		h.When(c.sheet != nil, func() h.Node { return c.sheet(s) }),
		kit.Live(announcement(s.view)))
}

// race lays out the board beside what there is to do.
func (c *screen) race(s sight) h.Node {
	picture, playing := c.player.current()
	shown := s
	var panel h.Node
	if playing {
		shown.view = picture.view
		panel = h.Keyed("scene", c.player.panel(picture))
	} else {
		picture = beat{view: s.view, squares: squaresOf(s.view.Table)}
		panel = c.panel(s)
	}
	rider := s.view.Seat
	if c.plainRides {
		rider = match.NoSeat
	}
	var marks []Mark
	if !playing {
		marks = marksFor(s)
	}
	return h.Div("race", h.ClassIf(c.player.fast, "fast"),
		h.Div("race-table felt", statusStrip(shown),
			drawBoard(picture, rider, marks)),
		h.Div("race-side stack", panel,
			h.When(s.view.Own != nil && shown.view.Phase != match.Over, func() h.Node { return c.purse(shown) }),
			c.racersCard(shown),
			c.storyCard(shown)))
}

// panel says what happens next, and holds the controls for it.
func (c *screen) panel(s sight) h.Node {
	v := s.view
	var parts h.Node
	step := "waiting"
	switch {
	case v.Phase == match.Over:
		step, parts = "over", results(s)
	case v.Phase == dmer.PhaseBluff:
		step, parts = "bluff", c.bluffPanel(s)
	case s.deciding() && !v.Own.Turn.Acted():
		step, parts = "throw", c.throwPanel(s)
	case s.deciding():
		step, parts = "claim", c.claimPanel(s)
	default:
		parts = c.waitingPanel(s)
	}
	// Building a new step whole is quicker than turning the last one into it.
	return h.Keyed(step, h.Section("card stack panel", h.Aria("label", "This turn"), parts))
}

func (c *screen) waitingPanel(s sight) h.Node {
	title := "The racers are rolling"
	if s.Skipping {
		title = "The bots are racing on…"
	}
	return h.Group(h.H2("panel-title", title),
		h.When(s.view.Own != nil && s.view.Own.Turn.Threw(), func() h.Node { return h.P("muted", ownThrow(s.view)) }),
		h.When(s.view.Own == nil, func() h.Node { return lines(headlines(s.view)) }),
		h.If(s.live() && s.Private() && !s.Solo(), kit.Button("Done", func() { s.finish() }, kit.Primary)),
		privateLooks(s))
}

// privateLooks lets anyone ask for the device, so that buying a life or giving garnets never happens in public.
func privateLooks(s sight) h.Node {
	seats := s.Humans.Seats()
	return h.When(s.live() && !s.Private() && len(seats) > 0, func() h.Node {
		return kit.Disclosure("Take a private look",
			h.P("hint", "To check your hand, buy a life, give garnets or use a power."),
			h.Div("row", h.Range(len(seats), func(i int) h.Node {
				return h.Button("chip", func() { s.Do.Call(seats[i]) }, kit.Hidden("Call "), s.player(seats[i]))
			})))
	})
}

// statusStrip keeps the turn, and who would now lose, above the board.
func statusStrip(s sight) h.Node {
	v := s.view
	standings := v.Standings()
	loser := func(label string, seat match.Seat) h.Node {
		return h.Span("status-loser", "", h.ClassIf(seat == v.Seat, "is-me"), h.Span("eyebrow", label), s.player(seat))
	}
	level := v.Racers[standings[0]].Square == 0
	return h.Div("status",
		h.Span("status-turn", "Turn "+number(v.Turn)),
		h.If(level, h.Span("hint", "First and last both lose")),
		h.If(!level, loser("First", standings[0]), loser("Last", standings[len(standings)-1])))
}
