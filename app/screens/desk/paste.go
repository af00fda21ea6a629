package desk

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"mainmatch/app/browser"
	"mainmatch/app/desk"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
)

// pasteBox is what has been pasted, and how it was last read.
type pasteBox struct {
	pasteInput
	// files holds the text of each dropped file, and names what it was called.
	files, names []string
	readFrom     pasteInput
	version      int
	reading      *desk.Change
}

type pasteInput struct {
	text, sent string
}

func (p *pasteBox) empty() bool { return p.text == "" && p.files == nil }

// longestKept keeps a huge paste, which the host can make again, from filling the storage.
const longestKept = 50_000

// keepPaste saves the box's text with the match.
func (s *screen) keepPaste() {
	text := s.paste.text
	if len(text) > longestKept {
		text = ""
	}
	if text != s.match.Desk.Unapplied {
		s.desk.Adjust(func(options *match.Desk) { options.Unapplied = text })
	}
}

// refill replaces all that is in the box.
func (s *screen) refill(text string) {
	s.paste = pasteBox{pasteInput: pasteInput{text: text}}
	s.keepPaste()
}

// receive adds a dropped file to the paste.
func (s *screen) receive(file browser.File) {
	if errors.Is(file.Err, browser.ErrFileTooLarge) {
		file.Err = desk.ErrTooLarge
	}
	if file.Err == nil {
		file.Data, file.Err = match.Text(file.Data)
	}
	if p := &s.paste; file.Err == nil && s.uncovered {
		p.files, p.names, p.reading, s.tab = append(p.files, string(file.Data)), append(p.names, file.Name), nil, 0
	}
	s.problem = cmp.Or(file.Err, s.problem)
}

func (s *screen) reading() *desk.Change {
	p := &s.paste
	if strings.TrimSpace(p.text) == "" && p.files == nil {
		return &desk.Change{}
	}
	if p.reading == nil || p.readFrom != p.pasteInput || p.version != s.desk.Version() {
		p.readFrom, p.version = p.pasteInput, s.desk.Version()
		p.reading = s.desk.Read(p.text, desk.Timing{At: sentAt(p.sent), Stamps: s.match.Desk.Stamps}, p.files...)
	}
	return p.reading
}

func (s *screen) pasteCard() h.Node {
	p, reading := &s.paste, s.reading()
	bad := len(reading.Lines) - reading.Accepted()
	name := func(i int) string { return s.Public().Common().Name(match.Seat(i % s.seats())) }
	label := "Apply"
	fresh := 0
	for _, line := range reading.Lines {
		fresh += min(len(line.Entries), 1)
	}
	if fresh > 0 {
		label += " " + kit.Count(fresh, "line", "lines")
	}
	return kit.Card("Submissions", h.Class("desk-paste"),
		kit.TextArea("Paste what players sent", p.text, func(text string) { p.text = text }, h.OnChange(func(string) { s.keepPaste() }),
			h.Attrs("rows", "4", "spellcheck", "false", "autocapitalize", "off", "placeholder", s.parts.Examples(s.match.Phase(), name(0), name(1), name(2)))),
		h.If(p.files != nil, h.P("hint", "Also read: "+kit.Isolate(strings.Join(p.names, ", ")))),
		s.strangers(reading.Strangers()),
		h.When(len(reading.Lines) > 0, func() h.Node { return s.lines(reading.Lines) }),
		h.If(len(reading.Lines) == 0 && !p.empty(), h.P("hint", "No player's submission was found in it.")),
		h.If(p.empty(), h.P("hint", "You can also drop DiscordChatExporter's text, CSV or JSON files here.")),
		h.Div("desk-timing", timeField(sentAtLabel, &p.sent),
			kit.Toggle("Use the chat's time stamps", s.match.Desk.Stamps, func(on bool) {
				s.desk.Adjust(func(options *match.Desk) { options.Stamps = on })
			})),
		h.Div("row",
			kit.Button(label, s.applyPaste, kit.Primary, kit.Icon(kit.IconCheck), h.AriaBool("disabled", !s.canApply())), // it keeps the focus
			h.If(!p.empty(), kit.Button("Clear", func() { s.refill("") }, kit.Quiet)),
			h.If(bad > 0, h.Span("hint", kit.Count(bad, "line needs", "lines need")+" mending, and will stay in the box.", h.Role("status")))))
}

func (s *screen) canApply() bool { return s.reading().Accepted() > 0 && !s.desk.Thinking() }

// applyPaste enters the good lines, and leaves the others to be mended.
func (s *screen) applyPaste() {
	if reading := s.reading(); s.canApply() {
		s.propose(reading, func() { s.refill(reading.Rest()) })
	}
}

// lineModel is how one line was read. A keystroke redraws only the lines whose model it changes.
type lineModel struct {
	refused, known bool
	meaning, typed string
	notes          []string
}

// linesPerList cuts a long reading into lists, of which the browser lays out only those in sight.
const linesPerList = 24

// lines shows the refused lines first. A line stays in its list, so that mending one moves no other.
func (s *screen) lines(lines []*desk.Line) h.Node {
	lists := (len(lines) + linesPerList - 1) / linesPerList
	refused, accepted := make([][]lineModel, lists), make([][]lineModel, lists)
	for i, line := range lines {
		list := &accepted[i/linesPerList]
		if line.Problem != nil {
			list = &refused[i/linesPerList]
		}
		*list = append(*list, lineModel{line.Problem != nil, len(line.Entries) == 0, s.meaning(line), line.Text, line.Notes})
	}
	all := slices.Concat(refused, accepted)
	return h.Div("desk-lines", h.Role("group"), h.Aria("label", "How each line was read"), h.Attr("tabindex", "0"),
		h.Range(len(all), func(i int) h.Node {
			return h.If(all[i] != nil, part.Of(all[i], drawLines))
		}))
}

func drawLines(lines []lineModel) h.Node {
	return h.Ul("desk-list", h.ClassIf(len(lines) > linesPerList/2, "long"), h.Range(len(lines), func(i int) h.Node { return part.Of(lines[i], drawLine) }))
}

func drawLine(line lineModel) h.Node {
	tone, icon := kit.Good, kit.IconCheck
	if line.refused {
		tone, icon = kit.Bad, kit.IconWarning
	} else if line.known {
		tone = kit.Neutral
	}
	return h.Li(string(tone), kit.Icon(icon),
		h.Div("grow", h.P("desk-meaning", line.meaning), h.If(line.typed != "", h.P("desk-typed", line.typed, h.Attr("dir", "auto"))),
			h.Range(len(line.notes), func(i int) h.Node { return h.P("desk-note", line.notes[i]) })))
}

func (s *screen) meaning(line *desk.Line) string {
	var text string
	if line.Sender() != match.NoSeat {
		text = " for " + s.Name(line.Sender())
	}
	switch {
	case line.Problem != nil:
		return kit.Sentence("Not entered" + text + ": " + line.Problem.Error())
	case len(line.Entries) == 0:
		return "Skipped" + text + ": it is in already."
	}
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
	if line.At != 0 {
		text += " (sent " + moment(line.At) + ")"
	}
	return text
}
