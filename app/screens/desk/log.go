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
		f.phases = nil
		f.version = s.desk.Version()
		replay := s.match.Prefix(0)
		title := "Set-up"
		stage := 0
		for _, e := range s.match.Log() {
			if replay.Stage() != stage {
				title = s.parts.Phase(replay.View(match.NoSeat))
				stage = replay.Stage()
			}
			f.phases = append(f.phases, title)
			_ = replay.Apply(e) // it was accepted once already
		}
	}
	return s.log.phases
}

func (s *screen) logTab() h.Node {
	f := &s.log
	log := s.match.Log()
	phases := s.phaseTitles()
	seats := s.match.Setup().Seats
	whose := []string{"Everyone's entries", "The host's entries"}
	for _, p := range seats {
		whose = append(whose, p.Name)
	}
	var rows []h.Node
	i := len(log) - 1
	shown := 0
	phase := ""
	for ; i >= 0 && shown < (f.more+1)*logPage; i-- {
		e := log[i]
		if _, passes := e.Move.(match.Pass); passes && seats[e.Seat].Bot != "" || f.who > 0 && int(e.Seat) != f.who-2 {
			continue
		}
		if phases[i] != phase {
			phase = phases[i]
			rows = append(rows, h.Li("eyebrow", h.Text(phase)))
		}
		rows = append(rows, s.logRow(i, e))
		shown++
	}
	return kit.Card("Log",
		h.Div("row spread", h.P("hint", "Newest first. Every change shows what it would do before it is made."),
			kit.Select("Whose entries", whose, f.who, func(i int) {
				f.who = i
				f.more = 0
			})),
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
	text := s.desk.Write(e)
	was := timeInputAt(e.At)
	sent := was
	s.Open(func() h.Node {
		return s.Dialog("Correct an entry", h.Group(
			h.P("muted", "It says: "+s.author(e)+": "+s.Say(e)),
			kit.TextField("It should say", text, func(typed string) {
				text = typed
				s.problem = nil
			}, h.Attrs("spellcheck", "false", "autocapitalize", "off")),
			sent.field("Sent at")),
			kit.Button("Show what would change", func() {
				at, err := sent.sentAt()
				if err != nil {
					s.problem = err
					return
				}
				if sent == was {
					at = 0
				}
				s.submit(s.desk.Correct(index, text, at))
			}, kit.Primary))
	})
}

func (s *screen) ShowLog(seat match.Seat) {
	s.tab = 1
	s.log.who = int(seat) + 2
	s.closeSheet()
}

func (s *screen) ThisPhase() []match.Entry {
	if i := slices.Index(s.phaseTitles(), s.parts.Phase(s.Public())); i >= 0 {
		return s.match.Log()[i:]
	}
	return nil
}
