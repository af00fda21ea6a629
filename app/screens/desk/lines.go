package desk

import (
	"slices"
	"strings"

	"mainmatch/app/host/desk"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// lineModel is how one line was read. A keystroke redraws only the lines whose model it changes.
type lineModel struct {
	tone           kit.Tone
	meaning, typed string
	notes          []string
	// id is that of a line which the host may leave out, or "".
	id desk.LineID
}

// linesPerList cuts a long reading into lists, of which the browser lays out only those in sight.
const linesPerList = 24

// lines shows the refused lines first. A line stays in its list, so that mending one moves no other.
func (s *screen) lines(lines []*desk.Line) h.Node {
	lines = slices.DeleteFunc(slices.Clone(lines), isOldNews)
	lists := (len(lines) + linesPerList - 1) / linesPerList
	refused := make([][]lineModel, lists)
	accepted := make([][]lineModel, lists)
	for i, line := range lines {
		list := &accepted[i/linesPerList]
		if line.Problem != nil {
			list = &refused[i/linesPerList]
		}
		*list = append(*list, s.lineModel(line))
	}
	all := slices.Concat(refused, accepted)
	return h.If(len(lines) > 0, h.Div("desk-lines", h.Role("group"), h.Aria("label", "How each line was read"), h.Attr("tabindex", "0"),
		h.Range(len(all), func(i int) h.Node {
			return h.If(all[i] != nil, part.Of(all[i], s.drawLines))
		})))
}

func (s *screen) drawLines(lines []lineModel) h.Node {
	return h.Ul("desk-list", h.ClassIf(len(lines) > linesPerList/2, "long"), h.Range(len(lines), func(i int) h.Node { return part.Of(lines[i], s.drawLine) }))
}

func (s *screen) drawLine(line lineModel) h.Node {
	icon := kit.IconCheck
	switch line.tone {
	case kit.Bad:
		icon = kit.IconWarning
	case kit.Warn:
		icon = kit.IconClock
	case kit.Neutral:
		icon = kit.IconInfo
	}
	return h.Li(string(line.tone), kit.Icon(icon),
		h.Div("grow", h.P("desk-meaning", line.meaning), h.If(line.typed != "", h.P("desk-typed", line.typed, h.Attr("dir", "auto"))),
			h.Range(len(line.notes), func(i int) h.Node { return h.P("desk-note", line.notes[i]) }),
			h.If(line.id != "", kit.Button("Leave it out", func() { s.leaveOut(line.id) }, h.Aria("label", "Leave it out: "+line.typed), kit.Quiet))))
}

func changesLog(line *desk.Line) bool { return len(line.Entries)+len(line.Replaced) > 0 }

// isOldNews reports whether a line is only counted. A whole channel is mostly such lines.
func isOldNews(line *desk.Line) bool {
	return line.Fate == desk.Known || line.Fate == desk.Old || line.Fate == desk.Fresh && line.Problem == nil && !changesLog(line)
}

// skipped sums up what a reading does not list.
func skipped(c *desk.Change) string {
	var known, old int
	for _, line := range c.Lines {
		if line.Fate == desk.Old {
			old++
		} else if isOldNews(line) {
			known++
		}
	}
	var sentences []string
	if known > 0 {
		sentences = append(sentences, "Skipped: "+kit.Count(known, "line is", "lines are")+" in already.")
	}
	if c.Earlier > 0 {
		sentences = append(sentences, kit.Count(c.Earlier, "message from before this match is", "messages from before this match are")+" passed over.")
	}
	if old > 0 {
		sentences = append(sentences, kit.Count(old, "line from a closed phase changes", "lines from closed phases change")+" nothing.")
	}
	return strings.Join(sentences, " ")
}

func (s *screen) lineModel(line *desk.Line) lineModel {
	model := lineModel{tone: kit.Neutral, typed: line.Text, notes: line.Notes}
	var whose string
	if line.Sender() != match.NoSeat {
		whose = " for " + s.Name(line.Sender())
	}
	switch {
	case line.Problem != nil:
		model.tone = kit.Bad
		if line.Held() {
			model.tone = kit.Warn
		}
		model.id = line.ID()
		model.meaning = kit.Sentence("Not entered" + whose + ": " + line.Problem.Error())
		if line.Row > 0 {
			model.typed = "Line " + number(line.Row) + ": " + line.Text
		}
	case line.Fate == desk.Noted:
		model.meaning = "A roll is noted" + whose + "."
	case line.Fate == desk.PassedOver:
		model.meaning = "Passed over" + whose + "."
	case line.Late:
		model.tone = kit.Warn
		model.meaning = s.meaning(line)
	default:
		model.tone = kit.Good
		model.meaning = s.meaning(line)
	}
	return model
}

// meaning words what a line does to the log.
func (s *screen) meaning(line *desk.Line) string {
	var text string
	for i, e := range line.Entries {
		switch {
		case i == 0:
			text = s.author(e) + ": "
		case e.Seat != line.Entries[i-1].Seat:
			text += ". " + s.author(e) + ": "
		default:
			text += "; "
		}
		text += s.Say(e)
	}
	if was := prose.Join(line.Replaced, s.Say); text == "" {
		text = s.Name(line.Sender()) + " takes back: " + was
	} else if was != "" {
		text += ", in place of: " + was
	}
	if line.At != 0 {
		text += " (sent " + moment(line.At) + ")"
	}
	return text
}
