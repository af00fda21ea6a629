package play

import (
	"strconv"
	"strings"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

type topic int

const (
	noTopic topic = iota
	dealing
	promising
	asking
	telling
	reporting
	accusing
	vouching
	owning
	paying
)

var topicLabels = [...]string{
	dealing: "Deal", owning: "My choices", promising: "Promise", asking: "Ask", telling: "My target", reporting: "My score",
	accusing: "Accuse", vouching: "Vouch", paying: "Garnets",
}

// talkState is an open conversation, in which a remark is built: first its topic, then what to say about it.
type talkState struct {
	with     match.Seat
	topic    topic
	question match.Move // the last question that chose the topic
	report   cycle.Report
	amount   int
	said     int
	lastUsed topic
}

func (p *handState) openTalk(with match.Seat) {
	own := p.view.Own
	p.talking, p.touched = true, match.NoSeat
	p.talk = talkState{with: with, amount: 1, report: cycle.Report{Duels: max(1, len(own.Opponents))}}
	if n := len(own.Reports); n > 0 {
		p.talk.report = own.Reports[n-1]
	}
	p.hear()
}

func (p *handState) closeTalk() {
	if p.talking {
		p.left, p.talking, p.touched = new(p.conversation()), false, match.NoSeat
		p.left.Open = false
	}
}

// hear marks the open conversation as read, and lets a new question in it choose the topic.
func (p *handState) hear() {
	talk := &p.talk
	p.markRead(talk.with)
	if question := p.threads[talk.with].question; question != talk.question {
		switch talk.question = question; question.(type) {
		case cycle.AskChoice:
			talk.topic = promising
		case cycle.AskTarget:
			talk.topic = telling
		}
	}
}

func (talk *talkState) toggle(picked topic) {
	if talk.topic == picked {
		picked = noTopic
	}
	talk.topic = picked
}

// say makes the i-th remark as it stands now, since one tap may both end the typing of a number and say it.
func (p *handState) say(i int) {
	if remarks := p.composer().Remarks; i < len(remarks) {
		p.speak(remarks[i].Move)
	}
}

func (p *handState) speak(moves ...match.Move) {
	talk := &p.talk
	talk.lastUsed, talk.topic, talk.said = max(talk.topic, dealing), noTopic, talk.said+1
	p.act(match.NoSeat, moves...)
}

// conversation is everything between the viewer and one player, and all that the viewer can say.
type conversation struct {
	Open    bool
	Head    talkHead
	FaceOff faceOff
	// Next is who to face after this one. It has no name if nobody is left.
	Next    player
	Bubbles []kit.Bubble
	Advice  string
	// Composer is nil if the viewer can no longer speak.
	Composer *composer
	Answer   answer
	Standing deals.Standing
	// Offer labels the way to agree to the duel without choosing yet, if there is one.
	Offer string
}

type talkHead struct {
	player
	Target, Live bool
	Status       badgeLook
	Mark         cycle.Mark
}

func (p *handState) conversation() conversation {
	v, t := p.view, &p.threads[p.talk.with]
	c := conversation{
		Open:   true,
		Head:   talkHead{player: playerOf(v, t.with), Target: t.with == v.Own.Target, Live: p.live(), Mark: v.Own.Marks[t.with]},
		Answer: p.answer(t, true), FaceOff: p.faceOff(t),
	}
	if hello := cast.Find(v.Name(t.with)).Say(cast.Cue{Moment: cast.Hello}); p.Bots[t.with] != "" {
		c.Bubbles = []kit.Bubble{{Speaker: v.Name(t.with), Text: hello}}
	}
	c.Head.Status.label, c.Head.Status.tone = t.status()
	for _, l := range t.lines {
		switch {
		case !l.Spoken:
			c.Bubbles = append(c.Bubbles, kit.Bubble{Text: l.Text})
		case l.Mine:
			c.Bubbles = append(c.Bubbles, kit.Bubble{Speaker: "You", Text: l.Text, Mine: true})
		default:
			c.Bubbles = append(c.Bubbles, kit.Bubble{Speaker: v.Name(l.With), Text: l.Text})
		}
	}
	if c.Bubbles == nil {
		c.Bubbles = []kit.Bubble{{Text: "Nothing said yet. Only the two of you hear this, and either may lie."}}
	}
	if c.Standing = words.DealWords(v).StandingWith(v, p.ledger, t.with); !p.live() {
		c.Standing.Due = nil
		return c
	}
	if !p.Relayed { // over chat, players talk in their own words
		c.Composer = new(p.composer())
	}
	if t.Standing() > Untouched {
		c.Next = playerOf(v, p.nextInLine(t.with))
	}
	switch {
	case t.Standing() == refused && t.duel.Choice == cycle.Insure:
		c.Advice = "Your Insurance stays sealed, and holds its garnet until the duels end. Refund takes it back now."
	case t.Standing() == refused:
		c.Advice = "Words alone seldom mend a bad name. A gift of garnets may, and then you can offer again."
	case p.Bots[t.with] != "" && t.Standing() == Untouched && len(t.lines) > 0:
		c.Advice = "To hear what they intend before you choose, ask them, or offer a duel and choose later."
	}
	if v.Check(cycle.Agree{Target: t.with}) == nil && t.duel.Choice == cycle.NoChoice {
		if c.Offer = "Offer a duel, choose later"; t.duel.TheyAgreed {
			c.Offer = "Accept, choose later"
		}
	}
	return c
}

type composer struct {
	Topic topic
	// Focus is the token with which the chip of LastUsed takes the focus back after a remark.
	LastUsed topic
	Focus    string

	Prompt                  string
	Report                  cycle.Report
	Amount, Held, MostDuels int
	Remarks                 []remark
	Deals                   *deals.Menu
}

// remark is one thing to say or give. About is NoSeat unless it is one of a choice of players.
type remark struct {
	Label string
	About match.Seat
	Icon  kit.IconName
	Legal bool
	Move  match.Move
}

func (p *handState) composer() composer {
	v, talk, to := p.view, p.talk, p.talk.with
	c := composer{
		Topic: talk.topic, LastUsed: talk.lastUsed, Focus: strconv.Itoa(talk.said),
		Report: talk.report, Amount: talk.amount, Held: v.Own.Garnets, MostDuels: len(v.Players) - 1,
	}
	offer := func(said cycle.Talk) {
		c.Remarks = append(c.Remarks, remark{Label: words.Quote(v, v.Seat, said), About: match.NoSeat, Legal: v.Check(said) == nil, Move: said})
	}
	about := func(prompt string, said func(match.Seat) cycle.Talk) {
		c.Prompt = prompt
		for seat := range match.AllSeats(len(v.Players)).Without(v.Seat).All() {
			c.Remarks = append(c.Remarks, remark{Label: taggedName(v, seat), About: seat, Legal: true, Move: said(seat)})
		}
	}
	switch c.Topic {
	case dealing:
		c.Deals = new(words.MenuFor(v, to))
	case promising:
		for _, choice := range words.Choices {
			offer(cycle.Promise{Target: to, Choice: choice})
		}
	case asking:
		offer(cycle.AskChoice{Target: to})
		offer(cycle.AskTarget{Target: to})
	case telling:
		about("Say that your target is…", func(s match.Seat) cycle.Talk { return cycle.TellTarget{Target: to, About: s} })
	case accusing:
		about("Say that this player betrays…", func(s match.Seat) cycle.Talk { return cycle.Accuse{Target: to, About: s} })
	case vouching:
		about("Say that this player plays fair…", func(s match.Seat) cycle.Talk { return cycle.Vouch{Target: to, About: s} })
	case owning:
		offer(cycle.Deny{Target: to})
		for _, other := range v.Own.Opponents {
			offer(cycle.TellChoice{Target: to, About: other, Choice: cycle.Cooperate})
			if choice := v.Own.Duels[other].Choice; choice != cycle.Cooperate {
				offer(cycle.TellChoice{Target: to, About: other, Choice: choice})
			}
		}
	case reporting:
		offer(cycle.ShareReport{Target: to, Duels: c.Report.Duels, Score: c.Report.Score})
	case paying:
		offer(cycle.OfferGarnets{Target: to, Garnets: c.Amount})
		gift := match.Give{Target: to, Garnets: c.Amount}
		c.Remarks = append(c.Remarks, remark{"Give " + words.Garnets(c.Amount) + " now", match.NoSeat, kit.IconGift, v.Check(gift) == nil, gift})
	}
	return c
}

// taggedName adds to a name whether it is the viewer's target, and how they have marked it.
func taggedName(v *cycle.View, seat match.Seat) string {
	name := words.NameOf(v, seat)
	if seat == v.Own.Target {
		name += " · your target"
	}
	if mark := v.Own.Marks[seat]; mark != cycle.Unmarked {
		name += " · " + strings.ToLower(markLooks[mark].label)
	}
	return name
}
