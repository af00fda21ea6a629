package play

import (
	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// page is all that the screen shows under any dialog. A nil part is not shown.
type page struct {
	Viewer           match.Seat
	Drafting, Racing bool
	// Act names the part of a scene that is playing, for the stylesheet.
	Act string

	// These are public, and stay mounted while the device is passed.
	Status statusStrip
	Board  board.Model
	Draft  *draft
	Racers []racerRow

	// These are mounted afresh for each private screen.
	Marks   []board.Mark
	Speech  *speech
	Panel   *panel
	Room    panelRoom
	Choices *choices
	Purse   *purse
	Story   []words.Line

	Announcement string
}

func (c *screen) page() page {
	s, v := c.now, c.now.view
	p := page{Viewer: v.Seat, Racing: v.Turn > 0, Room: roomFor(s), Announcement: words.Announcement(v)}
	picture := beat{Position: board.Still(v)}
	switch {
	case c.scene.playing():
		picture = c.scene.beats[0]
		p.Act = actLooks[picture.act].name
		p.Panel, s.view = new(c.scene.panel(v.Stage)), picture.View
	case c.showsDraftResult():
		p.Panel = new(draftResult(s))
	case v.Phase == dmer.PhaseDraft:
		p.Drafting = true
	case v.Phase == dmer.PhaseChoices && s.deciding():
		p.Choices = new(choicesOf(s, c.picks))
	default:
		p.Panel, p.Marks = new(panelOf(s)), marksFor(s)
	}
	if v.Phase == dmer.PhaseDraft {
		p.Draft = new(draftOf(s, c.column, p.Drafting))
	}
	rider := v.Seat
	if c.plainRides {
		rider = match.NoSeat
	}
	p.Status, p.Board, p.Racers = statusOf(s), board.ModelOf(picture.Position, rider), racerRows(s)
	if v.Own != nil {
		if s.view.Phase != match.Over {
			p.Story = words.LastTurnLines(s.view)
		}
		if !c.scene.playing() && s.live() && v.Phase != match.Over {
			p.Speech = speechOf(s, c.heard)
		}
		if p.Racing && s.view.Phase != match.Over {
			p.Purse = new(purseOf(s, c.plainRides))
		}
	}
	return p
}

func (c *screen) Draw() h.Node {
	p := c.page()
	private, shared := p.Viewer != match.NoSeat, p.Panel
	if private {
		shared = nil // the shared screen has a panel of its own, which waits hidden through the private turns
	}
	return h.Div("dmer", h.ClassIf(p.Racing, "started"), h.ClassIf(c.scene.fast, "fast"), h.ClassIf(p.Board.Ground.Rows <= dmer.QuickRows, "short"), h.Style("--rows", words.Number(p.Board.Ground.Rows)),
		h.Div("dmer-table felt", h.Data("act", p.Act), h.Shown(p.Racing), part.Of(p.Status, drawStatus),
			board.Draw(p.Board, c.meet, h.If(private, game.ForViewer(p.Viewer, board.DrawMarks(p.Marks, board.MarkRoom)))),
			h.If(private, game.ForViewer(p.Viewer, part.Maybe(p.Speech, c.drawSpeech)))),
		h.When(p.Draft != nil, func() h.Node { return h.Div("", h.Shown(p.Drafting), part.Of(*p.Draft, c.drawDraft)) }),
		h.Div("dmer-side stack",
			h.If(private, game.ForViewer(p.Viewer, h.Div("dmer-own",
				part.Maybe(p.Panel, func(step panel) h.Node { return c.drawPanel(step, p.Room) }),
				h.When(p.Choices != nil, func() h.Node { return part.Of(*p.Choices, c.drawChoices) }),
				part.Maybe(p.Purse, c.drawPurse)))),
			h.If(!private || !c.now.Solo(), part.Maybe(shared, func(step panel) h.Node { return c.drawPanel(step, publicRoom(len(p.Racers))) })),
			kit.Card("Racers", h.Class("racers-card"),
				h.Shown(p.Panel == nil || p.Panel.Results == nil || p.Racers[0].Powers != nil), part.List("ol", "racers", p.Racers, 0, c.drawRacer)),
			h.When(private, func() h.Node { return game.ForViewer(p.Viewer, part.If(len(p.Story) > 0, p.Story, words.DrawStory)) }),
			kit.Button("The whole story", c.does(open(storySheet{})), kit.Quiet, kit.Icon(kit.IconBook), h.Shown(p.Racing))),
		kit.Live(p.Announcement),
		h.When(c.sheet != nil, func() h.Node { return c.sheet.draw(c) }))
}

func drawPlayer(p player) h.Node { return kit.Player(int(p.Seat), p.Name) }
