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
	// question is the AskChoice or AskTarget that the viewer has yet to answer, or nil.
	question match.Move
	// refusal is the decline that nobody has agreed since, or nil.
	refusal *words.Line
	// accusers holds those who have told the viewer that this player betrays.
	accusers match.Group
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
			if accuse, ok := l.Move.(cycle.Accuse); ok && !l.Mine && v.HasSeat(accuse.About) {
				threads[accuse.About].accusers = threads[accuse.About].accusers.With(l.With)
			}
		}
	}
	return threads
}

func (t *thread) add(l words.Line) {
	t.lines = append(t.lines, l)
	switch l.Move.(type) {
	case cycle.AskChoice:
		if !l.Mine && !t.duel.Played {
			t.question = l.Move
		}
	case cycle.AskTarget:
		if !l.Mine {
			t.question = l.Move
		}
	case cycle.Promise:
		if _, asked := t.question.(cycle.AskChoice); asked && l.Mine {
			t.question = nil
		}
	case cycle.TellTarget:
		if _, asked := t.question.(cycle.AskTarget); asked && l.Mine {
			t.question = nil
		}
	case cycle.Decline:
		if !l.Lapsed {
			t.refusal = &l
		}
	case cycle.Agree:
		t.refusal = nil
	}
}

// lastHeard returns the other player's open question, or else their latest remark or gift, or "".
func (t *thread) lastHeard() string {
	for i := len(t.lines) - 1; i >= 0; i-- {
		switch l := t.lines[i]; {
		case !l.News(), t.question != nil && l.Move != t.question:
		case l.Spoken:
			return "“" + l.Text + "”"
		default:
			return l.Text
		}
	}
	return ""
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

// brokeWord reports whether the viewer betrayed this player although their last promise before the duel was not to.
func (t *thread) brokeWord() bool {
	promised, met := t.promised(true), slices.ContainsFunc(t.lines, func(l words.Line) bool { return l.Move == nil })
	return met && t.duel.Choice == cycle.Betray && promised != cycle.NoChoice && promised != cycle.Betray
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
		switch {
		case t.duel.TheyAgreed:
			return "Accepted", kit.Neutral
		case t.question != nil:
			return "Asks you", kit.Warn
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
