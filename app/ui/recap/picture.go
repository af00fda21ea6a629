package recap

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"mainmatch/app/browser"
	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// The picture's measures, in pixels, and its colours, which are the dark studio's.
const (
	Width               = 1080
	Height              = 1350
	margin              = 60
	rowsTop, rowsHeight = 350, 860
	tallestRow          = 190
	rowsPerColumn       = 12
	lettersPerLine      = 30

	studio, ivory, soft, brass = "#150d17", "#f4ecdd", "#c2b1ba", "#d9ad52"
)

var markColours = map[kit.Tone]string{kit.Good: "#3f7d68", kit.Warn: "#f0c75e", kit.Bad: "#ff6f61"}

// box is where one row goes.
type box struct{ x, y, width, height int }

// Paint draws the poster, and calls done once its portraits have arrived.
func (s Share) Paint(done func(browser.Picture)) {
	p := browser.NewPicture(Width, Height)
	p.Fill(rectangle(0, 0, Width, Height), studio)
	p.Fill(rectangle(margin, 124, Width-2*margin, 3), brass)
	p.Write(s.Title, serif(44), brass, "left", margin, 80, 680)
	p.Write("Main Match", serif(44), brass, "right", Width-margin, 80, 260)
	s.paintHeadline(p)
	s.paintKey(p)
	p.Write(s.Site, sans(26), brass, "center", Width/2, Height-44, Width-2*margin)

	waiting := len(s.Rows) + 1
	arrived := func() {
		waiting--
		if waiting == 0 {
			done(p)
		}
	}
	columns := (len(s.Rows)-1)/rowsPerColumn + 1
	lines := (len(s.Rows)-1)/columns + 1
	width, height := (Width-2*margin+20)/columns, min(rowsHeight/lines, tallestRow)
	top := rowsTop + (rowsHeight-lines*height)/2
	for i, row := range s.Rows {
		s.paintRow(p, row, box{margin + i/lines*width, top + i%lines*height, width - 20, height}, arrived)
	}
	arrived()
}

func (s Share) paintHeadline(p browser.Picture) {
	const size = 60
	lines := halves(s.Headline)
	for n, line := range lines {
		p.Write(line, serif(size), ivory, "center", Width/2, 238+(2*n+1-len(lines))*size*6/10, Width-2*margin)
	}
}

func (s Share) paintKey(p browser.Picture) {
	const each, y = 310, Height - 104
	for i, key := range s.Key {
		x := (Width-each*len(s.Key))/2 + i*each + 10
		p.Fill(rectangle(x, y-15, 30, 30), markColours[key.Tone])
		p.Write(key.Meaning, sans(30), soft, "left", x+44, y, each-60)
	}
}

func (s Share) paintRow(p browser.Picture, row game.PosterRow, at box, done func()) {
	face, size := at.height*8/10, min(at.height*4/10, at.width/15, 44)
	left, noteColour := at.x+face+size/2, soft
	room := at.x + at.width - left
	if row.Lost {
		noteColour = markColours[kit.Bad]
	}
	p.Write(s.Players[row.Seat].Name, "700 "+sans(size), ivory, "left", left, at.y+at.height*3/10, room*3/10)
	p.Write(row.Note, sans(size*9/10), noteColour, "right", left+room, at.y+at.height*3/10, room*68/100)
	step := min(room/s.longestRow(), at.height)
	for i, tone := range row.Marks {
		p.Fill(rectangle(left+i*step, at.y+at.height*56/100, max(step*85/100, 1), at.height*28/100), markColours[tone])
	}
	s.paintFace(p, row.Seat, box{at.x, at.y + at.height/10, face, face}, done)
}

func (s Share) longestRow() int {
	longest := 1
	for _, row := range s.Rows {
		longest = max(longest, len(row.Marks))
	}
	return longest
}

func (s Share) paintFace(p browser.Picture, seat match.Seat, at box, done func()) {
	radius, class := at.width/2, fmt.Sprint("seat-", int(seat))
	disc := fmt.Sprintf("M%d %da1 1 0 0 0 %d 0a1 1 0 0 0 -%[3]d 0", at.x, at.y+radius, at.width)
	p.Fill(disc, browser.StyleOf(class, "--seat"))
	if portrait := cast.Portrait(s.Players[seat]); portrait != "" {
		p.Portrait("./cast/"+portrait+".svg", disc, at.x, at.y, at.width, done)
		return
	}
	p.Write(game.Initials(s.Players)[seat], "700 "+sans(radius), browser.StyleOf(class, "--on-seat"), "center", at.x+radius, at.y+radius+2, at.width)
	done()
}

func rectangle(x, y, width, height int) string {
	return fmt.Sprintf("M%d %dh%dv%dh-%[3]dz", x, y, width, height)
}

func serif(size int) string { return fmt.Sprintf("700 %dpx Georgia, serif", size) }

func sans(size int) string { return fmt.Sprintf("%dpx system-ui, sans-serif", size) }

// halves breaks a text that is too long for one line at the space nearest its middle.
func halves(text string) []string {
	if utf8.RuneCountInString(text) <= lettersPerLine {
		return []string{text}
	}
	offCentre := func(at int) int { return max(2*at-len(text), len(text)-2*at) }
	cut := 0
	for at, r := range text {
		if r == ' ' && offCentre(at) < offCentre(cut) {
			cut = at
		}
	}
	return []string{text[:cut], strings.TrimSpace(text[cut:])}
}
