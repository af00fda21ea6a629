package jobs

import (
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/study"
)

func TestAHintArrivesWithItsReasons(t *testing.T) {
	view := apptest.Played(t, cycle.Game, bots.Normal, 4, 1, 2).Prefix(1).View(0)
	want, err := study.Hint(view)
	apptest.Must(t, err)
	r := &rig{t: t, kinds: map[Kind]Job{kindHint: hint}}
	var got [][]study.Suggestion
	NewClient(r).Hint(cycle.Game, view, func(hints [][]study.Suggestion, err error) {
		apptest.Must(t, err)
		got = hints
	})
	r.run()
	if len(want) == 0 || want[0][0].Why == "" || encode(got) != encode(want) {
		t.Errorf("the page got %s of %s", encode(got), encode(want))
	}
}

func TestTheFirstVerdictIsSentAlone(t *testing.T) {
	m := apptest.Played(t, cycle.Game, bots.Normal, 4, 1, 2)
	r := &rig{t: t, kinds: map[Kind]Job{kindReview: review}}
	var batches []int
	NewClient(r).Review(cycle.Game, m.View(0), study.Decisions(m, 0), func(some []study.Verdict) {
		batches = append(batches, len(some))
	}, func(err error) { apptest.Must(t, err) })
	r.run()
	if len(batches) < 2 || batches[0] != 1 {
		t.Errorf("the verdicts came in batches of %v", batches)
	}
}
