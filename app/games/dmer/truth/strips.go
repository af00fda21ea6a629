package truth

import (
	"strconv"

	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// strips is every racer's claims, in the order of their places.
type strips struct{ Rows []strip }

type strip struct {
	Seat         match.Seat
	Name         string
	Me           bool
	Lies, Caught int
	Cards        []card
}

// card is a claim that turns over to its roll. Its tone is Good for the truth, Warn for a lie, and Bad for one that was caught.
type card struct {
	Said, Rolled string
	Tone         kit.Tone
}

func (t teller) strips() (s strips) {
	for _, seat := range t.view.Standings() {
		row := strip{Seat: seat, Name: t.view.Name(seat), Me: seat == t.Me}
		for _, c := range t.claims {
			if c.seat == seat {
				row.add(c)
			}
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

func (s *strip) add(c *claim) {
	tone := kit.Good
	if c.lie() {
		s.Lies++
		tone = kit.Warn
	}
	if c.caught() {
		s.Caught++
		tone = kit.Bad
	}
	s.Cards = append(s.Cards, card{shortFace(c.said), shortFace(c.rolled), tone})
}

func shortFace(f dmer.Face) string {
	if f == dmer.Bust {
		return "×"
	}
	return words.Face(f)
}

// A phone has room for so many cards side by side, at most and at ease, and for so many lines of the smallest.
const mostColumns, easyColumns, mostLines = 24, 10, 20

// layout returns how many cards stand in a line, and how many lines a strip has.
func (s strips) layout() (columns, lines int) {
	longest := 1
	for _, row := range s.Rows {
		longest = max(longest, len(row.Cards))
	}
	lines = min((longest-1)/easyColumns+1, max(mostLines/len(s.Rows)*3/4, (longest-1)/mostColumns+1))
	return max((longest-1)/lines+1, easyColumns*3/4), lines
}

// Draw implements [game.Stage].
func (s strips) Draw() h.Node {
	columns, lines := s.layout()
	roomy := len(s.Rows)*lines <= mostLines/2 && columns <= mostColumns*2/3
	return h.Div("truth-strips", h.ClassIf(roomy, "roomy"),
		h.Style("--columns", strconv.Itoa(columns)), h.Style("--lines", strconv.Itoa(lines)), h.Style("--strips", strconv.Itoa(len(s.Rows))),
		h.Ol("truth-strip-list", h.Range(len(s.Rows), func(i int) h.Node { return s.Rows[i].draw(i) })),
		h.P("truth-key", "", h.AriaBool("hidden", true),
			h.Span(string(kit.Good), "True"), h.Span(string(kit.Warn), "A lie"), h.Span(string(kit.Bad), "A lie, caught")))
}

func (s strip) draw(order int) h.Node {
	count := kit.Count(s.Lies, "lie", "lies")
	if s.Caught > 0 {
		count += ", " + kit.Number(s.Caught) + " caught"
	}
	return h.Li("truth-strip", h.ClassIf(s.Me, "is-me"), h.Style("--row", strconv.Itoa(order)), kit.Piece(int(s.Seat)),
		h.P("truth-strip-head", "", kit.Name(s.Name), h.Span("truth-count", count)),
		h.Div("truth-cards", h.AriaBool("hidden", true), h.Range(len(s.Cards), func(i int) h.Node {
			c := s.Cards[i]
			return recap.Flip(c.Said, c.Tone, i, h.Text(c.Rolled))
		})))
}
