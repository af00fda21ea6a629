package play

import (
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
)

// sheet is a dialog that has been opened. It holds only what it is about, and is drawn from the latest view.
type sheet interface{ draw(c *screen) h.Node }

// menu is a dialog that asks for one of a few options.
type menu struct {
	Title, Text, Hint string
	// Targets are asked for first, if the options depend on one.
	Targets []target
	Options []option
}

type target struct {
	player
	Picked bool
	Does   action
}

// option is one answer. Without moves or a sheet it only says why it is not open.
type option struct {
	Label, Preview string
	Icon           kit.IconName
	Who            *player
	Does           action
}

func (sh throwSheet) draw(c *screen) h.Node    { return c.drawMenu(sh.menu(c.now)) }
func (sh orderSheet) draw(c *screen) h.Node    { return c.drawMenu(sh.menu(c.now)) }
func (sh announceSheet) draw(c *screen) h.Node { return c.drawMenu(sh.menu(c.now)) }

func (c *screen) dialog(title string, nodes ...h.Node) h.Node {
	return kit.Dialog(title, c.does(action{}), nodes...)
}

func (c *screen) drawMenu(m menu) h.Node {
	return c.dialog(m.Title, kit.Text("", m.Text), kit.Text("hint", m.Hint),
		h.If(m.Targets != nil, h.Div("row", h.Range(len(m.Targets), func(i int) h.Node {
			return kit.Chip(m.Targets[i].Picked, c.does(m.Targets[i].Does), drawPlayer(m.Targets[i].player))
		}))),
		h.Range(len(m.Options), func(i int) h.Node { return c.drawOption(m.Options[i]) }))
}

func (c *screen) drawOption(o option) h.Node {
	return h.Button("option", c.does(o.Does), h.Disabled(o.Does.Moves == nil && o.Does.Asks == nil && o.Does.Opens == nil),
		h.If(o.Icon != "", kit.Icon(o.Icon)), h.When(o.Who != nil, func() h.Node { return kit.Piece(int(o.Who.Seat)) }),
		h.Span("option-words", "", h.Strong("", o.Label), h.Span("hint", o.Preview)))
}

// firstPlaceSheet asks before a move that could lose the race by winning it.
type firstPlaceSheet struct {
	What    string
	GoAhead action
}

// unlessFirst returns goAhead, or a question first if the trip would reach the finish before anyone else.
func unlessFirst(v *dmer.View, trip dmer.Trip, what string, goAhead action) action {
	if v.WouldBeFirst(trip) {
		return open(firstPlaceSheet{what, goAhead})
	}
	return goAhead
}

func (sh firstPlaceSheet) draw(c *screen) h.Node {
	return c.dialog("You could finish first",
		h.P("", sh.What+" takes you to the finish, and nobody is there yet. Unless a rival arrives ahead of you this turn, you are first and you lose."),
		kit.Actions(kit.Button("Do it anyway", c.does(sh.GoAhead), kit.Danger), kit.Button("Think again", c.does(action{}), kit.Primary)))
}
