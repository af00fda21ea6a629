package desk

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/host/outbox"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

func (s *screen) outbox() h.Node {
	if s.desk.Thinking() {
		return kit.Card("Outbox", h.Class("desk-outbox"), h.P("muted", "The messages are written once the bots have moved."))
	}
	messages := s.desk.Outbox()
	due := 0
	for _, m := range messages {
		if !m.Sent {
			due++
		}
	}
	summary := "Nothing is due."
	if due > 0 {
		summary = kit.Count(due, "message is", "messages are") + " due. Copying one marks it as sent."
	}
	return kit.Card("Outbox", h.Class("desk-outbox"),
		h.P("hint", summary),
		h.When(s.parts.Attachments != nil, func() h.Node { return s.parts.Attachments(s) }),
		h.If(len(messages) > 0, h.Div("stack", h.Range(len(messages), func(i int) h.Node { return s.message(messages[i]) }))),
		h.If(due > 1, kit.Button("Mark all as sent", func() { s.desk.Mark(true, messages...) }, kit.Icon(kit.IconCheck))))
}

func (s *screen) recipient(to match.Seat) h.Node {
	if to == match.NoSeat {
		return h.Span("player", "", kit.Icon(kit.IconPeople), h.Text("Everyone"))
	}
	return s.Player(to)
}

func (s *screen) message(m *outbox.Message) h.Node {
	to := "all"
	what := "the announcement"
	if m.To != match.NoSeat {
		to = number(m.To)
		what = "the message to " + s.Name(m.To)
	}
	mark := "Mark sent"
	if m.Sent {
		mark = "Sent"
	}
	part := number(m.Part) + " of " + number(m.Parts)
	if m.Parts > 1 {
		what += ", " + part
	}
	return h.El("article", "desk-message", h.ClassIf(m.Sent, "sent"), h.ClassIf(m.To == match.NoSeat, "public"),
		h.Div("desk-message-head",
			h.Div("row grow", s.recipient(m.To), h.If(m.Parts > 1, kit.Badge(kit.Neutral, part)), h.If(m.Correction, kit.Badge(kit.Bad, "Correction"))),
			kit.Chip(m.Sent, func() { s.desk.Mark(!m.Sent, m) }, h.Aria("label", mark+": "+what), h.If(m.Sent, kit.Icon(kit.IconCheck)), h.Text(mark)),
			kit.Button("Copy", func() { s.copy(m.Text, func() { s.desk.Mark(true, m) }) },
				h.Aria("label", "Copy "+what), h.If(!m.Sent, kit.Primary))),
		h.El("pre", "", h.Data("to", to), h.Attr("tabindex", "0"), h.Text(m.Text)))
}

const copiedFor = 2 * time.Second

// copiedSign is for the eye: a screen reader has heard it from the status line.
func (s *screen) copiedSign() h.Node {
	return h.If(s.copies > 0, h.Div("desk-copied", h.Aria("hidden", "true"), kit.Icon(kit.IconCheck), h.Text("Copied")))
}

func (s *screen) copy(text string, then func()) {
	browser.Copy(text, s.copied("the browser refused the clipboard: select the text and copy it by hand", then))
}

func (s *screen) copied(refusal string, then func()) func(error) {
	return func(err error) {
		s.ctx.Dispatch(func(app.Context) {
			s.problem = nil
			if err != nil {
				s.problem = errors.New(refusal)
				return
			}
			s.done = "Copied."
			s.copies++
			time.AfterFunc(copiedFor, func() { s.ctx.Dispatch(func(app.Context) { s.copies-- }) })
			then()
		})
	}
}
