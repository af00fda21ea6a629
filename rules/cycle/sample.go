package cycle

import (
	"math/rand/v2"

	"mainmatch/rules/match"
)

// How often a sampled player betrays or insures, where the view does not say.
const (
	sampledBetrayal  = 0.15
	sampledInsurance = 0.15
)

// Sample returns a playable world that fits the view: the viewer's view of it is this one, and all else is drawn.
// The others are about as far through their duels as the viewer, and have not talked among themselves.
// Once the duels have ended, the published scores stand in for their duels with each other.
func (v *View) Sample(rng *rand.Rand) *state {
	players := v.GuessPlayers(Game.Garnets)
	s := v.Settings.NewState(players).(*state)
	if v.Phase == match.Unstarted {
		return s
	}
	s.clerk = match.ClerkFrom(&v.Basics, players)
	s.result = v.Result
	others := match.AllSeats(len(players)).Without(v.Seat)
	for _, e := range v.History {
		for seat := range (e.Audience & match.AllSeats(len(players))).All() {
			s.own[seat].learn(seat, e.Fact)
		}
	}
	ring := v.sampleRing(rng)
	for i, seat := range ring {
		if seat == v.Seat {
			continue
		}
		s.tell(match.GroupOf(seat), Targeted{seat, ring[(i+1)%len(ring)]})
		if short := -s.own[seat].Garnets; short > 0 {
			s.act(match.NoSeat, match.Adjust{Target: seat, Garnets: short, Reason: "garnets that came from elsewhere"})
		}
	}
	if v.Own != nil {
		offers := s.own[v.Seat].offers // a view that was read from JSON lacks them
		s.own[v.Seat] = v.Own.snapshot()
		s.own[v.Seat].offers = offers
		s.sampleDuelsOf(v, rng)
	}
	if v.Result != nil {
		copy(s.scores, v.Result.Scores)
	} else if v.Own != nil {
		s.sampleDuelsAmong(v, others, float64(len(v.Own.Opponents))/float64(others.Len()), rng)
	}
	return s
}

func (v *View) sampleRing(rng *rand.Rand) []match.Seat {
	if v.Result != nil {
		return v.Result.Ring
	}
	var known []match.Seat
	if v.Own != nil && v.Own.Target != match.NoSeat {
		known = []match.Seat{v.Seat, v.Own.Target}
	}
	rest := (match.AllSeats(len(v.Players)) &^ match.GroupOf(known...)).Seats()
	rng.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	return append(known, rest...)
}

// sampleDuelsOf draws the other side of the viewer's duels, so that the played ones add up to each report.
func (s *state) sampleDuelsOf(v *View, rng *rand.Rand) {
	book := v.Notebook()
	var hostile match.Group
	for _, page := range book.Pages {
		hostile |= page.sample(rng)
	}
	for other, duel := range v.Own.Duels {
		other := match.Seat(other)
		choice := s.sampleChoice(other, rng)
		if book.Verdicts[other] > Unreported {
			choice = fitChoice(choice, duel.Choice, hostile.Has(other))
		}
		// Had they sealed a choice for a duel that lacks nothing else, it would have been played.
		waitsForThem := v.Settings.Rounds == 0 && duel.Agreed && duel.Choice != NoChoice
		if duel.Played || duel.TheyAgreed && !waitsForThem && v.Result == nil && rng.IntN(2) == 0 {
			s.tell(match.GroupOf(other), match.Acted{Seat: other, Move: Submit{v.Seat, choice}})
		}
		if duel.Played {
			s.score([2]match.Seat{min(v.Seat, other), max(v.Seat, other)})
		}
	}
}

// fitChoice changes a drawn choice, if need be, so that it counts as Betray against mine or does not.
func fitChoice(drawn, mine Choice, hostile bool) Choice {
	switch {
	case drawn.betrays(mine) == hostile:
		return drawn
	case hostile:
		return Betray
	}
	return Cooperate
}

// sample draws one of the page's outcomes, those with fewer betrayals more often.
func (p Page) sample(rng *rand.Rand) (drawn match.Group) {
	total := 0.0
	for _, outcome := range p.Outcomes {
		weight := 1.0
		for range outcome.Len() {
			weight *= sampledBetrayal / (1 - sampledBetrayal)
		}
		total += weight
		if rng.Float64()*total < weight {
			drawn = outcome
		}
	}
	return drawn
}

func (s *state) sampleChoice(seat match.Seat, rng *rand.Rand) Choice {
	switch roll := rng.Float64(); {
	case roll < sampledBetrayal:
		return Betray
	case roll < sampledBetrayal+sampledInsurance && s.own[seat].Garnets >= InsuranceCost:
		return Insure
	}
	return Cooperate
}

// sampleDuelsAmong plays a share of the duels within a group, but never the match's last, which would end the phase.
func (s *state) sampleDuelsAmong(v *View, group match.Group, share float64, rng *rand.Rand) {
	var pairs [][2]match.Seat
	for a := range group.All() {
		for b := range (group & match.AllSeats(int(a))).All() {
			pairs = append(pairs, [2]match.Seat{a, b})
		}
	}
	rng.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	for _, pair := range pairs {
		inEarlierRound := v.RoundOf(pair[0], pair[1]) < v.Stage
		if inEarlierRound || v.Settings.Rounds == 0 && s.unplayed > 1 && rng.Float64() < share {
			for i, seat := range pair {
				s.act(seat, Submit{pair[1-i], s.sampleChoice(seat, rng)})
				s.act(seat, Agree{pair[1-i]})
			}
			s.playIfReady(pair[0], pair[1])
		}
	}
}
