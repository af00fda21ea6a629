package truth

import (
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// losers names who has come first and last so far, with NoSeat for a place that is still open.
type losers struct{ first, last match.Seat }

func losersOf(v *dmer.View) losers {
	l := losers{match.NoSeat, match.NoSeat}
	for seat := range match.Seat(len(v.Racers)) {
		switch int(v.Racers[seat].Place) {
		case 1:
			l.first = seat
		case len(v.Racers):
			l.last = seat
		}
	}
	return l
}

// withTheTruth plays a lie's turn again, with the roll claimed and left unchallenged and all else as it was,
// and returns who has lost by its end. It fails if another move of that turn needed the lie.
func withTheTruth(m *match.Match, lie *claim) (l losers, ok bool) {
	again, err := match.New(m.Setup())
	if err != nil {
		return l, false
	}
	turn := 0
	for _, e := range m.Log() {
		_, claims := e.Move.(dmer.Claim)
		if turn == lie.turn && (claims && e.Seat == lie.seat || e.Move == dmer.Challenge{Target: lie.seat}) {
			continue
		}
		stage := again.Stage()
		if again.Apply(e) != nil {
			return l, false
		}
		if again.Stage() != stage && again.Phase() == dmer.PhaseRoll {
			turn++
		}
		if turn > lie.turn {
			break
		}
	}
	return losersOf(again.View(match.NoSeat).(*dmer.View)), true
}

// turningPoint is a lie without which its turn would have given a losing place otherwise.
type turningPoint struct {
	lie *claim
	// place is "first" or "last". It went to loser in that turn, and would have gone to spared. One of them may be NoSeat.
	place         string
	loser, spared match.Seat
}

// mostTrials bounds the lies that are played again, since each replays the race.
const mostTrials = 12

// decidingLie returns the lie that changed most about who lost. Its lie is nil if none changed anything in its own turn.
func (t teller) decidingLie() (best turningPoint) {
	final, trials, top := losersOf(t.view), 0, 0
	for i := len(t.claims) - 1; i >= 0 && trials < mostTrials; i-- {
		c := t.claims[i]
		if !c.lie() || !c.wouldBeFirst && c.turn != t.placedIn[final.first] && c.turn != t.placedIn[final.last] {
			continue
		}
		trials++
		otherwise, ok := withTheTruth(t.match, c)
		for _, p := range []turningPoint{{c, "first", final.first, otherwise.first}, {c, "last", final.last, otherwise.last}} {
			if drama := t.dramaOf(p); ok && drama > top {
				best = p
				top = drama
			}
		}
	}
	return best
}

// dramaOf is 0 for a lie that changed nothing. A changed loser counts for more than a loss brought forward, and so does the listener's own fate.
func (t teller) dramaOf(p turningPoint) int {
	var drama int
	switch atOnce := t.placedIn[p.loser] == p.lie.turn; {
	case p.spared == p.loser:
		return 0
	case p.spared == match.NoSeat && atOnce && p.loser == p.lie.seat:
		drama = 2
	case p.spared == match.NoSeat:
		return 0
	case atOnce:
		drama = 6
	default:
		drama = 4
	}
	if t.humans.Has(p.loser) || p.spared != match.NoSeat && t.humans.Has(p.spared) {
		drama++
	}
	return drama
}
