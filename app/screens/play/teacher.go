package play

import (
	"mainmatch/app/screens/setup"
	"mainmatch/app/solo"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
)

// teacher advises a newcomer during a rung of the ladder. Once a match is over, it asks a nameless one who they are.
func (l *frame) teacher() h.Node {
	if l.now.Solo() && l.match.Phase() == match.Over && !l.game.Playing() && setup.Me().Name == "" {
		return h.Div("row match-me", h.Span("hint", "Rivals like to know whom they face."), l.meButton())
	}
	rung, climbing := l.home().Solo.RungOf(l.match)
	return h.When(climbing && l.home().Solo.Ladder[rung].Teach != nil && l.now.Solo() && l.match.Phase() != match.Over, func() h.Node {
		return part.Of(l.home().Solo.Ladder[rung].Teach(l.now.View), drawAdvice)
	})
}

func drawAdvice(a solo.Advice) h.Node {
	ring := ""
	if a.Spot != "" {
		ring = "main:not([data-scene]) :is(" + a.Spot + "):not(:focus-visible){outline:0.19rem dashed var(--gold);outline-offset:1px}"
	}
	return h.Section("coach", h.Aria("label", "Tutorial"), h.ClassIf(!a.Opening, "spoiler"),
		h.P("coach-words", "", h.Aria("live", "polite"), h.Strong("", a.Title+" "), h.Text(a.Text)), h.El("style", "", h.Text(ring)))
}
