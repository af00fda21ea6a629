// Package host is the host's desk for Prisoner's Cycle.
package host

import (
	"mainmatch/app/games/cycle/host/chat"
	"mainmatch/app/games/cycle/words"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Desk is the game's part of the host's desk.
var Desk = &game.Desk{
	Rules:  cycle.Game,
	Series: Series,
	Chat:   chat.Game, Teller: deskNews, Deed: deskDeed, Panel: deskPanel, Unplayed: unplayedDuels,
	// The only draw after the start is the lot among seats.
	Drawn: func(public match.View, draw match.Draw) string {
		return kit.Isolate(public.Common().Name(match.Seat(draw.Number)))
	},
	Phase: func(public match.View) string {
		switch public.Common().Phase {
		case cycle.PhaseDuels:
			return "The duels"
		case cycle.PhaseVote:
			return "The vote"
		}
		return "The match is over"
	},
	Examples: func(phase match.Phase, a, b, c string) string {
		if phase == cycle.PhaseVote {
			return a + ": vote " + b
		}
		return a + ": agree " + b + ", cooperate\n" + b + " betray " + c + "\n" + a + " insure vs " + c + " betray"
	},
	Options: func(s game.DeskScreen) h.Node {
		return h.Group(kit.Toggle("A pasted choice also agrees to the duel", s.Match().Desk.ChoiceAgrees, func(on bool) {
			s.Desk().Adjust(func(options *match.Desk) { options.ChoiceAgrees = on })
		}), h.P("hint", "By the rules, agreeing and choosing are separate. Turn this on if your players send only their choices."))
	},
}

func deskDeed(public match.View, move match.Move) string {
	name := func(seat match.Seat) string { return kit.Isolate(public.Common().Name(seat)) }
	switch m := move.(type) {
	case cycle.Agree:
		return "agree to duel " + name(m.Target)
	case cycle.Decline:
		return "decline the duel with " + name(m.Target)
	case cycle.Submit:
		return "choose " + words.ChoiceLooks[m.Choice].Label + " against " + name(m.Target)
	case cycle.Vote:
		return "vote for " + name(m.Target)
	case cycle.Announce:
		return "tell the table “" + words.QuoteAloud(public.(*cycle.View), 0, m) + "”"
	case cycle.Talk:
		return "tell " + name(m.Listener()) + " “" + words.Quote(public.(*cycle.View), 0, m) + "”"
	}
	return "make a private note"
}

func unplayedDuels(m *match.Match) string {
	scores, played := chat.Scores(m)
	all := len(scores) * (len(scores) - 1) / 2
	if m.Phase() != cycle.PhaseDuels || played == all {
		return ""
	}
	return "Unplayed in all: " + kit.Number(all-played) + " of the " + kit.Number(all) + " duels. An unplayed duel scores nothing."
}

func deskOwn(s game.DeskScreen, seat match.Seat) *cycle.Own {
	return s.Match().View(seat).(*cycle.View).Own
}

func deskPanel(s game.DeskScreen) h.Node {
	scores, played := chat.Scores(s.Match())
	n := len(scores)
	key := func(duel cycle.Duel, words string) h.Node { return h.Li("", deskDuelMark(duel), h.Text(words)) }
	return h.Div("stack desk-panel",
		h.When(s.Match().Phase() != cycle.PhaseDuels, func() h.Node { return deskResult(s) }),
		kit.Card("Duels",
			h.P("hint", kit.Number(played)+" of "+kit.Number(n*(n-1)/2)+" played. A row shows that player's part of each duel; pick a square to enter one."),
			h.Div("scroll-x", h.Attrs("tabindex", "0", "role", "group", "aria-label", "All pairs"), h.Table("desk-grid",
				h.El("thead", "", h.Tr("", h.Th("", "Score and target"), h.Range(n, func(i int) h.Node {
					return h.Th("", "", h.Attrs("scope", "col", "title", s.Name(match.Seat(i))), kit.Piece(i), kit.Hidden(s.Name(match.Seat(i))))
				}))),
				h.El("tbody", "", h.Range(n, func(i int) h.Node { return deskDuelRow(s, match.Seat(i), scores[i]) })))),
			h.Ul("row desk-key",
				key(cycle.Duel{Played: true, Choice: cycle.Cooperate}, "Cooperated"), key(cycle.Duel{Played: true, Choice: cycle.Betray}, "Betrayed"),
				key(cycle.Duel{Played: true, Choice: cycle.Insure}, "Insured"), key(cycle.Duel{Agreed: true}, "Agreed"),
				key(cycle.Duel{Choice: cycle.Cooperate}, "Chose only"), key(cycle.Duel{Agreed: true, Choice: cycle.Cooperate}, "Agreed and chose"),
				key(cycle.Duel{TheyAgreed: true}, "Owes an answer"))))
}

func deskDuelRow(s game.DeskScreen, seat match.Seat, score int) h.Node {
	own := deskOwn(s, seat)
	return h.Tr("", h.Th("", "", h.Attr("scope", "row"), s.Player(seat), h.Span("hint", kit.Signed(score)+" → "+s.Name(own.Target))),
		h.Range(len(own.Duels), func(i int) h.Node {
			other := match.Seat(i)
			if other == seat {
				return h.Td("own")
			}
			label := s.Name(seat) + " and " + s.Name(other) + ": " + deskDuelState(own.Duels[i])
			return h.Td("", h.Button("", func() { enterDuel(s, seat, other) }, h.Attrs("aria-label", label, "title", label), deskDuelMark(own.Duels[i])))
		}))
}

func deskDuelState(duel cycle.Duel) string {
	choice := words.ChoiceLooks[duel.Choice].Label
	switch {
	case duel.Played:
		return "played, with " + choice
	case duel.Agreed && duel.Choice != cycle.NoChoice:
		return "agreed, and chose " + choice
	case duel.Agreed:
		return "agreed, with no choice yet"
	case duel.Choice != cycle.NoChoice:
		return "chose " + choice + ", without agreeing"
	case duel.TheyAgreed:
		return "has not answered the offer"
	}
	return "nothing yet"
}

func deskDuelMark(duel cycle.Duel) h.Node {
	look, class := words.ChoiceLooks[duel.Choice], "chose"
	if duel.Choice == cycle.NoChoice {
		look.Icon = kit.IconCheck
	}
	switch {
	case duel.Played:
		class = "played"
	case duel.Agreed:
		class = "agreed"
	case duel.Choice != cycle.NoChoice:
	case duel.TheyAgreed:
		look.Icon = kit.IconClock
		look.Tone = kit.Warn
		class = "owed"
	default:
		return h.Span("duel-mark", "")
	}
	return h.Span("duel-mark "+class+" "+string(look.Tone), "", kit.Icon(look.Icon))
}

func enterDuel(s game.DeskScreen, a, b match.Seat) {
	pair := [2]match.Seat{a, b}
	parts := [2]cycle.Duel{deskOwn(s, a).Duels[b], deskOwn(s, b).Duels[a]}
	choices := [2]cycle.Choice{parts[0].Choice, parts[1].Choice}
	open := !parts[0].Played && s.Match().Phase() == cycle.PhaseDuels
	side := func(i int) h.Node {
		seat, other := pair[i], pair[1-i]
		only := func(label string, move match.Move) h.Node {
			return h.If(s.Match().View(seat).Check(move) == nil, kit.Button(label, func() {
				s.Enter("the entry", match.Entry{Seat: seat, Move: move})
			}, h.Aria("label", label+": "+s.Name(seat)), kit.Quiet))
		}
		return h.Div("desk-default", h.Div("row", s.Player(seat), h.Span("hint", deskDuelState(parts[i]))),
			h.If(open, kit.Segmented(s.Name(seat)+"'s choice", []string{"Cooperate", "Betray", "Insure"}, int(choices[i])-1,
				func(k int) { choices[i] = cycle.Choice(k + 1) }),
				h.Div("row", only("Only agrees", cycle.Agree{Target: other}), only("Only chooses", cycle.Submit{Target: other, Choice: choices[i]}),
					only("Declines", cycle.Decline{Target: other}))))
	}
	s.Open(func() h.Node {
		action := kit.Button("Correct it in the log", func() { s.ShowLog(a) })
		if open {
			label := "Play the duel"
			if choices[0] == cycle.NoChoice || choices[1] == cycle.NoChoice {
				label = "Enter as agreed and chosen"
			}
			action = kit.Button(label, func() { s.Enter("the duel", chat.Duel(a, b, choices[0], choices[1])...) }, kit.Primary)
		}
		return s.Dialog("A duel", h.Group(side(0), side(1), h.If(open, s.SentAt())), action)
	})
}

// deskResult takes the votes, and then shows the Candidate and the token winners.
func deskResult(s game.DeskScreen) h.Node {
	result := s.Public().(*cycle.View).Result
	voters, lowest := result.Tokens.Seats(), result.Lowest.Seats()
	if result.Candidate != match.NoSeat {
		return kit.Card("Result", h.Div("row", h.Text("Elimination Candidate:"), s.Player(result.Candidate)),
			h.Div("row", h.Text("Tokens of Life:"), h.If(len(voters) == 0, h.Span("muted", "nobody")),
				h.Range(len(voters), func(i int) h.Node { return s.Player(voters[i]) })))
	}
	return kit.Card("Votes", h.If(len(voters) == 0, h.P("muted", "Nobody won a token, so closing the vote draws a lot.")),
		h.Ul("desk-log", h.Range(len(voters), func(i int) h.Node {
			voter := voters[i]
			return h.Li("desk-entry desk-seat", h.Div("grow", s.Player(voter)), h.Div("row", h.Range(len(lowest), func(k int) h.Node {
				return kit.Chip(deskOwn(s, voter).Vote == lowest[k], func() {
					s.Enter("the vote", match.Entry{Seat: voter, Move: cycle.Vote{Target: lowest[k]}})
				}, h.Aria("label", s.Name(voter)+" votes for "+s.Name(lowest[k])), kit.Name(s.Name(lowest[k])))
			})))
		})))
}
