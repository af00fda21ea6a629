// Package board draws the ring and the payoffs of Prisoner's Cycle.
package board

import (
	"math"
	"strconv"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// A Link is one player as the ring shows them. Their target is the next link.
type Link struct {
	Seat, Score           int
	Token, Candidate, Own bool
}

func (l Link) mood() kit.Mood {
	switch {
	case l.Candidate:
		return kit.Cross
	case l.Token:
		return kit.Pleased
	}
	return kit.Calm
}

// The ring is drawn in a square of 100 units.
const ringRadius = 37

func onRing(turn, radius float64) (x, y string) {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return decimal(50 + radius*sin), decimal(50 - radius*cos)
}

func decimal(f float64) string { return strconv.FormatFloat(f, 'f', 2, 64) }

// Ring draws the links clockwise from the top. In a "playing" ancestor, CSS lets each arrive in turn.
// It is a picture: the caller says the same in words.
func Ring(links []Link, centre h.Node) h.Node {
	n := float64(len(links))
	size := min(11, 150/n) // of a piece
	gap := (size/2 + 0.7) / (2 * math.Pi * ringRadius)
	at := func(i int, radius float64) h.Node {
		x, y := onRing(float64(i)/n, radius)
		return h.Group(h.Style("left", x+"%"), h.Style("top", y+"%"), h.Style("--i", strconv.Itoa(i)))
	}
	arrow := func(i int) h.Node {
		end := float64(i+1)/n - gap
		x1, y1 := onRing(float64(i)/n+gap, ringRadius)
		x2, y2 := onRing(end, ringRadius)
		radius := strconv.Itoa(ringRadius)
		return h.SVG("g", "ring-arrow", h.Style("--i", strconv.Itoa(i)),
			h.SVG("path", "", h.Attr("d", "M"+x1+" "+y1+"A"+radius+" "+radius+" 0 0 1 "+x2+" "+y2)),
			h.SVG("path", "ring-head", h.Attrs("d", "M0 0l-2.4-1.4v2.8z", "transform",
				"translate("+x2+" "+y2+")rotate("+decimal(end*360)+")scale("+decimal(size/9)+")")))
	}
	return h.Div("ring", h.Style("--size", decimal(size)),
		h.Div("", h.AriaBool("hidden", true), h.Style("--piece", decimal(size)+"cqw"),
			h.SVG("svg", "", h.Attr("viewBox", "0 0 100 100"), h.Range(len(links), arrow)),
			h.Range(len(links), func(i int) h.Node {
				l := links[i]
				return h.Group(
					h.Div("ring-seat", at(i, ringRadius), h.ClassIf(l.Own, "ring-own"), kit.Piece(l.Seat, l.mood().Face())),
					h.Div("ring-score", at(i, ringRadius+size/2+3.8), h.Text(kit.Number(l.Score))),
					h.If(l.Token, h.Div("ring-token", at(i, ringRadius-size*0.95), kit.Icon(kit.IconToken))),
					h.If(l.Candidate, h.Div("ring-candidate", at(i, ringRadius-size*0.95), kit.Icon(kit.IconSkull))))
			})),
		h.Div("ring-centre", centre))
}

// ExampleRing draws a small finished ring, for the rulebook.
func ExampleRing() h.Node {
	return Ring([]Link{
		{Seat: 0, Score: 9, Token: true}, {Seat: 1, Score: 6}, {Seat: 2, Score: 11, Token: true},
		{Seat: 3, Score: 7}, {Seat: 4, Score: 7, Token: true}, {Seat: 5, Score: 2, Candidate: true},
	}, nil)
}
