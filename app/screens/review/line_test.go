package review

import (
	"slices"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/store"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

func costing(known int, cost float64) study.Verdict {
	return study.Verdict{Decision: study.Decision{Known: known}, Price: study.Price{Cost: cost}}
}

func TestTurningPointsAreTheMomentsAndTheMistakes(t *testing.T) {
	l := line{moments: []game.Moment{{End: 15}, {End: 90}}}
	for step := range 10 {
		l.steps = append(l.steps, game.Step{End: 10 * step})
	}
	points := l.points([]study.Verdict{
		costing(0, 0.005), costing(11, 0.02), costing(12, 0.2), costing(30, 0.04), costing(40, 0.015), costing(50, 0.05), costing(60, 0.3),
	})
	want := []point{{2, kit.Bad}, {4, kit.Warn}, {6, kit.Warn}, {7, kit.Bad}, {9, kit.Neutral}}
	if !slices.Equal(points, want) {
		t.Fatalf("the points are %v, want %v", points, want)
	}
	for step, want := range map[int][2]int{0: {0, 2}, 2: {2, 4}, 5: {4, 6}, 9: {7, 9}} {
		if before, after := neighbours(points, step); [2]int{before, after} != want {
			t.Errorf("step %d lies between %d and %d, want %v", step, before, after, want)
		}
	}
}

func TestAMomentKeepsItsPlaceWithAllSecretsOpen(t *testing.T) {
	for _, played := range rules.Games() {
		s := newScreen(newSource(store.Content{Match: apptest.Played(t, played, bots.Easy, 6, 1, 2)}, false), "")
		told := s.line.moments
		s.look(allSecrets)
		if len(told) == 0 || len(s.line.moments) != len(told) {
			t.Fatalf("%s has %d moments in public and %d in the open", played.ID, len(told), len(s.line.moments))
		}
		for i, m := range s.line.moments {
			if seen := s.source.seen(public, m.End); seen != told[i].End {
				t.Errorf("%s: %q stands after %d public events, want %d", played.ID, m.Text, seen, told[i].End)
			}
		}
	}
}

func TestARunningDailyMatchHasNoCoach(t *testing.T) {
	m := apptest.Played(t, rules.Games()[0], bots.Easy, 6, 1, 2)
	m.Kind = match.KindDaily
	if !newSource(store.Content{Match: m}, true).coached() {
		t.Error("a finished daily match has no coach")
	}
	running := m.Prefix(len(m.Log()) / 2)
	running.Kind = match.KindDaily
	if newSource(store.Content{Match: running}, true).coached() {
		t.Error("the coach would help in a daily match")
	}
}
