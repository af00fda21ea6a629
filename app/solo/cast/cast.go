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
	// Hello opens a conversation, Yes and No an answer, and Ask a proposal.
	Hello, Yes, No, Ask string
}

// All lists the cast. Their names are the first default names of seats.
var All = []Character{
	{"Ada", deal.Wary, "State your business.", "Agreed.", "No.", "Consider this."},
	{"Ben", deal.Trusting, "Hey, friend!", "You bet!", "Aw, sorry, no.", "Got an idea!"},
	{"Cleo", deal.Scheming, "Darling. Do sit down.", "How delicious. Yes.", "Oh, darling, no.", "A little arrangement?"},
	{"Dev", deal.Chatty, "Okay, so, have you heard?", "Yes! Love it.", "Ooh. Nope.", "Okay, hear me out."},
	{"Edda", deal.Vengeful, "I forget nothing, dear.", "Very well. Mind you keep it.", "Certainly not.", "Listen, dear."},
	{"Finn", deal.Trusting, "Ahoy there.", "Aye.", "Nay.", "What say you?"},
	{"Gus", deal.Vengeful, "What.", "Fine.", "Not a chance.", "Here's how it goes."},
	{"Hana", deal.Wary, "I have been taking notes.", "The numbers work.", "That doesn't add up.", "I ran the numbers."},
	{"Ivo", deal.Scheming, "Ah, my favourite opponent.", "But of course.", "Alas, no.", "Between us two…"},
	{"Jun", deal.Chatty, "Yo! What's the word?", "Say less.", "Nah.", "Quick one."},
	{"Kit", deal.Scheming, "Didn't see you there.", "Sure. Why not?", "Pass.", "Psst."},
	{"Lena", deal.Trusting, "Lovely to see you.", "Gladly.", "I'm afraid not.", "Shall we help each other?"},
	{"Milo", deal.Wary, "Oh! Er, hello.", "Um, all right.", "I'd rather not.", "Only if you want to…"},
	{"Nia", deal.Vengeful, "Play straight with me.", "Done. Don't cross me.", "Forget it.", "My terms."},
	{"Otto", deal.Chatty, "That reminds me of a story.", "Splendid!", "Heavens, no.", "I say!"},
	{"Pia", deal.Chatty, "Tell me everything!", "Ooh, yes!", "Mm, no thanks!", "Ooh, ooh!"},
}

// Nameless is what a lone player is called who has given no name.
const Nameless = "Player"

// Find returns the character with a name, or else a plain voice without one.
func Find(name string) Character {
	if i := slices.IndexFunc(All, func(c Character) bool { return strings.EqualFold(c.Name, name) }); i >= 0 {
		return All[i]
	}
	return Character{Yes: "Deal.", No: "No."}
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
