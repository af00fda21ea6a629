package play

import (
	"mainmatch/app/games/cycle/board"
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// lobby is the shared screen while the duels are open. Nothing about any duel is public yet.
type lobby struct {
	Advice string
	// Friends can be called to the screen, and Onlookers can't.
	Friends, Onlookers []lobbySeat
	Finishing          bool
	Payoff             cycle.Payoff
}

type lobbySeat struct {
	player
	Bot, Next, HadTurn bool
}

// lobbyOf returns nil for a private screen.
func lobbyOf(s situation) *lobby {
	if s.Private() {
		return nil
	}
	l := &lobby{Advice: "Duels are private. Nothing is public until they end.", Finishing: s.Busy, Payoff: s.view.Settings.Payoff}
	for seat := range match.Seat(len(s.view.Players)) {
		if who := playerOf(s.view, seat); s.live() && s.Humans.Has(seat) {
			l.Friends = append(l.Friends, lobbySeat{player: who, Next: seat == s.Next, HadTurn: !s.Waiting.Has(seat)})
		} else {
			l.Onlookers = append(l.Onlookers, lobbySeat{player: who, Bot: s.Bots[seat] != ""})
		}
	}
	switch {
	case l.Friends != nil && s.Waiting != match.Nobody:
		l.Advice = "Take the device in turn, or tap your name. One visit can answer every offer and seal every choice. Talk aloud as much as you like."
	case l.Friends != nil:
		l.Advice = "Everyone has had a turn. Go round again to read reports and answer new offers, or end the duels."
	}
	return l
}

func (c *screen) drawLobby(l lobby) h.Node {
	return h.Div("lobby",
		h.Section("felt stack",
			h.H2("", "The duels are open"), h.P("muted", l.Advice),
			part.List("ul", "seat-choices", l.Friends, 0, func(f lobbySeat) h.Node {
				return h.Li("", h.Button("btn btn-wide lobby-seat", c.asks(table.Call{Seat: f.Seat}), h.If(f.Next, h.Aria("current", "true")),
					kit.Hidden("Call "), drawPlayer(f.player), h.If(f.HadTurn, h.Span("", "", kit.Icon(kit.IconCheck), kit.Hidden("has had a turn")))))
			}),
			kit.Actions(h.Shown(l.Friends != nil), kit.Button("End the duels", func() { c.ending = true }, kit.Icon(kit.IconFlag))),
			h.If(l.Finishing, finishing()),
			part.List("ul", "seat-choices", l.Onlookers, 0, func(o lobbySeat) h.Node {
				return h.Li("lobby-seat", drawPlayer(o.player), h.If(o.Bot, kit.Icon(kit.IconBot), kit.Hidden("bot")))
			})),
		kit.Card("Points", board.PayoffCard(l.Payoff)))
}

func finishing() h.Node { return kit.Notice(kit.Info, "The bots are finishing their duels…") }

func endWarning(s situation) string {
	switch v := s.view; {
	case v.Own != nil:
		unplayed := match.AllSeats(len(v.Players)).Without(v.Seat) &^ match.GroupOf(v.Own.Opponents...)
		standing := unplayed.Where(func(seat match.Seat) bool {
			return v.Own.Duels[seat].Agreed && v.Own.Duels[seat].Choice != cycle.NoChoice
		}).Len()
		if standing == 0 {
			return "You have " + words.Duels(unplayed.Len()) + " unplayed."
		}
		return "Your " + kit.Count(standing, "standing offer", "standing offers") + " will still be answered, and played if accepted. That leaves " + words.Duels(unplayed.Len()-standing) + " unplayed."
	case s.Waiting != match.Nobody:
		return "No turn yet for " + words.ListOf(v, s.Waiting.Seats(), "and") + "."
	}
	return "Check with everyone first."
}

func (c *screen) drawEndDialog(warning string) h.Node {
	dismiss := func() { c.ending = false }
	return kit.Dialog("End the duels?", dismiss,
		h.P("", warning+" A duel that is not played scores nothing, and the ring and all scores are revealed."),
		kit.Actions(
			kit.Button("Keep playing", dismiss),
			kit.Button("Reveal the ring", func() {
				dismiss()
				c.frame.Send(match.Close{})
			}, kit.Primary)))
}
