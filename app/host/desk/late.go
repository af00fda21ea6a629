package desk

import (
	"cmp"
	"slices"
	"time"

	"mainmatch/app/host/grammar"
	"mainmatch/rules/match"
)

func (d *Desk) moveToEnd(line *Line, stage int) {
	t := d.timeline()
	line.stage = stage
	line.before = t.phases[stage].end
	line.At = t.lastMoment(stage)
}

// otherPhases lists those besides its own that a line's stamp leaves possible: any that closed in its very minute,
// and for a line of a group, any that began while the group may have run on.
func (d *Desk) otherPhases(line *Line) (stages []int) {
	if line.At == 0 || line.sent.Exact || line.Replaced != nil {
		return nil
	}
	t := d.timeline()
	minute := cmp.Or(line.sent.At, line.At) / 60
	grouped := line.posted() && line.message.Precision(line.index) == match.InGroup
	for stage := 1; stage < d.match.Stage(); stage++ {
		closed := t.log[t.phases[stage].end].At / 60
		if stage < line.stage && closed == minute {
			stages = append(stages, stage)
		} else if stage >= line.stage && grouped && closed <= minute+groupMinutes {
			stages = append(stages, stage+1)
		}
	}
	return stages
}

// moved returns a copy of a line in another phase, as near to its own as can be.
func (d *Desk) moved(line *Line, stage int) *Line {
	again := *line
	t := d.timeline()
	if stage < line.stage {
		d.moveToEnd(&again, stage)
		return &again
	}
	again.stage = stage
	again.At = max(t.log[t.phases[stage-1].end].At, min(d.now(), t.log[t.phases[stage-1].end].At+1))
	again.before = min(d.place(again.At), t.phases[stage].end)
	return &again
}

// fitElsewhere returns the other phases in which each refused line would be accepted, of those that some function names.
func (d *Desk) fitElsewhere(lines []*Line, tried *Change, phases func(*Line) []int) map[int][]int {
	candidates := map[int][]int{}
	fits := map[int][]int{}
	for i, line := range tried.Lines {
		gift := slices.ContainsFunc(line.tokens, func(t grammar.Token) bool { return t.Word == "give" })
		if line.Problem != nil && lines[i].pending() && line.At <= d.now() && !gift {
			for _, stage := range phases(lines[i]) {
				candidates[stage] = append(candidates[stage], i)
			}
		}
	}
	for stage, refused := range candidates {
		var moved []*Line
		for _, i := range refused {
			moved = append(moved, d.moved(lines[i], stage))
		}
		for k, line := range d.try(moved).Lines {
			if i := refused[k]; line.Problem == nil && line.phase != tried.Lines[i].phase {
				fits[i] = append(fits[i], stage)
			}
		}
	}
	return fits
}

// settleEdges moves each refused line to the one other phase that both its stamp and its words fit. It reports whether any moved.
func (d *Desk) settleEdges(lines []*Line, tried *Change) (moved bool) {
	for i, stages := range d.fitElsewhere(lines, tried, d.otherPhases) {
		if len(stages) == 1 {
			*lines[i] = *d.moved(lines[i], stages[0])
			moved = true
		}
	}
	return moved
}

// adviseSentAt tells the host how to enter each refused line that fits the phase before its own.
func (d *Desk) adviseSentAt(lines []*Line, tried *Change) map[int]string {
	t := d.timeline()
	advice := map[int]string{}
	previous := func(line *Line) []int {
		if line.stage <= 1 || t.log[t.phases[line.stage-1].end].At == 0 {
			return nil
		}
		return []int{line.stage - 1}
	}
	for i, stages := range d.fitElsewhere(lines, tried, previous) {
		phase := t.phases[stages[0]]
		closed := d.config.Zone.Clock(time.Unix(t.log[phase.end].At, 0)).Format("Mon 2 Jan at 15:04")
		advice[i] = "If it was sent in time, give “Sent at” a time within “" + phase.title + "”, which closed on " + closed
		if lines[i].stamped {
			advice[i] = "It came too late for “" + phase.title + "”, which closed on " + closed + ". To take it anyway, type it with an earlier “Sent at”"
		}
	}
	return advice
}

// judgeTime says whether a line is late, and notes why.
func (d *Desk) judgeTime(line *Line) {
	if line.Fate != Fresh || line.At == 0 {
		return
	}
	t := d.timeline()
	deadline := d.deadlineOf(line.stage)
	if line.stage < d.match.Stage() {
		line.Late = true
		line.note("Late for “" + t.phases[line.stage].title + "”, a phase that has been closed.")
	} else if line.stamped && !line.sent.Exact && line.stage > 1 && t.log[t.phases[line.stage-1].end].At/60 == line.sent.At/60 {
		line.note("It was sent in the very minute in which “" + t.phases[line.stage-1].title + "” closed.")
	}
	var editedAt int64
	if line.edited() {
		editedAt = line.message.EditedAt.At
	}
	switch {
	case deadline != 0 && cmp.Or(line.sent.At, line.At-line.At%60) > deadline:
		line.Late = true
		line.note("Late: it was sent after the deadline.")
	case deadline != 0 && editedAt > deadline:
		line.Late = true
		line.note("Late: it was edited after the deadline.")
	case editedAt != 0 && d.stageAt(editedAt) > line.stage:
		line.note("It was edited after the close.")
	case line.edited() || line.Replaced != nil:
		line.note("It has been edited.")
	}
}
