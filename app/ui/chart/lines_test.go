package chart

import (
	"maps"
	"testing"
)

func TestNoLinesPieceCoversAnotherAndFinishersHangInOrder(t *testing.T) {
	want := map[int]end{
		3: {Point: Point{20, 65}}, 2: {Point: Point{21, 65}, below: 1}, 0: {Point: Point{21, 65}, below: 2}, 1: {Point: Point{25, 65}},
		5: {Point: Point{30, 40}}, 4: {Point: Point{30, 40}, aside: 1},
	}
	plot := Plot{Right: 30, Top: 65}
	for seat, place := range []int{3, 4, 2, 1, 6, 5} {
		plot.Lines = append(plot.Lines, Line{Seat: seat, Place: place, Points: []Point{{}, want[seat].Point}})
	}
	if got := plot.ends(); !maps.Equal(got, want) {
		t.Errorf("the pieces stand at %v, want %v", got, want)
	}
}
