package jobs

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// rig is a page and a worker in one, with an event loop and a clock that the test runs.
type rig struct {
	t       *testing.T
	kinds   map[Kind]Job
	refusal error // why no worker can start
	mute    bool  // whether the worker's messages are lost

	server     *Server
	crash      func(error)
	starts     int
	terminated bool
	posted     []string
	events     []func()
	now        time.Duration
	timers     []timer
}

type timer struct {
	due time.Duration
	f   func()
}

func (r *rig) StartWorker(onMessage func(string), onError func(error)) (Line, error) {
	if r.starts++; r.refusal != nil {
		return nil, r.refusal
	}
	r.crash = onError
	r.events = append(r.events, func() {
		r.server = NewServer(r.kinds, func(message string) {
			if !r.mute {
				r.events = append(r.events, func() { onMessage(message) })
			}
		})
	})
	return r, nil
}

func (r *rig) After(delay time.Duration, f func()) {
	r.timers = append(r.timers, timer{r.now + delay, f})
}

func (r *rig) Terminate() { r.terminated = true }

func (r *rig) Post(message string) {
	if r.server == nil {
		r.t.Fatal("a message was posted before the worker listened")
	}
	r.posted = append(r.posted, message)
	r.events = append(r.events, func() { apptest.Must(r.t, r.server.Serve(message)) })
}

// run delivers messages both ways until none is left.
func (r *rig) run() {
	for len(r.events) > 0 {
		event := r.events[0]
		r.events = r.events[1:]
		event()
	}
}

func (r *rig) wait(seconds int) {
	for range seconds {
		r.run()
		r.now += time.Second
		timers := r.timers
		r.timers = nil
		for _, t := range timers {
			if t.due <= r.now {
				t.f()
			} else {
				r.timers = append(r.timers, t)
			}
		}
	}
}

// counting is a job that counts up to its input.
func counting(input json.RawMessage, progress func(json.RawMessage)) (json.RawMessage, error) {
	var limit int
	err := json.Unmarshal(input, &limit)
	for n := 1; n < limit; n++ {
		if n == 13 {
			return nil, errors.New("unlucky")
		}
		progress(json.RawMessage(encode(n)))
	}
	return input, err
}

// diary notes what becomes of some jobs.
type diary []string

func (d *diary) start(c *Client, name string, kind Kind, input string) {
	c.Start(kind, json.RawMessage(input),
		func(output json.RawMessage) { *d = append(*d, name+string(output)) },
		func(output json.RawMessage, err error) {
			if err != nil {
				output = []byte(err.Error())
			}
			*d = append(*d, name+"="+string(output))
		})
}

func (d diary) String() string { return strings.Join(d, " ") }

func newCounter(t *testing.T) (*rig, *Client) {
	r := &rig{t: t, kinds: map[Kind]Job{"count": counting}}
	return r, NewClient(r)
}

func TestJobsRunInOrderAndReportProgress(t *testing.T) {
	r, client := newCounter(t)
	var d diary
	d.start(client, "a", "count", "3")
	d.start(client, "b", "count", "2")
	r.wait(2 * startPatience)
	if want := "a1 a2 a=3 b1 b=2"; d.String() != want || r.starts != 1 || r.terminated {
		t.Errorf("got %q from %d workers (ended: %v), want %q from one that lives", d, r.starts, r.terminated, want)
	}
}

func TestAFailedJobLeavesTheWorkerRunning(t *testing.T) {
	r, client := newCounter(t)
	var d diary
	d.start(client, "a", "dance", "1")
	d.start(client, "b", "count", `"x"`)
	d.start(client, "c", "count", "20")
	r.run()
	d.start(client, "d", "count", "1")
	r.run()
	for _, want := range []string{`a=there is no job called "dance"`, "b=json: cannot", "c12 c=unlucky d=1"} {
		if !strings.Contains(d.String(), want) {
			t.Errorf("%q lacks %q", d, want)
		}
	}
	if r.server.Serve("hello") == nil {
		t.Error("the server took a message that is no request")
	}
}

// ask puts a question to a thinker, and checks that its one answer is the bot's.
func (r *rig) ask(thinker *Thinker, q bots.Question, seconds int) {
	r.t.Helper()
	var answers []string
	thinker.Think(q, func(plan []match.Move) { answers = append(answers, encode(entriesOf(plan))) })
	r.wait(seconds)
	if want := []string{encode(entriesOf(q.Answer()))}; !slices.Equal(answers, want) {
		r.t.Fatalf("the answers are %v, want %v", answers, want)
	}
}

func entriesOf(plan []match.Move) (entries []match.Entry) {
	for _, move := range plan {
		entries = append(entries, match.Entry{Move: move})
	}
	return entries
}

