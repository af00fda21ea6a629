package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// pastClaim is a published claim, with its verdict if it was challenged.
type pastClaim struct {
	value        dmer.Face
	judged, lied bool
}

func (c pastClaim) String() string {
	switch {
	case c.lied:
		return words.Face(c.value) + " (a lie)"
	case c.judged:
		return words.Face(c.value) + " (true)"
	}
	return words.Face(c.value)
}

func claimsOf(v *dmer.View, seat match.Seat) (claims []pastClaim) {
	for _, e := range v.History {
		switch f := e.Fact.(type) {
		case dmer.Claimed:
			if f.Seat == seat {
				claims = append(claims, pastClaim{value: f.Value})
			}
		case dmer.Judged:
			if last := len(claims) - 1; f.Seat == seat && last >= 0 {
				claims[last].judged, claims[last].lied = true, f.Lied
			}
		}
	}
	return claims
}

// guess is one way that a rival's secrets may stand.
type guess struct {
	hand dmer.Rollers
	drum dmer.Faces
	lies int8
}

// guesses holds the chance of each.
type guesses map[guess]float64

func (all guesses) chance(holds func(guess) bool) (sum float64) {
	for g, weight := range all {
		if holds(g) {
			sum += weight
		}
	}
	return sum
}

const (
	// finedRate is how often a player takes a fine, for a lie too many or too few.
	finedRate = 0.05
	// lieValues is about how many claims a liar picks from.
	lieValues = 7
	// unexplained keeps some guesses alive after a true claim that only a power made possible.
	unexplained = 1e-6
)

// guessStock weighs every run of throws that could lie behind the claims, for a player who mostly keeps the rule on lies.
func guessStock(r *dmer.Racer, claims []pastClaim) guesses {
	rule, full := r.SetRule(), r.Faces[dmer.Lotto]
	all := guesses{{hand: r.Owned, drum: full}: 1}
	for _, claim := range claims {
		next, total := guesses{}, 0.0
		add := func(g guess, weight float64) {
			if g.hand.Len() <= rule.ResetAt {
				g.hand, g.lies = r.Owned, 0
			}
			if g.drum.Len() == 0 {
				g.drum = full
			}
			next[g] += weight
			total += weight
		}
		for g, weight := range all {
			lying := lieRate(rule, g)
			for _, roller := range g.hand.List() {
				faces := r.Faces[roller]
				if roller == dmer.Lotto {
					faces = g.drum
				}
				for _, roll := range faces.List() {
					after, share := g, weight/float64(g.hand.Len()*faces.Len())
					if after.hand[roller]--; roller == dmer.Lotto {
						after.drum = g.drum.Without(roll)
					}
					switch honest := roll == claim.value; {
					case claim.judged && honest == claim.lied:
						share *= unexplained
					case honest:
						share *= 1 - lying
					default:
						after.lies, share = min(g.lies+1, 2), share*lying/lieValues
					}
					add(after, share)
				}
			}
		}
		for g := range next {
			next[g] /= total
		}
		all = next
	}
	return all
}

// lieRate spreads a lie that is owed evenly over the throws left in the set.
func lieRate(rule dmer.SetRule, g guess) float64 {
	switch {
	case rule.Judged && int(g.lies) >= rule.MostLies:
		return finedRate
	case rule.Judged && int(g.lies) < rule.LeastLies:
		return min(1/float64(max(g.hand.Len()-rule.ResetAt, 1)), 1-finedRate)
	}
	return 0.25
}
