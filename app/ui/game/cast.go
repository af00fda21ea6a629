package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/rules/match"
)

// Faces gives every piece on the page its player's portrait or, without one, their initials.
func Faces(players []match.Profile) h.Node {
	var rules strings.Builder
	for seat, initials := range Initials(players) {
		if portrait := cast.Portrait(players[seat]); portrait != "" {
			fmt.Fprintf(&rules, `.seat-%d{--face:url("./cast/%s.svg");--initial:""}`, seat, portrait)
			continue
		}
		var codes strings.Builder // so that a name stays text
		for _, r := range initials {
			fmt.Fprintf(&codes, `\%x `, r)
		}
		fmt.Fprintf(&rules, `.seat-%d{--initial:"%s"}`, seat, codes.String())
	}
	return h.El("style", "", h.Text(rules.String()))
}

// SeasonColours lets a season's players keep the colours of its first episode, although their seats shift as others leave.
// The match may be nil.
func SeasonColours(m *match.Match) h.Node {
	if m == nil || !season.Is(m) {
		return nil
	}
	var rules strings.Builder
	for who, member := range m.Series.Members {
		if member.Seat != match.NoSeat {
			fmt.Fprintf(&rules, `.seat-%d{--seat:var(--seat-%[2]d);--on-seat:var(--on-seat-%[2]d)}`, member.Seat, who)
		}
	}
	return h.El("style", "", h.Text(rules.String()))
}

// Initials returns each player's first letter. Those who share one get a second letter of their name, or else a number.
func Initials(players []match.Profile) []string {
	names, sharing := make([][]rune, len(players)), map[rune]int{}
	for seat, p := range players {
		names[seat] = []rune(cmp.Or(strings.Join(strings.Fields(p.Name), ""), "?"))
		names[seat][0] = unicode.ToUpper(names[seat][0])
		sharing[names[seat][0]]++
	}
	initials := make([]string, len(players))
	for seat, name := range names {
		first := string(name[0])
		if sharing[name[0]] == 1 {
			initials[seat] = first
			continue
		}
		initials[seat] = first + strconv.Itoa(seat+1)
		for _, second := range name[1:] {
			if pair := first + string(unicode.ToLower(second)); unicode.IsLetter(second) && !slices.Contains(initials, pair) {
				initials[seat] = pair
				break
			}
		}
	}
	return initials
}
