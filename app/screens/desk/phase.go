package desk

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// phaseBar says what is open, until when, and who is missing.
func (s *screen) phaseBar() h.Node {
	title := s.parts.Phase(s.Public())
	heading := h.H2("", title, kit.Landing(title))
	if s.match.Phase() == match.Over {
		return h.Section("felt desk-phase",
			h.Div("grow", heading, h.P("hint", "Send the result from the outbox. Entries can still be corrected in the log.")),
			kit.LinkButton("Next in the series", saves.Href("series", s.match.ID), kit.Primary, kit.Icon(kit.IconNext)))
	}
	var missing []h.Node
	for seat := range match.Seat(s.seats()) {
		if s.desk.Status(seat).Missing {
			missing = append(missing, h.Li("", s.Player(seat)))
		}
	}
	waiting := "Waiting for " + number(len(missing))
	switch {
	case s.desk.Thinking():
		waiting = "The bots are thinking"
	case len(missing) == 0:
		waiting = "Everyone is in"
	}
	return h.Section("felt desk-phase",
		h.Div("grow", heading, &countdown{Deadline: s.desk.Deadline()}),
		h.Div("row desk-phase-actions",
			kit.Button("Deadline", s.moveDeadline, kit.Icon(kit.IconClock), h.Aria("label", "Deadline: change it")),
			kit.Button("Close the phase", func() { s.Open(s.closePreview) }, kit.Primary, kit.Icon(kit.IconFlag), h.Disabled(s.desk.Thinking()))),
		h.Div("desk-missing", h.Span("eyebrow", waiting), h.If(len(missing) > 0, h.Ul("row", missing...))))
}

// countdown shows the time left. It closes nothing, since submissions may be waiting unread.
type countdown struct {
	app.Compo
	Deadline int64
	timer    *time.Timer
}

func (c *countdown) OnMount(ctx app.Context) { c.tick(ctx) }

// OnDismount stops the timer, which would otherwise keep the whole discarded screen in memory.
func (c *countdown) OnDismount() {
	if c.timer != nil {
		c.timer.Stop()
	}
}

// tick comes again when the minutes left have changed.
func (c *countdown) tick(ctx app.Context) {
	wait := (time.Until(time.Unix(c.Deadline, 0))%time.Minute+time.Minute)%time.Minute + time.Second
	c.timer = time.AfterFunc(wait, func() { ctx.Dispatch(c.tick) })
}

func (c *countdown) Render() app.UI {
	left := time.Until(time.Unix(c.Deadline, 0))
	text := span(left+time.Minute-1) + " left, until " + moment(c.Deadline)
	if left <= 0 {
		text = "The deadline passed " + span(-left) + " ago. Enter what came in time, then close."
	}
	return h.P("desk-countdown", text, h.Role("timer"), h.ClassIf(left <= 0, "passed"))
}

func span(d time.Duration) string {
	minutes := int(d / time.Minute)
	if minutes < 60 {
		return number(minutes) + " min"
	}
	if minutes%60 == 0 {
		return number(minutes/60) + " h"
	}
	return number(minutes/60) + " h " + number(minutes%60) + " min"
}

func (s *screen) moveDeadline() {
	ends := timeInputAt(s.desk.Deadline())
	later := func(hours int) h.Node {
		return kit.Button("+"+number(hours)+" h", func() {
			if t, err := ends.time(); err == nil {
				ends = timeInputAt(t.Add(time.Duration(hours) * time.Hour).Unix())
			}
		}, kit.Repeats)
	}
	s.Open(func() h.Node {
		return s.Dialog("Deadline", h.Group(ends.field("This phase ends at"), h.Div("row", later(1), later(12), later(24)),
			h.P("hint", "The outbox will announce it. The length of later phases is under Options.")),
			kit.Button("Set the deadline", func() {
				t, err := ends.time()
				if err != nil || t.Unix() <= 0 || t.Year() >= 9999 {
					s.problem = errors.New("give both a date and a time")
					return
				}
				s.desk.Adjust(func(options *match.Desk) { options.Deadline = t.Unix() })
				s.closeSheet()
			}, kit.Primary))
	})
}

// closePreview says who would get a default. It draws nothing.
func (s *screen) closePreview() h.Node {
	var defaults []string
	who := map[string][]h.Node{}
	for seat := range match.Seat(s.seats()) {
		if text := s.desk.Status(seat).Default; text != "" {
			if who[text] == nil {
				defaults = append(defaults, text)
			}
			who[text] = append(who[text], h.Li("", s.Player(seat)))
		}
	}
	left := time.Until(time.Unix(s.desk.Deadline(), 0))
	unplayed := ""
	if s.parts.Unplayed != nil {
		unplayed = s.parts.Unplayed(s.match)
	}
	return s.Dialog("Close this phase?", h.Group(
		h.P("label", s.parts.Phase(s.Public())),
		h.If(unplayed != "", h.P("", unplayed)),
		h.If(len(defaults) == 0, kit.Notice(kit.Good, "Nobody gets a default.")),
		h.Range(len(defaults), func(i int) h.Node {
			return h.Div("desk-default", h.P("", defaults[i]), h.Ul("row", who[defaults[i]]...))
		}),
		h.If(len(defaults) > 0 && left > 0, kit.Notice(kit.Warn, "The deadline is still "+span(left)+" away.")),
		h.When(!s.paste.empty(), func() h.Node { return kit.Notice(kit.Warn, s.waiting()) }),
		h.P("hint", "Nothing is drawn until you close.")),
		kit.Button("Not yet", s.closeSheet),
		kit.Button("Close it", func() { s.submit(s.desk.Close()) }, kit.Primary))
}
