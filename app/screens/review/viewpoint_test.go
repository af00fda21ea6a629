package review

import (
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/store"
	"mainmatch/rules"
	"mainmatch/rules/bots"
)

func TestAnotherViewpointAndBackKeepsTheStep(t *testing.T) {
	for _, game := range rules.Games() {
		s := newScreen(newSource(store.Content{Match: apptest.Played(t, game, bots.Easy, 6, 1, 2)}, false), "")
		views := []viewpoint{allSecrets, public, 0}
		for i, from := range views {
			s.look(from)
			for step := range s.line.last() + 1 {
				s.seek(step)
				s.look(views[(i+1)%3])
				s.look(views[(i+2)%3])
				if s.look(from); s.step != step {
					t.Errorf("%s from viewpoint %d: step %d became %d", game.ID, from, step, s.step)
				}
			}
		}
	}
}
