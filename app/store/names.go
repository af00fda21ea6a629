package store

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Visible returns a name without the characters that show nothing, for telling whether it can be seen and told from another.
func Visible(name string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) || r == '\u2800' || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, name)), " ")
}

// tellApart renames the seats of a file that could not be told apart on the screen, and reports whether there were any.
func tellApart(names []string) (renamed bool) {
	for i, name := range names {
		base := []rune(name)
		if Visible(name) == "" {
			base = []rune("Seat " + strconv.Itoa(i+1))
		}
		names[i] = string(base)
		for n := 2; slices.ContainsFunc(names[:i], func(other string) bool { return strings.EqualFold(Visible(other), Visible(names[i])) }); n++ {
			suffix := " (" + strconv.Itoa(n) + ")"
			names[i] = string(base[:min(len(base), match.MaxNameLength-len(suffix))]) + suffix
		}
		renamed = renamed || names[i] != name
	}
	return renamed
}

// withSeatsApart returns the content with every seat under a name of its own.
func (c Content) withSeatsApart() Content {
	view := c.Record
	if c.Match != nil {
		view = c.Match.View(match.NoSeat)
	} else if view == nil {
		return c
	}
	players := view.Common().Players
	names := prose.Each(players, func(p match.Profile) string { return p.Name })
	if !tellApart(names) {
		return c
	}
	if c.Match == nil {
		for i := range players {
			players[i].Name = names[i]
		}
		return c
	}
	setup, meta := c.Match.Setup(), c.Match.Meta
	for i := range setup.Seats {
		setup.Seats[i].Name = names[i]
	}
	c.Match, _ = match.Replay(setup, c.Match.Log()) // names change no rule
	c.Match.Meta = meta
	return c
}
