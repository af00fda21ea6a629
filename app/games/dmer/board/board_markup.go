package board

import (
	"fmt"
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Board draws a view's board and pieces, with the elevators as they run for the viewer.
func Board(v *dmer.View, overlays ...h.Node) h.Node {
	return Draw(ModelOf(Still(v), v.Seat), nil, overlays...)
}

// EmptyBoard draws the board of some settings before the race.
func EmptyBoard(settings dmer.Settings, overlays ...h.Node) h.Node {
	return Draw(Model{Ground: ground{Rows: settings.Rows, Borders: settings.Borders, Elevators: settings.Elevators}}, nil, overlays...)
}

// Draw calls meet, unless it is nil, when a piece is tapped. That is a shortcut to the racer's card.
func Draw(b Model, meet func(match.Seat), overlays ...h.Node) h.Node {
	return h.Div("board", h.Attr("style", b.Ground.heights()), part.Of(b.Ground, drawGround),
		h.Div("board-layer", h.AriaBool("hidden", true), part.List("div", "", b.Pawns, 0, func(p pawn) h.Node { return drawPawn(p, meet) }),
			part.List("div", "", b.Tags, 0, func(tag Mark) h.Node { return h.Span("square-tag", tag.Label, tag.At.Style()) })),
		h.Group(overlays...))
}

// MarkRoom is enough for the usual claims and the penalty.
const MarkRoom = 10

// DrawMarks draws the labels on the board, with elements for room of them.
func DrawMarks(marks []Mark, room int) h.Node {
	return h.Div("board-layer", h.Picture, part.List("div", "", marks, room, func(m Mark) h.Node {
		return h.Span("mark "+string(m.Tone), m.Label, m.At.Style())
	}))
}

func (p point) Style() h.Node { return h.Attr("style", fmt.Sprintf("--x:%.3f;--y:%.3f", p.x, p.y)) }

func drawPawn(p pawn, meet func(match.Seat)) h.Node {
	return h.Span("pawn", "", p.Spot.Style(), h.Attr("style", fmt.Sprintf("%s--size:%.2f", p.Waypoints, p.Spot.size)),
		h.ClassIf(p.Waypoints != "", "walking"), h.ClassIf(p.Me, "is-me"), h.ClassIf(p.Stung, "stung"),
		h.If(meet != nil, h.OnClick(func() { meet(p.Seat) })), kit.Piece(int(p.Seat), p.Mood.Face()),
		h.When(p.Acting != dmer.NoPower, func() h.Node { return h.Span("pawn-power", "", words.PowerColour(p.Acting), words.Emblem(p.Acting)) }))
}

// heights tells the stylesheet how many rows still stand, and how many take up their full room.
func (g ground) heights() string {
	standing := g.Rows - g.Fallen
	full := standing
	if g.Falling {
		full++
	}
	return fmt.Sprintf("--standing:%d;--full:%d", max(standing, 1), full)
}

func drawGround(g ground) h.Node {
	return h.Div("ground", h.Role("img"), h.Aria("label", g.inWords()),
		h.Div("lane lane-finish", h.Text("Finish")),
		h.Range(g.Rows, func(i int) h.Node {
			row := g.Rows - 1 - i
			falling := g.Falling && row == g.Fallen-1
			return part.Of(boardRow{row, g.Borders, row < g.Fallen && !falling, falling, row == g.Fallen && g.Countdown != "" || falling}, drawRow)
		}),
		h.Div("lane", h.If(g.Fallen == 0, h.Text("Start"))),
		h.SVG("svg", "shafts", h.Attr("viewBox", "0 0 800 "+words.Number(max(g.Rows-g.Fallen, 1)*rowHeight)), h.Attr("preserveAspectRatio", "none"), drawShafts(g, true), drawShafts(g, false)),
		h.Span("countdown", g.Countdown, h.Shown(g.Countdown != ""), h.ClassIf(g.Fallen == 0, "countdown-early"), h.ClassIf(g.LastRow, "countdown-last"), h.Style("--y", words.Number(g.Rows-g.Fallen))))
}

type boardRow struct {
	Row                     int
	Borders                 []dmer.Square
	Fallen, Falling, Doomed bool
}

func drawRow(r boardRow) h.Node {
	return h.Div("board-row", h.Picture, h.ClassIf(r.Row%2 == 1, "leftward"), h.ClassIf(r.Row > 0, "walled"),
		h.ClassIf(r.Fallen, "fallen"), h.ClassIf(r.Falling, "falling"), h.ClassIf(r.Doomed, "doomed"),
		h.Range(dmer.RowLength, func(i int) h.Node {
			q := dmer.Square(r.Row*dmer.RowLength + i + 1)
			return h.Span("square", words.Number(q), h.ClassIf(slices.Contains(r.Borders, q), "bordered"))
		}))
}

// drawShafts draws each elevator that runs one way as a dot at its entrance and an arrow to its exit,
// clear of the numbers and a lone piece.
func drawShafts(g ground, up bool) h.Node {
	var rails, heads, doors string
	back := -26
	if up {
		back = 26
	}
	for _, e := range g.Elevators {
		if e.Up() == up {
			from, to := Centre(e.From(), g.Rows), Centre(e.To(), g.Rows)
			x := int(from.x*100) + 30
			door := int(from.y * rowHeight)
			tip := int(to.y*rowHeight) - back/2
			rails += fmt.Sprintf("M%d %dV%d", x, door, tip+back)
			heads += fmt.Sprintf("M%d %dl18 %dh-36z", x, tip, back)
			doors += fmt.Sprintf("M%d %da12 12 0 0 0 24 0a12 12 0 0 0-24 0z", x-12, door)
		}
	}
	path := func(class, outline string) h.Node { return h.SVG("path", class, h.Attr("d", outline)) }
	return h.SVG("g", "shaft shaft-"+words.UpOrDown(up), path("shaft-rail", rails), path("", heads), path("shaft-door", doors))
}
