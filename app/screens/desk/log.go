package desk

import (
	"slices"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

const logPage = 40

// logFilter says which entries the log shows: who is 0 for all, 1 for the host's, and then a seat's.
type logFilter struct {
	who, more int
	// phases titles the phase of each entry, as of version.
	phases  []string
	version int
}

func (s *screen) phaseTitles() []string {
	if f := &s.log; f.phases == nil || f.version != s.desk.Version() {
		f.phases, f.version = nil, s.desk.Version()
		replay, title, stage := s.match.Prefix(0), "Set-up", 0
		for _, e := range s.match.Log() {
			if replay.Stage() != stage {
				title, stage = s.parts.Phase(replay.View(match.NoSeat)), replay.Stage()
			}
			f.phases = append(f.phases, title)
			_ = replay.Apply(e) // it was accepted once already
		}
	}
	return s.log.phases
}

func (s *screen) logTab() h.Node {
	f, log, phases, seats := &s.log, s.match.Log(), s.phaseTitles(), s.match.Setup().Seats
	whose := []string{"Everyone's entries", "The host's entries"}
	for _, p := range seats {
		whose = append(whose, p.Name)
	}
	var rows []h.Node
	i, shown, phase := len(log)-1, 0, ""
	for ; i >= 0 && shown < (f.more+1)*logPage; i-- {
		e := log[i]
		if _, passes := e.Move.(match.Pass); passes && seats[e.Seat].Bot != "" || f.who > 0 && int(e.Seat) != f.who-2 {
			continue
		}
		if phases[i] != phase {
			phase = phases[i]
			rows = append(rows, h.Li("eyebrow", h.Text(phase)))
		}
		rows, shown = append(rows, s.logRow(i, e)), shown+1
	}
	return kit.Card("Log",
		h.Div("row spread", h.P("hint", "Newest first. Every change shows what it would do before it is made."),
			kit.Select("Whose entries", whose, f.who, func(i int) { f.who, f.more = i, 0 })),
		h.Ol("desk-log", rows...),
		h.If(i >= 0, kit.Button("Show earlier entries", func() { f.more++ })))
}

func (s *screen) logRow(index int, e match.Entry) h.Node {
	words := s.author(e) + ": " + s.Say(e)
	_, adjusts := e.Move.(match.Adjust)
	return h.Li("desk-entry",
		h.Div("grow", h.P("", words), h.If(e.At != 0, h.P("hint", moment(e.At)))),
		h.If(adjusts || s.desk.Write(e) != "", kit.IconButton(kit.IconEdit, "Correct "+words, func() { s.correct(index) })),
		h.If(index > 0, kit.IconButton(kit.IconTrash, "Remove "+words, func() { s.submit(s.desk.Remove(index)) })))
}

func (s *screen) correct(index int) {
	e := s.match.Log()[index]
	if adjust, ok := e.Move.(match.Adjust); ok {
		s.adjust(adjust, index)
		return
	}
	text, was := s.desk.Write(e), ""
	if e.At != 0 {
		was = clock(e.At).Format(timeLayout)
	}
	sent := was
	s.Open(func() h.Node {
		return s.Dialog("Correct an entry", h.Group(
			h.P("muted", "It says: "+s.author(e)+": "+s.Say(e)),
			kit.TextField("It should say", text, func(typed string) { text, s.problem = typed, nil }, h.Attrs("spellcheck", "false", "autocapitalize", "off")),
			timeField("Sent at", &sent)),
			kit.Button("Show what would change", func() {
				var at int64
				if sent != was {
					at = sentAt(sent)
				}
				s.submit(s.desk.Correct(index, text, at))
			}, kit.Primary))
	})
}

func (s *screen) ShowLog(seat match.Seat) {
	s.tab, s.log.who = 1, int(seat)+2
	s.closeSheet()
}

func (s *screen) ThisPhase() []match.Entry {
	if i := slices.Index(s.phaseTitles(), s.parts.Phase(s.Public())); i >= 0 {
		return s.match.Log()[i:]
	}
	return nil
}
