package desk

import (
	"errors"
	"strings"

	"mainmatch/app/host/desk"
	"mainmatch/app/host/discord"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// submit makes the change of a form, unless any part of it is refused.
func (s *screen) submit(c *desk.Change) {
	s.problem = c.Problem()
	if s.problem == nil {
		s.propose(c, func() {})
	}
}

// propose makes a change, after a review if it reaches back into the log and that may matter.
func (s *screen) propose(c *desk.Change, then func()) {
	if !c.Rewrites {
		s.apply(c, then)
		return
	}
	effects := s.desk.Effects(c)
	if c.Routine() && effects.Harmless() {
		s.apply(c, then)
		return
	}
	s.Open(func() h.Node { return s.review(c, effects, then) })
}

func (s *screen) apply(c *desk.Change, then func()) {
	s.problem = s.desk.Apply(c)
	if s.problem == nil {
		s.closeSheet()
		s.paste.receipt = nil
		s.done = "Done: " + c.Label + ". The log has " + kit.Count(len(s.match.Log()), "entry", "entries") + "."
		then()
	}
}

func (s *screen) undo() {
	switch c := s.desk.Undo(); {
	case s.desk.Undoable() == "": // a second press, before the button has gone
	case c == nil:
		s.problem = errors.New("the match's file has been edited since, so that change can't be undone")
	case s.desk.Effects(c).Harmless():
		s.apply(c, func() { s.done = "Undone: " + c.Label + "." })
	default:
		s.propose(c, func() {})
	}
}

// mostListed bounds each list of a review.
const mostListed = 40

func bullets(items []string) h.Node {
	if more := len(items) - mostListed; more > 0 {
		items = append(items[:mostListed:mostListed], "…and "+number(more)+" more")
	}
	return h.Ul("desk-bullets", h.Range(len(items), func(i int) h.Node { return h.Li("", h.Text(items[i])) }))
}

func (s *screen) review(c *desk.Change, effects desk.Effects, then func()) h.Node {
	var standing, dropped []string
	for i, d := range effects.Standing {
		change := d.What + ": " + d.Was + " → " + d.Is
		whose := "The "
		if i > 0 && effects.Standing[i-1].Seat == d.Seat {
			standing[len(standing)-1] += "; " + change
			continue
		}
		if d.Seat != match.NoSeat {
			whose = s.Name(d.Seat) + "'s "
		}
		standing = append(standing, whose+change)
	}
	for _, d := range c.Dropped {
		dropped = append(dropped, s.author(d.Entry)+": "+s.Say(d.Entry)+" ("+d.Why.Error()+")")
	}
	redrawn := prose.Each(c.Redrawn, func(e match.Entry) string { return s.author(e) + ": " + s.Say(e) })
	var misled []h.Node
	for _, r := range effects.Recipients {
		if len(r.Wrong) > 0 {
			misled = append(misled, h.Div("desk-default", s.recipient(r.To), bullets(strings.FieldsFunc(discord.Plain(strings.Join(r.Wrong, "\n")), func(r rune) bool { return r == '\n' }))))
		}
	}
	section := func(title, none string, items []string) h.Node {
		return h.Section("desk-effect", h.H3("", title), h.If(len(items) == 0, h.P("muted", none)), h.If(len(items) > 0, bullets(items)))
	}
	return s.Dialog("What this would change", h.Group(kit.WideDialog,
		h.When(len(c.Lines) > 0, func() h.Node { return s.lines(c.Lines) }),
		section("The match as it stands now", "No figure changes.", standing),
		section("Later entries that become illegal, and are dropped", "None.", dropped),
		section("Draws that are made anew", "None: every draw is kept.", redrawn),
		h.Section("desk-effect", h.H3("", "Already told something that becomes wrong"),
			h.If(len(misled) == 0, h.P("muted", "Nobody.")), h.Group(misled...),
			h.If(len(misled) > 0, h.P("hint", "The outbox will hold a correction for each.")))),
		kit.Button("Cancel", s.closeSheet),
		h.If(c == s.paste.reading && lateMessages(c) > 0, kit.Button("Leave out what is late", func() {
			s.paste.skipLate = true
			s.closeSheet()
			s.applyPaste()
		})),
		kit.Button("Make the change", func() { s.apply(c, then) }, kit.Primary))
}
