// Package board draws the board of DMER.
package board

import (
	"fmt"
	"strings"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Model is the squares and what stands on them.
type Model struct {
	Ground ground
	Pawns  []pawn
	// Tags name the squares whose numbers are hidden under several pieces.
	Tags []Mark
}

// ground is the part of the board that seldom changes.
type ground struct {
	Rows, Fallen int
	// Falling says that the last row to fall still has its room, so that nothing below it moves during a scene.
	Falling   bool
	Borders   []dmer.Square
	Elevators []dmer.Elevator
	Countdown string
	// LastRow says that the next fall ends the race.
	LastRow bool
}

// Mark is a small tag on a square, such as the claim that would land there.
type Mark struct {
	At    point
	Label string
	Tone  kit.Tone
}

// MarkOn returns a label on a square.
func MarkOn(v *dmer.View, q dmer.Square, label string, tone kit.Tone) Mark {
	return Mark{Centre(q, v.Settings.Rows), label, tone}
}

// ModelOf shows the elevators as they run for rider.
func ModelOf(b Position, rider match.Seat) Model {
	v := b.View
	g := ground{Rows: v.Settings.Rows, Fallen: v.Fallen, Falling: b.Falling, Borders: v.Settings.Borders, Elevators: v.Elevators(rider)}
	if v.Phase != match.Over && g.Fallen < g.Rows {
		g.Countdown = "Bottom row falls"
		g.LastRow = g.Fallen == g.Rows-1
		if g.LastRow {
			g.Countdown = "Last row falls"
		}
		if left := v.NextCollapse() - v.Turn; left > 0 {
			g.Countdown += " in " + words.Number(left+1) + " turns"
		} else {
			g.Countdown += " after this turn"
		}
	}
	spots := spotsOf(v.Race, b.Squares)
	return Model{g, pawnsOf(b, spots), coveredSquareTags(v.Race, b.Squares, spots)}
}

// point is a place on the board in squares: x from the left edge, and y from the top of the top row.
type point struct{ x, y float64 }

// laneMiddle is how far the middle of the start and finish lanes lies outside the rows.
const laneMiddle = 0.4

// Centre returns the middle of a square.
func Centre(q dmer.Square, rows int) point {
	switch {
	case q <= 0:
		return point{1.75, float64(rows) + laneMiddle}
	case int(q) > rows*dmer.RowLength:
		return point{1.75, -laneMiddle}
	}
	return point{float64(q.Column()) + 0.5, float64(rows-q.Row()) - 0.5}
}

// rowHeight is a row's height where a square is 100 wide. The stylesheet has the same ratio.
const rowHeight = 80

// inWords is the board's text form. The racers' cards say where the pieces are.
func (g ground) inWords() string {
	parts := []string{fmt.Sprintf("Board: squares %d to %d, then the finish", g.Fallen*dmer.RowLength+1, g.Rows*dmer.RowLength)}
	for _, e := range g.Elevators {
		parts = append(parts, fmt.Sprintf("Elevator %s from %d to %d", words.UpOrDown(e.Up()), e.From(), e.To()))
	}
	for _, border := range g.Borders {
		parts = append(parts, "A life for reaching "+words.Number(border))
	}
	if g.Countdown != "" {
		parts = append(parts, g.Countdown)
	}
	return strings.Join(parts, ". ")
}

// Position is the board at one moment of a scene, or at rest.
type Position struct {
	View    *dmer.View
	Squares Squares
	Walks   [dmer.MaxSeats]dmer.Moved
	Stung   match.Group
	Falling bool // whether a row has fallen in this scene
	// Acting holds the power that each player is seen to use.
	Acting [dmer.MaxSeats]dmer.Power
}

// Still returns a view's position at rest.
func Still(v *dmer.View) Position { return Position{View: v, Squares: SquaresOf(v.Race)} }
