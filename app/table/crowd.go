package table

import (
	crypto "crypto/rand"
	"math/rand/v2"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Question asks one bot for its plan.
type Question struct {
	Bot  string
	View match.View
	Seed uint64
}

// Answer works the plan out, here and now.
func (q Question) Answer() []match.Move {
	bot, err := bots.Find(rules.Find(q.View.Common().Game), q.Bot)
	if err != nil {
		return nil // Open has checked every name
	}
	return bot(q.View, rand.New(rand.NewPCG(q.Seed, 0)))
}

// Thinker answers for the bots. A table asks one question at a time.
type Thinker interface {
	// Think calls answer exactly once, now or later, on the table's goroutine.
	Think(q Question, answer func(plan []match.Move))
}

// AtOnce is the [Thinker] that answers before it returns.
type AtOnce struct{}

// Think implements [Thinker].
func (AtOnce) Think(q Question, answer func([]match.Move)) { answer(q.Answer()) }

// NewRand returns a generator seeded from the system's secure source.
func NewRand() *rand.Rand {
	var seed [32]byte
	_, _ = crypto.Read(seed[:]) // it never fails
	return rand.New(rand.NewChaCha8(seed))
}

// crowd tracks the bots' turns within one phase.
type crowd struct {
	seats    match.Group
	resting  match.Group
	known    [match.MaxSeats]int // how much each resting bot knew when it passed
	round    match.Group         // who has not been asked yet in this round
	granted  bool                // whether a human has moved since this round began
	thinking bool
	running  bool
}

func (c *crowd) wake(seats match.Group) {
	c.seats, c.round, c.resting, c.granted = seats, seats, match.Nobody, false
}

func (c *crowd) grantRound() { c.granted = true }

// advance asks bots and closes phases until a human or a thinker must be waited for.
func (t *Table) advance() {
	if t.crowd.running {
		return // an answer came at once, and the loop below goes on
	}
	t.crowd.running = true
	for t.followPhase(); !t.crowd.thinking && !t.stopped; t.followPhase() {
		if seat := t.nextBot(); seat != match.NoSeat {
			t.ask(seat)
		} else if !t.humansDone() || !t.closePhase() {
			break
		}
	}
	t.crowd.running = false
	t.announce()
}

func (t *Table) closePhase() bool {
	if err := t.match.Play(match.Entry{Seat: match.NoSeat, Move: match.Close{}}, t.config.Rand); err != nil {
		t.Save()
		t.saveErr = err // only a full log refuses a close
		return false
	}
	t.unsaved = true
	return true
}

// nextBot picks a bot that has something to think about, or NoSeat.
func (t *Table) nextBot() match.Seat {
	c := &t.crowd
	var restless match.Group
	for seat := range c.seats.All() {
		if !c.resting.Has(seat) || c.known[seat] != t.match.Known(seat) {
			restless = restless.With(seat)
		}
	}
	if restless&c.round == match.Nobody && (c.granted || !t.routine.Leisurely || t.humansDone()) {
		c.round, c.granted = c.seats, false
	}
	due := (restless & c.round).Seats()
	if len(due) == 0 {
		c.round = match.Nobody
		return match.NoSeat
	}
	return due[t.config.Rand.IntN(len(due))]
}

func (t *Table) ask(seat match.Seat) {
	c := &t.crowd
	view := t.match.View(seat)
	c.thinking = true
	t.config.Thinker.Think(Question{t.seats[seat].Bot, view, t.config.Rand.Uint64()}, func(plan []match.Move) {
		c.thinking = false
		if t.stopped {
			return
		}
		// An answer to a view that has changed is dropped, and the bot stays due.
		if len(view.Common().History) == t.match.Known(seat) {
			t.follow(view, plan)
		}
		t.advance()
	})
}

func (t *Table) follow(view match.View, plan []match.Move) {
	c, seat, before := &t.crowd, view.Common().Seat, t.mark()
	passed, err := bots.Follow(t.match, view, plan, t.config.Rand)
	c.round, c.resting = c.round.Without(seat), c.resting.Without(seat)
	// A bot whose move is refused rests like one that passed, so that the match goes on with its defaults.
	if passed || err != nil {
		c.resting, c.known[seat] = c.resting.With(seat), t.match.Known(seat)
	}
	if t.mark() != before {
		t.alarm(t.match.Log()[before.entries:])
		t.unsaved = true
	}
}

// alarm gives a lone human who was quicker than the bots the same last word as one who waited for them.
func (t *Table) alarm(entries []match.Entry) {
	if !t.solo() || t.passed == match.Nobody || t.routine.Alarms == nil {
		return
	}
	for _, e := range entries {
		if t.routine.Alarms(t.match.View(t.holder), e.Move) {
			t.passed = match.Nobody
		}
	}
}
