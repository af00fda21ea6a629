package play

import (
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo/cast"
	"mainmatch/app/table"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestACardSaysWhenClaimsCannotAllBeTrue(t *testing.T) {
	r := dmerWith(t, dmer.NoPower)
	for i, claim := range []dmer.Face{5, 3, 4, 6} {
		r.enter(1, dmer.Roller(i).Throw(), dmer.Claim{Value: claim})
		r.turn(dmer.Roller(i), 0, min(4-i, 2))
	}
	c := r.page().Cards[1]
	if want := "Can't all be true, Only Coin should be left, earlier claims 5 unchallenged, 3 unchallenged, 4 unchallenged"; !strings.HasPrefix(c.Label, "Challenge Ben, claims 6") || !strings.Contains(c.Label, want) {
		t.Fatalf("the card says %q", c.Label)
	}
	r.do(c.Does)
	st := r.sheet.(stakesSheet).stakes(r.now)
	if r.now.view.Me().Challenging != match.NoSeat || st.Mine.IfLie.Text != "stay on 0" || st.Challenge.Does.Moves[0] != (dmer.Challenge{Target: 1}) {
		t.Errorf("a tap on the card led to %+v", st)
	}
}

// eachBluff replays varied races, and calls check just before the challenges of each turn close.
func eachBluff(t *testing.T, check func(m *match.Match, settle func())) {
	for seed := range uint64(24) {
		played := variedRace(t, seed)
		m, err := match.New(played.Setup())
		apptest.Must(t, err)
		for _, entry := range played.Log() {
			enter := func() { apptest.Must(t, m.Play(entry, nil)) }
			if _, closes := entry.Move.(match.Close); closes && m.Phase() == dmer.PhaseBluff {
				check(m, enter)
			} else {
				enter()
			}
		}
	}
}

func TestWhatACardCallsCertainIsSo(t *testing.T) {
	found := map[finding]int{}
	eachBluff(t, func(m *match.Match, settle func()) {
		public := m.View(match.NoSeat).(*dmer.View)
		cards := cardsOf(situation{Screen: table.Alone(public), view: public}, trailsOf(public), false)
		for seat := range public.Racing().All() {
			v, c := m.View(seat).(*dmer.View), cards[seat]
			lying, liedBefore := v.Own.Turn.Lying(), v.Own.Lies > 0
			holds, certain := map[finding]bool{
				certainLie: lying, certainTruth: !lying, hasLied: liedBefore, lieIsDue: v.Own.Lies == 0 || lying && v.Own.Lies == 1,
				misfit: lying || liedBefore || !public.Trail(seat).WholeSet,
			}[c.Read.Finding]
			if certain && !holds {
				t.Errorf("turn %d: %q is false of %+v", v.Turn, c.Label, v.Own)
			}
			found[c.Read.Finding]++
		}
		settle()
	})
	for _, kind := range []finding{certainLie, misfit, hasLied, lieIsDue, plausible} {
		if found[kind] == 0 {
			t.Errorf("no card made finding %d", kind)
		}
	}
}

func TestEachReactionIsToWhatHappened(t *testing.T) {
	seen := map[cast.Moment]bool{}
	eachBluff(t, func(m *match.Match, settle func()) {
		before := m.View(match.NoSeat).(*dmer.View)
		lying := before.Racing().Where(func(seat match.Seat) bool { return m.View(seat).(*dmer.View).Own.Turn.Lying() })
		settle()
		after := m.View(match.NoSeat).(*dmer.View)
		for _, r := range reactionsTo(before, after, trailsOf(before)) {
			challenged := before.Challengers(r.Seat) != match.Nobody
			seen[r.Moment] = true
			if !map[cast.Moment]bool{
				cast.Caught:    challenged && lying.Has(r.Seat),
				cast.Wronged:   challenged && !lying.Has(r.Seat),
				cast.Spared:    !challenged && lying.Has(r.Seat),
				cast.Last:      slices.Index(after.Standings(), r.Seat) == len(after.Racers)-1,
				cast.Overtaken: r.Other != match.NoSeat && after.Racers[r.Other].Square > after.Racers[r.Seat].Square,
			}[r.Moment] {
				t.Errorf("turn %d gave no cause for %+v", before.Turn, r)
			}
		}
	})
	if len(seen) != 5 {
		t.Errorf("the reactions seen are %v", seen)
	}
}
