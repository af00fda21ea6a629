// Package host is the host's desk for DMER.
package host

import (
	"strings"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/games/dmer/host/chat"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Desk is the game's part of the host's desk.
var Desk = &game.Desk{
	Rules:    dmer.Game,
	Series:   Series,
	Outcomes: outcomes,
	Chat:     chat.Game, Teller: deskNews, Phase: deskPhase, Deed: deskDeed, Drawn: deskDrawn, Panel: deskPanel, Aside: deskBoard, Attachments: pictureButtons,
	Examples: func(phase match.Phase, a, b, c string) string {
		switch phase {
		case dmer.PhaseDraft:
			return a + ": bid 2 for Spy\n" + b + " dice plus 0"
		case dmer.PhaseChoices:
			return a + ": Spinner Edit 2 4 6\n" + b + ": More, lotto"
		case dmer.PhaseRoll:
			return a + ": dice 3, claim 5\n" + b + " lotto (with no result, the app rolls)\n" + b + " claims bust"
		case dmer.PhaseBluff:
			return a + "\nI challenge " + b + "\n\n" + c + ": pass"
		}
		return a + ": convert"
	},
	Options: func(s game.DeskScreen) h.Node {
		return h.Group(kit.Toggle("Send players their dice bot commands", !s.Match().Desk.NoCommands, func(on bool) {
			s.Desk().Adjust(func(options *match.Desk) { options.NoCommands = !on })
		}), h.P("hint", "Either way, a throw that is entered without a result is rolled by the app."))
	},
}

func deskDeed(public match.View, move match.Move) string {
	if move == (chat.Truth{}) {
		return "claim the truth"
	}
	return words.NarratorOf(public.(*dmer.View)).Deed(move)
}

func deskDrawn(_ match.View, draw match.Draw) string {
	for p := range dmer.AllPowers.All() {
		if p.Draw() == draw {
			return p.Name()
		}
	}
	for r := range dmer.RollerKinds {
		if r.Draw() == draw {
			return r.Name()
		}
	}
	if draw == dmer.Bust.Draw() {
		return dmer.Bust.String()
	}
	return draw.String()
}

func deskPanel(s game.DeskScreen) h.Node {
	sent := make([][]string, len(s.Public().Common().Players))
	for _, e := range s.ThisPhase() {
		if _, passes := e.Move.(match.Pass); e.Seat != match.NoSeat && (!passes || sent[e.Seat] == nil) {
			sent[e.Seat] = append(sent[e.Seat], s.Say(e))
		}
	}
	return kit.Card("Players", h.Class("desk-panel"),
		h.Ul("desk-log", h.Range(len(sent), func(i int) h.Node { return deskRacerRow(s, match.Seat(i), sent[i]) })))
}

func deskRacerRow(s game.DeskScreen, seat match.Seat, sent []string) h.Node {
	v := s.Match().View(seat).(*dmer.View)
	me := v.Me()
	own := v.Own
	missing := s.Desk().Status(seat).Missing
	racing := me.Racing() && v.Turn > 0
	hand := throwableKinds(own)
	if v.Phase == dmer.PhaseBluff && own.Turn.Threw() {
		sent = append([]string{"rolled " + own.Turn.Roll.String() + ", claimed " + own.Turn.Claim.String()}, sent...)
	}
	entered := strings.Join(sent, "; ")
	return h.Li("desk-racer", h.ClassIf(missing, "missing"),
		h.Div("row desk-racer-name", s.Player(seat), game.BotBadge(s.Match().Setup().Seats[seat].Bot),
			h.If(missing, kit.Badge(kit.Warn, "Missing")), h.If(!missing && v.Deciding.Has(seat), kit.Badge(kit.Good, "In")),
			h.If(!me.Racing(), kit.Badge(kit.Neutral, "Place "+words.Number(me.Place))), h.If(v.Lost(seat), kit.Badge(kit.Bad, "Loses"))),
		h.Div("row desk-racer-figures", h.If(racing, h.Span("", "Square "+words.Number(me.Square)), kit.Lives(int(me.Lives), dmer.MaxLives)), kit.Garnets(own.Garnets)),
		kit.Button("Enter", func() { enterOrders(s, seat) }, h.Aria("label", "Enter for "+s.Name(seat)), h.Disabled(len(v.Options()) == 0)),
		h.Div("desk-racer-detail",
			h.If(entered != "", h.P("", kit.Sentence(entered), h.If(own.Turn.Threw() && own.Turn.Lying(), h.Text(" "), kit.Badge(kit.Bad, "Lie")))),
			h.If(me.Powers != 0, h.P("hint", powerNames(me.Powers), h.If(me.Silenced != 0, h.Text(" (silenced: "+powerNames(me.Silenced)+")")))),
			h.If(racing && v.Phase == dmer.PhaseRoll && !own.Turn.Acted(), h.Ul("row desk-commands", h.Range(len(hand), func(i int) h.Node {
				return h.Li("", kit.Icon(kit.IconName(hand[i].String())), kit.Hidden(rollerCopies(own, hand[i])+": "),
					h.El("code", "", h.Text(chat.Command(own.Pool(me, hand[i])))))
			})))))
}
