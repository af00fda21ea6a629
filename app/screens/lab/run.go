package lab

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// run is one press of the button. Later edits leave it as it is.
type run struct {
	key    string
	parts  *game.Setup
	trials []*trial
	began  time.Time

	cancelled bool
	failure   error
}

// trial is one side's series. Each has a worker of its own, so two take no longer than one.
type trial struct {
	name     string
	settings match.Settings
	series   jobs.Series
	report   study.Report
	// client is nil once the series has ended.
	client *jobs.Client
}

func (l *lab) start() {
	seed, err := strconv.ParseUint(strings.TrimSpace(l.Seed), 10, 64)
	l.problem = nil
	if err != nil {
		l.problem = errors.New("the seed must be a whole number from 0, of at most 19 digits")
		return
	}
	b := l.bench()
	for _, other := range l.benches {
		other.run.cancel()
	}
	r := &run{key: store.NewID(), parts: b.parts, began: time.Now()}
	for _, s := range b.sides {
		settings := s.plan.Settings
		encoded, _ := json.Marshal(settings) // every game's settings encode
		r.trials = append(r.trials, &trial{name: s.name, settings: settings, series: jobs.Series{
			Game: b.parts.Rules.ID, Bots: b.lineup(), Settings: encoded, Deal: s.dealt(), Matches: l.Matches, Seed: seed,
		}})
	}
	b.run = r
	for _, t := range r.trials {
		r.launch(l.ctx, t)
	}
	l.ctx.Defer(func(app.Context) { browser.ScrollToFirst("#" + resultsID) })
}

// launch plays a series, and redraws ctx's component as the reports come.
func (r *run) launch(ctx app.Context, t *trial) {
	t.client = jobs.NewClient(device.Page(ctx))
	t.client.Patient = true
	t.client.Simulate(t.series, func(report study.Report) {
		t.report = report
		ctx.Update()
	}, func(err error) {
		t.stop()
		if err != nil {
			r.failure = err
		}
		ctx.Update()
	})
}

// stop ends the worker, without waiting for the match under way.
func (t *trial) stop() {
	if t.client != nil {
		t.client.Close()
		t.client = nil
	}
}

func (r *run) running() bool {
	return r != nil && slices.ContainsFunc(r.trials, func(t *trial) bool { return t.client != nil })
}

func (r *run) cancel() {
	if r.running() {
		r.cancelled = true
		for _, t := range r.trials {
			t.stop()
		}
	}
}

func (r *run) hasFigures() bool {
	return !slices.ContainsFunc(r.trials, func(t *trial) bool { return t.report.Matches == 0 })
}

func (r *run) progress() (played, total int) {
	for _, t := range r.trials {
		played += t.report.Matches
		total += t.series.Matches
	}
	return played, total
}

// command returns the call of the referee that gives the trial's figures so far.
func (t *trial) command() string {
	var seats []string
	for bots := t.series.Bots; len(bots) > 0; {
		n := 1
		for n < len(bots) && bots[n] == bots[0] {
			n++
		}
		seats = append(seats, strings.TrimSuffix(bots[0]+"*"+strconv.Itoa(n), "*1"))
		bots = bots[n:]
	}
	line := fmt.Sprintf("go run ./rules/cmd/referee sim --game %s --seats '%s' --matches %d --seed %d --settings '%s'",
		t.series.Game, strings.Join(seats, ","), t.report.Matches, t.series.Seed, t.series.Settings)
	if t.series.Deal {
		line += " --deal"
	}
	return line
}
