package review

import (
	"slices"

	"mainmatch/app/browser"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// judgedHere returns the verdicts on the step that is shown, the costliest first.
func (s *screen) judgedHere() []judged {
	if s.review == nil {
		return nil
	}
	return s.line.judgedAt(s.step, s.review.judged)
}

// stage draws the table after the step or, at a turning point that a decision made, as it stood at that decision.
func (s *screen) stage() h.Node {
	if here := s.judgedHere(); s.studying && len(here) > 0 && isCostly(here[0].Verdict) {
		return s.parts.Moment(here[0].then, here[0].Played.Move, here[0].Best.Move)
	}
	return s.reel.Stage(s.step)
}

// card says what happened at the step, and what the coach makes of it.
func (s *screen) card() h.Node {
	moments := s.line.momentsAt(s.step)
	here := slices.DeleteFunc(s.judgedHere(), func(j judged) bool { return j.Forced })
	costly := slices.DeleteFunc(slices.Clone(here), func(j judged) bool { return !isCostly(j.Verdict) })
	return h.Section("card stack step-card", h.Aria("label", "This step"),
		h.Range(len(costly), func(i int) h.Node { return s.costlyDecision(costly[i], i == 0) }),
		h.Range(len(moments), func(i int) h.Node { return moment(moments[i]) }),
		h.If(len(costly) == 0, h.Range(len(here), func(i int) h.Node { return soundDecision(here[i]) })),
		s.coachLine())
}

func moment(m game.Moment) h.Node {
	sign := kit.Icon(kit.IconFlag)
	if m.Seat != match.NoSeat {
		sign = kit.Piece(int(m.Seat))
	}
	return h.Div("step-moment", sign, h.P("grow", m.Text))
}

// costlyDecision folds the reason of all but a step's worst decision away, so that the card stays short.
func (s *screen) costlyDecision(j judged, worst bool) h.Node {
	g := gradeOf(j.Verdict)
	whose := "your"
	if j.Played.Seat != s.source.own {
		whose = s.name(j.Played.Seat) + "'s"
	}
	rise := " from " + chart.Percent(*j.Chance, 0) + " to " + chart.Percent(min(*j.Chance+j.Cost, 1), 0)
	reason := h.P("hint", j.Why)
	if !worst {
		reason = kit.Disclosure("Why", reason)
	}
	return h.El("article", "stack moment",
		h.Div("row spread", kit.Badge(g.tone, points(j.Cost)+" · "+g.one),
			kit.Button("Try it again", func() {
				s.retrying = &j.Decision
				browser.ScrollToTop()
			}, kit.Icon(kit.IconAgain))),
		h.P("", "Choosing to ", h.Strong("toned tone-bad", j.played), h.Text(" raised "+whose+" chance of "+s.parts.Stake+rise+"; the expert would "),
			h.Strong("toned tone-good", j.best), h.Text(".")),
		reason)
}

func soundDecision(j judged) h.Node {
	_, badge := remarkOn(j)
	return h.Div("step-verdict", h.P("grow", kit.Sentence(j.played)), badge)
}

// coachLine says how far the coach has come, or offers the seats that it could judge.
func (s *screen) coachLine() h.Node {
	switch r := s.review; {
	case r != nil && r.failure != nil:
		return kit.Notice(kit.Bad, "The coach has stopped: "+r.failure.Error()+".", kit.Button("Carry on", func() { r.resume(s.ctx) }))
	case r != nil && r.complete():
		return h.Group(h.P("hint review-tally", r.tally(), h.Flag("data-complete", true)), kit.Live("The review is ready"))
	case r != nil:
		return h.Group(h.P("hint review-tally", r.tally(), h.Flag("data-complete", false)), kit.Live(""))
	case !s.source.coached():
		return nil
	}
	seats := s.source.Match.Setup().Humans().Seats()
	seats = slices.DeleteFunc(seats, func(seat match.Seat) bool { return !slices.Contains(s.source.viewpoints(), viewpoint(seat)) })
	return h.If(len(seats) > 0, h.Div("row review-whose", h.P("hint", "Whose decisions shall the coach judge?"), h.Range(len(seats), func(i int) h.Node {
		return h.Button("chip", func() { s.ask(viewpoint(seats[i])) }, kit.Hidden("Review "), kit.Player(int(seats[i]), s.source.basics().Name(seats[i])))
	})))
}
