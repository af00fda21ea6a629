package live

import (
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Thinker answers for the bots. A match asks one question at a time.
type Thinker interface {
	// Think calls answer at most once, now or later, on the match's goroutine.
	Think(q bots.Question, answer func(plan []match.Move))
}

// botTurns tracks the bots' turns within one phase.
type botTurns struct {
	stage    int
	seats    match.Group
	resting  match.Group
	known    [match.MaxSeats]int // how much each resting bot knew when it passed
	thinking bool
	running  bool
}

// Thinking reports whether a bot's answer is awaited.
func (l *Match) Thinking() bool { return l.bots.thinking }

// Advance asks the bots, in random order, until a human or a thinker must be waited for.
func (l *Match) Advance() {
	if l.bots.running {
		return // an answer came at once, and the loop below goes on
	}
	l.bots.running = true
	for !l.bots.thinking && !l.stopped {
		due := l.keeper.Due(l.restless()).Seats()
		if len(due) > 0 && l.config.Thinker != nil {
			l.ask(due[l.luck(match.NoSeat, forThought).IntN(len(due))])
		} else if !l.keeper.AtRest() {
			break
		}
	}
	l.bots.running = false
	l.keeper.Waiting()
}

// restless returns the bots that have not passed on what they know now.
func (l *Match) restless() match.Group {
	b := &l.bots
	if b.stage != l.Stage() {
		b.stage = l.Stage()
		b.seats = l.View(match.NoSeat).Common().Deciding &^ l.Setup().Humans()
		b.resting = match.Nobody
		for seat := range b.seats.All() {
			if view := l.View(seat).Common(); view.Passed {
				b.rest(seat, view.Seen)
			}
		}
	}
	return b.seats.Where(func(seat match.Seat) bool { return !b.resting.Has(seat) || b.known[seat] != l.Known(seat) })
}

func (b *botTurns) rest(seat match.Seat, known int) {
	b.resting = b.resting.With(seat)
	b.known[seat] = known
}

func (l *Match) ask(seat match.Seat) {
	view, edits := l.View(seat), l.edits
	l.bots.thinking = true
	question := bots.Question{Bot: l.Setup().Seats[seat].Bot, View: view, Seed: l.luck(seat, forThought).Uint64()}
	l.config.Thinker.Think(question, func(plan []match.Move) {
		l.bots.thinking = false
		if l.stopped {
			return
		}
		// An answer to a view that has changed is dropped, and the bot stays restless.
		if edits == l.edits && len(view.Common().History) == l.Known(seat) {
			l.follow(view.Common(), plan)
		}
		l.Advance()
	})
}

// follow plays a bot's plan. One whose move is refused rests like one that passed, so that the match goes on with its defaults.
func (l *Match) follow(view *match.Basics, plan []match.Move) {
	seat, before := view.Seat, len(l.Log())
	done := len(plan) == 0
	for _, move := range plan {
		done = move == match.Pass{}
		if !done {
			refusal := l.Move(seat, move)
			done = refusal != nil
		}
		if done || l.Stage() != view.Stage {
			break
		}
	}
	l.bots.resting = l.bots.resting.Without(seat)
	if done {
		// A match with times lasts for days, so each pass is logged: no visit may ask the bot again.
		if !view.Passed || l.keeper.Stamp() != 0 {
			_ = l.Move(seat, match.Pass{}) // only a full log refuses a pass
		}
		l.bots.rest(seat, l.Known(seat))
	}
	l.keeper.BotMoved(seat, l.Log()[before:])
}
