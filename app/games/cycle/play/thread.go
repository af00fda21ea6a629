package play

import (
	"slices"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// A thread is all that has passed between the viewer and one other player.
type thread struct {
	with  match.Seat
	duel  cycle.Duel
	lines []words.Line
	// refusal is the decline that nobody has agreed since, or nil.
	refusal *words.Line
}

// ThreadsOf sorts a private view's history into one thread per seat.
func ThreadsOf(v *cycle.View) []thread {
	threads := make([]thread, len(v.Players))
	for seat := range threads {
		threads[seat] = thread{with: match.Seat(seat), duel: v.Own.Duels[seat]}
	}
	for i := range v.History {
		if l, ok := words.LineAt(v, i); ok && v.HasSeat(l.With) {
			threads[l.With].add(l)
		}
	}
	return threads
}

func (t *thread) add(l words.Line) {
	t.lines = append(t.lines, l)
	switch l.Move.(type) {
	case cycle.Decline:
		if !l.Lapsed {
			t.refusal = &l
		}
	case cycle.Agree:
		t.refusal = nil
	}
}

// unanswered returns the other player's remarks that the viewer has said nothing to, the latest first.
func (t *thread) unanswered(v *cycle.View) (remarks []cycle.Talk) {
	var answered answers
	for _, l := range slices.Backward(t.lines) {
		remark := v.Heard(l.Move)
		if l.Mine {
			answered.note(remark)
		} else if remark != nil && !answered.covers(remark, t.duel, v.Seat) {
			remarks = append(remarks, remark)
		}
	}
	return remarks
}

// answers says what the viewer has spoken of later in a thread.
type answers struct{ anything, choice, target, charge bool }

func (a *answers) note(remark cycle.Talk) {
	a.anything = a.anything || remark != nil
	switch remark.(type) {
	case cycle.Promise:
		a.choice = true
	case cycle.TellTarget:
		a.target = true
	case cycle.Deny, cycle.Confess, cycle.TellChoice:
		a.charge = true
	}
}

func (a answers) covers(remark cycle.Talk, duel cycle.Duel, me match.Seat) bool {
	switch remark := remark.(type) {
	case cycle.AskChoice:
		return a.choice || duel.Played
	case cycle.AskTarget:
		return a.target
	case cycle.AskBetrayal:
		return a.charge
	case cycle.Accuse:
		if remark.About == me {
			return a.charge
		}
	}
	return a.anything
}

// asks reports whether the other player's last word is a question or a charge that is still open.
func (t *thread) asks(v *cycle.View) bool {
	for _, l := range slices.Backward(t.lines) {
		if l.Mine && l.Spoken {
			return false
		}
		switch remark := v.Heard(l.Move).(type) {
		case cycle.AskChoice:
			return !t.duel.Played && t.duel.Choice == cycle.NoChoice
		case cycle.AskBetrayal:
			return true
		case cycle.Accuse:
			if remark.About == v.Seat {
				return true
			}
		}
	}
	return false
}

// lastHeard returns the other player's latest remark or gift, or "".
func (t *thread) lastHeard() (heard string) {
	for _, l := range t.lines {
		switch {
		case l.Mine, !l.News() && (!l.Spoken || heard != ""):
		case l.Spoken:
			heard = "“" + l.Text + "”"
		default:
			heard = l.Text
		}
	}
	return heard
}

// unread counts the news from the history's index n on.
func (t *thread) unread(n int) (count int) {
	for _, l := range t.lines {
		if l.Index >= n && l.News() {
			count++
		}
	}
	return count
}

// A standing is how far a duel has come. The most pressing is first.
type standing int

// The standings of a duel.
const (
	needsChoice standing = iota // both agreed, and only the viewer can tell that a choice is missing
	offered
	Untouched
	waiting
	refused
	played
)

func (t *thread) Standing() standing {
	switch d := t.duel; {
	case d.Played:
		return played
	case d.Agreed && d.TheyAgreed && d.Choice == cycle.NoChoice:
		return needsChoice
	case d.Agreed:
		return waiting
	case d.TheyAgreed:
		return offered
	case t.refusal != nil:
		return refused
	}
	return Untouched
}

// status words the standing; it is empty when there is nothing to say.
func (t *thread) status() (string, kit.Tone) {
	switch t.Standing() {
	case needsChoice:
		return "Your choice", kit.Warn
	case offered:
		return "Wants to duel", kit.Warn
	case waiting:
		if t.duel.TheyAgreed {
			return "Accepted", kit.Neutral
		}
		return "Offer sent", kit.Neutral
	case refused:
		if t.refusal.Mine {
			return "You declined", kit.Neutral
		}
		if t.duel.Choice == cycle.Insure {
			return "Declined, 1 garnet held", kit.Bad
		}
		return "Turned you down", kit.Bad
	}
	return "", kit.Neutral
}

// seal returns the moves that make a choice and agree to the duel. The choice goes first, so that
// agreeing can never play an older one.
func (t *thread) seal(choice cycle.Choice) []match.Move {
	var moves []match.Move
	if t.duel.Choice != choice {
		moves = append(moves, cycle.Submit{Target: t.with, Choice: choice})
	}
	if !t.duel.Agreed {
		moves = append(moves, cycle.Agree{Target: t.with})
	}
	return moves
}
