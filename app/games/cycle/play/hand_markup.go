package play

import (
	"slices"
	"strconv"

	"mainmatch/app/games/cycle/board"
	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func (c *screen) drawHand() h.Node {
	p := &c.hand
	return h.When(c.showsHand(), func() h.Node {
		scene := p.reportScene()
		hearing := scene != nil && scene.Answers != nil // the suspects take the room of the table's talk
		return game.ForViewer(p.view.Seat, h.Div("hand", h.ClassIf(p.talking, "talking"),
			h.Div("hand-table", h.ClassIf(hearing, "hearing"), h.ClassIf(scene != nil, "reporting"),
				part.Of(p.status(), drawStatus),
				p.drawOpponents(),
				h.When(scene != nil, func() h.Node { return part.Of(*scene, p.drawReportScene) }),
				h.Div("", h.Shown(!hearing), drawTableTalk(p.tableTalk())),
				part.Of(p.foot(), c.drawFoot)),
			p.drawTalk(),
			h.Div("talk-hint", h.Shown(!p.talking), h.P("muted", "Pick a face to talk."), board.PayoffTable(p.view.Settings.Payoff)),
			kit.Live(words.NewsSince(p.view, p.newsFrom)),
			p.drawSheet()))
	})
}

// drawOpponents gives a few opponents a card each, with their choices on it. All others stand in the room.
func (p *handState) drawOpponents() h.Node {
	inRoom := match.AllSeats(len(p.threads)).Without(p.view.Seat)
	var cards []card
	if len(p.order) <= mostCards {
		cards = p.cards()
		inRoom &^= match.GroupOf(p.order...)
	}
	choosing := slices.ContainsFunc(cards, func(c card) bool { return c.Answer.Keys != nil })
	return h.Group(
		part.List("ul", "duel-cards", cards, 0, p.drawCard),
		h.P("hint center payoff-key", payoffKey, h.Shown(choosing)),
		part.List("ul", "room", p.room(inRoom), 0, p.drawGuest))
}

func (p *handState) drawCard(c card) h.Node {
	sign := func(look badgeLook, spoken string) h.Node {
		return kit.Badge(look.tone, "", h.Class("badge-sign"), h.Attr("title", kit.Sentence(spoken)), kit.Icon(look.icon), kit.Hidden(spoken))
	}
	return h.Li("duel", h.ClassIf(c.Status.tone == kit.Warn, "duel-calling"), h.ClassIf(c.Answer.Chose != cycle.NoChoice, "duel-played"),
		h.ClassIf(c.Settled, "duel-settled"),
		h.Button("duel-head", func() { p.openTalk(c.Seat) }, h.Focus(c.Focus), kit.Hidden("Talk to "), kit.Piece(int(c.Seat), c.Mood.Face()),
			h.Span("grow", "",
				h.Span("duel-name", "", kit.Name(c.Name),
					h.When(c.Target, func() h.Node { return sign(badgeLook{icon: kit.IconTarget, tone: kit.Info}, "your target") }),
					h.When(c.Settled, func() h.Node {
						look := words.ChoiceLooks[c.Answer.Chose]
						return sign(badgeLook{icon: look.Icon, tone: look.Tone}, "you "+look.Past)
					}),
					drawBadge(c.Status), h.When(c.Tags != nil, func() h.Node { return drawBadge(c.Tags[0]) })),
				h.Span("duel-quote hint", "", h.ClassIf(c.Unread > 0, "duel-unread"), h.Text(c.Heard))),
			h.Span("duel-talk", "", kit.Icon(kit.IconTalk),
				h.When(c.Unread > 0, func() h.Node { return h.Span("duel-count", strconv.Itoa(c.Unread), kit.Hidden(" unread")) }))),
		h.If(!c.Settled, h.Int("data-with", int(c.Seat)), p.drawAnswer(c.Answer)))
}

func (p *handState) drawAnswer(a answer) h.Node {
	if a.Keys == nil {
		look := words.ChoiceLooks[a.Chose]
		return h.P("duel-done", "", kit.Landing(a.Focus), kit.Hidden(a.Name+": "), h.Text(a.Text),
			h.If(a.Chose != cycle.NoChoice, kit.Badge(look.Tone, "You "+look.Past, kit.Icon(look.Icon))), drawBadge(a.Outcome))
	}
	return h.Div("duel-choices", h.Range(len(a.Keys), func(i int) h.Node {
		key := a.Keys[i]
		// A key that would do nothing is aria-disabled, not disabled, so that it can keep the focus.
		return h.Button("choice "+string(key.tone), func() {
			if key.Legal {
				p.act(a.Seat, key.Moves...)
			}
		}, h.Aria("label", key.label+": "+a.Name), h.AriaBool("disabled", !key.Legal), h.Span("", "", kit.Icon(key.icon), h.Text(key.label)),
			h.If(key.Pays != "", h.Data("pays", key.Pays), h.Aria("description", key.Pays)),
			h.If(key.Choice != cycle.NoChoice, h.Data("choice", key.Choice.String()), h.AriaBool("pressed", key.Pressed)))
	}))
}

func drawBadge(look badgeLook) h.Node {
	return h.When(look.label != "", func() h.Node { return kit.Badge(look.tone, look.label, h.If(look.icon != "", kit.Icon(look.icon))) })
}
