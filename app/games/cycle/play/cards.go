package play

import (
	"strconv"
	"strings"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// duelList is a card for each opponent.
type duelList struct {
	Advice       string
	Open, Played []card
	// Unsealed counts the duels that one button can seal.
	Unsealed int
}

// card keeps one height whatever happens to its duel, so that the cards below it stay where they are.
type card struct {
	player
	Target        bool
	Mood          kit.Mood
	Mark          cycle.Mark
	Status        badgeLook
	Rumour, Heard string
	Unread        int
	// Settled says that the duel was played before the cards were laid out, and so needs no row for an answer.
	Settled bool
	Answer  answer
}

// answer answers or offers a duel in one tap. Without Keys it says how the duel stands instead.
type answer struct {
	player
	Keys []answerKey

	Text, Focus string
	Chose       cycle.Choice // in a duel that was played
	Outcome     badgeLook
}

// answerKey seals a choice or, for NoChoice, declines.
type answerKey struct {
	badgeLook
	Choice         cycle.Choice
	Legal, Pressed bool
	Moves          []match.Move
}

func (p *handState) duelList() (list duelList) {
	for i, seat := range p.order {
		if c := p.card(&p.threads[seat]); i < len(p.order)-p.settled {
			list.Open = append(list.Open, c)
		} else {
			c.Settled, c.Status = true, c.Answer.Outcome
			list.Played = append(list.Played, c)
		}
	}
	if p.live() {
		list.Unsealed = len(p.unsealed())
		if len(p.view.Own.Opponents) < len(p.order) {
			list.Advice = "Pick a choice to offer or accept a duel; it stays sealed. Pick a name to talk first."
		}
	}
	return list
}

func (p *handState) card(t *thread) card {
	own := p.view.Own
	c := card{
		player: playerOf(p.view, t.with), Target: t.with == own.Target, Mark: own.Marks[t.with], Mood: p.moodOf(t),
		Heard: t.lastHeard(), Unread: t.unread(p.read(t.with)), Answer: p.answer(t, !p.talking),
	}
	c.Status.label, c.Status.tone = t.status()
	if p.view.Own.Asking.Has(t.with) {
		c.Status = badgeLook{label: "A deal?", tone: kit.Warn}
	}
	if t.accusers == match.Nobody {
		return c
	}
	c.Rumour = "Accused by " + words.NameOf(p.view, t.accusers.First()) + ". "
	if t.accusers.Len() > 1 {
		c.Rumour = "Accused by " + strconv.Itoa(t.accusers.Len()) + ". "
	}
	if strings.HasPrefix(c.Heard, "“") {
		c.Heard = "Says " + c.Heard // or it would read as the accuser's words
	}
	return c
}

// answer builds a duel's row. If no dialog covers it (inFront), it takes the focus when its pressed button is removed.
func (p *handState) answer(t *thread, inFront bool) answer {
	v, a := p.view, answer{player: playerOf(p.view, t.with)}
	if !t.duel.Played && p.live() {
		for _, choice := range words.Choices {
			look, legal := words.ChoiceLooks[choice], v.Check(cycle.Submit{Target: t.with, Choice: choice}) == nil
			a.Keys = append(a.Keys, answerKey{badgeLook{look.Label, look.Icon, look.Tone}, choice, legal, t.duel.Choice == choice && t.duel.Agreed, t.seal(choice)})
		}
		decline := cycle.Decline{Target: t.with}
		no := answerKey{badgeLook: badgeLook{"Decline", kit.IconClose, kit.Neutral}, Legal: v.Check(decline) == nil, Moves: []match.Move{decline}}
		if no.Legal && !t.duel.TheyAgreed {
			no.label = "Cancel"
		}
		if t.Standing() == refused && t.duel.Choice == cycle.Insure {
			no.label = "Refund"
		}
		a.Keys = append(a.Keys, no)
		return a
	}
	if inFront && p.touched == t.with {
		a.Focus = a.Name
	}
	if !t.duel.Played {
		if a.Text = "Not played "; t.duel.Choice != cycle.NoChoice {
			a.Outcome = badgeLook{label: "Sealed: " + words.ChoiceLooks[t.duel.Choice].Label, tone: kit.Neutral}
		}
		return a
	}
	if a.Chose, a.Outcome = t.duel.Choice, verdictLooks[p.book.Verdicts[t.with]]; a.Outcome.label == "" {
		a.Text = "Played "
	}
	return a
}
