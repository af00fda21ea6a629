package desk

import "slices"

// This file passes over the lines that the host leaves out, in this paste and in every later one.

// LineID names a line of the chat by its minute and its words.
type LineID string

// ID returns "" for a line without a stamp, which no later paste would bring again.
func (l *Line) ID() LineID {
	if !l.stamped {
		return ""
	}
	return LineID(key("left out", l.refusalKey()))
}

func (d *Desk) leaveOut(lines []*Line, ids []LineID) {
	earlier := d.refusals()
	for _, line := range lines {
		switch id := line.ID(); {
		case id == "" || line.Fate != Fresh:
		case earlier[string(id)]:
			line.Fate = Known
			line.Problem = nil
		case slices.Contains(ids, id):
			line.passOver("You have left it out.")
			line.leftOut = true
		}
	}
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
