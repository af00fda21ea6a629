package board

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Squares holds each seat's square.
type Squares [dmer.MaxSeats]dmer.Square

// SquaresOf returns where each piece stands.
func SquaresOf(t *dmer.Race) (at Squares) {
	for i := range t.Racers {
		at[i] = t.Racers[i].Square
	}
	return at
}

// spot is where a piece stands, and its width in squares.
type spot struct {
	point
	size float64
}

// rowRatio turns a distance across the board into one down it.
const rowRatio = 100.0 / rowHeight

// spotOf places the piece that is index-th of count on a square. Many pieces spill over the square's edge
// rather than shrink until their letters can't be read.
func spotOf(q dmer.Square, index, count, rows int) spot {
	at := Centre(q, rows)
	if q == 0 || int(q) > rows*dmer.RowLength {
		at.x += float64(index) * min(0.62, 5.9/float64(max(count-1, 1)))
		return spot{at, 0.52}
	}
	size, across := 0.42, 4
	switch {
	case count == 1:
		return spot{point{at.x - 0.06, at.y + 0.12}, 0.56}
	case count <= 2:
		size = 0.44
		across = 2
	case count <= 4:
		across = 2
	case count <= 6:
		across = 3
	}
	lines := (count + across - 1) / across
	inLine := min(across, count-index/across*across)
	half := float64(across) * size / 2
	at.x = min(max(at.x, half), dmer.RowLength-half) + (float64(index%across)-float64(inLine-1)/2)*size
	at.y += (float64(index/across) - float64(lines-1)/2) * size * rowRatio * 0.9
	return spot{at, size}
}

// spotsOf places every piece. Those on one square go in the order of the standings.
func spotsOf(t *dmer.Race, at Squares) (spots [dmer.MaxSeats]spot) {
	count, placed := map[dmer.Square]int{}, map[dmer.Square]int{}
	for i := range t.Racers {
		count[at[i]]++
	}
	order := match.AllSeats(len(t.Racers)).Seats()
	if count[t.Finish()] > 0 {
		order = t.Standings()
	}
	for _, seat := range order {
		q := at[seat]
		spots[seat] = spotOf(q, placed[q], count[q], t.Settings.Rows)
		placed[q]++
	}
	return spots
}

// pawn is one player's piece. A change of square glides by a CSS transition, and a walk follows its Waypoints.
type pawn struct {
	Seat      match.Seat
	Spot      spot
	Waypoints string
	Me, Stung bool
	Mood      kit.Mood
	// Acting is the power that the player is seen to use.
	Acting dmer.Power
}

func pawnsOf(b Position, spots [dmer.MaxSeats]spot) (pawns []pawn) {
	for seat := range match.Seat(len(b.View.Racers)) {
		p := pawn{Seat: seat, Spot: spots[seat], Me: seat == b.View.Seat, Stung: b.Stung.Has(seat), Acting: cmp.Or(b.Acting[seat], b.View.Racers[seat].Used.First())}
		if p.Stung || b.View.Lost(seat) {
			p.Mood = kit.Cross
		} else if !b.View.Racers[seat].Racing() {
			p.Mood = kit.Pleased
		}
		if walk := b.Walks[seat]; walk.Steps != 0 {
			p.Waypoints = waypoints(walk, b.View.Settings.Rows)
		}
		pawns = append(pawns, p)
	}
	return pawns
}

func coveredSquareTags(t *dmer.Race, at Squares, spots [dmer.MaxSeats]spot) (tags []Mark) {
	const covering = 3
	on := map[dmer.Square][]spot{}
	for i := range t.Racers {
		if at[i] > 0 && at[i] != t.Finish() {
			on[at[i]] = append(on[at[i]], spots[i])
		}
	}
	squares := slices.Collect(maps.Keys(on))
	slices.SortStableFunc(squares, cmp.Compare)
	for _, q := range squares {
		if len(on[q]) >= covering {
			top := slices.MinFunc(on[q], func(a, b spot) int { return cmp.Compare(a.y, b.y) })
			above := point{Centre(q, t.Settings.Rows).x, top.y - top.size*rowRatio/2}
			tags = append(tags, Mark{At: above, Label: words.Number(q)})
		}
	}
	return tags
}

// walkWaypoints is how many the stylesheet's walk has.
const walkWaypoints = 8

// waypoints spreads points evenly along a walk, up to its last square, where the piece's own place takes over.
func waypoints(walk dmer.Moved, rows int) string {
	path := append([]dmer.Square{walk.From}, walk.Path()...)
	var style strings.Builder
	for i := range walkWaypoints {
		step, part := i*(len(path)-1)/walkWaypoints, float64(i*(len(path)-1)%walkWaypoints)/walkWaypoints
		from, to := Centre(path[step], rows), Centre(path[step+1], rows)
		fmt.Fprintf(&style, "--x%d:%.2f;--y%d:%.2f;", i, from.x+part*(to.x-from.x), i, from.y+part*(to.y-from.y))
	}
	return style.String()
}
