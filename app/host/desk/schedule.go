package desk

import (
	"fmt"
	"slices"

	"mainmatch/rules/match"
)

// schedule gives each line its place in the log: by its stamp, or by the time of its edit, but always within its own phase.
func (d *Desk) schedule(lines []*Line) {
	// Copies differ in how finely they tell the time, so a line also stays behind its sender's lines above it.
	type thread struct {
		seat   match.Seat
		within *stretch
		stage  int
	}
	floors := map[thread]int64{}
	for _, line := range lines {
		if !line.stamped {
			line.before = d.place(line.At)
			continue
		}
		own := thread{line.speaker, line.within, line.stage}
		if line.pending() && (line.posted() || line.supersedes != nil) {
			line.At = max(line.At, floors[own], d.madeAt(line.supersedes...), d.editTime(line))
		}
		line.before = d.place(line.At)
		if d.stageAt(line.At) > line.stage {
			d.moveToEnd(line, line.stage)
		}
		if line.pending() && line.Replaced != nil {
			d.scheduleEdit(line)
		}
		// An edit may count from later than the lines below it, but no claim comes before its throw.
		throws := d.config.Game.Throws
		switch {
		case line.edited() && (throws == nil || !throws(line.tokens)):
		case line.pending() && line.At <= d.now():
			floors[own] = max(floors[own], line.At)
		case line.Fate == Known && line.sayings != nil:
			floors[own] = max(floors[own], d.madeAt(line.sayings[0].earlier))
		}
	}
}

// editTime returns when a line was edited, or 0 if that is not known.
func (d *Desk) editTime(line *Line) int64 {
	if !line.edited() {
		return 0
	}
	return min(line.message.EditedAt.Latest(d.config.Now()), d.now())
}

// madeAt returns the time of the last entry that some of what has been heard made, or 0.
func (d *Desk) madeAt(heard ...int) (at int64) {
	for _, earlier := range heard {
		for _, i := range d.memory().entries[earlier] {
			at = max(at, d.match.Log()[i].At)
		}
	}
	return at
}

// scheduleEdit keeps a changed throw ahead of the claim that followed it, and refuses to change a sealed move that had already taken effect.
func (d *Desk) scheduleEdit(line *Line) {
	if k := slices.IndexFunc(line.Replaced, func(e match.Entry) bool { return e.Drawn != nil }); k >= 0 {
		line.before = line.removes[k]
		line.At = line.Replaced[k].At
		return
	}
	editedBy := line.before
	if d.editTime(line) == 0 {
		editedBy = d.timeline().phases[line.stage].end
	}
	for _, e := range line.Entries {
		overrides := func(old match.Entry) bool { return d.config.Game.Overrides(e.Move, old.Move) }
		if d.isTruth(e.Move) || !slices.ContainsFunc(line.Replaced, overrides) {
			continue
		}
		if err := d.match.Prefix(editedBy).View(e.Seat).Check(e.Move); err != nil {
			line.Problem = fmt.Errorf("the edit can't count: %w", err)
		}
	}
}
