package play

import (
	"slices"
	"strconv"

	"mainmatch/app/games/cycle/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// reportScene is the reports that are still news, and what the viewer can do about them.
type reportScene struct {
	Reports []shownReport
	// Unasked holds the suspects who have yet to be confronted, and Answers what the others have said.
	Unasked match.Group
	Answers []suspectsAnswer
	Live    bool
	Focus   string
}

// shownReport is one report over the faces of its own duels.
type shownReport struct {
	Title, Proof string
	Tone         kit.Tone
	Faces        []dossier
}

type suspectsAnswer struct {
	player
	Mood           kit.Mood
	Words          string
	Marked, Warned bool
}

// unreadFindings leaves out the final score, which the reveal tells.
func (p *handState) unreadFindings() []cycle.Finding {
	if p.reportsRead() >= len(p.book.Pages) {
		return nil
	}
	return p.view.Findings(0)[p.reportsRead():]
}

// suspectsOf returns whom a finding leaves open to the charge.
func suspectsOf(f cycle.Finding) match.Group {
	if f.Most == 0 {
		return f.Proved
	}
	return f.Proved | f.Suspects
}

func (p *handState) reportScene() *reportScene {
	findings := p.unreadFindings()
	if findings == nil {
		return nil
	}
	v := p.view
	s := &reportScene{Live: p.live() && !p.Relayed}
	for _, f := range findings {
		tone, proof := ReadPage(v, f.Page)
		shown := shownReport{Title: "Report: " + words.Points(f.Score) + " after " + words.Duels(f.Duels) + ".", Proof: proof, Tone: tone}
		for _, seat := range f.Opponents {
			shown.Faces = append(shown.Faces, dossier{player: playerOf(v, seat), Verdict: verdictLooks[p.book.Verdicts[seat]]})
		}
		s.Reports = append(s.Reports, shown)
		for seat := range suspectsOf(f).All() {
			if answer, asked := p.answerOf(&p.threads[seat]); asked {
				s.Answers = append(s.Answers, answer)
			} else {
				s.Unasked = s.Unasked.With(seat)
			}
		}
	}
	if p.confronted > 0 {
		s.Focus = strconv.Itoa(p.confronted)
	}
	return s
}

// answerOf returns what a suspect has said since the viewer asked them, if the viewer has.
func (p *handState) answerOf(t *thread) (a suspectsAnswer, asked bool) {
	question := slices.IndexFunc(t.lines, func(l words.Line) bool { return l.Mine && l.Move == cycle.AskBetrayal{Target: t.with} })
	if question < 0 {
		return a, false
	}
	a = suspectsAnswer{
		player: playerOf(p.view, t.with), Mood: p.moodOf(t), Words: "…",
		Marked: p.view.Own.Marks[t.with] == cycle.Suspected, Warned: hasMade(p.view, cycle.Aloud(cycle.Accuse{About: t.with})),
	}
	if p.Bots[t.with] == "" {
		a.Words = "They can answer on their turn."
	}
	for _, l := range t.lines[question:] {
		switch l.Move.(type) {
		case cycle.Deny, cycle.Confess, cycle.Accuse, cycle.TellChoice:
			if !l.Mine {
				a.Words = "“" + l.Text + "”"
				return a, true
			}
		}
	}
	return a, true
}

func (p *handState) confront() {
	var questions []match.Move
	for seat := range p.reportScene().Unasked.All() {
		questions = append(questions, cycle.AskBetrayal{Target: seat})
	}
	p.confronted++
	p.act(match.NoSeat, questions...)
}

// letGo puts the reports away, with the answers that were read beside them.
func (p *handState) letGo() {
	for _, answer := range p.reportScene().Answers {
		p.markRead(answer.Seat)
	}
	p.readReports(len(p.book.Pages))
	p.refocus++
}

func (p *handState) drawReportScene(s reportScene) h.Node {
	dismiss := "Got it"
	if s.Unasked != match.Nobody || s.Answers != nil {
		dismiss = "Let it go"
	}
	return h.Section("card stack report-scene", h.Aria("label", "New report"),
		h.Range(len(s.Reports), func(i int) h.Node { return p.drawShownReport(s.Reports[i]) }),
		h.Ul("answers", h.Shown(s.Answers != nil), kit.Landing(s.Focus), h.Range(len(s.Answers), func(i int) h.Node { return p.drawSuspect(s.Answers[i], s.Live) })),
		h.Div("row report-actions",
			kit.Button("Confront", p.confront, kit.Primary, kit.Icon(kit.IconTalk), h.Shown(s.Live && s.Unasked != match.Nobody)),
			kit.Button(dismiss, p.letGo)))
}

func (p *handState) drawShownReport(r shownReport) h.Node {
	return h.Div("report "+string(r.Tone),
		h.Button("report-words", func() { p.openNotebook() }, h.Span("hint", r.Title+" "), h.Strong("", r.Proof)),
		h.Ul("report-faces", h.Range(len(r.Faces), func(i int) h.Node {
			f := r.Faces[i]
			return h.Li(string(f.Verdict.tone), h.Style("--i", strconv.Itoa(i)),
				kit.Piece(int(f.Seat)), kit.Icon(f.Verdict.icon), kit.Name(f.Name), kit.Hidden(": "+f.Verdict.label))
		})))
}

func (p *handState) drawSuspect(a suspectsAnswer, live bool) h.Node {
	name, mark := kit.Isolate(a.Name), cycle.Suspected
	if a.Marked {
		mark = cycle.Unmarked
	}
	return h.Li("", kit.Piece(int(a.Seat), a.Mood.Face()), h.P("grow", "", kit.Hidden(name+": "), h.Text(a.Words)),
		h.Button("answer-key", func() { p.act(match.NoSeat, cycle.Note{Target: a.Seat, Mark: mark}) },
			h.Aria("label", "Suspect "+name), h.AriaBool("pressed", a.Marked), h.Shown(live), kit.Icon(kit.IconWarning), h.Text("Suspect")),
		h.Button("answer-key", func() {
			if !a.Warned {
				p.act(match.NoSeat, cycle.Aloud(cycle.Accuse{About: a.Seat}))
			}
		}, h.Aria("label", "Warn the table about "+name), h.AriaBool("pressed", a.Warned), h.Shown(live), kit.Icon(kit.IconPeople), h.Text("Warn")))
}
