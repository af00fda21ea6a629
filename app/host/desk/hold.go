package desk

import (
	"errors"
	"fmt"
	"slices"

	"mainmatch/rules/match"
)

// This file holds back lines that could be entered, but should wait for the host.

// holdNext applies the first kind of hold that finds a line, and reports whether any did.
func (r *reader) holdNext(tried []*Line) bool {
	for _, hold := range []func(lines, tried []*Line) bool{r.holdUnconfirmed, holdEdits, holdRolls} {
		held := hold(r.lines, tried)
		if held {
			return true
		}
	}
	return false
}

// unconfirmedSender holds a line until the host says that its sender did send it.
type unconfirmedSender struct {
	seat match.Seat
	name string
}

func (u unconfirmedSender) Error() string {
	return "it is held until you confirm that " + u.name + " sent it"
}

// Held reports whether it waits for the host to confirm its sender.
func (l *Line) Held() bool {
	_, held := errors.AsType[unconfirmedSender](l.Problem)
	return held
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
func (r *reader) holdUnconfirmed(lines, tried []*Line) (held bool) {
	for i, line := range tried {
		if line.pending() && line.unconfirmed && (line.secret || line.Replaced != nil) {
			lines[i].Problem = unconfirmedSender{line.speaker, r.lex.Name(line.speaker)}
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
