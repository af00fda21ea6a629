package dmer

import (
	"math"
	"slices"

	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Answer is what the public facts say to a question.
type Answer int8

// The answers. Unknown also stands where a question does not arise.
const (
	Unknown Answer = iota
	Yes
	No
)

var answerWords = enum.Words{"unknown", "yes", "no"}

// String returns "unknown", "yes" or "no".
func (a Answer) String() string { return answerWords.Of(int8(a)) }

func answer(mayBeYes, mayBeNo bool) Answer {
	switch {
	case mayBeYes == mayBeNo:
		return Unknown
	case mayBeYes:
		return Yes
	}
	return No
}

// Verdict is what became of a claim.
type Verdict int8

// The verdicts. A claim is Open until its bluff phase closes.
const (
	Open Verdict = iota
	Unchallenged
	Proved
	Caught
)

// TrailClaim is one claim of a [Trail].
type TrailClaim struct {
	Turn    int
	Value   Face
	Verdict Verdict
	// True says whether the claim is the truth. It can be certain without a challenge: no roller that the racer
	// may have held shows the number, or a Leap, a reroll or One's push gave it away.
	True Answer
	// Rollers lists those that could have given the claim, after all that is certain of the other claims.
	// If the claim is true and only one is listed, it was that one. A certain lie has none.
	Rollers []Roller
	// Doubled says that the claim could be the sum of a Double, whose rollers are not listed.
	Doubled bool
	// Roll is what was really thrown, if RollKnown. A verdict of Caught never tells it.
	Roll      Face
	RollKnown bool
}

// Trail is the public evidence on one racer. Every viewer gets the same.
//
// Three of its answers say whether claims can be true together. They pass over a lie that was caught, or shown by
// One's push, which only uses up a roller. Their No is certain: another of the claims is a lie. Yes means that they fit
// the rollers, which proves nothing, and Unknown that they fit only if a power was used in secret.
type Trail struct {
	// Claims holds those of the current set, the oldest first. This turn's is the last, once it is published.
	Claims []TrailClaim
	// WholeSet says that Claims is certainly the set, no more and no less. Otherwise it is the set as it would be
	// with the fewest secret uses of powers, cut to [MaxTrail] claims. The answers below are sound either way.
	WholeSet bool
	// Blurs holds the powers, the racer's own or a rival's, that may have changed the racer's hand in secret.
	Blurs PowerSet

	// AllFit says whether all the claims can be true, and EarlierFit whether those before this turn can.
	AllFit, EarlierFit Answer
	// LatestFits says whether this turn's claim can be true if the earlier ones were.
	// It is Unknown if there is no such claim, or if EarlierFit is No.
	LatestFits Answer
	// If the earlier claims were true, the hand held at least Left and at most MaybeLeft as this turn began.
	// Both are empty if EarlierFit is No. Reserve's spares are in neither.
	Left, MaybeLeft Rollers

	// MustLie says that this set costs the racer a fine if it has no lie, and that it may end before the race must.
	MustLie bool
	// HasLied says whether the set held a lie before this turn.
	HasLied Answer
	// EndsSet says whether the hand resets after this turn. It is Unknown until the turn's claim is published.
	EndsSet Answer
}

// MaxTrail is the most claims that a [Trail] holds. Only powers make a set longer than four.
const MaxTrail = 8

// Trail returns the evidence on a racer, from public facts alone. It is empty before the race,
// and for a player who finished before this turn.
func (v *View) Trail(seat match.Seat) Trail {
	turns := v.seenTurns(seat)
	if len(turns) == 0 || len(turns) != v.Turn {
		return Trail{}
	}
	now := len(turns) - 1
	latest := &turns[now]

	// atStart holds the hands that the racer may have had as each turn began.
	atStart := make([]hands, len(turns))
	atStart[0] = firstHands(&turns[0].racer)
	for i := range now {
		atStart[i+1] = atStart[i].throw(&turns[i], false).closeTurn(&turns[i])
	}
	thrown := atStart[now].throw(latest, false)
	known := thrown.summary()

	before := atStart[now].summary()
	trail := Trail{HasLied: answer(before.mayHaveLied, before.mayBeClean)}
	first := trail.listClaims(turns, known)
	for i := range turns {
		trail.Blurs |= turns[i].blurs()
	}

	honest := atStart[first]
	for i := first; i < now; i++ {
		honest = honest.throw(&turns[i], true).closeTurn(&turns[i])
	}
	trail.EarlierFit = honest.fit(before)
	trail.AllFit = honest.throw(latest, true).fit(known)
	trail.Left, trail.MaybeLeft = honest.bounds()
	if latest.hasClaim {
		trail.EndsSet = thrown.closeTurn(latest).haveReset()
		trail.LatestFits = trail.AllFit
		if trail.EarlierFit == No {
			trail.LatestFits = Unknown
		} else if latest.truth == No {
			trail.LatestFits = No
		}
	}
	racer := &v.Racers[seat]
	trail.MustLie = racer.SetRule().fines(0) && !v.outlastsRace(racer, &trail, first+1)
	return trail
}

// listClaims fills in Claims and WholeSet, and returns the index of the first turn that they cover.
func (t *Trail) listClaims(turns []seenTurn, known lineage) (first int) {
	t.WholeSet = known.earliestStart == known.latestStart
	first = int(known.plainStart) - 1
	sources := known.sources
	for i := len(turns) - 1; i >= first; i-- {
		if !turns[i].hasClaim {
			continue
		}
		if len(t.Claims) == MaxTrail {
			t.WholeSet = false
			first = i + 1
			break
		}
		t.Claims = append(t.Claims, turns[i].trailClaim(source(sources&math.MaxUint8)))
		sources >>= sourceBits
	}
	slices.Reverse(t.Claims)
	return first
}

func (t *seenTurn) trailClaim(from source) TrailClaim {
	claim := TrailClaim{
		Turn: int(t.number), Value: t.claim, Verdict: t.verdict,
		True:    answer(from&^fromLie != 0, from&fromLie != 0),
		Doubled: from&fromDouble != 0,
	}
	for roller := range RollerKinds {
		if from&fromRoller(roller) != 0 {
			claim.Rollers = append(claim.Rollers, roller)
		}
	}
	switch {
	case claim.True == Yes:
		claim.Roll = t.claim
		claim.RollKnown = true
	case t.rolledOne:
		claim.Roll = 1
		claim.RollKnown = true
	}
	return claim
}
