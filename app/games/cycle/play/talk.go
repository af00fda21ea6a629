package play

import (
	"slices"
	"strconv"

	"mainmatch/app/games/cycle/words"
	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// talkState is an open conversation.
type talkState struct {
	// with may be the wholeTable.
	with match.Seat
	// greeting is what they said as it was opened, when the history was openedAt long.
	greeting string
	openedAt int
	said     int
	more     bool // whether everything else that can be said is shown, in place of the replies
	composerState
}

func (p *handState) openTalk(with match.Seat) {
	p.talking = true
	p.touched = match.NoSeat
	p.opened++
	p.talk = talkState{with: with, openedAt: len(p.view.History), composerState: newComposer(p.view)}
	if with != wholeTable {
		p.talk.greeting = p.greet(&p.threads[with])
		p.markRead(with)
	}
}

// greet returns a bot's opening line, unless it has said something that still waits to be read or answered.
func (p *handState) greet(t *thread) string {
	if p.Bots[t.with] == "" || t.unread(p.read(t.with)) > 0 || p.waitsForMe(t) {
		return ""
	}
	voice := p.voiceOf(t.with)
	voice.Turn = p.greeted[t.with]
	p.greeted[t.with]++
	return voice.Line(cast.Hello, match.NoSeat, t.between(p.view.Seat)...)
}

// between returns how the two stand, from the last thing of weight that both of them saw.
func (t *thread) between(me match.Seat) []cast.Fact {
	for _, l := range slices.Backward(t.lines) {
		switch move := l.Move.(type) {
		case deal.Accept, match.Give:
			return []cast.Fact{cast.Friendly}
		case cycle.Confess:
			if l.Mine {
				return []cast.Fact{cast.Grudge}
			}
		case cycle.Accuse:
			if !l.Mine && move.About == me {
				return []cast.Fact{cast.Grudge}
			}
		case deal.Refuse:
			if !l.Mine && move.Why == deal.BrokeWord {
				return []cast.Fact{cast.Grudge}
			}
		}
	}
	return nil
}

func (p *handState) closeTalk() {
	p.talking = false
	p.touched = match.NoSeat
}

func (p *handState) speak(moves ...match.Move) {
	p.talk.said++
	p.talk.more = false
	p.talk.topic = noTopic
	p.act(match.NoSeat, moves...)
}

// conversation is everything between the viewer and one player or the whole table, and what the viewer can say next.
type conversation struct {
	Head    talkHead
	Bubbles []kit.Bubble
	Replies replyList
	// More is nil unless the viewer has asked for everything else.
	More   *more
	Answer answer
	// Onward leads to whatever needs the viewer next. It has no Label while this duel does.
	Onward onward
}

type talkHead struct {
	player
	Mood   kit.Mood
	Target bool
	Tags   []badgeLook
	Focus  string
}

type replyList struct {
	Replies []reply
	// CanSpeak is false in a record, and over chat, where players talk in their own words.
	CanSpeak, HasMore, Open bool
	Focus                   string
}

type onward struct {
	Label string
	// To is NoSeat for the table's report.
	To match.Seat
}

// more is all that stands behind "More".
type more struct {
	Composer *composer
	Who      player
	Mark     cycle.Mark
	// Duel holds the ways to offer, decline or cancel the duel without a choice.
	Duel     []deals.Option
	Promises []deals.Row
}

func (p *handState) conversation() conversation {
	v, with := p.view, p.talk.with
	c := conversation{Replies: replyList{CanSpeak: p.live() && !p.Relayed, HasMore: p.live(), Open: p.talk.more}}
	if p.talk.said > 0 {
		c.Replies.Focus = strconv.Itoa(p.opened) + "/" + strconv.Itoa(p.talk.said)
	}
	if !p.talk.more && p.live() {
		c.Replies.Replies = repliesTo(v, with)
		if p.Relayed {
			c.Replies.Replies = slices.DeleteFunc(c.Replies.Replies, func(r reply) bool { return !reachesHost(r.Moves[0]) })
		}
	}
	if with == wholeTable {
		c.Head = talkHead{player: player{wholeTable, "The whole table"}}
		c.Bubbles = p.tableBubbles()
	} else {
		t := &p.threads[with]
		c.Head = talkHead{player: playerOf(v, with), Mood: p.moodOf(t), Target: with == v.Own.Target, Tags: tagsOf(p.dossiers[with])}
		c.Bubbles = p.bubbles(t)
		c.Answer = p.answer(t, true)
		c.Onward = p.onward(t)
		if c.Onward.Label != "" || !t.duel.TheyAgreed {
			c.Answer.Keys = c.Answer.Keys[:min(len(c.Answer.Keys), len(words.Choices))] // the rest is under "More"
		}
	}
	c.Head.Focus = strconv.Itoa(p.opened)
	if p.talk.more && p.live() {
		c.More = new(p.more())
	}
	return c
}

// reachesHost holds for the replies that the desk takes from a player's link.
func reachesHost(move match.Move) bool {
	switch move.(type) {
	case deal.Accept, deal.Refuse, match.Give:
		return true
	}
	return false
}

func (p *handState) bubbles(t *thread) (bubbles []kit.Bubble) {
	name, greeting := p.view.Name(t.with), p.talk.greeting
	greet := func() {
		if greeting != "" {
			bubbles = append(bubbles, kit.Bubble{Speaker: name, Text: greeting})
			greeting = ""
		}
	}
	for _, l := range t.lines {
		if l.Index >= p.talk.openedAt {
			greet()
		}
		switch {
		case !l.Spoken:
			bubbles = append(bubbles, kit.Bubble{Text: l.Text})
		case l.Mine:
			bubbles = append(bubbles, kit.Bubble{Speaker: "You", Text: l.Text, Mine: true})
		default:
			bubbles = append(bubbles, kit.Bubble{Speaker: name, Text: l.Text})
		}
	}
	greet()
	return append([]kit.Bubble{{Text: "Only the two of you hear this, and either may lie."}}, bubbles...)
}

func (p *handState) tableBubbles() []kit.Bubble {
	bubbles := []kit.Bubble{{Text: "Everyone hears this, and anyone may lie."}}
	for _, said := range p.tableTalk() {
		if said.Seat == p.view.Seat {
			bubbles = append(bubbles, kit.Bubble{Speaker: "You", Text: said.Text, Mine: true})
		} else {
			bubbles = append(bubbles, kit.Bubble{Speaker: "Aloud", Text: kit.Isolate(said.Name) + ": " + said.Text})
		}
	}
	return bubbles
}

func (p *handState) onward(t *thread) onward {
	switch next := p.nextInLine(t.with); {
	case !p.live() || t.Standing() <= Untouched && p.view.Meets(t.with):
		return onward{}
	case p.reportsRead() < len(p.book.Pages):
		return onward{"See your report", match.NoSeat}
	case next != match.NoSeat:
		return onward{"Next: " + words.NameOf(p.view, next), next}
	}
	return onward{}
}

func (p *handState) more() more {
	v, with := p.view, p.talk.with
	m := more{Who: player{Seat: with}}
	if !p.Relayed {
		m.Composer = new(p.composer())
	}
	if with == wholeTable {
		return m
	}
	t := &p.threads[with]
	m.Who = playerOf(v, with)
	m.Mark = v.Own.Marks[with]
	m.Promises = words.DealWords(v).Rows(append(p.ledger.Between(v.Seat, with), p.ledger.Between(with, v.Seat)...))
	if agree := (cycle.Agree{Target: with}); v.Check(agree) == nil && t.duel.Choice == cycle.NoChoice {
		label := "Offer a duel, choose later"
		if t.duel.TheyAgreed {
			label = "Accept, choose later"
		}
		m.Duel = append(m.Duel, deals.Option{Label: label, Moves: []match.Move{agree}})
	}
	if no := p.declineKey(t); no.Legal {
		m.Duel = append(m.Duel, deals.Option{Label: no.label + ": " + words.NameOf(v, with), Moves: no.Moves})
	}
	return m
}
