package recap

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"mainmatch/app/browser"
	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/game"
	"mainmatch/rules/match"
)

// The picture's measures, in pixels, and its colours, which are the dark studio's.
const (
	width, height, margin = 1200, 630, 60
	firstRow, rowHeight   = 210, 136
	radius                = 56
	textLeft              = margin + 2*radius + 30
	lineHeight            = 44
	lettersPerLine        = 52

	studio, ivory, brass = "#150d17", "#f4ecdd", "#d9ad52"
)

// paint draws the story, and calls done once its portraits have arrived.
func (s story) paint(site string, done func(browser.Picture)) {
	p := browser.NewPicture(width, height)
	p.Fill(fmt.Sprintf("M0 0h%dv%dH0z", width, height), studio)
	p.Fill(fmt.Sprintf("M%d 124h%dv3H%dz", margin, width-2*margin, margin), brass)
	p.Write(s.title, "700 56px Georgia, serif", ivory, "left", margin, 76, 800)
	p.Write("Main Match", "700 36px Georgia, serif", brass, "right", width-margin, 80, 260)
	p.Write(site, "24px system-ui, sans-serif", brass, "right", width-margin, height-44, width-2*margin)

	waiting := len(s.moments) + 1
	arrived := func() {
		waiting--
		if waiting == 0 {
			done(p)
		}
	}
	for i, m := range s.moments {
		y := firstRow + i*rowHeight
		lines := wrap(m.Text, lettersPerLine)
		for n, line := range lines {
			p.Write(line, "34px system-ui, sans-serif", ivory, "left", textLeft, y+(2*n+1-len(lines))*lineHeight/2, width-margin-textLeft)
		}
		s.paintFace(p, m.Seat, y, arrived)
	}
	arrived()
}

func (s story) paintFace(p browser.Picture, seat match.Seat, y int, done func()) {
	disc := fmt.Sprintf("M%d %da1 1 0 0 0 %d 0a1 1 0 0 0 -%[3]d 0", margin, y, 2*radius)
	colour, ink, sign, portrait := brass, studio, "!", ""
	if seat != match.NoSeat {
		class := fmt.Sprint("seat-", int(seat))
		colour = browser.StyleOf(class, "--seat")
		ink = browser.StyleOf(class, "--on-seat")
		sign = game.Initials(s.players)[seat]
		portrait = cast.Portrait(s.players[seat])
	}
	p.Fill(disc, colour)
	if portrait != "" {
		p.Portrait("./cast/"+portrait+".svg", disc, margin, y-radius, 2*radius, done)
		return
	}
	p.Write(sign, "700 56px system-ui, sans-serif", ink, "center", margin+radius, y+2, radius)
	done()
}

// wrap breaks text between words, into lines of at most so many letters where it can.
func wrap(text string, letters int) (lines []string) {
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < letters {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
