package words

import (
	"mainmatch/app/solo/cast"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Voice is one speaker's way of putting a remark. It is handed the remark and nothing of whether that is true.
type Voice struct {
	View    *cycle.View
	Speaker match.Seat
	// Character is the zero one for a human.
	Character cast.Character
	// Turn counts the speaker's earlier lines.
	Turn int
}

// Quote puts a remark into plain words.
func Quote(v *cycle.View, speaker match.Seat, talk cycle.Talk) string {
	return Voice{View: v, Speaker: speaker}.Say(talk)
}

// QuoteAloud puts a remark to the whole table into plain words.
func QuoteAloud(v *cycle.View, speaker match.Seat, said cycle.Announce) string {
	return Voice{View: v, Speaker: speaker}.Say(said.To(match.NoSeat))
}

// Line returns the speaker's line for a moment, which may be about another seat.
func (voice Voice) Line(moment cast.Moment, about match.Seat, facts ...cast.Fact) string {
	return voice.Character.Say(cast.Cue{Moment: moment, Facts: facts, Other: NameOf(voice.View, about), Turn: voice.Turn})
}

// Say words a remark. One whose listener is NoSeat is for the whole table.
func (voice Voice) Say(talk cycle.Talk) string {
	v, nobody := voice.View, match.NoSeat
	var facts []cast.Fact
	if talk.Listener() == nobody {
		facts = []cast.Fact{cast.Aloud}
	}
	line := func(moment cast.Moment, about match.Seat) string { return voice.Line(moment, about, facts...) }
	either := func(wordings ...string) string { return wordings[voice.Turn%len(wordings)] }
	switch talk := talk.(type) {
	case cycle.Promise:
		switch talk.Choice {
		case cycle.Betray:
			return either("I'm going to betray you.", "Fair warning: I'll betray.")
		case cycle.Insure:
			return line(cast.Insure, nobody)
		}
		return line(cast.Promise, nobody)
	case cycle.AskChoice:
		return line(cast.AskChoice, nobody)
	case cycle.AskTarget:
		return line(cast.AskTarget, nobody)
	case cycle.TellTarget:
		if talk.About == talk.Target {
			return either("You are my target.", "My target? It's you.")
		}
		return line(cast.TellTarget, talk.About)
	case cycle.ShareReport:
		return either("I had ", "My report said ") + Points(talk.Score) + " after " + Duels(talk.Duels) + "."
	case cycle.Accuse:
		if talk.About == talk.Target {
			return line(cast.Blame, nobody)
		}
		return line(cast.Accuse, talk.About)
	case cycle.Vouch:
		if talk.About == talk.Target {
			return either("I trust you.", "You have my trust.")
		}
		return line(cast.Vouch, talk.About)
	case cycle.AskBetrayal:
		return line(cast.WasItYou, nobody)
	case cycle.Deny:
		return line(cast.Deny, nobody)
	case cycle.Confess:
		return line(cast.Confess, nobody)
	case cycle.TellChoice:
		whom := NameOf(v, talk.About)
		if talk.About == talk.Target {
			whom = "you"
		}
		past := ChoiceLooks[talk.Choice].Past
		return either("Against "+whom+", I "+past+".", "When I met "+whom+", I "+past+".")
	case deal.Propose, deal.Accept, deal.Refuse:
		wording := DealWords(v)
		wording.Turn = voice.Turn
		if voice.Character.Name == "" {
			wording.You = voice.Speaker // who has no manner
		}
		return wording.Quote(voice.Speaker, talk)
	case cycle.OfferGarnets:
		return either("I'll give you "+Garnets(talk.Garnets)+" for a duel.", "Duel me, and I'll pay you "+Garnets(talk.Garnets)+".")
	}
	return ""
}

// Reword returns one of the speaker's lines as they would say it, an offer of a duel too.
func (voice Voice) Reword(l Line) Line {
	switch move := l.Move.(type) {
	case cycle.Agree:
		if l.Offers {
			l.Spoken = true
			l.Text = voice.Line(cast.Offer, match.NoSeat)
		}
	case cycle.Announce:
		l.Text = aloudMark + voice.Say(move.To(match.NoSeat))
	case cycle.Talk:
		l.Text = voice.Say(move)
		if l.Hearsay {
			l.Text = hearsayWordings[voice.Turn%len(hearsayWordings)]
		}
	}
	return l
}

const aloudMark = "(To the table) "

var hearsayWordings = []string{"I hear that you betray people.", "They say that you can't be trusted."}
