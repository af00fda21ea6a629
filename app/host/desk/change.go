package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mainmatch/app/host/letters"
	"mainmatch/app/host/zone"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

const noEntry = -1

// Change is the match as it would be after something that the host means to do. Nothing happens until [Desk.Apply].
type Change struct {
	// Label names it, as in "Undo the paste".
	Label string
	Lines []*Line
	// Rewrites says that it reaches back into the log, rather than adding to its end.
	Rewrites bool
	// Dropped holds the later entries that would be illegal, and Redrawn those whose draws would no longer be possible.
	Dropped []Dropped
	Redrawn []match.Entry
	// Earlier counts the messages from before the match, which are passed over.
	Earlier int

	next    *match.Match
	version int
	// typed holds the seats whose rolls came from the chat, and who so know them already.
	typed    match.Group
	takeover *match.Takeover
	// rolls holds the dice bot's answers that are new to the desk.
	rolls []match.Roll
	zone  zone.Zone
	// restores is set on an undo, and holds the desk's fields and the seed as they were.
	restores *match.Desk
	seed     uint64
}

// Dropped is an entry that a change would make illegal.
type Dropped struct {
	Entry match.Entry
	Why   error
}

// Accepted counts the lines without a problem.
func (c *Change) Accepted() (n int) {
	for _, line := range c.Lines {
		if line.Problem == nil {
			n++
		}
	}
	return n
}

// Routine reports whether the change only files messages of the chat in the open phase, and upsets no other entry.
func (c *Change) Routine() bool {
	special := func(l *Line) bool { return l.pending() && (!l.stamped || l.Late) }
	return len(c.Lines) > 0 && !slices.ContainsFunc(c.Lines, special) && c.Dropped == nil && c.Redrawn == nil
}

// Problem returns the first line's problem, if any has one.
func (c *Change) Problem() error {
	for _, line := range c.Lines {
		if line.Problem != nil {
			return line.Problem
		}
	}
	return nil
}

// Add works out what some entries, sent together at a time (0 for now), would change.
func (d *Desk) Add(label string, at int64, entries ...match.Entry) *Change {
	line := &Line{Entries: entries, At: at, before: d.place(at), stage: d.stageAt(at)}
	c := d.rewrite(label, noEntry, []*Line{line})
	d.judgeTime(line)
	return c
}

// Close works out the end of the open phase.
func (d *Desk) Close() *Change {
	return d.Add("the close", 0, match.Entry{Seat: match.NoSeat, Move: match.Close{}})
}

// Remove works out what taking an entry out of the log would change. The start can't be removed.
func (d *Desk) Remove(index int) *Change { return d.rewrite("the removal", max(index, 1), nil) }

// Correct works out what replacing an entry by what a text says would change. A time of 0 keeps the entry's own.
func (d *Desk) Correct(index int, text string, at int64) *Change {
	lines := d.split(Paste{Text: text}).lines
	if len(lines) == 0 {
		lines = []*Line{{Text: text, Problem: errors.New("it holds no submission")}}
	}
	return d.correct(index, lines, at)
}

// Replace is [Desk.Correct] for an entry that is already made up.
func (d *Desk) Replace(index int, e match.Entry, at int64) *Change {
	return d.correct(index, []*Line{{Entries: []match.Entry{e}}}, at)
}

func (d *Desk) correct(index int, lines []*Line, at int64) *Change {
	for _, line := range lines {
		line.At = d.match.Log()[index].At
		line.before = index
		if at != 0 {
			line.At = at
			line.before = d.place(at)
		}
	}
	return d.rewrite("the correction", index, lines)
}

// Substitute works out another player, or a bot, taking over a seat with all that it holds.
func (d *Desk) Substitute(seat match.Seat, name, bot string) (*Change, error) {
	setup := d.match.Setup()
	name = strings.TrimSpace(name)
	was := setup.Seats[seat]
	for i, p := range setup.Seats {
		if i != int(seat) && letters.Tidy(p.Name) == letters.Tidy(name) {
			return nil, fmt.Errorf("somebody is already called %s", p.Name)
		}
	}
	if err := bots.CheckName(d.match.Game(), bot); bot != "" && err != nil {
		return nil, err
	}
	if name == was.Name && bot == was.Bot {
		return nil, errors.New("that is who plays the seat now")
	}
	setup.Seats[seat].Name = name
	setup.Seats[seat].Bot = bot
	if err := setup.Seats[seat].Check(); err != nil {
		return nil, err
	}
	next, err := match.Replay(setup, d.match.Log())
	return &Change{Label: "the replacement", next: next, version: d.version, takeover: &match.Takeover{Seat: seat, From: was.Name, To: name}}, err
}

// IfNeeded is a move that is left out when its maker can't make it, such as agreeing a second time.
type IfNeeded struct{ match.Move }

// Resolve returns the move if it is legal.
func (m IfNeeded) Resolve(view match.View) match.Move {
	if view.Check(m.Move) != nil {
		return nil
	}
	return m.Move
}

// Apply makes a change, unless the match has moved on since it was worked out.
func (d *Desk) Apply(c *Change) error {
	if c.version != d.version {
		return errors.New("the match has moved on since this was worked out: look at it again")
	}
	notes := d.match.Desk
	if c.Rewrites {
		d.outbox.Correct(d.Effects(c).Recipients)
	}
	if c.restores != nil {
		notes.Undo = notes.Undo[:len(notes.Undo)-1]
		d.seed = c.seed
		notes.Stage = c.restores.Stage
		notes.Deadline = c.restores.Deadline
		notes.Takeovers = c.restores.Takeovers
		notes.Entered = c.restores.Entered
		notes.Heard = c.restores.Heard
		notes.Rolls = c.restores.Rolls
	} else {
		d.noteStep(c)
		d.remember(c)
		d.seed = d.running.Rand().Uint64()
	}
	if t := c.takeover; t != nil {
		d.outbox.HandOver(t.Seat)
		if t.From != t.To {
			notes.Accounts = slices.DeleteFunc(slices.Clone(notes.Accounts), func(a match.Account) bool { return a.Seat == t.Seat })
			notes.Takeovers = append(slices.Clip(notes.Takeovers), *t)
		}
	}
	d.running.Replace(c.next)
	d.changed()
	d.outbox.NoteTyped(c.typed)
	d.save()
	d.running.Advance()
	return nil
}
