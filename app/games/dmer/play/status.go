package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/h"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// statusStrip keeps the turn, and who would now lose and why, above the board. Nobody would while all are level.
type statusStrip struct {
	Turn         string
	Level, Final bool
	First, Last  loser
}

type loser struct {
	player
	Me  bool
	Why string
}

func statusOf(s situation) statusStrip {
	v, order := s.view, s.view.Standings()
	strip := statusStrip{Turn: "Turn " + words.Number(v.Turn), Level: v.Racers[order[0]].Square == 0}
	if last := v.Settings.LastTurn(); words.IsShort(v.Settings) || v.Fallen >= v.Settings.Rows-1 {
		strip.Turn += " of " + words.Number(last)
		strip.Final = v.Turn == last && v.Phase != match.Over
	}
	n := len(order)
	strip.First, strip.Last = loserOf(s, order[0], order[1]), loserOf(s, order[n-1], order[n-2])
	return strip
}

// loserOf compares whoever is first or last with the player next to them.
func loserOf(s situation, seat, next match.Seat) loser {
	v := s.view
	l := loser{player: s.player(seat), Me: seat == v.Seat}
	own, other := &v.Racers[seat], &v.Racers[next]
	switch gap := own.Square - other.Square; {
	case !own.Racing():
		l.Why = "and lost"
	case !other.Racing():
		l.Why = "for now"
	case gap != 0:
		l.Why = "by " + words.Number(max(gap, -gap))
	case own.TiePower() != dmer.NoPower:
		l.Why = "by power"
	default:
		l.Why = "on a tie"
	}
	return l
}

func drawStatus(s statusStrip) h.Node {
	draw := func(label string, l loser) h.Node {
		return h.Span("status-loser", "", h.Shown(!s.Level), h.ClassIf(l.Me, "is-me"),
			drawPlayer(l.player), h.Span("status-why", "", h.Strong("", label), h.Text(" "+l.Why)))
	}
	return h.Div("status", h.ClassIf(s.Final, "final"), h.Span("status-turn", s.Turn),
		h.Span("hint", "First and last lose", h.Shown(!s.Final)),
		h.Strong("status-final", "The last row falls!", h.Shown(s.Final)), draw("First", s.First), draw("Last", s.Last))
}
