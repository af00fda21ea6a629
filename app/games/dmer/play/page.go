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
	Viewer                 match.Seat
	Drafting, Racing, Over bool
	// Fills says that the step is one of the race's, which fit the window.
	Fills bool
	// Act names the part of a scene that is playing, for the stylesheet.
	Act string

	// These are public, and stay mounted while the device is passed.
	Status statusStrip
	Board  board.Model
	Draft  *draft
	Cards  []card
	// Reading says that the step is about the cards, so that a phone shows them too.
	Reading bool
	Scene   *sceneControls

	// These are mounted afresh for each private screen.
	Marks   []board.Mark
	Speech  *speech
	Panel   *panel
	Room    panelRoom
	Choices *choices
	Purse   *purse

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
		p.Panel = new(picture.panel())
		p.Scene = &sceneControls{c.scene.fast, words.Number(v.Stage)}
		s.view = picture.View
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
	p.Status = statusOf(s)
	p.Board = board.ModelOf(picture.Position, rider)
	p.Over = v.Phase == match.Over && p.Scene == nil
	p.Fills = p.Racing && !p.Over && !c.showsDraftResult()
	p.Cards = cardsOf(s, c.evidence(s.view), p.Panel != nil && p.Panel.Challenging)
	p.Reading = v.Phase == dmer.PhaseBluff
	if p.Scene != nil {
		p.Reading = picture.onCards()
		stamp(p.Cards, picture.showdowns)
	} else if v.Phase != match.Over && !s.Busy {
		p.Speech = speechOf(s, c.heard)
	}
	if p.Scene != nil || v.Phase == dmer.PhaseRoll {
		settled := picture.act
		if len(c.scene.beats) > 1 {
			settled = min(settled, verdicts) // who is last is not known before the last beat
		}
		c.reactions.show(&p, settled, c.heard)
	}
	if s.declaring() && p.Scene == nil {
		declare(&p, s, c.evidence(v))
	}
	if v.Own != nil && p.Racing && v.Phase != match.Over && p.Scene == nil {
		p.Purse = new(purseOf(s))
	}
	return p
}

func (c *screen) Draw() h.Node {
	p := c.page()
	private, shared := p.Viewer != match.NoSeat, p.Panel
	if private {
		shared = nil // the shared screen has a panel of its own, which waits hidden through the private turns
	}
	return h.Div("dmer", h.ClassIf(p.Racing, "started"), h.ClassIf(p.Fills, "racing"), h.ClassIf(p.Over, "ended"), h.ClassIf(p.Reading, "reading"),
		h.ClassIf(p.crowded(), "crowded"), h.Style("--rows", words.Number(p.Board.Ground.Rows)), h.ClassIf(c.scene.fast, "fast"),
		h.Div("dmer-table felt", h.Data("act", p.Act), h.Shown(p.Racing), part.Of(p.Status, drawStatus),
			board.Draw(p.Board, c.meet, h.If(private, game.ForViewer(p.Viewer, board.DrawMarks(p.Marks, board.MarkRoom)))),
			h.Div("table-talk", h.Role("status"), h.Shown(p.Fills), game.ForViewer(p.Viewer, part.Maybe(p.Speech, c.drawSpeech)))),
		h.When(p.Draft != nil, func() h.Node { return h.Div("", h.Shown(p.Drafting), part.Of(*p.Draft, c.drawDraft)) }),
		h.Div("dmer-side",
			h.If(private, game.ForViewer(p.Viewer, h.Div("dmer-own",
				part.Maybe(p.Panel, func(step panel) h.Node { return c.drawPanel(step, p.Room) }),
				h.When(p.Choices != nil, func() h.Node { return part.Of(*p.Choices, c.drawChoices) })))),
			h.If(!private || !c.now.Solo(), part.Maybe(shared, func(step panel) h.Node { return c.drawPanel(step, publicRoom) })),
			h.Section("dmer-cards", h.Aria("label", "Racers"), h.Shown(!p.Over), c.drawCards(p.Cards)),
			h.Div("dmer-tools", h.Shown(p.Racing),
				h.If(private, game.ForViewer(p.Viewer, part.Maybe(p.Purse, c.drawPurse))),
				part.Maybe(p.Scene, c.drawSceneControls),
				part.If(p.Scene == nil, c.now.mayAnnounce(), c.drawTools))),
		h.If(p.Fills, kit.PageFlag("race")),
		kit.Live(p.Announcement),
		h.When(c.sheet != nil, func() h.Node { return c.sheet.draw(c) }))
}

// crowded reports whether the cards must be low, because they are many or share a phone with more than a heading.
func (p page) crowded() bool {
	const roomyCards = 6
	step := p.Panel
	return len(p.Cards) > roomyCards || p.Reading && step != nil && (step.Rescue != "" || len(step.Ready)+len(step.Lines) > 0)
}

func (c *screen) drawTools(mayAnnounce bool) h.Node {
	return h.Div("dmer-more",
		kit.IconButton(kit.IconPeople, "Racers", c.does(open(cardsSheet{})), h.Class("opens-cards")),
		kit.IconButton(kit.IconTalk, "Speak to the table", c.does(open(announceSheet{})), h.Shown(mayAnnounce)),
		kit.IconButton(kit.IconBook, "The whole story", c.does(open(storySheet{}))))
}

func drawPlayer(p player) h.Node { return kit.Player(int(p.Seat), p.Name) }
