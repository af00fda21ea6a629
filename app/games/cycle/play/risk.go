package play

import (
	"slices"

	"mainmatch/app/games/cycle/words"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// nextLowest returns those with the lowest score, the Candidate aside.
func nextLowest(result *cycle.Result) match.Group {
	others := match.AllSeats(len(result.Scores)).Without(result.Candidate)
	lowest := result.Scores[others.First()]
	for seat := range others.All() {
		lowest = min(lowest, result.Scores[seat])
	}
	return others.Where(func(seat match.Seat) bool { return result.Scores[seat] == lowest })
}

// AtRisk returns the Candidate and the next lowest scorer. The ring parts equals, since it is drawn by lot and so favours no seat.
func AtRisk(view match.View, ties match.TieRule) [2]match.Seat {
	result := view.(*cycle.View).Result
	tied := nextLowest(result)
	if ties == match.TiesBySeat {
		return [2]match.Seat{result.Candidate, tied.First()}
	}
	at := slices.Index(result.Ring, result.Candidate)
	onward := slices.Concat(result.Ring[at+1:], result.Ring[:at])
	return [2]match.Seat{result.Candidate, onward[slices.IndexFunc(onward, tied.Has)]}
}

// risk is who may leave the season after an episode. It is zero for any other match, and until there is a Candidate.
type risk struct {
	Seats match.Group
	Why   string
}

func riskOf(s situation) risk {
	v := s.view
	if s.episode == nil || v.Result.Candidate == match.NoSeat {
		return risk{}
	}
	pair := AtRisk(v, s.episode.Ties)
	second := words.NameOf(v, pair[1])
	why := words.NameOf(v, pair[0]) + " and " + second + " are at risk of leaving the season. "
	tied := nextLowest(v.Result)
	tie := "Leaving the Candidate aside, " + words.ListOf(v, tied.Seats(), "and") + " share the lowest score, and " + second
	switch {
	case tied.Len() == 1:
		why += "Leaving the Candidate aside, " + second + " has the lowest score."
	case s.episode.Ties == match.TiesBySeat:
		why += tie + " has the earliest seat, which decided it when this episode was played."
	default:
		why += tie + " comes first along the arrows from the Candidate."
	}
	return risk{match.GroupOf(pair[:]...), why}
}
