package chart

import (
	"slices"
	"testing"
)

func TestNoLinesPieceCoversAnother(t *testing.T) {
	want := []end{
		{Point: Point{20, 65}}, {Point: Point{21, 65}, below: 1}, {Point: Point{21, 65}, below: 2}, {Point: Point{25, 65}},
		{Point: Point{30, 40}}, {Point: Point{30, 40}, aside: 1},
	}
	plot := Plot{Right: 30, Top: 65}
	for _, e := range want {
		plot.Lines = append(plot.Lines, Line{Points: []Point{{}, e.Point}})
	}
	if got := plot.ends(); !slices.Equal(got, want) {
		t.Errorf("the pieces stand at %v, want %v", got, want)
	}
}