func TestTheWorkerAnswersAsTheBotWouldAndGetsEachEventOnce(t *testing.T) {
	for _, game := range rules.Games() {
		r := &rig{t: t, kinds: Kinds()}
		thinker := NewThinker(r, func(err error) { t.Fatal(err) })
		if r.starts != 0 {
			t.Error("the worker started before it was needed")
		}
		var told [3]int
		played := apptest.Played(t, game, bots.Normal, 6, 1, 2)
		m := played.Prefix(0)
		for i, e := range played.Log() {
			apptest.Must(t, m.Apply(e))
			view := m.View(match.Seat(i % 3))
			r.ask(thinker, bots.Question{Bot: bots.Normal, View: view, Seed: 1<<63 + uint64(len(r.posted))}, 1)
			told[view.Common().Seat] = len(view.Common().History)
		}
		if sent, want := strings.Count(strings.Join(r.posted, ""), `"audience"`), told[0]+told[1]+told[2]; sent != want {
			t.Errorf("%s: %d events were sent, and the seats know %d", game.ID, sent, want)
		}
	}
}

func TestARewrittenHistoryIsSentAgain(t *testing.T) {
	r := &rig{t: t, kinds: Kinds()}
	thinker := NewThinker(r, func(err error) { t.Fatal(err) })
	for _, moves := range [][]match.Move{{cycle.AskChoice{}}, {cycle.AskTarget{}}, {}} {
		view := openingView(t, moves...)
		r.ask(thinker, bots.Question{Bot: bots.Normal, View: view}, 1)
	}
}

func TestAQuestionAfterCloseStartsNothing(t *testing.T) {
	r := &rig{t: t, kinds: Kinds()}
	thinker := NewThinker(r, func(err error) { t.Errorf("a loss was reported: %v", err) })
	thinker.Close()
	thinker.Think(bots.Question{Bot: bots.Normal, View: openingView(t)}, func([]match.Move) { t.Error("it was answered") })
	r.wait(1)
	if r.starts != 0 {
		t.Error("a worker was started")
	}
}

// openingView returns seat 0's view of a Cycle match in which seat 1 has made some moves.
func openingView(t *testing.T, moves ...match.Move) match.View {
	t.Helper()
	m, _ := match.New(apptest.Setup(cycle.Game, make([]string, 16)...))
	rng := rand.New(rand.NewPCG(1, 2))
	apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rng))
	for _, move := range moves {
		apptest.Must(t, m.Play(match.Entry{Seat: 1, Move: move}, rng))
	}
	return m.View(0)
}

func TestALostWorkerIsReplacedAndAskedAgain(t *testing.T) {
	q := bots.Question{Bot: bots.Expert, View: openingView(t, cycle.AskChoice{})}
	for name, sabotage := range map[string]func(r *rig){
		"crash":   func(r *rig) { r.crash(errors.New("out of memory")) },
		"garbage": func(r *rig) { r.server.post("?") },
		"silence": func(r *rig) { r.server.post = func(string) {} },
	} {
		t.Run(name, func(t *testing.T) {
			r := &rig{t: t, kinds: Kinds()}
			thinker := NewThinker(r, func(err error) { t.Errorf("the bots stalled: %v", err) })
			r.ask(thinker, q, 1)
			sabotage(r)
			r.ask(thinker, q, workPatience+2)
			if r.starts != 2 || !r.terminated {
				t.Errorf("%d workers were started (one ended: %v)", r.starts, r.terminated)
			}
		})
	}
}

func TestWithNoWorkerTheQuestionWaitsForARetry(t *testing.T) {
	q := bots.Question{Bot: bots.Expert, View: openingView(t, cycle.AskChoice{})}
	for want, r := range map[string]*rig{
		"blocked":           {kinds: Kinds(), refusal: errors.New("blocked")},
		"too long to start": {kinds: Kinds(), mute: true},
		"no job":            {},
	} {
		t.Run(want, func(t *testing.T) {
			r.t = t
			var stalls []string
			answers := 0
			thinker := NewThinker(r, func(err error) { stalls = append(stalls, err.Error()) })
			thinker.Think(q, func([]match.Move) { answers++ })
			r.wait(attempts * (startPatience + 2))
			if len(stalls) != 1 || !strings.Contains(stalls[0], want) || r.starts != attempts || answers != 0 {
				t.Errorf("the stalls are %q, with %d workers and %d answers", stalls, r.starts, answers)
			}
			r.kinds, r.refusal, r.mute = Kinds(), nil, false
			thinker.Retry()
			if r.wait(1); answers != 1 {
				t.Errorf("after a retry there are %d answers", answers)
			}
		})
	}
}
