package review

import (
	"slices"

	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/h"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// plotSquares draws everyone's square after each turn.
func (r *reel) plotSquares() *chart.Plot {
	v := r.final
	plot := &chart.Plot{
		Label: "Everyone's square after each turn. The list of racers gives the same in words, step by step.", Across: "Square by turn",
		Top: int(v.Finish()), Rule: dmer.RowLength, Picked: int(v.Seat), Floor: []chart.Point{{}},
		Key: []chart.Meaning{
			{Sign: chart.Ring, Text: "lie"}, {Sign: chart.Cross, Text: "caught"},
			{Sign: chart.Up, Text: "ride up"}, {Sign: chart.Down, Text: "ride down"}, {Sign: chart.Shade, Text: "collapsed"},
		},
	}
	for seat := range match.Seat(len(v.Racers)) {
		plot.Lines = append(plot.Lines, chart.Line{Seat: int(seat), Name: v.Name(seat), Place: int(v.Racers[seat].Place), Points: []chart.Point{{}}})
	}
	floor := 0
	for step, f := range r.frames {
		if !f.moved || step == 0 {
			continue
		}
		plot.Right = f.turn
		plot.Floor = append(plot.Floor, chart.Point{X: f.turn, Y: floor})
		floor = f.view.Fallen * dmer.RowLength
		plot.Floor = append(plot.Floor, chart.Point{X: f.turn, Y: floor})
		for seat := range r.frames[step-1].view.Racing().All() {
			line, at := &plot.Lines[seat], chart.Point{X: f.turn, Y: int(f.view.Racers[seat].Square)}
			line.Points = append(line.Points, at)
			if play := f.plays[seat]; play.caught {
				line.Markers = append(line.Markers, chart.Marker{Point: at, Sign: chart.Cross})
			} else if play.lied() {
				line.Markers = append(line.Markers, chart.Marker{Point: at, Sign: chart.Ring})
			}
		}
		for _, e := range r.story.Events[r.steps[step-1].End:r.steps[step].End] {
			if ride, ok := e.Fact.(dmer.Moved); ok && ride.How == dmer.Ride {
				marker := chart.Marker{Point: chart.Point{X: f.turn, Y: int(ride.To)}, Sign: chart.Down}
				if ride.To > ride.From {
					marker.Sign = chart.Up
				}
				plot.Lines[ride.Seat].Markers = append(plot.Lines[ride.Seat].Markers, marker)
			}
		}
	}
	plot.Floor = append(plot.Floor, chart.Point{X: plot.Right})
	return plot
}

func (r *reel) chartPanel(step int, seek func(int)) h.Node {
	cursor := float64(r.frames[step].turn)
	if !r.frames[step].moved {
		cursor = min(max(cursor-0.5, 0), float64(r.plot.Right))
	}
	return h.Group(
		r.plot.Draw(cursor, func(turn int) {
			seek(max(slices.IndexFunc(r.frames, func(f frame) bool { return f.turn == turn && f.moved }), 0))
		}),
		r.racers(step))
}
