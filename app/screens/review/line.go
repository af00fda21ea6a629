package review

import (
	"cmp"
	"slices"
	"sort"

	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/study"
)

// line is a match as one viewpoint knows it, from its first step to its last.
type line struct {
	steps []game.Step
	// moments count the same events as the steps. A running match has none.
	moments []game.Moment
}

// point is a step at which the match turned: by one of its moments, or by a costly decision.
type point struct {
	step int
	tone kit.Tone
}

func (l line) last() int { return len(l.steps) - 1 }

// stepShowing returns the first step that shows so many events.
func (l line) stepShowing(events int) int {
	return min(sort.Search(len(l.steps), func(i int) bool { return l.steps[i].End >= events }), l.last())
}

// stepOf returns the step that follows from a decision.
func (l line) stepOf(d study.Decision) int { return min(stepAt(l.steps, d.Known)+1, l.last()) }

// points lists the turning points in order, one for a step: the moments, and every mistake or blunder. The costliest decision
// of a step gives it its tone. A later verdict never takes a point away, since the reader may be standing on it.
func (l line) points(verdicts []study.Verdict) []point {
	var points []point
	mark := func(step int, tone kit.Tone) {
		if !slices.ContainsFunc(points, func(p point) bool { return p.step == step }) {
			points = append(points, point{step, tone})
		}
	}
	for _, v := range study.Costliest(verdicts, len(verdicts)) {
		if v.Cost >= mistakeCost {
			mark(l.stepOf(v.Decision), gradeOf(v).tone)
		}
	}
	for _, m := range l.moments {
		mark(l.stepShowing(m.End), kit.Neutral)
	}
	slices.SortFunc(points, func(a, b point) int { return cmp.Compare(a.step, b.step) })
	return points
}

// neighbours returns the steps of the turning points before and after a step. Where there is none, it is the step itself.
func neighbours(points []point, step int) (before, after int) {
	before = step
	for _, p := range points {
		if p.step > step {
			return before, p.step
		}
		if p.step < step {
			before = p.step
		}
	}
	return before, step
}

func (l line) momentsAt(step int) []game.Moment {
	return slices.DeleteFunc(slices.Clone(l.moments), func(m game.Moment) bool { return l.stepShowing(m.End) != step })
}

// judgedAt returns the decisions of a step that have their verdict, the costliest first.
func (l line) judgedAt(step int, all []judged) []judged {
	here := slices.DeleteFunc(slices.Clone(all), func(j judged) bool { return l.stepOf(j.Decision) != step })
	slices.SortStableFunc(here, func(a, b judged) int { return cmp.Compare(b.Cost, a.Cost) })
	return here
}

// stepAt returns the last step that shows no more than so many events.
func stepAt(steps []game.Step, seen int) int {
	return max(sort.Search(len(steps), func(i int) bool { return steps[i].End > seen })-1, 0)
}
