package desk

import (
	"slices"
	"time"

	"mainmatch/rules/match"
)

// lateness is what became of the refused lines that fit a phase which has closed.
type lateness struct {
	// moved says that some now stand in that phase, and advice tells the host how to put each other one there.
	moved  bool
	advice map[int]string
}

// closesBefore lists the closes that a line may have just missed: the last before it, and any others in its minute.
func (d *Desk) closesBefore(line *Line) (closes []int) {
	for i, e := range slices.Backward(d.match.Log()[:line.before]) {
		if e.Move != (match.Close{}) {
			continue
		}
		if e.At == 0 || closes != nil && !line.inMinuteOf(e) {
			break
		}
		closes = append(closes, i)
	}
	return closes
}

func (l *Line) inMinuteOf(e match.Entry) bool { return !l.exact && l.At/60 == e.At/60 }

// placeLate tries the refused lines in the phases that they just missed. One whose time is the very minute of a close,
// and which fits only the phase before it, is moved there.
func (d *Desk) placeLate(lines []*Line, tried *Change) lateness {
	late, missed, fits := lateness{advice: map[int]string{}}, map[int][]int{}, map[int][]int{}
	log, titles := d.match.Log(), map[int]string{}
	for i, line := range tried.Lines {
		gift := slices.ContainsFunc(line.tokens, func(t Token) bool { return t.Word == "give" })
		if line.Problem != nil && lines[i].Problem == nil && line.At <= d.now() && !gift {
			for _, end := range d.closesBefore(line) {
				missed[end] = append(missed[end], i)
			}
		}
	}
	for end, refused := range missed {
		var moved []*Line
		for _, i := range refused {
			line := *lines[i]
			line.before, line.At = end, log[end].At
			moved = append(moved, &line)
		}
		then := d.match.Prefix(end)
		titles[end] = d.title(then)
		for k, line := range d.try(moved).Lines {
			if i := refused[k]; line.Problem == nil && then.Phase() != tried.Lines[i].phase {
				fits[i] = append(fits[i], end)
			}
		}
	}
	for i, ends := range fits {
		end := slices.Max(ends)
		if line := lines[i]; len(ends) == 1 && line.inMinuteOf(log[end]) {
			line.before, line.At, late.moved = end, log[end].At, true
			continue
		}
		late.advice[i] = "If it was sent in time, give “Sent at” a time within “" + titles[end] + "”, which closed on " +
			d.config.Zone.Clock(time.Unix(log[end].At, 0)).Format("Mon 2 Jan at 15:04")
	}
	return late
}

func (d *Desk) title(m *match.Match) string {
	if d.config.Title == nil {
		return string(m.Phase())
	}
	return d.config.Title(m.View(match.NoSeat))
}
