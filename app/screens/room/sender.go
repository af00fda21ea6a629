package room

import (
	"mainmatch/app/browser"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// Either window says that it is there when it opens, so that each recovers from the other's reload.
const (
	channelName  = "mainmatch/second-screen"
	matchIsHere  = "match"
	screenIsHere = "screen"
)

// Sender keeps any second screen up to date with one match, and the device awake.
type Sender struct {
	message func() string
	channel browser.Channel
	sleep   browser.Stop

	watched, refused bool
	sent             string
}

// Send starts a sender. message is asked only once a second screen is open.
func Send(message func() string) *Sender {
	s := &Sender{message: message, sleep: browser.StayAwake()}
	s.channel = browser.OpenChannel(channelName, func(heard string) {
		if heard == screenIsHere {
			s.watched = true
			s.sent = ""
			s.Update()
		}
	})
	s.channel.Post(matchIsHere)
	return s
}

// Update sends the message if it has changed, so that a secret move sends nothing at all.
func (s *Sender) Update() {
	if s == nil || !s.watched {
		return
	}
	if message := s.message(); message != s.sent {
		s.sent = message
		s.channel.Post(message)
	}
}

// Stop ends the sending. The second screen keeps its last picture.
func (s *Sender) Stop() {
	if s != nil {
		s.channel.Close()
		s.sleep()
	}
}

// Button opens the second screen, and then calls opened.
func (s *Sender) Button(opened func()) h.Node {
	return h.Group(
		kit.Button("Second screen", func() {
			s.refused = !browser.OpenWindow("#/screen", "mainmatch-screen")
			if !s.refused {
				opened()
			}
		}, kit.Icon(kit.IconScreen)),
		h.If(s.refused, kit.Notice(kit.Warn, "The browser blocked the window. Allow pop-ups for this site, or open "+browser.Address("#/screen")+" in another window.")))
}
