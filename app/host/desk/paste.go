package desk

import (
	"errors"
	"fmt"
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
}

// Read works out what a paste would add, and changes nothing. Lines with a problem are left out of the change.
func (d *Desk) Read(p Paste) *Change {
	r := d.split(p)
	r.recognise()
	lines := r.lines
	d.schedule(lines)
	r.lendRolls()
	c := d.try(lines)
	if d.settleEdges(lines, c) {
		c = d.try(lines)
	}
	if p.SkipLate && d.skipLate(lines) {
		c = d.try(lines)
	}
	for r.holdUnconfirmed(c.Lines) || holdEdits(lines, c.Lines) || holdRolls(lines, c.Lines) {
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

func (d *Desk) skipLate(lines []*Line) (skipped bool) {
	for _, line := range lines {
		judged := *line
		d.judgeTime(&judged)
		if judged.Late && line.stamped {
			line.passOver("It is late, and you have left it out.")
			line.Late = true
			skipped = true
		}
	}
	return skipped
}

// unconfirmedSender holds a line until the host says that its sender did send it.
type unconfirmedSender struct {
	seat match.Seat
	name string
}

func (u unconfirmedSender) Error() string {
	return "it is held until you confirm that " + u.name + " sent it"
}

// Unconfirmed returns the senders whose secret moves are held.
func (c *Change) Unconfirmed() (seats match.Group) {
	for _, line := range c.Lines {
		if u, ok := errors.AsType[unconfirmedSender](line.Problem); ok {
			seats = seats.With(u.seat)
		}
	}
	return seats
}

// holdUnconfirmed refuses the secret moves that may have been faked. Like the other holds, it reports whether there were any.
func (r *reader) holdUnconfirmed(tried []*Line) (held bool) {
	for i, line := range tried {
		if line.pending() && line.unconfirmed && (line.secret || line.Replaced != nil) {
			r.lines[i].Problem = unconfirmedSender{line.speaker, r.lex.Name(line.speaker)}
			held = true
		}
	}
	return held
}

// holdEdits keeps the earlier self of each edit that is refused.
func holdEdits(lines, tried []*Line) (held bool) {
	for i, line := range tried {
		if line.Problem != nil && lines[i].pending() && line.removes != nil {
			lines[i].Problem = line.Problem
			held = true
		}
	}
	return held
}

// holdRolls refuses the lines for which the app would roll while one that may hold the result is refused.
func holdRolls(lines, tried []*Line) (held bool) {
	for i, line := range tried {
		if !line.rolls || line.Problem != nil {
			continue
		}
		k := slices.IndexFunc(tried, func(l *Line) bool { return l.Problem != nil && l.likelySender == line.speaker && l.stage == line.stage })
		if k >= 0 {
			lines[i].Problem = fmt.Errorf("the app will not roll while “%.60s” may hold the result: mend or delete that line", tried[k].Text)
			held = true
		}
	}
	return held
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
