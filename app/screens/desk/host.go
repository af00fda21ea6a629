package desk

import (
	"cmp"
	"errors"

	"mainmatch/app/browser"
	"mainmatch/app/host/desk"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// These methods make the screen a [game.DeskScreen].

func (s *screen) Desk() *desk.Desk     { return s.desk }
func (s *screen) Match() *match.Match  { return s.match }
func (s *screen) Report(problem error) { s.problem = problem }
func (s *screen) Copy(text string)     { s.copy(text, func() {}) }
func (s *screen) SentAt() h.Node       { return s.sent.field(sentAtLabel) }

func (s *screen) Public() match.View { return s.match.View(match.NoSeat) }

func (s *screen) Title() string { return cmp.Or(s.match.Title, s.match.Game().Title) }

func (s *screen) Name(seat match.Seat) string { return kit.Isolate(s.Public().Common().Name(seat)) }

func (s *screen) Player(seat match.Seat) h.Node {
	return kit.Player(int(seat), s.Public().Common().Name(seat))
}

// Say puts an entry into words, with its draws if it has any.
func (s *screen) Say(e match.Entry) string {
	var text string
	switch move := e.Move.(type) {
	case match.Start:
		return "start the match"
	case match.Close:
		text = "close the phase"
	case match.Pass:
		text = "pass"
	case match.Give:
		text = "give " + game.Garnets(move.Garnets) + " to " + s.Name(move.Target)
	case match.Adjust:
		text = "change " + s.Name(move.Target) + "'s garnets by " + kit.Signed(move.Garnets) + ": " + kit.Isolate(move.Reason)
	default:
		text = s.parts.Deed(s.Public(), move)
	}
	for i, draw := range e.Drawn {
		text += [...]string{" → ", ", "}[min(i, 1)] + s.parts.Drawn(s.Public(), draw)
	}
	return text
}

func (s *screen) Open(sheet func() h.Node) {
	s.sheet = sheet
	s.sent = timeInput{}
	s.problem = nil
}

// Dialog draws a sheet with a body and a row of buttons. Any refusal shows just above them.
func (s *screen) Dialog(title string, body h.Node, buttons ...h.Node) h.Node {
	return kit.Dialog(title, s.closeSheet, body,
		h.When(s.problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(s.problem.Error())) }),
		kit.Actions(buttons...), s.copiedSign())
}

func (s *screen) Enter(label string, entries ...match.Entry) {
	switch at, err := s.sent.sentAt(); {
	case len(entries) == 0:
		s.problem = errors.New("nothing has been chosen yet")
	case err != nil:
		s.problem = err
	default:
		s.submit(s.desk.Add(label, at, entries...))
	}
}

func (s *screen) CopyPNG(png []byte) {
	browser.CopyPNG(png, s.copied("the browser refused to copy the picture: save it instead", func() {}))
}
