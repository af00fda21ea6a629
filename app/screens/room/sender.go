package room

import (
	"strconv"

	"mainmatch/app/browser"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// Sender keeps any second screen up to date with one match, and the device awake.
type Sender struct {
	message func() string
	table   tableID
	channel browser.Channel
	sleep   browser.Stop

	watched, refused bool
	sent             string
}

// Send starts a sender. message is asked only once a second screen is open.
func Send(message func() string) *Sender {
	s := &Sender{message: message, table: thisTable(), sleep: browser.StayAwake()}
	s.channel = listen(func(heard signal) {
		if heard.kind == screenIsHere && (heard.table == s.table || heard.table == anyTable) {
			s.watched = true
			s.sent = ""
			s.Update()
		}
	})
	s.post(matchIsHere, "")
	return s
}

func (s *Sender) post(kind signalKind, text string) {
	s.channel.Post(signal{kind, s.table, text}.String())
}

// ShowClock sends the seconds that are left on the table's clock, or 0 when it has none.
func (s *Sender) ShowClock(seconds int) {
	if s != nil && s.watched {
		s.post(clockStands, strconv.Itoa(seconds))
	}
}

// Update sends the message if it has changed, so that a secret move sends nothing at all.
func (s *Sender) Update() {
	if s == nil || !s.watched {
		return
	}
	if message := s.message(); message != s.sent {
		s.sent = message
		s.post(newPicture, message)
	}
}

// Stop ends the sending. The second screen keeps its last picture.
func (s *Sender) Stop() {
	if s != nil {
		s.ShowClock(0)
		s.watched = false
		s.channel.Close()
		s.sleep()
	}
}

// Button opens the second screen, and then calls opened.
func (s *Sender) Button(opened func()) h.Node {
	return h.Group(
		kit.Button("Second screen", func() {
			s.refused = !browser.OpenWindow(s.table.screenAddress(), "screen-of-"+string(s.table))
			if !s.refused {
				opened()
			}
		}, kit.Icon(kit.IconScreen)),
		h.If(s.refused, kit.Notice(kit.Warn, "The browser blocked the window. Allow pop-ups for this site, or open "+browser.Address(s.table.screenAddress())+" in another window.")))
}
