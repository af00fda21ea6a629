package desk

import (
	"cmp"
	"slices"

	"mainmatch/rules/match"
)

// Hours returns how long the current phase lasts unless its deadline is moved.
func (d *Desk) Hours() int {
	return cmp.Or(d.match.Desk.Hours, d.config.Game.Hours(d.match.Phase()))
}

// lastClosed returns when the log says that the last phase was closed, or else the present.
func (d *Desk) lastClosed() int64 {
	for _, e := range slices.Backward(d.match.Log()) {
		if e.Move == (match.Close{}) {
			if e.At > 0 && e.At < d.now() {
				return e.At
			}
			break
		}
	}
	return d.now()
}

// Deadline returns that of the open phase in Unix seconds, or 0 once the match is over. Nothing happens when it passes.
func (d *Desk) Deadline() int64 { return d.match.Desk.Deadline }

// deadlineOf returns that of any phase so far, or 0 if it is not known.
func (d *Desk) deadlineOf(stage int) int64 {
	if past := d.match.Desk.Deadlines; stage < d.match.Stage() && stage > 0 && stage <= len(past) {
		return past[stage-1]
	}
	if stage == d.match.Stage() {
		return d.Deadline()
	}
	return 0
}

// startClock follows a change of phase. One that is reopened gets its own deadline back.
func (d *Desk) startClock(opened int64) {
	notes := d.match.Desk
	stage := d.match.Stage()
	reopened := stage < notes.Stage && stage <= len(notes.Deadlines) && notes.Deadlines[stage-1] != 0
	if notes.Stage > 0 && notes.Stage < stage {
		past := make([]int64, notes.Stage)
		copy(past, notes.Deadlines)
		past[notes.Stage-1] = notes.Deadline
		notes.Deadlines = past
	}
	notes.Stage = stage
	switch {
	case d.match.Phase() == match.Over:
		notes.Deadline = 0
	case reopened:
		notes.Deadline = notes.Deadlines[stage-1]
	default:
		notes.Deadline = opened + int64(d.Hours())*60*60
	}
}
