package desk

import (
	"strconv"

	"mainmatch/app/host/discord"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Write words an entry as a player might, so that reading it gives the entry back.
// It returns "" for one that no player types.
func (d *Desk) Write(e match.Entry) string {
	spell := d.lexer().Spell
	text := d.write(e, spell)
	if text == "" {
		return ""
	}
	return spell(e.Seat) + ": " + text
}

// WriteForChat is Write for the player to send: without their own name, and with any other escaped.
func (d *Desk) WriteForChat(e match.Entry) string {
	spell := d.lexer().Spell
	return d.write(e, func(seat match.Seat) string { return discord.Escape(spell(seat)) })
}

func (d *Desk) write(e match.Entry, spell func(match.Seat) string) string {
	var text string
	switch move := e.Move.(type) {
	case match.Pass:
		text = "pass"
	case deal.Accept:
		text = "deal " + spell(move.Target)
	case deal.Refuse:
		text = "no deal " + spell(move.Target)
	case match.Give:
		text = "give " + strconv.Itoa(move.Garnets) + " to " + spell(move.Target)
	default:
		text = d.config.Game.Write(move, spell)
	}
	if text == "" {
		return ""
	}
	for _, draw := range e.Drawn {
		text += " " + draw.String()
	}
	return text
}
