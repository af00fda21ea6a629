package cycle

import (
	"slices"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// endDuels publishes the ring and the scores, and names the Candidate unless a vote is needed.
func (s *state) endDuels() {
	standings := Standings{Scores: slices.Clone(s.scores)}
	everyone, lowest := match.AllSeats(len(s.own)), slices.Min(s.scores)
	standings.Tokens = everyone.Where(func(seat match.Seat) bool { return s.scores[seat] > s.scores[s.own[seat].Target] })
	standings.Lowest = everyone.Where(func(seat match.Seat) bool { return s.scores[seat] == lowest })
	// The ring is listed from seat 0, so that it says nothing of the order in which it was drawn.
	var next match.Seat
	for _, score := range s.scores {
		standings.Ring = append(standings.Ring, next)
		next = s.own[next].Target

		standings.Earned = append(standings.Earned, max(score, 0)/pointsPerGarnet)
	}
	s.tell(match.Everyone, Revealed{standings})
	if standings.Lowest.Len() == 1 {
		s.name(standings.Lowest.First())
	} else {
		s.clerk.Begin(PhaseVote)
	}
}

func (s *state) closeVote(chance *match.Chance) error {
	votes := make([]int, len(s.own))
	for _, own := range s.own {
		if own.Vote != match.NoSeat {
			votes[own.Vote]++
		}
	}
	most := slices.Max(votes)
	leaders := s.result.Lowest.Where(func(seat match.Seat) bool { return votes[seat] == most })
	candidate := leaders.First()
	if leaders.Len() > 1 {
		candidate = match.Pick(chance, leaders.Seats())
	}
	if err := chance.Done(); err != nil {
		return err
	}
	if leaders.Len() > 1 {
		s.tell(match.Nobody, LotDrawn{leaders})
	}
	s.name(candidate)
	return nil
}

func (s *state) name(candidate match.Seat) {
	named := Named{Candidate: candidate}
	for seat, own := range s.own {
		if own.Temperament != deal.NoTemperament {
			named.Unmasked = append(named.Unmasked, Unmasked{match.Seat(seat), own.Temperament})
		}
	}
	s.tell(match.Everyone, named)
	s.clerk.Begin(match.Over)
}
