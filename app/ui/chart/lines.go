// Package chart draws figures. Shapes stretch with the page, and text keeps its size, since it is laid over them.
package chart

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// Point is a place on a plot, in its own units.
type Point struct{ X, Y int }

// Sign is a kind of marker. Each has a shape of its own.
type Sign string

// The signs. Shade stands for [Plot.Floor].
const (
	Ring  Sign = "sign-ring"
	Cross Sign = "sign-cross"
	Up    Sign = "sign-up"
	Down  Sign = "sign-down"
	Shade Sign = "sign-shade"
)

// Marker is something that happened at a point of a line.
type Marker struct {
	Point
	Sign Sign
}

// Line is one seat's course.
type Line struct {
	Seat int
	Name string
	// Place orders the pieces that would cover each other, the lowest first.
	Place   int
	Points  []Point
	Markers []Marker
}

// Meaning explains a sign.
type Meaning struct {
	Sign Sign
	Text string
}

// Plot is a line for each seat. Once drawn, it must not be changed.
type Plot struct {
	// Label says in words what it shows.
	Label, Across string
	// Right is where the X axis ends. The Y axis runs from Bottom to Top, and has a rule every Rule.
	Right, Bottom, Top, Rule int
	Lines                    []Line
	// Floor outlines a shaded area along the bottom.
	Floor []Point
	Key   []Meaning
	// Picked is the seat whose line stands out, or -1. The user changes it.
	Picked int
}

// Draw returns the plot with a cursor at an X, unless that is below zero. A click on it calls seek with the nearest X.
func (p *Plot) Draw(cursor float64, seek func(x int)) h.Node {
	return h.El("figure", "plot stack",
		h.Div("plot-frame", h.Role("img"), h.Aria("label", p.Label),
			h.If(cursor >= 0, h.Div("plot-cursor", h.Style("left", percent(cursor/float64(max(p.Right, 1)))))),
			&plotted{Picked: p.Picked, plot: p},
			h.Div("plot-touch", h.On("click", func(ctx app.Context, e app.Event) {
				seek(int(math.Round(e.Get("offsetX").Float() / ctx.JSSrc().Get("clientWidth").Float() * float64(p.Right))))
			}))),
		h.El("figcaption", "plot-key hint", h.Span("plot-across", p.Across), h.Range(len(p.Key), func(i int) h.Node {
			return h.Span("", "", h.Span("sign "+string(p.Key[i].Sign), ""), h.Text(p.Key[i].Text))
		})),
		h.If(len(p.Lines) > 1, h.Div("plot-picks", h.Role("group"), h.Aria("label", "Pick out one line"), h.Range(len(p.Lines), func(i int) h.Node {
			line := p.Lines[i]
			return kit.Chip(p.Picked == line.Seat, func() {
				if p.Picked == line.Seat {
					p.Picked = -1
				} else {
					p.Picked = line.Seat
				}
			}, h.Attr("title", line.Name), kit.Piece(line.Seat), kit.Hidden("Line of "+line.Name))
		}))))
}

// plotted is what stays the same while the cursor moves.
type plotted struct {
	app.Compo
	Picked int
	plot   *Plot
}

func (c *plotted) Render() app.UI {
	p := c.plot
	stride := Stride(float64(p.Right), 8)
	across := max(int(stride), 1)
	lowest := int(math.Ceil(float64(p.Bottom)/float64(p.Rule))) * p.Rule
	ends := p.ends()
	return h.Div("plot-area", h.ClassIf(c.Picked >= 0, "has-pick"),
		h.Range((p.Top-lowest)/p.Rule+1, func(i int) h.Node {
			y := lowest + i*p.Rule
			return h.Div("plot-rule", h.Style("top", percent(p.down(y))), h.Span("", kit.Number(y)))
		}),
		h.Range(p.Right/across+1, func(i int) h.Node {
			return h.Span("plot-tick", kit.Number(i*across), h.Style("left", percent(p.along(i*across))))
		}),
		shape("plot-floor", p.path(p.Floor)),
		h.Range(len(p.Lines), func(i int) h.Node {
			line := p.Lines[i]
			return h.Div("plot-line", kit.SeatColour(line.Seat), h.ClassIf(line.Seat == c.Picked, "is-picked"),
				shape("", p.path(line.Points)),
				h.Range(len(line.Markers), func(i int) h.Node {
					at := line.Markers[i]
					return h.Span("sign "+string(at.Sign), "", place(p.along(at.X), p.down(at.Y)))
				}),
				kit.Piece(line.Seat, p.drawEnd(ends[line.Seat])))
		}))
}

// pieceWidth is a piece's share of a plot's width on a phone.
const pieceWidth = 0.065

// end is where a line's piece stands: at its last point, but so many places aside or below if it would cover another.
type end struct {
	Point
	aside, below int
}

// ends puts pieces on one point side by side. Those along the top, as at a finish, hang below the ones before them instead.
func (p *Plot) ends() map[int]end {
	lines, ends := slices.Clone(p.Lines), map[int]end{}
	slices.SortStableFunc(lines, func(a, b Line) int { return a.Place - b.Place })
	for _, line := range lines {
		e := end{Point: line.Points[len(line.Points)-1]}
		for _, other := range ends {
			if e.Y == p.Top && other.Y == p.Top && math.Abs(p.along(e.X-other.X)) < pieceWidth {
				e.below = max(e.below, other.below+1)
			} else if other.Point == e.Point {
				e.aside++
			}
		}
		ends[line.Seat] = e
	}
	return ends
}

func (p *Plot) drawEnd(e end) h.Node {
	const mostAside = 3 // the margin holds no more
	return h.Group(place(p.along(e.X), p.down(e.Y)), h.Style("--aside", strconv.Itoa(min(e.aside, mostAside))), h.Style("--below", strconv.Itoa(e.below)))
}

func (p *Plot) along(x int) float64 { return float64(x) / float64(max(p.Right, 1)) }

func (p *Plot) down(y int) float64 { return float64(p.Top-y) / float64(max(p.Top-p.Bottom, 1)) }

func (p *Plot) path(points []Point) string {
	var d strings.Builder
	command := "M"
	for _, at := range points {
		d.WriteString(command + decimal(100*p.along(at.X), 2) + " " + decimal(100*p.down(at.Y), 2))
		command = "L"
	}
	return d.String()
}

func shape(class, path string) h.Node {
	return h.SVG("svg", class, h.Attrs("viewBox", "0 0 100 100", "preserveAspectRatio", "none"), h.SVG("path", "", h.Attr("d", path)))
}

func place(left, top float64) h.Node {
	return h.Group(h.Style("left", percent(left)), h.Style("top", percent(top)))
}

// Stride returns the round distance between the marks of an axis that spans so much, and has at most so many.
func Stride(span float64, most int) float64 {
	if span <= 0 {
		return 1
	}
	least := span / float64(most)
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, times := range [...]float64{1, 2, 5} {
		if unit*times >= least {
			return unit * times
		}
	}
	return unit * 10
}

func decimal(f float64, places int) string { return strconv.FormatFloat(f, 'f', places, 64) }

func percent(share float64) string { return decimal(100*share, 2) + "%" }
