package jobs

import (
	"encoding/json"
	"time"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// A question is put to so many workers in a row, with a pause between, before the player is told.
const (
	attempts     = 3
	restartPause = 300 * time.Millisecond
)

// Thinker answers for the bots of one match, which think in a worker of their own.
// If the worker dies, it starts another and asks again.
type Thinker struct {
	page    Page
	client  *Client
	onStall func(cause error)
	// stalled asks the question that no worker has answered, or is nil.
	stalled func()
	closed  bool
	sent    [match.MaxSeats]bookmark
}

// bookmark says how much of a seat's history the worker has.
type bookmark struct {
	events int
	// last shows whether the history has been rewritten since, as an undo can do.
	last string
}

func bookmarkOf(history []match.Event) bookmark {
	if len(history) == 0 {
		return bookmark{}
	}
	return bookmark{len(history), encode(history[len(history)-1])}
}

// NewThinker returns a thinker that starts its worker with the first question.
// It calls onStall when no worker will answer, and then waits for [Thinker.Retry].
func NewThinker(page Page, onStall func(cause error)) *Thinker {
	return &Thinker{page: page, client: NewClient(page), onStall: onStall}
}

// Close ends the worker. A question that it has not answered never will be, nor any later one.
func (t *Thinker) Close() {
	t.closed = true
	t.client.Close()
}

// Retry asks again after a stall.
func (t *Thinker) Retry() {
	if ask := t.stalled; ask != nil {
		t.stalled = nil
		ask()
	}
}

// Think calls answer once the bot has made its plan.
func (t *Thinker) Think(q bots.Question, answer func([]match.Move)) { t.ask(q, answer, attempts) }

func (t *Thinker) ask(q bots.Question, answer func([]match.Move), attemptsLeft int) {
	if t.closed {
		return
	}
	t.client.Start(kindPlan, t.inputFor(q), nil, func(output json.RawMessage, err error) {
		var plan []match.Move
		if err == nil {
			plan, err = readPlan(rules.Find(q.View.Common().Game), output)
		}
		if err == nil {
			answer(plan)
			return
		}
		t.client.Close()
		t.client = NewClient(t.page)
		t.sent = [match.MaxSeats]bookmark{}
		if attemptsLeft > 1 {
			t.page.After(restartPause, func() { t.ask(q, answer, attemptsLeft-1) })
			return
		}
		t.stalled = func() { t.Think(q, answer) }
		t.onStall(err)
	})
}

// inputFor leaves out the events that the worker has already.
func (t *Thinker) inputFor(q bots.Question) json.RawMessage {
	b := q.View.Common()
	known := t.sent[b.Seat].events
	if known > len(b.History) || bookmarkOf(b.History[:known]) != t.sent[b.Seat] {
		known = 0
	}
	t.sent[b.Seat] = bookmarkOf(b.History)
	return json.RawMessage(encode(planInput{Game: b.Game, Bot: q.Bot, Seed: q.Seed, Seat: b.Seat, Known: known, View: match.EncodeNews(q.View, known)}))
}
