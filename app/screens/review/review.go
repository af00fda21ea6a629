package review

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/screens/saves"
	"mainmatch/app/solo"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// review is the coach's work on one seat. It outlasts a look at the replay, and can be stopped and taken up again.
type review struct {
	parts     *game.Review
	view      match.View
	decisions []study.Decision
	verdicts  []study.Verdict
	// notes has an item for each verdict.
	notes []note
	plot  *chart.Plot

	// client is nil unless the coach is at work.
	client  *jobs.Client
	failure error
	// drillsFor is the id of a solo match whose mistakes go on the practice list, or "".
	drillsFor string
}

// note is a verdict in words.
type note struct {
	then               match.View
	when, played, best string
}

func (r *review) running() bool { return r.client != nil }

func (r *review) complete() bool { return len(r.verdicts) == len(r.decisions) }

// resume judges the decisions that have no verdict yet, and redraws ctx's component as they come.
func (r *review) resume(ctx app.Context) {
	if r.running() || r.complete() {
		return
	}
	r.client = jobs.NewClient(device.Page(ctx))
	r.failure = nil
	r.client.Review(r.parts.Rules, r.view, r.decisions[len(r.verdicts):], func(verdicts []study.Verdict) {
		words := r.parts
		for _, v := range verdicts {
			then := r.view.Rewind(v.Known)
			r.verdicts = append(r.verdicts, v)
			r.notes = append(r.notes, note{then, words.When(then), words.Deed(then, v.Played.Move), words.Deed(then, v.Best.Move)})
		}
		r.plot = r.plotChances()
		ctx.Dispatch(nil)
	}, func(err error) {
		r.stop()
		r.failure = err
		if err == nil && r.drillsFor != "" {
			var drills []solo.Drill
			for _, v := range study.Costliest(r.verdicts, momentsShown) {
				title := r.parts.Rules.Title + ", " + strings.ToLower(r.parts.When(r.view.Rewind(v.Known))) + ": " + points(v.Cost)
				drills = append(drills, solo.Drill{Match: r.drillsFor, Known: v.Known, Title: title, Cost: v.Cost})
			}
			saves.Progress.Results.AddDrills(drills...)
		}
		ctx.Dispatch(nil)
	})
}

func (r *review) stop() {
	if r.client != nil {
		r.client.Close()
		r.client = nil
	}
}

// grade is a name for decisions that cost at least so much.
type grade struct {
	least     float64
	one, many string
	tone      kit.Tone
}

var grades = []grade{{0.1, "blunder", "blunders", kit.Bad}, {0.03, "mistake", "mistakes", kit.Warn}, {0.01, "inaccuracy", "inaccuracies", kit.Info}}

// gradeOf returns the index of a verdict's grade, or -1 for a sound decision.
func gradeOf(v study.Verdict) int {
	return slices.IndexFunc(grades, func(g grade) bool { return v.Cost >= g.least })
}

func points(cost float64) string { return "+" + strconv.FormatFloat(100*cost, 'f', 1, 64) + "%" }
