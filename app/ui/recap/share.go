package recap

import (
	"strings"

	"mainmatch/app/host/discord"
	"mainmatch/app/ui/game"
	"mainmatch/rules/match"
)

// Share is all that leaves the device when a match's poster is shared.
type Share struct {
	Title   string
	Players []match.Profile
	game.Poster
	// Site is the app's address.
	Site string
}

// Text is the poster as a chat message.
func (s Share) Text() string {
	lines := []string{"Main Match · " + discord.Escape(s.Title), s.forChat(s.Headline)}
	for _, row := range s.Rows {
		lines = append(lines, discord.Escape(s.Players[row.Seat].Name)+": "+row.Note)
	}
	return strings.Join(append(lines, s.Site), "\n")
}

// Description is the poster for those who can't see it.
func (s Share) Description() string {
	text := s.Headline
	for _, row := range s.Rows {
		text += " " + s.Players[row.Seat].Name + ": " + row.Note + "."
	}
	return text
}

// forChat escapes a sentence that holds a name which needs it. Any other is spared the backslashes, which not every chat hides.
func (s Share) forChat(sentence string) string {
	const isolates = "\u2068\u2069" // a headline has put these around its names already
	for _, p := range s.Players {
		plain := strings.Trim(discord.Escape(p.Name), isolates) == p.Name
		if !plain && strings.Contains(strings.ToUpper(sentence), strings.ToUpper(p.Name)) {
			return discord.Escape(sentence)
		}
	}
	return sentence
}
