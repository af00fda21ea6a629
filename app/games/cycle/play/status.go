package play

import (
	"strconv"

	"mainmatch/app/games/cycle/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// status says what the viewer needs now: their target, their next report, and who is waiting for them.
type status struct {
	Target       player
	Needs, Focus string
	Garnets      int
}

func (p *handState) status() status {
	v, own := p.view, p.view.Own
	done := len(own.Opponents)
	st := status{Target: playerOf(v, own.Target), Garnets: own.Garnets}
	st.Needs = strconv.Itoa(done) + " of " + words.Duels(len(v.Players)-1) + " played"
	if due := v.Settings.NextReport(done, len(v.Players)); due > 0 {
		st.Needs += ", report in " + strconv.Itoa(due-done)
	}
	st.Needs += "."
	waiting := match.AllSeats(len(p.threads)).Without(v.Seat).Where(func(seat match.Seat) bool { return p.waitsForMe(&p.threads[seat]) })
	switch {
	case waiting.Len() == 1:
		st.Needs += " " + words.NameOf(v, waiting.First()) + " wants a word."
	case waiting.Len() > 1:
		st.Needs += " " + words.NameOf(v, waiting.First()) + " and " + kit.Count(waiting.Len()-1, "other", "others") + " want a word."
	}
	if !p.readOnly {
		st.Focus = strconv.Itoa(int(v.Seat)) + "/" + strconv.Itoa(v.Stage) + "/" + strconv.Itoa(p.refocus)
	}
	return st
}

func drawStatus(s status) h.Node {
	return h.Section("felt hand-status", h.Aria("label", "Your secrets"),
		kit.Piece(int(s.Target.Seat)),
		h.Div("grow", h.H2("hand-target", "Outscore ", kit.Name(s.Target.Name), kit.Hidden(", your target"), kit.Landing(s.Focus)), h.P("hint", s.Needs)),
		h.P("figure", "", kit.Garnets(s.Garnets)))
}
