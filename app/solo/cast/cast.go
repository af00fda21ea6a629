// Package cast holds the sixteen characters whom the bots play, in both games.
package cast

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Character is a name with a portrait, a voice and a leaning.
type Character struct {
	Name string
	// Leaning is the temperament that they have in about half of their matches.
	Leaning deal.Temperament
}

// All lists the cast. Their names are the first default names of seats.
var All = []Character{
	{"Ada", deal.Wary},
	{"Ben", deal.Trusting},
	{"Cleo", deal.Scheming},
	{"Dev", deal.Chatty},
	{"Edda", deal.Vengeful},
	{"Finn", deal.Trusting},
	{"Gus", deal.Vengeful},
	{"Hana", deal.Wary},
	{"Ivo", deal.Scheming},
	{"Jun", deal.Chatty},
	{"Kit", deal.Scheming},
	{"Lena", deal.Trusting},
	{"Milo", deal.Wary},
	{"Nia", deal.Vengeful},
	{"Otto", deal.Chatty},
	{"Pia", deal.Chatty},
}

// Nameless is what a lone player is called who has given no name.
const Nameless = "Player"

// Find returns the character with a name, or else a plain voice without one.
func Find(name string) Character {
	if i := slices.IndexFunc(All, func(c Character) bool { return strings.EqualFold(c.Name, name) }); i >= 0 {
		return All[i]
	}
	return Character{}
}

// Portrait returns the name of a player's portrait in web/cast, or "" if they have none.
func Portrait(p match.Profile) string { return strings.ToLower(Find(cmp.Or(p.Portrait, p.Name)).Name) }

// Temperament draws the character's for one match.
func (c Character) Temperament(rng *rand.Rand) deal.Temperament {
	if c.Leaning != deal.NoTemperament && rng.IntN(5) < 2 {
		return c.Leaning
	}
	return deal.Trusting + deal.Temperament(rng.IntN(int(deal.Scheming)))
}
