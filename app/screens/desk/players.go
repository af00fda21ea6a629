package desk

import (
	"strings"

	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

func (s *screen) playersTab() h.Node {
	seats := s.match.Setup().Seats
	over := s.match.Phase() == match.Over
	return kit.Card("Players", h.Ul("desk-log", h.Range(len(seats), func(i int) h.Node {
		seat := match.Seat(i)
		name := kit.Isolate(seats[i].Name)
		return h.Li("desk-entry desk-seat",
			h.Div("row grow", s.Player(seat), game.BotBadge(seats[i].Bot), kit.Garnets(s.parts.Series.Balance(s.match.View(seat)))),
			h.Div("row",
				h.If(!over, kit.Button("Garnets", func() { s.adjust(match.Adjust{Target: seat, Garnets: 1}, 0) }, h.Aria("label", "Garnets: adjust "+name+"'s"))),
				kit.Button("Replace", func() { s.replace(seat) }, h.Aria("label", "Replace "+name)),
				h.If(seats[i].Bot == "", kit.Button("Retell", func() {
					s.desk.Retell(seat)
					s.tab = 0
				}, h.Aria("label", "Retell everything to "+name)))))
	})), h.P("hint", "Retell puts all that a player has been told back in the outbox."), s.accounts())
}

// adjust opens the form of an adjustment: a new one for index 0, and otherwise that entry's.
func (s *screen) adjust(a match.Adjust, index int) {
	s.Open(func() h.Node {
		return s.Dialog("Adjust garnets", h.Group(
			h.Div("row", s.Player(a.Target), kit.Garnets(s.parts.Series.Balance(s.match.View(a.Target)))),
			kit.Setting("Change", kit.Stepper("Change", a.Garnets, -match.MaxGarnets, match.MaxGarnets, func(n int) { a.Garnets = n }),
				h.P("hint", "Below zero takes garnets.")),
			kit.TextField("Reason, which only they are told", a.Reason, func(text string) { a.Reason = text })),
			kit.Button("Adjust", func() {
				a.Reason = strings.TrimSpace(a.Reason)
				if e := (match.Entry{Seat: match.NoSeat, Move: a}); index == 0 {
					s.submit(s.desk.Add("the adjustment", 0, e))
				} else {
					s.submit(s.desk.Replace(index, e, 0))
				}
			}, kit.Primary))
	})
}

func (s *screen) replace(seat match.Seat) {
	p := s.match.Setup().Seats[seat]
	s.Open(func() h.Node {
		return s.Dialog("Replace a player", h.Group(s.Player(seat),
			kit.TextField("Name of who takes over", p.Name, func(text string) { p.Name = text }, h.Int("maxlength", match.MaxNameLength)),
			kit.Field("Played by", game.WhoPlays("Played by", p.Bot, func(bot string) { p.Bot = bot })),
			h.P("hint", "They take the seat as it stands. A human is told all that it knows, and a new name is announced. A bot moves at once.")),
			kit.Button("Hand the seat over", func() {
				c, err := s.desk.Substitute(seat, p.Name, p.Bot)
				s.problem = err
				if err == nil {
					s.submit(c)
				}
			}, kit.Primary))
	})
}

func (s *screen) optionsTab() h.Node {
	return kit.Card("Options", h.Class("page-narrow"),
		kit.Setting("Hours a phase", kit.Stepper("Hours a phase", s.desk.Hours(), 1, match.MaxPhaseHours, func(n int) {
			s.desk.Adjust(func(options *match.Desk) { options.Hours = n })
		}), h.P("hint", "From the next phase on. To move this one's end, use Deadline.")),
		s.parts.Options(s))
}
