package play

import (
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// drawTalk makes the panel's elements for a player's first conversation, and keeps them for the others.
func (p *handState) drawTalk() h.Node {
	if p.opened == 0 {
		return h.Text("")
	}
	if !p.talking {
		return part.Maybe(nil, p.drawConversation)
	}
	return part.Of(p.conversation(), p.drawConversation)
}

func (p *handState) drawConversation(c conversation) h.Node {
	return h.Section("talk", h.Aria("label", "Conversation with "+c.Head.Name), kit.OnEscape(p.closeTalk),
		part.Of(c.Head, p.drawTalkHead),
		kit.Chat(c.Bubbles),
		part.Of(c.Replies, p.drawReplies),
		h.When(c.More != nil || p.usedMore, func() h.Node { return part.Maybe(c.More, p.drawMore) }),
		h.Div("talk-foot", h.Shown(c.Head.Seat != wholeTable),
			part.Of(c.Answer, p.drawAnswer),
			h.P("hint center payoff-key", payoffKey, h.Shown(c.Answer.Keys != nil && c.Onward.Label == "")),
			kit.Button(c.Onward.Label, func() { p.goOn() }, kit.Icon(kit.IconNext), h.Shown(c.Onward.Label != ""))))
}

func (p *handState) goOn() {
	if next := p.onward(&p.threads[p.talk.with]); next.To == match.NoSeat {
		p.closeTalk()
	} else {
		p.openTalk(next.To)
	}
}

func (p *handState) drawTalkHead(head talkHead) h.Node {
	return h.Div("talk-head",
		h.Span("talk-face", "", h.Shown(head.Seat != wholeTable), kit.Piece(int(max(head.Seat, 0)), head.Mood.Face())),
		h.Div("grow", h.H2("", "", kit.Name(head.Name), kit.Landing(head.Focus)),
			h.Div("row", kit.Badge(kit.Info, "Your target", kit.Icon(kit.IconTarget), h.Shown(head.Target)),
				h.Range(mostTags, func(i int) h.Node {
					var tag badgeLook
					if i < len(head.Tags) {
						tag = head.Tags[i]
					}
					return kit.Badge(tag.tone, tag.label, h.Shown(tag.label != ""))
				}))),
		kit.IconButton(kit.IconClose, "Close", p.closeTalk))
}

func (p *handState) drawReplies(list replyList) h.Node {
	return h.Div("replies", h.ClassIf(list.CanSpeak && !list.Open, "replies-room"), h.Role("group"), h.Aria("label", "Your reply"),
		h.Range(mostReplies, func(i int) h.Node {
			var r reply
			if i < len(list.Replies) {
				r = list.Replies[i]
			}
			if r.Kind != "" {
				r.Kind += ": "
			}
			return h.Button("reply", func() { p.reply(i) }, h.Shown(r.Text != ""),
				kit.Hidden(r.Kind), h.Text(r.Text), h.Span("reply-lie", "a lie", h.Shown(r.Lie)))
		}),
		kit.Button("More", p.toggleMore, kit.Quiet, h.Aria("label", "More to say"), h.AriaBool("expanded", list.Open),
			h.Shown(list.HasMore), h.Focus(list.Focus), kit.Icon(kit.IconDown)))
}

func (p *handState) toggleMore() {
	p.talk.more = !p.talk.more
	p.usedMore = true
}

// reply says the i-th reply as it stands now, since a kept button keeps its first handler.
func (p *handState) reply(i int) {
	if replies := p.conversation().Replies.Replies; i < len(replies) {
		p.speak(replies[i].Moves...)
	}
}

func (p *handState) drawMore(m more) h.Node {
	return h.Div("stack talk-more",
		h.When(m.Composer != nil, func() h.Node { return part.Of(*m.Composer, p.drawComposer) }),
		h.If(m.Who.Seat != wholeTable, h.Div("row",
			h.Range(len(m.Duel), func(i int) h.Node { return kit.Button(m.Duel[i].Label, func() { p.speak(m.Duel[i].Moves...) }) }),
			p.drawMarkPicker(m.Who, m.Mark, true))),
		deals.DrawRows(m.Promises))
}

func (p *handState) drawComposer(c composer) h.Node {
	talk := &p.talk
	return h.Div("stack composer",
		h.Div("row", h.Role("group"), h.Aria("label", "Say something"), h.Range(len(c.Topics), func(i int) h.Node {
			this := c.Topics[i]
			return kit.Chip(c.Topic == this, func() { talk.toggle(this) }, h.Text(topicLabels[this]))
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
