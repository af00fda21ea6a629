package desk

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Limits on what the match keeps for undoing: the changes, and the old entries in all but the last of them.
const (
	maxUndos       = 20
	maxUndoEntries = 500
)

// noteStep saves what it takes to undo a change, before it is made.
func (d *Desk) noteStep(c *Change) {
	notes := d.match.Desk
	log := d.match.Log()
	next := c.next.Log()
	step := match.Step{
		Label: c.Label, Kept: len(log), Stage: notes.Stage, Deadline: notes.Deadline, Seed: strconv.FormatUint(d.seed, 16),
		Entered: len(strings.Fields(notes.Entered)), Heard: len(notes.Heard), Rolls: len(notes.Rolls),
		Takeovers: len(notes.Takeovers), Seat: match.NoSeat,
	}
	for i := 0; c.Rewrites && i < len(log); i++ {
		if text := entryText(log[i]); step.Tail != nil || i >= len(next) || text != entryText(next[i]) {
			step.Kept = min(step.Kept, i)
			step.Tail = append(step.Tail, text)
		}
	}
	if t := c.takeover; t != nil {
		was := d.match.Setup().Seats[t.Seat]
		step.Seat = t.Seat
		step.Name = was.Name
		step.Bot = was.Bot
	}
	from := len(notes.Undo)
	entries := len(step.Tail)
	for ; from > 0 && len(notes.Undo)-from < maxUndos-1; from-- {
		entries += len(notes.Undo[from-1].Tail)
		if entries > maxUndoEntries {
			break
		}
	}
	notes.Undo = append(slices.Clip(notes.Undo[from:]), step)
}

func entryText(e match.Entry) string {
	text, _ := json.Marshal(e) // an entry of the log always has a form
	return string(text)
}

// Undoable names the last change, or returns "".
func (d *Desk) Undoable() string {
	if steps := d.match.Desk.Undo; len(steps) > 0 {
		return steps[len(steps)-1].Label
	}
	return ""
}

// Undo returns the change that takes that one back. Doing the same thing again afterwards draws the same.
// It returns nil if there is none, or if the file has been edited so that the step no longer fits.
func (d *Desk) Undo() *Change {
	notes := *d.match.Desk
	setup := d.match.Setup()
	log := d.match.Log()
	if len(notes.Undo) == 0 {
		return nil
	}
	step := notes.Undo[len(notes.Undo)-1]
	entered := strings.Fields(notes.Entered)
	if step.Kept > len(log) || step.Entered > len(entered) || step.Heard > len(notes.Heard) || step.Rolls > len(notes.Rolls) || step.Takeovers > len(notes.Takeovers) {
		return nil
	}
	log = slices.Clone(log[:step.Kept])
	for _, text := range step.Tail {
		e, err := d.match.Game().ReadEntry([]byte(text))
		if err != nil {
			return nil
		}
		log = append(log, e)
	}
	if step.Seat != match.NoSeat {
		setup.Seats[step.Seat].Name = step.Name
		setup.Seats[step.Seat].Bot = step.Bot
	}
	next, err := match.Replay(setup, log)
	if err != nil || len(log) == 0 || bots.CheckSeats(next.Game(), setup.Seats) != nil {
		return nil
	}
	seed, _ := strconv.ParseUint(step.Seed, 16, 64) // any seed will do in place of a damaged one
	next.Meta = d.match.Meta
	notes.Heard = notes.Heard[:step.Heard]
	notes.Rolls = notes.Rolls[:step.Rolls]
	notes.Stage = step.Stage
	notes.Deadline = step.Deadline
	notes.Takeovers = notes.Takeovers[:step.Takeovers]
	notes.Entered = strings.Join(entered[:step.Entered], " ")
	return &Change{Label: step.Label, Rewrites: true, next: next, version: d.version, restores: &notes, seed: seed}
}
