package cycle

import (
	"cmp"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Talk is a private remark to one other player. It may be a lie, and it changes no rule. The moves of a deal are talk too.
type Talk interface {
	match.Move
	// Listener returns the player spoken to.
	Listener() match.Seat
}

// Promise says what the speaker will choose in their duel. A promise of Insure is also a warning.
type Promise struct {
	Target match.Seat `json:"target"`
	Choice Choice     `json:"choice"`
}

// AskChoice asks what the listener will choose.
type AskChoice struct {
	Target match.Seat `json:"target"`
}

// AskTarget asks who the listener's target is.
type AskTarget struct {
	Target match.Seat `json:"target"`
}

// TellTarget says that About is the speaker's target.
type TellTarget struct {
	Target match.Seat `json:"target"`
	About  match.Seat `json:"about"`
}

// ShareReport says that the speaker had Score points after so many Duels.
type ShareReport struct {
	Target match.Seat `json:"target"`
	Duels  int        `json:"duels"`
	Score  int        `json:"score"`
}

// Accuse says that About betrays. About may be the listener, who is then accused to their face.
type Accuse struct {
	Target match.Seat `json:"target"`
	About  match.Seat `json:"about"`
}

// Vouch says that About cooperates. About may be the listener, who is then thanked.
type Vouch struct {
	Target match.Seat `json:"target"`
	About  match.Seat `json:"about"`
}

// OfferGarnets promises garnets for a duel. Only [match.Give] moves any.
type OfferGarnets struct {
	Target  match.Seat `json:"target"`
	Garnets int        `json:"garnets"`
}

// Deny says that the speaker has not done what they are accused of.
type Deny struct {
	Target match.Seat `json:"target"`
}

// AskBetrayal asks "was it you?": whether the listener betrayed the speaker.
type AskBetrayal struct {
	Target match.Seat `json:"target"`
}

// Confess says that the speaker betrayed the listener.
type Confess struct {
	Target match.Seat `json:"target"`
}

// TellChoice says what the speaker chose against About, who may be the listener.
type TellChoice struct {
	Target match.Seat `json:"target"`
	About  match.Seat `json:"about"`
	Choice Choice     `json:"choice"`
}

// Do implements [match.Move].
func (AskBetrayal) Do() string { return "ask_betrayal" }

// Listener implements [Talk].
func (t AskBetrayal) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (Confess) Do() string { return "confess" }

// Listener implements [Talk].
func (t Confess) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (Deny) Do() string { return "deny" }

// Listener implements [Talk].
func (t Deny) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (TellChoice) Do() string { return "tell_choice" }

// Listener implements [Talk].
func (t TellChoice) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (Promise) Do() string { return "promise" }

// Listener implements [Talk].
func (t Promise) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (AskChoice) Do() string { return "ask_choice" }

// Listener implements [Talk].
func (t AskChoice) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (AskTarget) Do() string { return "ask_target" }

// Listener implements [Talk].
func (t AskTarget) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (TellTarget) Do() string { return "tell_target" }

// Listener implements [Talk].
func (t TellTarget) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (ShareReport) Do() string { return "share_report" }

// Listener implements [Talk].
func (t ShareReport) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (Accuse) Do() string { return "accuse" }

// Listener implements [Talk].
func (t Accuse) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (Vouch) Do() string { return "vouch" }

// Listener implements [Talk].
func (t Vouch) Listener() match.Seat { return t.Target }

// Do implements [match.Move].
func (OfferGarnets) Do() string { return "offer_garnets" }

// Listener implements [Talk].
func (t OfferGarnets) Listener() match.Seat { return t.Target }

func (v *View) checkTalk(talk Talk) error {
	if v.Phase == match.Over {
		return match.ErrOver
	}
	seats := len(v.Players)
	if err := match.CheckOther(seats, v.Seat, talk.Listener()); err != nil {
		return err
	}
	switch talk := talk.(type) {
	case Promise:
		return talk.Choice.check()
	case deal.Propose, deal.Accept, deal.Refuse:
		if v.Phase != PhaseDuels {
			return errDuelsOver
		}
		return deal.Check(talk, seats, v.Seat, v.Own.Asking, deal.Cooperate, deal.Betray, deal.Shun, deal.TellTarget)
	case TellChoice:
		return cmp.Or(talk.Choice.check(), v.checkAbout(talk.About))
	case TellTarget:
		return v.checkAbout(talk.About)
	case Accuse:
		return v.checkAbout(talk.About)
	case Vouch:
		return v.checkAbout(talk.About)
	case ShareReport:
		if talk.Duels < 1 || talk.Duels >= seats {
			return match.Refusal("nobody at this table can have played that number of duels")
		}
		if talk.Score < -MaxPayoff*talk.Duels || talk.Score > MaxPayoff*talk.Duels {
			return match.Refusal("no payoff table gives such a score")
		}
	case OfferGarnets:
		if talk.Garnets < 1 || talk.Garnets > match.MaxGarnets {
			return match.Refusal("an offer is 1 to 999 garnets")
		}
	}
	return nil
}

func (v *View) checkAbout(about match.Seat) error {
	if match.CheckOther(len(v.Players), v.Seat, about) != nil {
		return match.Refusal("a remark must be about another player at this table")
	}
	return nil
}
