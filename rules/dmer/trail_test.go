package dmer_test

import (
	"testing"

	. "mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// says plays Ada's turn up to the bluff phase, and returns her trail.
func (r script) says(roller Roller, roll, claim Face) Trail {
	r.Helper()
	r.roll(ada, roller, roll, claim)
	r.bluff()
	return r.trail()
}

// said plays a whole turn in which nobody challenges Ada.
func (r script) said(roller Roller, roll, claim Face) {
	r.Helper()
	r.says(roller, roll, claim)
	r.close()
}

// judged plays a whole turn in which Ben challenges Ada.
func (r script) judged(roller Roller, roll, claim Face) {
	r.Helper()
	r.says(roller, roll, claim)
	r.do(ben, Challenge{Target: ada})
	r.close()
}

func (r script) trail() Trail { return r.view(match.NoSeat).Trail(ada) }

func TestASixAfterFiveThreeAndFourCannotAllBeTrue(t *testing.T) {
	r := plainScript(t)
	r.said(Spinner, 5, 5)
	r.said(Dice, 3, 3)
	r.said(Lotto, 4, 4)
	expect(r, "the trail", r.says(Coin, 0, 6), Trail{
		Claims: []TrailClaim{
			{Turn: 1, Value: 5, Verdict: Unchallenged, Rollers: []Roller{Spinner, Lotto}},
			{Turn: 2, Value: 3, Verdict: Unchallenged, Rollers: []Roller{Spinner, Dice, Lotto}},
			{Turn: 3, Value: 4, Verdict: Unchallenged, Rollers: []Roller{Dice, Lotto}},
			{Turn: 4, Value: 6, Verdict: Open, Rollers: []Roller{Lotto}},
		},
		WholeSet: true, AllFit: No, EarlierFit: Yes, LatestFits: No,
		Left: Rollers{Coin: 1}, MaybeLeft: Rollers{Coin: 1}, MustLie: true, EndsSet: Yes,
	})
	r.close()
	expect(r, "the next set", r.trail().Claims, nil)
	expect(r, "its lie", r.trail().HasLied, No)
}

func TestVerdictsNarrowATrail(t *testing.T) {
	r := plainScript(t)
	r.judged(Spinner, 5, 5)
	r.judged(Lotto, 6, 6)
	expect(r, "a lie after two proofs", r.trail().HasLied, No)
	r.judged(Coin, 0, 2)
	trail := r.says(Dice, 1, 5)
	expect(r, "the claims", trail.Claims, []TrailClaim{
		{Turn: 1, Value: 5, Verdict: Proved, True: Yes, Rollers: []Roller{Spinner}, Roll: 5, RollKnown: true},
		{Turn: 2, Value: 6, Verdict: Proved, True: Yes, Rollers: []Roller{Lotto}, Roll: 6, RollKnown: true},
		{Turn: 3, Value: 2, Verdict: Caught, True: No},
		{Turn: 4, Value: 5, Verdict: Open, True: No},
	})
	expect(r, "a lie after a catch", trail.HasLied, Yes)
	expect(r, "what may be left", trail.MaybeLeft, Rollers{Coin: 1, Dice: 1})
}

func TestAProvedBallStaysOutInTheNextSet(t *testing.T) {
	for power, want := range map[Power]Answer{Powered: No, LottoPlus: Unknown} {
		r := scriptWith(t, has(power))
		r.judged(Lotto, 6, 6)
		r.turns(3)
		expect(r, "a second 6 with "+power.Name(), r.says(Coin, 0, 6).Claims[0].True, want)
	}
}

func TestASpareLeavesAFitUnknown(t *testing.T) {
	r := scriptWith(t, has(Reserve))
	r.said(Coin, 0, 0)
	trail := r.says(Dice, 2, 0)
	expect(r, "the fit of two zeros", trail.AllFit, Unknown)
	expect(r, "the cause", trail.Blurs, PowersOf(Reserve))
	r.close()
	expect(r, "the fit of three", r.says(Spinner, 3, 0).AllFit, No)
}

func TestALeapShowsATrueClaim(t *testing.T) {
	r := scriptWith(t, has(Leap)).put(12)
	r.says(Dice, 2, 2)
	r.do(ada, UseLeap{})
	r.close()
	claim := r.trail().Claims[0]
	expect(r, "the verdict", claim.Verdict, Unchallenged)
	expect(r, "the truth", claim.True, Yes)
}
