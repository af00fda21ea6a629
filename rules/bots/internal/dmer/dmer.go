// Package dmer holds the bots for DMER.
//
// Every level thinks in one currency, its chance of coming first or last. odds.go guesses that chance from where
// everyone stands, dossier.go reads what the others' claims give away, and menu.go puts a price on every claim.
// talk.go adds deals and remarks, at the same prices. The expert and the coach try ideas out in sampled worlds: see search.go and weigh.go.
package dmer

import (
	"math/rand/v2"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// style is what sets the levels apart. Its amounts are chances of losing.
type style struct {
	// garnet is what a garnet is worth for its own sake, and scruple what any lie costs.
	garnet, scruple float64
	// blur is the most by which it misjudges an option, and whim the chance that it throws without thinking.
	blur, whim float64
	// attention is its chance to look into a claim that is not blatant.
	attention float64
	// zeal is the share of a liar's loss that it enjoys, and reluctance what being wrong costs its pride.
	zeal, reluctance float64
	// cool says that it allows for careful liars, and enjoys only a sure catch.
	cool bool
	// sharp says that it knows all that the claims prove, and searches at the end of a short race.
	sharp bool
	// taste is the most by which it misjudges a power in the draft.
	taste float64
	// heed scales what it makes of remarks and grudges, and shelter is the share of a penalty that it thinks a turn of truce saves.
	heed, shelter float64
	sense         *judgement
}

var (
	easy   = style{garnet: 0.02, scruple: 0.02, blur: 0.12, whim: 0.9, attention: 0.15, zeal: 2, reluctance: 0.004, taste: 0.5, heed: 1, shelter: 0.2, sense: &commonSense}
	normal = style{garnet: 0.012, scruple: 0.005, blur: 0.03, whim: 0.2, attention: 0.3, zeal: 1.2, reluctance: 0.007, taste: 0.12, heed: 1, shelter: 0.12, sense: &commonSense}
	// apprentice is the expert before tuning. The networks learn from it, and habits and the coach think as it does,
	// since tuned numbers win more but need not be true odds.
	apprentice = style{garnet: 0.001, attention: 1, zeal: 0.3, reluctance: 0.02, cool: true, taste: 0.03, heed: 0.3, shelter: 0.03, sense: &commonSense}
	expert     = apprentice.judgingBy(tuned(commonSense)).sharpened()
)

func (s style) judgingBy(sense judgement) style {
	s.sense = &sense
	return s
}

func (s style) sharpened() style {
	s.sharp = true
	return s
}

// Easy knows the aim of the game, but often throws without thinking, misjudges squares, hates a fine and misses most lies.
func Easy(v *dmer.View, rng *rand.Rand) []match.Move { return easy.plan(v, rng) }

// Normal looks one move ahead. It spends its lie where it pays, and takes a fine when another lie is worth one.
func Normal(v *dmer.View, rng *rand.Rand) []match.Move { return normal.plan(v, rng) }

// Expert minds its place far more than its garnets, misjudges nothing, and takes talk for cheap.
func Expert(v *dmer.View, rng *rand.Rand) []match.Move { return expert.plan(v, rng) }

// silent plans as if there were no table talk.
func (s style) silent(v *dmer.View, rng *rand.Rand) []match.Move {
	switch {
	case settled(v):
		return nil
	case v.Phase == dmer.PhaseDraft:
		return s.bid(v, rng)
	case v.Phase == dmer.PhaseChoices:
		return s.choose(v, rng)
	}
	me := s.player(v)
	if v.Phase == dmer.PhaseBluff {
		return me.bluff(me.scene(), rng)
	}
	return me.roll(rng)
}

func (s style) player(v *dmer.View) player {
	suspect, experts := match.GroupOf(v.Seat), match.Nobody
	if s.cool {
		experts = suspect
	}
	if v.Phase == dmer.PhaseBluff {
		suspect = match.Everyone
	}
	if s.searchesAt(v.Race) { // a trial plays everyone by this reading, so it has to be theirs
		suspect = match.Everyone
		s.sense = &commonSense
	}
	return player{s.study(v, suspect, experts), s, v}
}

// settled reports, without any thought, that the viewer has nothing more to decide in this phase.
// After a pass, all that is worth a second look is a jump that a life would prevent.
func settled(v *dmer.View) bool {
	turn := &v.Own.Turn
	switch v.Phase {
	case dmer.PhaseDraft:
		return v.Own.Bid.Power != dmer.NoPower
	case dmer.PhaseRoll:
		return turn.Claimed || turn.Acted() && !turn.Threw()
	case dmer.PhaseBluff:
		return v.Passed && (v.Me().Lives > 0 || v.Own.Garnets < dmer.LifeCost || !exposed(v))
	}
	return false
}

// exposed reports whether the viewer has lied and been challenged.
func exposed(v *dmer.View) bool { return v.Own.Turn.Lying() && v.Challengers(v.Seat) != match.Nobody }

// player is one racer making up their mind: the bot itself, or anyone in a world that it imagines.
type player struct {
	*reading
	style
	v *dmer.View
}

// misjudge returns an error of judgement.
func (s style) misjudge(rng *rand.Rand) float64 {
	if s.blur == 0 {
		return 0
	}
	return s.blur * rng.Float64()
}
