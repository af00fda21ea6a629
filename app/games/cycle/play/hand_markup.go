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
)

// drawHand keeps the table of points, which is public, while the device is passed.
func (c *screen) drawHand() h.Node {
	p := &c.hand
	private := func(draw func() h.Node) h.Node {
		return h.When(c.showsHand(), func() h.Node { return game.ForViewer(p.view.Seat, draw()) })
	}
	return h.Div("hand", h.Shown(c.showsHand()),
		h.Div("stack hand-side",
			private(func() h.Node { return part.Of(statusOf(p.situation), drawStatus) }),
			part.Of(c.now.view.Settings.Payoff, board.DrawPointsGuide)),
		private(func() h.Node {
			return h.Div("stack",
				kit.Tabs("Your table", []string{"Duels", "Notebook"}, p.tab, p.showTab, p.drawTab()),
				part.Of(p.dock(), c.drawDock),
				kit.Live(words.NewsSince(p.view, p.newsFrom)),
				p.drawTalk())
		}))
}

func (p *handState) drawTab() h.Node {
	if p.tab == notebookTab {
		return part.Of(p.notebook(), p.drawNotebook)
	}
	list := p.duelList()
	everyone := "all"
	if list.Unsealed > 2 {
		everyone += " " + strconv.Itoa(list.Unsealed)
	}
	forAll := func(label string, choice cycle.Choice) h.Node {
		return kit.Button(label+everyone, func() { p.sealAll(choice) }, kit.Icon(words.ChoiceLooks[choice].Icon))
	}
	all := h.Div("row duel-all", h.Shown(list.Unsealed > 1), h.P("hint grow", "The same for everyone left:"),
		forAll("Cooperate with ", cycle.Cooperate), forAll("Betray ", cycle.Betray))
	if len(p.order) > mostCards {
		room := p.room()
		return h.Group(part.List("ul", "room", room, 0, p.drawGuest), all,
			h.P("hint", "", h.Shown(slices.ContainsFunc(room, func(g guest) bool { return g.Suspected })),
				kit.Icon(kit.IconWarning), h.Text(" Suspected: a report, an accusation or your own note points to them.")))
	}
	return h.Group(
		kit.Text("hint", list.Advice),
		part.List("ul", "duel-cards", list.Open, 0, p.drawCard), all,
		h.If(list.Played != nil, h.H3("eyebrow", "Played"), part.List("ul", "duel-cards", list.Played, 0, p.drawCard)))
}

func (p *handState) drawCard(c card) h.Node {
	mark := markLooks[c.Mark]
	sign := func(look badgeLook, spoken string) h.Node {
		return kit.Badge(look.tone, "", h.Class("badge-sign"), h.Attr("title", kit.Sentence(spoken)), kit.Icon(look.icon), kit.Hidden(spoken))
	}
	return h.Li("duel", h.ClassIf(c.Status.tone == kit.Warn, "duel-calling"), h.ClassIf(c.Answer.Chose != cycle.NoChoice, "duel-played"),
		h.Button("duel-head", func() { p.openTalk(c.Seat) }, kit.Hidden("Talk to "), kit.Piece(int(c.Seat), c.Mood.Face()),
			h.Span("grow", "",
				h.Span("duel-name", "", kit.Name(c.Name),
					h.When(c.Target, func() h.Node { return sign(badgeLook{icon: kit.IconTarget, tone: kit.Info}, "your target") }),
					h.When(mark.icon != "", func() h.Node { return sign(mark, "marked "+mark.label) }),
					h.When(c.Settled, func() h.Node {
						look := words.ChoiceLooks[c.Answer.Chose]
						return sign(badgeLook{icon: look.Icon, tone: look.Tone}, "you "+look.Past)
					}),
					drawBadge(c.Status)),
				h.Span("duel-quote hint", "", h.ClassIf(c.Unread > 0, "duel-unread"), h.If(c.Rumour != "", h.Strong("duel-rumour", c.Rumour)), h.Text(c.Heard))),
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
		}, h.Aria("label", key.label+": "+a.Name), h.AriaBool("disabled", !key.Legal), kit.Icon(key.icon), h.Text(key.label),
			h.If(key.Choice != cycle.NoChoice, h.Data("choice", key.Choice.String()), h.AriaBool("pressed", key.Pressed)))
	}))
}

func drawBadge(look badgeLook) h.Node {
	return h.When(look.label != "", func() h.Node { return kit.Badge(look.tone, look.label, h.If(look.icon != "", kit.Icon(look.icon))) })
}
