package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/table"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// declaring reports whether friends are saying their claims aloud, one at a time.
func (s situation) declaring() bool { return s.Undeclared != match.Nobody && !s.Private() }

// declare turns a page of the bluff phase into the step of one friend's claim. The bots' claims wait for the last of them.
func declare(p *page, s situation, evidence *trails) {
	speaker := s.Undeclared.First()
	claim := words.Face(s.view.Racers[speaker].Claim)
	p.Panel = &panel{Title: s.name(speaker) + ": “I rolled " + claim + "”", Focus: s.focus("declare" + words.Number(speaker))}
	if !s.readOnly {
		p.Panel.Lead = "Say it aloud."
		p.Panel.Other = button{"Show all", ask(table.Declared{All: true})}
		p.Panel.Next = button{"Next claim", ask(table.Declared{})}
	}
	p.Speech = nil
	p.Announcement = ""
	for seat := range match.Seat(len(p.Cards)) {
		c := cardOf(s, seat, &evidence[seat])
		c.Doubters = nil
		if seat != speaker && (s.Undeclared.Has(seat) || s.Bots[seat] != "") {
			c.Claim = stripClaim{}
			c.Lands = tonedText{Tone: kit.Neutral}
			c.Read = read{}
		}
		c.Speaks = seat == speaker
		c.Label = c.inWords(s.view)
		p.Cards[seat] = c
	}
}
