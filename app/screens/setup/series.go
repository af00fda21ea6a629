package setup

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/host/series"
	"mainmatch/app/screens/saves"
	"mainmatch/app/store"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// SeriesScreen shows the series of the saved match with an id. It shows nothing that is secret, so it needs no cover.
func SeriesScreen(id string) h.Node {
	return saves.Open(id, func(content store.Content) h.Node {
		if content.Match == nil {
			return h.El("main", "page stack", kit.PageHeader("Series", "#/"), kit.Notice(kit.Info, "A read-only record holds no series."))
		}
		home := games.Find(content.Match.Game().ID)
		s := &seriesScreen{match: content.Match, played: home.Play.Series, hosted: content.Match.Mode == match.Host}
		s.choose(home.Setup)
		return s
	})
}

func (s *seriesScreen) Render() app.UI {
	standings, over := s.played.Standings(s.match), s.match.Phase() == match.Over
	return h.El("main", "page series stack", game.Faces(s.match.View(match.NoSeat).Common().Players),
		kit.PageHeader("Series", saves.Href("match", s.match.ID)),
		h.Div("series-columns",
			h.Div("stack", standingsCard(standings, over), h.If(len(standings.Episodes) > 0, episodes(standings))),
			h.When(over && (s.match.Series == nil || s.match.Series.Season == ""), s.nextCard)))
}

func standingsCard(standings match.Series, over bool) h.Node {
	members := series.Ranked(standings.Members)
	note := "A secret balance is carried over unseen; Earned counts only what was published."
	if !over {
		note = "As they stood when this match began. " + note
	}
	return kit.Card("Standings",
		h.Table("data-table series-table",
			h.El("thead", "", h.Tr("", h.Th("", "Player"), h.Th("", "Garnets"), h.Th("", "Earned"), h.Th("", "Holds"))),
			h.El("tbody", "", h.Range(len(members), func(i int) h.Node { return memberRow(members[i]) }))),
		h.P("hint", note))
}

func memberRow(m match.Member) h.Node {
	held := func(n int, icon kit.IconName, one, many string) h.Node {
		return h.If(n > 0, h.Span("amount", "", h.Attr("title", many), kit.Icon(icon), h.Text(strconv.Itoa(n)), kit.Hidden(" "+kit.Noun(n, one, many))))
	}
	who := h.Group(kit.Name(m.Name), h.P("hint", "Left after match "+strconv.Itoa(m.Left)))
	if m.Seat != match.NoSeat {
		who = kit.Player(int(m.Seat), m.Name)
	}
	balance := h.Span("muted", "Secret")
	if m.Garnets != nil {
		balance = kit.Garnets(*m.Garnets)
	}
	return h.Tr("", h.Td("", who), h.Td("", balance), h.Td("", h.Text(kit.Signed(m.Earned))),
		h.Td("", h.Div("row", held(m.Tokens, kit.IconToken, "Token of Life", "Tokens of Life"),
			held(m.Opals, kit.IconOpal, "opal", "opals"), held(m.ClearOpals, kit.IconClearOpal, "clear opal", "clear opals"))))
}

func episodes(standings match.Series) h.Node {
	return kit.Card("Matches", h.Ol("stack", h.Range(len(standings.Episodes), func(i int) h.Node {
		e := standings.Episodes[i]
		title := e.Game
		if game := rules.Find(e.Game); game != nil {
			title = game.Title
		}
		var left []string
		for _, m := range standings.Members {
			if m.Left == i+1 {
				left = append(left, m.Name)
			}
		}
		return h.Li("", h.P("label", strconv.Itoa(i+1)+". "+kit.Isolate(cmp.Or(e.Title, title))),
			h.P("hint", "To the Death Match: "+prose.Join(e.Losers, kit.Isolate)+"."), h.If(left != nil, h.P("hint", "Left: "+prose.Join(left, kit.Isolate)+".")))
	})))
}
