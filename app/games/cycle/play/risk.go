package play

import (
	"slices"

	"mainmatch/app/games/cycle/words"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Rivals returns those among whom a season's Candidate picks an opponent: all without a Token of Life or, if there are none, everyone.
// They come as [byScore] orders them.
func Rivals(result *cycle.Result) []match.Seat {
	others := byScore(result)
	if exposed := slices.DeleteFunc(slices.Clone(others), result.Tokens.Has); len(exposed) > 0 {
		return exposed
	}
	return others
}

// byScore lists all but the Candidate, the lowest first. The ring parts equals, since it is drawn by lot and so favours no seat.
func byScore(result *cycle.Result) []match.Seat {
	at := slices.Index(result.Ring, result.Candidate)
	onward := slices.Concat(result.Ring[at+1:], result.Ring[:at])
	slices.SortStableFunc(onward, func(a, b match.Seat) int { return result.Scores[a] - result.Scores[b] })
	return onward
}

// NextLowest returns who was at risk beside the Candidate in release 2: of those with the next lowest score, the earliest seat.
func NextLowest(result *cycle.Result) match.Seat {
	others := byScore(result)
	return match.GroupOf(others...).Where(func(seat match.Seat) bool { return result.Scores[seat] == result.Scores[others[0]] }).First()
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
	candidate := v.Result.Candidate
	rivals := Rivals(v.Result)
	if s.episode.Plea == nil {
		rivals = []match.Seat{NextLowest(v.Result)}
	}
	seats := match.GroupOf(rivals...).With(candidate)
	const pick = " an opponent, and one of the two leaves the season."
	switch {
	case len(rivals) == 1 && seats.Has(v.Seat):
		return risk{seats, "You and " + words.NameOf(v, seats.Without(v.Seat).First()) + " are at risk of leaving the season."}
	case len(rivals) == 1:
		return risk{seats, words.NameOf(v, candidate) + " and " + words.NameOf(v, rivals[0]) + " are at risk of leaving the season."}
	case candidate == v.Seat:
		return risk{seats, "You now pick" + pick}
	}
	return risk{seats, words.NameOf(v, candidate) + " now picks" + pick}
}

// isOpen reports whether the Candidate has yet to pick among those at risk.
func (r risk) isOpen() bool { return r.Seats.Len() > 2 }
