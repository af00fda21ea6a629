package play

import (
	"slices"
	"strings"

	"mainmatch/app/games/cycle/words"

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

// composerState is a remark that is being built: first its topic, then what to say about it.
type composerState struct {
	topic  topic
	report cycle.Report
	amount int
}

func newComposer(v *cycle.View) composerState {
	c := composerState{amount: 1, report: cycle.Report{Duels: max(1, len(v.Own.Opponents))}}
	if n := len(v.Own.Reports); n > 0 {
		c.report = v.Own.Reports[n-1]
	}
	return c
}

func (c *composerState) toggle(picked topic) {
	if c.topic == picked {
		picked = noTopic
	}
	c.topic = picked
}

// say makes the i-th remark as it stands now, since one tap may both end the typing of a number and say it.
func (p *handState) say(i int) {
	if remarks := p.composer().Remarks; i < len(remarks) {
		p.speak(remarks[i].Move)
	}
}

// composer is all that the viewer can say, by topic.
type composer struct {
	Topic  topic
	Topics []topic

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
		Topic: talk.topic, Topics: []topic{promising, asking, telling, reporting, accusing, vouching, owning},
		Report: talk.report, Amount: talk.amount, Held: v.Own.Garnets, MostDuels: len(v.Players) - 1,
	}
	if to != wholeTable {
		c.Topics = slices.Concat([]topic{dealing}, c.Topics, []topic{paying})
	}
	offer := func(said cycle.Talk) {
		c.Remarks = append(c.Remarks, remark{Label: words.Quote(v, v.Seat, said), About: match.NoSeat, Legal: v.Check(addressed(said)) == nil, Move: addressed(said)})
	}
	about := func(prompt string, said func(match.Seat) cycle.Talk) {
		c.Prompt = prompt
		for seat := range match.AllSeats(len(v.Players)).Without(v.Seat).All() {
			c.Remarks = append(c.Remarks, remark{Label: taggedName(v, seat), About: seat, Legal: true, Move: addressed(said(seat))})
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
		offer(cycle.AskBetrayal{Target: to})
	case telling:
		about("Say that your target is…", func(s match.Seat) cycle.Talk { return cycle.TellTarget{Target: to, About: s} })
	case accusing:
		about("Say that this player betrays…", func(s match.Seat) cycle.Talk { return cycle.Accuse{Target: to, About: s} })
	case vouching:
		about("Say that this player plays fair…", func(s match.Seat) cycle.Talk { return cycle.Vouch{Target: to, About: s} })
	case owning:
		offer(cycle.Deny{Target: to})
		offer(cycle.Confess{Target: to})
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
