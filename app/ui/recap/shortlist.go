// Package recap has what both games need to tell an ended match: its moments, cards that turn over, and a picture to share.
package recap

import (
	"slices"

	"mainmatch/app/ui/game"
	"mainmatch/rules/match"
)

// Essential is the drama of a moment that must be told. Others have up to about 100.
const Essential = 1000

// Shortlist gathers the moments that could tell a match. It keeps one of each kind, so that the three differ.
type Shortlist []candidate

type candidate struct {
	game.Moment
	kind  string
	drama int
}

// Offer puts a moment forward. It replaces one of its kind that has no more drama.
func (s *Shortlist) Offer(kind string, drama int, seat match.Seat, end int, text string) {
	next := candidate{game.Moment{Seat: seat, Text: text, End: end}, kind, drama}
	if i := slices.IndexFunc(*s, func(c candidate) bool { return c.kind == kind }); i < 0 {
		*s = append(*s, next)
	} else if drama >= (*s)[i].drama {
		(*s)[i] = next
	}
}

// Three returns those with the most drama, in the order in which they happened.
func (s Shortlist) Three() (moments []game.Moment) {
	// Plain loops, because each use of a generic sort adds kilobytes to the download.
	for left := slices.Clone(s); len(left) > 0 && len(moments) < 3; {
		best := 0
		for i, c := range left {
			if c.drama > left[best].drama {
				best = i
			}
		}
		moments = append(moments, left[best].Moment)
		for i := len(moments) - 1; i > 0 && moments[i].End < moments[i-1].End; i-- {
			moments[i], moments[i-1] = moments[i-1], moments[i]
		}
		left = append(left[:best], left[best+1:]...)
	}
	return moments
}
