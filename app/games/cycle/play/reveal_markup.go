package play

import (
	"strconv"

	"mainmatch/app/games/cycle/board"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/table"
	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func (c *screen) drawReveal(r reveal) h.Node {
	return h.El("article", "reveal", h.ClassIf(r.Playing, "playing"), h.Style("--links", strconv.Itoa(len(r.Links))),
		h.Section("felt stack reveal-stage",
			h.H2("eyebrow center", "The ring is revealed", kit.Landing(r.Focus)),
			board.Ring(r.Links, DrawVerdict(r.Verdict)),
			h.P("hint center reveal-key", "Each arrow points at a player's target."),
			h.If(r.Playing, kit.Button("Skip", func() {
				c.revealing = false
				c.skipped = true
			}, h.Class("reveal-skip"), kit.Icon(kit.IconSkip)))),
		h.Div("stack reveal-after", h.On("animationend", func(app.Context, app.Event) { c.revealing = false }),
			h.When(r.Ballot != nil, func() h.Node { return game.ForViewer(r.Viewer, c.drawBallot(*r.Ballot)) }),
			h.When(r.Own != nil, func() h.Node {
				return h.Section("card own-result", kit.Icon(r.Own.Icon),
					h.Div("grow", h.H2("", r.Own.Title), h.P("", r.Own.Scores), h.P("hint", r.Own.Earnings)))
			}),
			h.If(r.Own == nil, kit.Text("center", r.Why)),
			h.If(r.Risk.Why != "", h.P("hint", r.Risk.Why+" ", kit.HouseRuling())),
			h.If(r.BackToTable, kit.Button("Back to the table", c.asks(table.Call{Seat: match.NoSeat}), kit.Icon(kit.IconLock))),
			h.Div("reveal-more",
				kit.Disclosure("Standings", h.If(r.Own != nil, kit.Text("hint", r.Why)),
					DrawStandings(r.Standings)),
				h.If(r.Reports != nil || r.Promises != nil, game.ForViewer(r.Viewer, kit.Disclosure("Notebook",
					h.If(r.Reports != nil, drawReports(r.Reports)),
					h.If(r.Promises != nil, h.H3("", "Promised, and done"), deals.DrawRows(r.Promises))))),
				h.If(r.Readers != nil, kit.Disclosure("Notebooks", h.P("hint", "Take a private look at yours."), h.Div("seat-choices", h.Range(len(r.Readers), func(i int) h.Node {
					return h.Button("chip", c.asks(table.Call{Seat: r.Readers[i].Seat}), kit.Hidden("Call "), drawPlayer(r.Readers[i]))
				})))))))
}

func (c *screen) drawBallot(b ballot) h.Node {
	return kit.Card(b.Title, h.P("", b.Text), h.If(b.Candidates != nil,
		h.Div("seat-choices", h.Range(len(b.Candidates), func(i int) h.Node {
			who := b.Candidates[i]
			return kit.Chip(b.Vote == who.Seat, c.sends(cycle.Vote{Target: who.Seat}), kit.Hidden("Vote for "), drawPlayer(who))
		})),
		kit.Button("Cast my vote", c.sends(match.Pass{}), kit.Primary, kit.Icon(kit.IconVote), h.Disabled(b.Vote == match.NoSeat))))
}

// DrawVerdict prints what [VerdictOf] returns.
func DrawVerdict(v verdict) h.Node {
	if v.Candidate.Seat == match.NoSeat {
		return h.Group(h.P("eyebrow", "Tied for last"), h.P("figure", kit.Count(v.Tied, "player", "players")))
	}
	return h.Group(h.P("eyebrow", "Elimination Candidate"), kit.Piece(int(v.Candidate.Seat), kit.Cross.Face()), kit.Name(v.Candidate.Name, h.Class("figure")))
}

// DrawStandings prints what [StandingsOf] returns.
func DrawStandings(rows []standingRow) h.Node {
	return part.List("ol", "standings", rows, 0, func(r standingRow) h.Node {
		return h.Li("", h.ClassIf(r.Me, "standings-own"), kit.Piece(int(r.Seat)),
			h.Div("grow",
				h.Div("row", kit.Name(r.Name, h.Class("label")), drawBadge(badgeLook{r.Temperament, kit.IconBot, kit.Neutral}),
					h.If(r.Me, kit.Badge(kit.Info, "You")),
					h.If(r.Candidate, kit.Badge(kit.Bad, "Candidate", kit.Icon(kit.IconSkull))),
					h.If(r.AtRisk, kit.Badge(kit.Warn, "At risk")),
					h.If(r.Tied, kit.Badge(kit.Bad, "Tied for last"))),
				h.P("hint", r.Against)),
			h.If(r.Token, h.Span("standings-token", "", h.Attr("title", "Token of Life"), kit.Icon(kit.IconToken), kit.Hidden("Token of Life"))),
			h.Span("hint", "", kit.Hidden("earns "), kit.Garnets(r.Earned)),
			h.Span("figure", kit.Number(r.Score), kit.Hidden(" points")))
	})
}
