package review

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/screens/saves"
	"mainmatch/app/solo"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// drillsPerMatch is how many of a match's mistakes go on the practice list.
const drillsPerMatch = 3

// review is the coach's work on one seat. It stops for another viewpoint, and is taken up again where it was.
type review struct {
	parts     *game.Review
	view      match.View
	decisions []study.Decision
	// judged holds the first of the decisions, in order.
	judged []judged

	// client is nil unless the coach is at work.
	client  *jobs.Client
	failure error
	// drillsFor is the id of a solo match whose mistakes go on the practice list, or "".
	drillsFor string
}

// judged is a verdict, with its moves in words.
type judged struct {
	study.Verdict
	then               match.View
	when, played, best string
}

func (r *review) complete() bool { return len(r.judged) == len(r.decisions) }

func (r *review) verdicts() []study.Verdict {
	verdicts := make([]study.Verdict, len(r.judged))
	for i, j := range r.judged {
		verdicts[i] = j.Verdict
	}
	return verdicts
}

// resume judges the decisions that have no verdict yet, and redraws ctx's component as they come.
func (r *review) resume(ctx app.Context) {
	if r.client != nil || r.complete() {
		return
	}
	r.client = jobs.NewClient(device.Page(ctx))
	r.failure = nil
	r.client.Review(r.parts.Rules, r.view, r.decisions[len(r.judged):], func(verdicts []study.Verdict) {
		for _, v := range verdicts {
			r.hear(v)
		}
		ctx.Dispatch(nil)
	}, func(err error) {
		r.stop()
		r.failure = err
		if err == nil && r.drillsFor != "" {
			saves.Progress.Results.AddDrills(r.drills()...)
		}
		ctx.Dispatch(nil)
	})
}

func (r *review) hear(v study.Verdict) {
	then := r.view.Rewind(v.Known)
	r.judged = append(r.judged, judged{
		Verdict: v, then: then,
		when: r.parts.When(then), played: r.parts.Deed(then, v.Played.Move), best: r.parts.Deed(then, v.Best.Move),
	})
}

func (r *review) drills() (drills []solo.Drill) {
	for _, v := range study.Costliest(r.verdicts(), drillsPerMatch) {
		title := r.parts.Rules.Title + ", " + strings.ToLower(r.parts.When(r.view.Rewind(v.Known))) + ": " + points(v.Cost)
		drills = append(drills, solo.Drill{Match: r.drillsFor, Known: v.Known, Title: title, Cost: v.Cost})
	}
	return drills
}

func (r *review) stop() {
	if r.client != nil {
		r.client.Close()
		r.client = nil
	}
}

// tally says how far the coach has come and, at the end, what it has found.
func (r *review) tally() string {
	decisions := kit.Count(len(r.decisions), "decision", "decisions")
	if !r.complete() {
		return kit.Number(len(r.judged)) + " of " + decisions + " weighed"
	}
	var found []string
	for _, g := range grades {
		count := 0
		for _, j := range r.judged {
			if gradeOf(j.Verdict) == g {
				count++
			}
		}
		if count > 0 {
			found = append(found, kit.Count(count, g.one, g.many))
		}
	}
	if found == nil {
		return "No mistake in " + decisions
	}
	return strings.Join(found, ", ") + " in " + decisions
}
