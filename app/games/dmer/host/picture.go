package host

import (
	"fmt"
	"slices"
	"strings"

	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"

	"mainmatch/app/browser"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func deskBoard(s game.DeskScreen) h.Node {
	return h.Section("felt", h.Aria("label", "The board"), board.Board(s.Public().(*dmer.View)))
}

func pictureButtons(s game.DeskScreen) h.Node {
	v := s.Public().(*dmer.View)
	with := func(use func(png []byte)) func() {
		return func() {
			png, err := boardPicture(v).PNG()
			if s.Report(err); err == nil {
				use(png)
			}
		}
	}
	return h.Div("desk-pair",
		kit.Button("Copy the board", with(s.CopyPNG)),
		kit.Button("Save as PNG", with(func(png []byte) {
			browser.Download(strings.TrimSuffix(device.FileName(s.Title(), deskPhase(v)), ".json")+".png", "image/png", png, nil)
		})))
}

// The picture's measures, in pixels, and its colours, which are the felt's.
const (
	pngCellWidth, pngCellHeight = 110, 92
	pngMargin, pngLaneHeight    = 30, 70
	pngBoardTop                 = 80 + pngLaneHeight
	pngBoardWidth               = dmer.RowLength * pngCellWidth
	pngLegendWidth, pngLineGap  = 420, 66

	pngInk, pngSoftInk, pngGold = "#fbf3e2", "#bdd6cb", "#f0cd7d"
)

// boardPainting is the board's picture while it is drawn. It is made from the public view alone.
type boardPainting struct {
	browser.Picture
	v *dmer.View
}

func pngRectangle(x, y, width, height int) string {
	return fmt.Sprintf("M%d %dh%dv%dh%dz", x, y, width, height, -width)
}

func pngDisc(x, y, radius int) string {
	return fmt.Sprintf("M%d %da%[3]d %[3]d 0 1 0 0.01 0z", x, y-radius, radius)
}

func pngFont(size int) string { return "700 " + words.Number(size) + "px system-ui, sans-serif" }

func boardPicture(v *dmer.View) browser.Picture {
	width := pngBoardWidth + pngLegendWidth + 2*pngMargin
	height := max(pngBoardTop+v.Settings.Rows*pngCellHeight+pngLaneHeight, pngBoardTop+len(v.Racers)*pngLineGap-pngLaneHeight) + pngMargin
	p := boardPainting{browser.NewPicture(width, height), v}
	p.Fill(pngRectangle(0, 0, width, height), "#0f3d36")
	p.Write(deskPhase(v), "700 40px Georgia, serif", pngInk, "left", pngMargin, 48, pngBoardWidth)
	p.Write("FINISH", pngFont(22), pngGold, "left", pngMargin, pngBoardTop-pngLaneHeight/2, pngCellWidth)
	p.Write("START", pngFont(22), pngGold, "left", pngMargin, pngBoardTop+v.Settings.Rows*pngCellHeight+pngLaneHeight/2, pngCellWidth)
	for q := dmer.Square(1); q < v.Finish(); q++ {
		p.square(q)
	}
	for _, e := range v.Elevators(match.NoSeat) {
		p.elevator(e)
	}
	p.pieces()
	for i, seat := range v.Standings() {
		x := pngMargin + pngBoardWidth + 55
		y := pngBoardTop - pngLaneHeight/2 + i*pngLineGap
		r := &v.Racers[seat]
		detail := positionWords(r)
		if r.HasClaim {
			detail += ", claims " + r.Claim.String()
		}
		p.piece(seat, x, y, 24)
		p.Write(v.Name(seat), pngFont(25), pngInk, "left", x+38, y-13, pngLegendWidth-95)
		p.Write(detail, pngFont(19), pngSoftInk, "left", x+38, y+14, pngLegendWidth-95)
	}
	return p.Picture
}

func (p boardPainting) corner(q dmer.Square) (x, y int) {
	return pngMargin + q.Column()*pngCellWidth, pngBoardTop + (p.v.Settings.Rows-1-q.Row())*pngCellHeight
}

func (p boardPainting) square(q dmer.Square) {
	x, y := p.corner(q)
	if q < p.v.Lowest() {
		p.Fill(pngRectangle(x+2, y+2, pngCellWidth-4, pngCellHeight-4), "#08231f")
		return
	}
	p.Fill(pngRectangle(x, y, pngCellWidth, pngCellHeight), [...]string{"#1d5a4f", "#154a41"}[q%2])
	opensRow := q%dmer.RowLength == 1
	if !opensRow {
		p.Fill(pngRectangle(x, y+pngCellHeight-4, pngCellWidth, 4), "#08231f")
	}
	switch purple := "#b98cff"; {
	case !slices.Contains(p.v.Settings.Borders, q):
	case opensRow:
		p.Fill(pngRectangle(x, y+pngCellHeight-8, pngCellWidth, 8), purple)
	default:
		p.Fill(pngRectangle(x+q.Row()%2*(pngCellWidth-8), y, 8, pngCellHeight), purple)
	}
	p.Write(words.Number(q), pngFont(20), pngSoftInk, "left", x+10, y+17, pngCellWidth)
}

func (p boardPainting) elevator(e dmer.Elevator) {
	x, from := p.corner(e.From())
	_, to := p.corner(e.To())
	x = x + pngCellWidth - 22
	from += pngCellHeight / 2
	to += pngCellHeight / 2
	colour, back := "#ff8f80", -24
	if e.Up() {
		colour = pngGold
		back = 24
	}
	p.Fill(pngRectangle(x-4, from, 8, to+back/2-from), colour)
	p.Fill(fmt.Sprintf("M%d %dl17 %dh-34z", x, to-back/2, back), colour)
	p.Fill(pngDisc(x, from, 12), colour)
}

func (p boardPainting) pieces() {
	bySquare := make([][]match.Seat, p.v.Finish()+1)
	for _, seat := range p.v.Standings() {
		q := p.v.Racers[seat].Square
		bySquare[q] = append(bySquare[q], seat)
	}
	for q, sharing := range bySquare {
		for i, seat := range sharing {
			x := pngMargin + pngCellWidth + 30 + i*56
			y := pngBoardTop - pngLaneHeight/2
			radius := 24
			switch square := dmer.Square(q); {
			case square == 0:
				y = pngBoardTop + p.v.Settings.Rows*pngCellHeight + pngLaneHeight/2
			case square < p.v.Finish():
				across := 1
				for across*across < len(sharing) {
					across++
				}
				radius = [...]int{1: 26, 2: 18, 3: 13, 4: 11}[across]
				x, y = p.corner(square)
				x += pngCellWidth/2 + (2*(i%across)+1-across)*radius
				y += pngCellHeight/2 + 6 + (2*(i/across)+1-(len(sharing)+across-1)/across)*radius
			}
			p.piece(seat, x, y, radius)
		}
	}
}

func (p boardPainting) piece(seat match.Seat, x, y, radius int) {
	class := "seat-" + words.Number(seat)
	p.Fill(pngDisc(x, y, radius+2), "#08231f")
	p.Fill(pngDisc(x, y, radius), browser.StyleOf(class, "--seat"))
	p.Write(game.Initials(p.v.Players)[seat], pngFont(radius*6/5), browser.StyleOf(class, "--on-seat"), "center", x, y+1, radius*8/5)
}
