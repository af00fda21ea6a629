package recap

import (
	"strconv"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// Flip draws a card that shows front, and then turns over to what it holds. Its order says how many turn before it.
func Flip(front string, tone kit.Tone, order int, back ...h.Node) h.Node {
	return h.Span("flip "+string(tone), "", h.Data("front", front), h.Style("--i", strconv.Itoa(order)), h.Group(back...))
}

// Showdown is a stage with one player between what they said and what they did.
type Showdown struct {
	Seat      match.Seat
	Name      string
	Mood      kit.Mood
	Said, Did Side
	// Stamp is the verdict, which lands once Did has turned over.
	Stamp string
	Tone  kit.Tone
}

// Side is one card of a showdown, with words above and below it.
type Side struct {
	Above, Face, Below string
	// Icon is drawn over a Face that is a word.
	Icon kit.IconName
}

// Draw implements [game.Stage].
func (s Showdown) Draw() h.Node {
	return h.Div("showdown",
		h.P("showdown-player", "", kit.Piece(int(s.Seat), s.Mood.Face()), kit.Name(s.Name)),
		s.Said.draw(h.Span("plain-card", "", s.Said.face())),
		s.Did.draw(Flip("?", s.Tone, 0, s.Did.face())),
		h.If(s.Stamp != "", h.Strong("showdown-stamp "+string(s.Tone), s.Stamp)))
}

func (s Side) face() h.Node {
	if s.Icon == "" {
		return h.Span("card-number", s.Face)
	}
	return h.Group(kit.Icon(s.Icon), h.Span("card-word", s.Face))
}

func (s Side) draw(card h.Node) h.Node {
	return h.Div("showdown-side", h.P("eyebrow", s.Above), card, h.P("hint", s.Below))
}
