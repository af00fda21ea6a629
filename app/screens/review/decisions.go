package review

import (
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// decisionsPanel lists the seat's habits and its decisions. Each of those leads to its step.
func (s *screen) decisionsPanel(int, func(int)) h.Node {
	r := s.review
	habits := r.parts.Habits(r.view)
	var rows []h.Node
	for _, j := range r.judged {
		if s.listsAll || isCostly(j.Verdict) {
			rows = append(rows, s.decisionRow(j))
		}
	}
	return h.Div("stack review",
		h.P("hint", "Each decision is judged only by what was known at the time."),
		h.Range(len(habits), func(i int) h.Node { return kit.Notice(kit.Info, habits[i]) }),
		kit.Toggle("Show the sound ones too", s.listsAll, func(on bool) { s.listsAll = on }),
		h.Ol("decisions", rows...))
}

func (s *screen) decisionRow(j judged) h.Node {
	remark, badge := remarkOn(j)
	show := func() { s.study(s.line.stepOf(j.Decision)) }
	return h.Li("", h.Button("pledge", show, h.Span("", "", h.Strong("", j.when+": "), h.Text(j.played)), h.Span("hint", remark), badge))
}

func remarkOn(j judged) (remark string, badge h.Node) {
	expert := "The expert would " + j.best + "."
	switch {
	case j.Forced:
		return "There was no other move.", kit.Badge(kit.Neutral, "Forced")
	case j.Chance == nil:
		return expert, kit.Badge(kit.Neutral, "No price")
	case isCostly(j.Verdict):
		return expert, kit.Badge(gradeOf(j.Verdict).tone, points(j.Cost))
	case j.best == j.played:
		return "The expert would do the same.", kit.Badge(kit.Good, "Best")
	case j.Cost == 0:
		return expert + " The difference is within the coach's noise.", kit.Badge(kit.Good, "Sound")
	}
	return expert, kit.Badge(kit.Good, "Sound")
}
