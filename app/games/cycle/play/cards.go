package play

import (
	"strconv"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// card keeps one height whatever happens to its duel, so that the cards below it stay where they are.
type card struct {
	player
	Target       bool
	Mood         kit.Mood
	Tags         []badgeLook
	Status       badgeLook
	Heard, Focus string
	Unread       int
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
	Pays           string
	Moves          []match.Move
}

// cards lists one for each opponent of the round, or of a small table.
func (p *handState) cards() (cards []card) {
	for i, seat := range p.order {
		t := &p.threads[seat]
		c := card{
			player: playerOf(p.view, seat), Target: seat == p.view.Own.Target, Tags: tagsOf(p.dossiers[seat]), Mood: p.moodOf(t),
			Heard: t.lastHeard(), Unread: t.unread(p.read(seat)), Answer: p.answer(t, !p.talking), Focus: p.focusAfterTalk(seat),
			Settled: i >= len(p.order)-p.settled,
		}
		c.Status.label, c.Status.tone = t.status()
		if p.view.Own.Asking.Has(seat) {
			c.Status = badgeLook{label: "A deal?", tone: kit.Warn}
		}
		cards = append(cards, c)
	}
	return cards
}

// focusAfterTalk gives the focus back to the face whose conversation has just closed.
func (p *handState) focusAfterTalk(seat match.Seat) string {
	if p.talking || p.opened == 0 || p.talk.with != seat {
		return ""
	}
	return strconv.Itoa(p.opened)
}

// payoffKey explains the two figures on each choice.
const payoffKey = "Your points if they cooperate / betray. Insure costs a garnet."

func (p *handState) declineKey(t *thread) answerKey {
	decline := cycle.Decline{Target: t.with}
	no := answerKey{badgeLook: badgeLook{"Decline", kit.IconClose, kit.Neutral}, Legal: p.view.Check(decline) == nil, Moves: []match.Move{decline}}
	if no.Legal && !t.duel.TheyAgreed {
		no.label = "Cancel"
	}
	if t.Standing() == refused && t.duel.Choice == cycle.Insure {
		no.label = "Refund"
	}
	return no
}

// answer builds a duel's row. If no conversation covers it (inFront), it takes the focus when its pressed button is removed.
func (p *handState) answer(t *thread, inFront bool) answer {
	v, a := p.view, answer{player: playerOf(p.view, t.with)}
	if !t.duel.Played && p.live() && v.Meets(t.with) {
		for _, choice := range words.Choices {
			look, payoff := words.ChoiceLooks[choice], v.Settings.Payoff
			a.Keys = append(a.Keys, answerKey{
				badgeLook: badgeLook{look.Label, look.Icon, look.Tone}, Choice: choice, Moves: t.seal(choice),
				Legal:   v.Check(cycle.Submit{Target: t.with, Choice: choice}) == nil,
				Pressed: t.duel.Choice == choice && t.duel.Agreed,
				Pays:    kit.Signed(payoff.Points(choice, cycle.Cooperate)) + " / " + kit.Signed(payoff.Points(choice, cycle.Betray)),
			})
		}
		a.Keys = append(a.Keys, p.declineKey(t))
		return a
	}
	if inFront && p.touched == t.with {
		a.Focus = a.Name
	}
	if !t.duel.Played {
		a.Text = "Not played "
		if round := v.RoundOf(v.Seat, t.with); inRounds(v) && round > v.Stage {
			a.Text = "You meet in round " + strconv.Itoa(round) + "."
		}
		if t.duel.Choice != cycle.NoChoice {
			a.Outcome = badgeLook{label: "Sealed: " + words.ChoiceLooks[t.duel.Choice].Label, tone: kit.Neutral}
		}
		return a
	}
	a.Chose = t.duel.Choice
	a.Text = "Played "
	return a
}
