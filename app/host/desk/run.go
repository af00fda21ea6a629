package desk

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/table"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// This file runs the match: it saves it, lets the bots take their turns, and undoes changes.

// Stop leaves the desk: the bots' answers that are still on their way are dropped.
func (d *Desk) Stop() {
	d.stopped = true
	if d.unsaved {
		d.save()
	}
}

func (d *Desk) save() {
	d.match.Desk.Revision++
	d.unsaved = false
	if d.config.Saver != nil {
		_ = d.config.Saver.Save(d.match) // the saver keeps the failure, and its screen shows it
	}
}

// Thinking reports whether the bots are still moving.
func (d *Desk) Thinking() bool { return d.thinking }

// runBots lets the bots move, in random order, until none has anything new to think about.
func (d *Desk) runBots() {
	if d.running {
		return // an answer came at once, and the loop below goes on
	}
	d.running = true
	for !d.thinking && !d.stopped {
		seats := d.botsToAsk()
		if len(seats) == 0 {
			break
		}
		d.ask(seats[d.config.Rand.IntN(len(seats))])
	}
	d.running = false
	if !d.thinking && d.unsaved {
		d.save()
	}
	if !d.thinking && d.config.Changed != nil {
		d.config.Changed()
	}
}

func (d *Desk) botsToAsk() (seats []match.Seat) {
	for i, p := range d.match.Setup().Seats {
		if p.Bot == "" {
			continue
		}
		b := d.match.View(match.Seat(i)).Common()
		if resting := b.Passed && b.Seen == len(b.History); !resting && b.Deciding.Has(b.Seat) {
			seats = append(seats, b.Seat)
		}
	}
	return seats
}

func (d *Desk) ask(seat match.Seat) {
	view := d.match.View(seat)
	version := d.version
	d.thinking = true
	d.config.Thinker.Think(table.Question{Bot: d.match.Setup().Seats[seat].Bot, View: view, Seed: d.config.Rand.Uint64()}, func(plan []match.Move) {
		d.thinking = false
		if d.stopped {
			return
		}
		if version == d.version {
			d.follow(view.Common(), plan)
		}
		d.runBots()
	})
}

// follow plays a bot's plan, with the time on each entry. An empty plan is logged as a pass, so that a reload does not ask again.
// A refused move ends the plan, and the defaults apply.
func (d *Desk) follow(b *match.Basics, plan []match.Move) {
	play := func(move match.Move) error {
		return d.match.Play(match.Entry{Seat: b.Seat, Move: move, At: d.now()}, d.config.Rand)
	}
	if len(plan) == 0 {
		plan = []match.Move{match.Pass{}}
	}
	for _, move := range plan {
		if d.match.Stage() != b.Stage {
			break
		}
		if play(move) != nil {
			d.stopped = play(match.Pass{}) != nil // only a full log refuses a pass
			break
		}
	}
	d.unsaved = true
	if log := d.match.Log(); len(log[len(log)-1].Drawn) > 0 {
		d.save() // at once, so that a reload can't draw it again
	}
	d.changed()
}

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
