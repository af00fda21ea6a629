package solo

import (
	"slices"

	"mainmatch/rules/bots"
)

// Stretch is how many of the latest matches count as recent.
const Stretch = 5

// Trend is how a player has lately fared against the level that they last played.
type Trend struct {
	Level string
	// Recent counts the wins in the last [Stretch] matches, and Before in the stretch before. Each is -1 without so many matches.
	Recent, Before int
	// Next is the level to try, or "" to stay.
	Next string
}

// TrendOf takes one game's results, the oldest first.
func TrendOf(results []Result) Trend {
	t := Trend{Recent: -1, Before: -1}
	if len(results) == 0 {
		return t
	}
	t.Level = results[len(results)-1].Level
	results = slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Level != t.Level })
	for _, wins := range []*int{&t.Recent, &t.Before} {
		if n := len(results) - Stretch; n >= 0 {
			*wins, results = len(slices.DeleteFunc(results[n:], func(r Result) bool { return r.Lost })), results[:n]
		}
	}
	levels := []string{"", bots.Easy, bots.Normal, bots.Expert, ""}
	switch i := slices.Index(levels, t.Level); {
	case i > 0 && t.Recent >= Stretch-1:
		t.Next = levels[i+1]
	case i > 0 && t.Recent == 0:
		t.Next = levels[i-1]
	}
	return t
}
