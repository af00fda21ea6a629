package room

import (
	"crypto/rand"
	"strings"
	"unicode"

	"mainmatch/app/browser"
)

// tableID names the tab in which matches are played. It lasts through a reload, and from one match to the next.
type tableID string

// anyTable is asked for by a second screen that follows none yet.
const anyTable tableID = ""

// thisTable keeps only letters and digits of the tab's name, which the page that linked here may have chosen.
func thisTable() tableID {
	return tableID(strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return 'x'
	}, browser.WindowName(rand.Text()[:10])))
}

func (id tableID) screenAddress() string { return "#/screen/" + string(id) }

// signalKind is what one window tells another.
type signalKind string

// Either window says that it is there when it opens, so that each recovers from the other's reload.
const (
	matchIsHere  signalKind = "match"
	screenIsHere signalKind = "screen"
	newPicture   signalKind = "picture"
	clockStands  signalKind = "clock"
)

// signal is one message between a table and its second screen. The channel reaches every tab, so each names its table.
type signal struct {
	kind  signalKind
	table tableID
	text  string
}

func (s signal) String() string { return string(s.kind) + " " + string(s.table) + " " + s.text }

func listen(hear func(signal)) browser.Channel {
	return browser.OpenChannel("mainmatch/second-screen", func(message string) {
		kind, rest, _ := strings.Cut(message, " ")
		table, text, _ := strings.Cut(rest, " ")
		hear(signal{signalKind(kind), tableID(table), text})
	})
}
