package desk

import (
	"slices"

	"mainmatch/app/host/grammar"
	"mainmatch/rules/match"
)

// Paste is what the host has put in the box, and said about it.
type Paste struct {
	Text string
	// Files holds the text of each dropped file.
	Files []string
	// PastedAt is when the text was pasted, which settles the day that "Yesterday" means. 0 is now.
	PastedAt int64
	// SentAt is the time of every line without a stamp that can be read, or 0 for now.
	SentAt int64
	// Confirmed holds the senders for whom the host vouches.
	Confirmed match.Group
	// SkipLate leaves out every late line, for good.
	SkipLate bool
	// LeftOut names the lines that the host leaves out for good, such as chat that looks like a move.
	LeftOut []LineID
}

// Read works out what a paste would add, and changes nothing. Lines with a problem are left out of the change.
func (d *Desk) Read(p Paste) *Change {
	r := d.split(p)
	r.recognise()
	lines := r.lines
	d.schedule(lines)
	d.leaveOut(lines, p.LeftOut)
	r.lendRolls()
	c := d.try(lines)
	if d.settleEdges(lines, c) {
		c = d.try(lines)
	}
	if p.SkipLate && d.skipLate(lines) {
		c = d.try(lines)
	}
	for { // holding one line may upset another
		held := r.holdNext(c.Lines)
		if !held {
			break
		}
		c = d.try(lines)
	}
	d.explain(c, d.adviseSentAt(lines, c))
	c.Earlier = r.earlier
	c.rolls = r.newRolls()
	c.zone = d.config.Zone
	return c
}

// try plays copies of some lines, so that they can be tried again.
func (d *Desk) try(lines []*Line) *Change {
	copies := make([]*Line, len(lines))
	for i, line := range lines {
		again := *line
		again.Notes = slices.Clip(line.Notes)
		copies[i] = &again
	}
	return d.rewrite("the paste", noEntry, copies)
}

// explain adds what the host should know to the lines as they were last tried, and sets aside the refusals that are old news.
func (d *Desk) explain(c *Change, advice map[int]string) {
	game := d.config.Game
	refused := d.refusals()
	views := map[match.Seat]match.View{}
	for i, line := range c.Lines {
		if line.Problem != nil && line.stamped && line.stage < d.match.Stage() && refused[line.refusalKey()] {
			line.Fate = Old
			line.Problem = nil
		}
		d.judgeTime(line)
		if !line.pending() {
			line.Entries = nil
			line.Replaced = nil
		}
		if line.speaker == match.NoSeat {
			continue
		}
		if line.Problem != nil && advice[i] == "" && game.Advise != nil && line.stage == d.match.Stage() {
			advice[i] = game.Advise(d.match.View(line.speaker), line.tokens)
		}
		if line.Problem != nil && advice[i] != "" {
			line.Problem = grammar.FollowedBy(line.Problem, advice[i])
		}
		for _, e := range line.Entries {
			if game.Remind == nil {
				break
			}
			if views[e.Seat] == nil {
				views[e.Seat] = c.next.View(e.Seat)
			}
			if reminder := game.Remind(views[e.Seat], e.Move); reminder != "" {
				line.note(reminder)
			}
		}
	}
}
