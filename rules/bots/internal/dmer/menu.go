package dmer

import (
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A menu prices every claim that one racer could make this turn, and says how each would look to the table.
//
// A claim looks false when it is one that a liar would pick and the racer's rollers are unlikely to show.
// Liars pick handy squares and believable numbers, and lie more when more is at stake.
type menu struct {
	offers []offer
	// penalised holds the racer's tickets after a penalty, and penalty their chance of losing then.
	penalised tickets
	penalty   float64
	// garnet is what one adds to their chance of losing when it goes, as it might have bought a life.
	garnet float64
}

// offer is one claim on a menu.
type offer struct {
	claim   dmer.Face
	tickets tickets
	loss    float64
	// truth is the chance of rolling it, and lying the chance of claiming it as a lie.
	truth, lying float64
	// doubt is the chance that it is a lie once it has been claimed, and risk the chance that it is then challenged.
	doubt, risk float64
}

func (r *reading) menu(seat match.Seat) *menu {
	m := &r.menus[seat]
	if m.offers != nil {
		return m
	}
	bare, covered := r.penalties(seat)
	m.penalised = bare
	m.penalty = r.lossWith(seat, bare)
	if loss := r.lossWith(seat, covered); loss < m.penalty {
		m.penalised = covered
		m.penalty = loss
	}
	poorer := r.drifted(seat)
	poorer.garnets -= dmer.LiesFine
	m.garnet = max(r.lossAt(seat, poorer)-r.lossWith(seat, r.usual[seat]), 0) / dmer.LiesFine

	claims := r.table.Claimable(seat)
	m.offers = make([]offer, len(claims))
	for i, claim := range claims {
		m.offers[i] = r.price(seat, claim)
	}
	r.suspect(seat, m)
	return m
}

func (r *reading) price(seat match.Seat, claim dmer.Face) offer {
	o := offer{claim: claim, tickets: r.tickets(seat, r.after(seat, r.table.Walk(seat, claim), 0))}
	o.loss = r.lossWith(seat, o.tickets)
	o.truth = r.dossiers[seat].chance(r.judgement, &r.table.Racers[seat], claim, false)
	return o
}

// offer finds a claim on a racer's menu. The sum of a Double may be missing, and then nobody could doubt it.
func (r *reading) offer(seat match.Seat, claim dmer.Face) *offer {
	m := r.menu(seat)
	for i := range m.offers {
		if m.offers[i].claim == claim {
			return &m.offers[i]
		}
	}
	o := r.price(seat, claim)
	return &o
}

// suspect works out each offer's doubt and risk.
func (r *reading) suspect(seat match.Seat, m *menu) {
	best := 1.0
	honest := 0.0
	all := 1e-9
	for i := range m.offers {
		if o := &m.offers[i]; o.truth > 0 {
			best = min(best, o.loss)
			honest += o.truth * o.loss
			all += o.truth
		}
	}
	stake := max(honest/all-best, 0)
	odds := (r.LieOdds + min(r.LieOddsPerStake*stake, r.MostLieOdds)) * r.dossiers[seat].leaning(r.judgement, &r.table.Racers[seat])
	lies, choosiness := odds/(1+odds), 1/(r.CarePerStake*stake+r.LeastCare)
	// In each round, liars avoid the claims that the round before found suspect. In the first they avoid none.
	for round := range 3 {
		var appeals [maxClaims]float64
		appeal := 1e-9
		for i := range m.offers {
			o := &m.offers[i]
			feared := o.risk * (max(m.penalty, o.loss) - o.loss + r.Shame)
			appeals[i] = (o.truth + r.LongShot) * portableExp(min(best-o.loss-feared, 0)*choosiness)
			appeal += appeals[i]
		}
		for i := range m.offers {
			o := &m.offers[i]
			o.lying += (lies*appeals[i]/appeal*(1-o.truth) - o.lying) / float64(round+1)
			o.doubt = doubt(o.lying, o.truth*(1-lies+o.lying/(1.01-o.truth)))
			o.risk = r.vigilance * min(max(r.RiskPerDoubt*o.doubt-r.RiskWaived, r.LeastRisk), r.MostRisk)
			if m.penalty < o.loss && o.doubt < blatant {
				o.risk /= 2 // few would do the liar that favour
			}
		}
	}
}

// maxClaims is more than any racer has to pick from.
const maxClaims = 32

func doubt(lying, truth float64) float64 {
	if truth <= 0 {
		return 1
	}
	return lying / (lying + truth)
}
