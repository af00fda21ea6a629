package setup

import (
	"reflect"
	"slices"
	"testing"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/live"
	"mainmatch/app/solo/cast"
	"mainmatch/rules"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// begun returns the public view of a new match, as it comes back from its file.
func begun(t *testing.T, plan live.Plan, seats int) *dmer.View {
	t.Helper()
	m, err := cast.NewMatch(plan, match.NewSetup(plan.Settings, make([]string, seats)...).Seats, match.Meta{})
	apptest.Must(t, err)
	file, err := rules.Read(m.Encode())
	apptest.Must(t, err)
	m, err = file.Replay(file.Len())
	apptest.Must(t, err)
	return m.View(match.NoSeat).(*dmer.View)
}

func TestEveryPowerCanBeTriedAndHasALabFigure(t *testing.T) {
	for p := range dmer.AllPowers.All() {
		rung, ok := Trial(p.String())
		v := begun(t, rung.Plan(), rung.Seats)
		if !ok || v.Holder(p) != 0 || p.Partner() != dmer.NoPower && v.Holder(p.Partner()) < 1 || v.Turn > 0 || words.LabFigure(p.String()) == "" {
			t.Errorf("%s: held by %d in phase %v. %s", p, v.Holder(p), v.Phase, words.LabRecord(p))
		}
	}
	if _, ok := Trial("flight"); ok {
		t.Error("an unknown power can be tried")
	}
}

func TestAHandoutSurvivesAResizeAndARematch(t *testing.T) {
	var given handout
	given.give(0, 2, dmer.Spy)
	given.give(3, 0, dmer.Dash)
	given.give(9, 1, dmer.Leap)
	if given.give(1, 2, dmer.Spy) != 0 {
		t.Error("a power was given twice")
	}
	v := begun(t, resize(given.join(dmer.DefaultSettings(10, dmer.MaxRows), true), 5), 5)
	for _, v := range []*dmer.View{v, begun(t, rematch(v), 5)} {
		if v.Holder(dmer.Spy) != 0 || v.Holder(dmer.Dash) != 3 || v.Untaken().Len() != 36-15 {
			t.Errorf("the racers are %+v", v.Racers)
		}
	}
	v.Settings.HandedOut = false
	if _, dealt := splitPlan(rematch(v)); dealt {
		t.Error("an uncontested draft is not drafted again")
	}
}

func TestEditedPrizesSurviveAResize(t *testing.T) {
	s := dmer.DefaultSettings(4, dmer.MaxRows)
	s.Prizes = []int{0, 9, 7, 1}
	for seats, want := range map[int][]int{3: {0, 9, 1}, 4: s.Prizes, 5: {0, 9, 7, 3, 1}} {
		if got := resize(live.Plan{Settings: s}, seats).Settings.(dmer.Settings).Prizes; !slices.Equal(got, want) {
			t.Errorf("%d seats get %v, not %v", seats, got, want)
		}
	}
}

func TestRowsDownAndUpAgainKeepsTheBoard(t *testing.T) {
	want := dmer.DefaultSettings(10, dmer.MaxRows)
	want.Elevators = want.Elevators[:9] // with fewer rows this looks like the default board
	e := &boardEditor{Settings: want}
	e.Edit = func(s dmer.Settings) { e.Settings = s }
	for _, rows := range []int{7, 5, 3, 4, 8} {
		e.setRows(rows)
	}
	for _, s := range []dmer.Settings{want, e.Settings} {
		slices.SortFunc(s.Elevators, func(a, b dmer.Elevator) int { return int(a.From() - b.From()) })
	}
	if !reflect.DeepEqual(e.Settings, want) {
		t.Errorf("%+v became %+v", want, e.Settings)
	}
}
