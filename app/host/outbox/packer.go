package outbox

import (
	"strings"
	"unicode/utf16"

	"mainmatch/app/host/discord"
	"mainmatch/rules/match"
)

// packer fills messages with whole pieces of news, and cuts one only if it is too long by itself.
type packer struct {
	to      match.Seat
	heading string
	parts   []*Message
	// gap asks for an empty line before the next piece.
	gap bool
}

func (p *packer) last() *Message { return p.parts[len(p.parts)-1] }

func (p *packer) add(text string) {
	if p.gap {
		text = "\n" + strings.TrimLeft(text, "\n")
		p.gap = false
	}
	for _, piece := range pieces(text, discord.MaxMessage-length(p.heading)-1) {
		if len(p.parts) > 0 && length(p.last().Text)+1+length(piece) <= discord.MaxMessage {
			p.last().Text += "\n" + piece
		} else {
			p.parts = append(p.parts, &Message{To: p.to, Text: strings.TrimLeft(p.heading+"\n"+strings.TrimLeft(piece, "\n"), "\n")})
		}
	}
}

// length counts as a browser does, where an emoji is two characters.
func length(text string) int { return len(utf16.Encode([]rune(text))) }

// pieces cuts text into parts of at most limit characters: between lines, or else after a comma or a word.
func pieces(text string, limit int) (parts []string) {
	for length(text) > limit {
		end := 0
		used := 0
		for i, r := range text {
			end = i
			used += utf16.RuneLen(r)
			if used > limit {
				break
			}
		}
		for _, gap := range [...]string{"\n", ", ", " "} {
			if i := strings.LastIndex(text[:end], gap); i > 0 {
				end = i + len(gap)
				break
			}
		}
		parts = append(parts, strings.TrimRight(text[:end], "\n "))
		text = text[end:]
	}
	return append(parts, text)
}
