package race

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/pace"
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
		kit.LiveLater(func() string { return announcement(s.view) }))
}

// race lays out the board beside what there is to do. Only the panel's heading is drawn at once.
func (c *screen) race(s sight) h.Node {
	picture, playing := c.player.current()
	shown := s
	var next h.Node
	if playing {
		shown.view = picture.view
		next = panel(s, c.player.prompt(picture), h.Flag("data-scene", true), h.Aria("label", "The turn plays out"))
	} else {
		picture = beat{view: s.view, squares: squaresOf(s.view.Table)}
		next = panel(s, c.prompt(s), h.Aria("label", "This turn"))
	}
	return h.Div("race",
		h.Div("race-table felt", h.Style("--standing", number(shown.view.Settings.Rows-shown.view.Fallen)), h.Style("--fallen", number(shown.view.Fallen)),
			h.Later(pace.Stage, func() h.Node { return c.table(shown, picture, playing) })),
		h.Div("race-side stack", next,
			h.If(s.view.Own != nil && shown.view.Phase != match.Over, h.Later(pace.Aside, func() h.Node { return c.purse(shown) })),
			c.racersCard(shown),
			h.Later(pace.Aside, func() h.Node { return c.storyCard(shown) })))
}

func (c *screen) table(s sight, picture beat, playing bool) h.Node {
	rider := s.view.Seat
	if c.plainRides {
		rider = match.NoSeat
	}
	var marks []Mark
	if !playing {
		marks = marksFor(s)
	}
	return h.Div("", h.ClassIf(c.player.fast, "fast"), statusStrip(s), drawBoard(picture, rider, marks))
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
