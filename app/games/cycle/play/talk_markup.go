package play

import (
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// drawTalk makes the dialog's elements for a player's first conversation, and keeps them for the others.
func (p *handState) drawTalk() h.Node {
	if p.talking {
		return part.Of(p.conversation(), p.drawConversation)
	}
	return h.When(p.left != nil, func() h.Node { return part.Of(*p.left, p.drawConversation) })
}

func (p *handState) drawConversation(c conversation) h.Node {
	with := c.Head.Seat
	return kit.KeptDialog(c.Open, c.Head.Name, p.closeTalk,
		part.Of(c.FaceOff, drawFaceOff),
		part.Keyed(c.Head.Name, kit.Chat(c.Bubbles)), c.Standing.Draw(p.speak),
		kit.Text("hint", c.Advice),
		h.When(c.Composer != nil, func() h.Node { return part.Of(*c.Composer, p.drawComposer) }),
		part.Of(c.Head, p.drawTalkHead),
		kit.Button(c.Offer, func() { p.act(match.NoSeat, cycle.Agree{Target: with}) }, kit.Quiet, h.Shown(c.Offer != "")),
		h.Div("stack duel-foot", part.Of(c.Answer, p.drawAnswer),
			kit.Button("Next: "+kit.Isolate(c.Next.Name), func() { p.openTalk(c.Next.Seat) }, kit.Icon(kit.IconNext), h.Shown(c.Next.Name != ""))))
}

func (p *handState) drawTalkHead(head talkHead) h.Node {
	return h.Div("row", h.If(head.Target, kit.Badge(kit.Info, "Your target", kit.Icon(kit.IconTarget))),
		drawBadge(head.Status), h.Span("grow", ""), p.drawMarkPicker(head.player, head.Mark, head.Live))
}

func (p *handState) drawComposer(c composer) h.Node {
	talk := &p.talk
	return h.Div("stack composer",
		h.Div("row", h.Role("group"), h.Aria("label", "Say something"), h.Range(len(topicLabels)-1, func(i int) h.Node {
			this, focus := topic(i+1), ""
			if this == c.LastUsed {
				focus = c.Focus
			}
			return kit.Chip(c.Topic == this, func() { talk.toggle(this) }, h.Text(topicLabels[this]), h.Focus(focus))
		})),
		h.Div("row composer-options", h.Shown(c.Topic != noTopic), kit.Text("hint", c.Prompt),
			h.When(c.Topic == reporting, func() h.Node {
				most := cycle.MaxPayoff * c.Report.Duels
				return kit.Setting("Points", kit.LiveStepper("Points", c.Report.Score, -most, most, func(n int) { talk.report.Score = n }))
			}),
			h.When(c.Topic == reporting || c.Topic == paying, func() h.Node {
				if c.Topic == paying {
					return kit.Setting("You hold "+words.Garnets(c.Held), kit.LiveStepper("Amount", c.Amount, 1, match.MaxGarnets, func(n int) { talk.amount = n }))
				}
				return kit.Setting("After duels", kit.LiveStepper("After duels", c.Report.Duels, 1, c.MostDuels, func(n int) { talk.report.Duels = n }))
			}),
			h.When(c.Deals != nil, func() h.Node { return c.Deals.Draw(p.speak) }),
			h.Range(len(c.Remarks), func(i int) h.Node {
				r, say := c.Remarks[i], func() { p.say(i) }
				if r.About != match.NoSeat {
					return h.Button("chip", say, kit.Lettered(int(r.About)), h.Text(r.Label))
				}
				return h.Button("btn", say, h.Disabled(!r.Legal), h.Text(r.Label), h.If(r.Icon != "", kit.Icon(r.Icon)))
			})))
}
