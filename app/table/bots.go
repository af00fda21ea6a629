package table

import (
	"fmt"

	"mainmatch/rules/match"
)

// botRounds gives each bot one say a round. In a leisurely phase a new round waits for a human's move.
type botRounds struct {
	left    match.Group // who has not been asked yet in this round
	granted bool        // whether a human has moved since this round began
}

// keeper is a table as its running match sees it.
type keeper struct{ *Table }

func (keeper) Stamp() int64 { return 0 }

func (t keeper) Due(restless match.Group) match.Group {
	t.followPhase()
	r := &t.rounds
	if restless&r.left == match.Nobody && (r.granted || !t.routine.Leisurely || t.humansDone()) {
		*r = botRounds{left: match.Everyone}
	}
	if restless&r.left == match.Nobody {
		r.left = match.Nobody
	}
	return restless & r.left
}

func (t keeper) BotMoved(seat match.Seat, added []match.Entry) {
	t.rounds.left = t.rounds.left.Without(seat)
	t.alarm(added)
}

func (t keeper) AtRest() bool {
	if !t.humansDone() {
		return false
	}
	err := t.match.Move(match.NoSeat, match.Close{})
	if err != nil {
		t.stuck = fmt.Errorf("this phase can't be closed: %w", err) // only a full log refuses a close
	}
	return err == nil
}

func (t keeper) Waiting() {
	t.followPhase()
	for len(t.held) > 0 && !t.match.Thinking() {
		next := t.held[0]
		t.held = t.held[1:]
		// If the bots' moves have made it illegal or late, the player sees the new screen and decides again.
		if next.stage == t.match.Stage() {
			_ = next.do()
		}
	}
	t.announce()
}

// alarm gives a lone human who was quicker than the bots the same last word as one who waited for them.
func (t *Table) alarm(entries []match.Entry) {
	if !t.solo() || t.passed == match.Nobody || t.routine.Alarms == nil {
		return
	}
	for _, e := range entries {
		if t.routine.Alarms(t.match.View(t.holder), e.Move) {
			t.passed = match.Nobody
		}
	}
}
