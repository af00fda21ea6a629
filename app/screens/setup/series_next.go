package setup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/host/series"
	"mainmatch/app/live"
	"mainmatch/app/screens/saves"
	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

type seriesScreen struct {
	app.Compo
	match *match.Match
	// played is the game of that match, and parts that of the next.
	played    series.Game
	parts     *game.Setup
	plan      live.Plan
	fitted    int // the table size that the plan is for
	leaving   match.Group
	newcomers []match.Player
	hosted    bool
	title     string
	problem   error
}

func (s *seriesScreen) choose(parts *game.Setup) {
	s.parts, s.fitted, s.problem = parts, parts.Rules.UsualSeats, nil
	s.plan = parts.Plan(match.OriginalTable, s.fitted)
}

func (s *seriesScreen) size() int {
	return len(s.match.Setup().Seats) - s.leaving.Len() + len(s.newcomers)
}

// fittedPlan returns the plan for the table as it now stands.
func (s *seriesScreen) fittedPlan() live.Plan {
	if s.size() == s.fitted || s.parts.Resize == nil {
		return s.plan
	}
	return s.parts.Resize(s.plan, s.size())
}

func (s *seriesScreen) nextCard() h.Node {
	all, size := games.All(), s.size()
	titles := prose.Each(all, func(home *game.Home) string { return home.Rules.Title })
	misfit := s.parts.Rules.CheckSeats(size)
	problem := cmp.Or(misfit, s.problem)
	return kit.Card("Next match",
		kit.Segmented("Game", titles, slices.Index(all, games.Find(s.parts.Rules.ID)), func(i int) { s.choose(all[i].Setup) }),
		h.H3("", kit.Count(size, "player", "players")),
		h.P("hint", "The Death Match is played elsewhere. Switch off whoever it sent home, and anyone else who leaves."),
		s.stayers(), s.arrivals(), s.absentees(),
		kit.Button("Add a newcomer", func() { s.newcomers = append(s.newcomers, match.Player{Garnets: s.parts.Rules.Garnets}) },
			kit.Icon(kit.IconPlus), h.Disabled(size >= match.MaxSeats)),
		h.When(misfit == nil, func() h.Node {
			return part.Keyed(s.parts.Rules.ID, kit.Disclosure("Rules", s.parts.Settings(s.fittedPlan(), size, func(changed live.Plan) { s.plan, s.fitted = changed, size })))
		}),
		kit.Toggle("Host it over chat", s.hosted, func(on bool) { s.hosted = on }),
		kit.TextField("Title, if you want one", s.title, func(text string) { s.title = text }, h.Int("maxlength", match.MaxTitleLength)),
		h.When(problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(problem.Error())) }),
		kit.Button("Start the next match", s.start, kit.Primary, kit.Big, kit.Icon(kit.IconPlay), h.Disabled(misfit != nil)))
}

func (s *seriesScreen) stayers() h.Node {
	seats, public := s.match.Setup().Seats, s.match.View(match.NoSeat)
	return h.Div("series-stayers", h.Range(len(seats), func(i int) h.Node {
		seat := match.Seat(i)
		return kit.Toggle(kit.Isolate(seats[i].Name)+" stays", !s.leaving.Has(seat), func(bool) { s.leaving, s.problem = s.leaving^match.GroupOf(seat), nil },
			h.If(s.played.Lost(public, seat), kit.Badge(kit.Bad, "Lost")))
	}))
}

func (s *seriesScreen) arrivals() h.Node {
	return h.Div("stack", h.Range(len(s.newcomers), func(i int) h.Node {
		p, label := &s.newcomers[i], "newcomer "+strconv.Itoa(i+1)
		returns := series.KeepsGarnetsOf(s.played.Standings(s.match), p.Name)
		return h.Div("row series-newcomer",
			kit.TextInput(p.Name, func(text string) { p.Name, s.problem = text, nil },
				h.Attrs("aria-label", "Name of "+label, "placeholder", "Name"), h.Int("maxlength", match.MaxNameLength), h.Focus(label)),
			game.WhoPlays("Who plays "+label, p.Bot, func(bot string) { p.Bot = bot }),
			h.Span("hint", "returns with their garnets", h.Shown(returns)),
			h.Div("row", h.Shown(!returns), kit.Icon(kit.IconGarnet), kit.Stepper("Garnets of "+label, p.Garnets, 0, match.MaxGarnets, func(n int) { p.Garnets = n })),
			kit.IconButton(kit.IconClose, "Remove "+label, func() { s.newcomers, s.problem = slices.Delete(s.newcomers, i, i+1), nil }))
	}))
}

// absentees offers those who left after an earlier match.
func (s *seriesScreen) absentees() h.Node {
	away := slices.DeleteFunc(s.played.Standings(s.match).Members, func(m match.Member) bool {
		return m.Seat != match.NoSeat || slices.ContainsFunc(s.newcomers, func(p match.Player) bool { return strings.EqualFold(p.Name, m.Name) })
	})
	return h.Div("row", h.Shown(len(away) > 0), h.Range(len(away), func(i int) h.Node {
		returning := match.Player{Name: away[i].Name, Garnets: s.parts.Rules.Garnets}
		if away[i].Away != nil {
			returning.Bot = away[i].Away.Bot
		}
		return kit.Button("Bring back "+kit.Isolate(returning.Name), func() { s.newcomers = append(s.newcomers, returning) },
			kit.Quiet, h.Disabled(s.size() >= match.MaxSeats))
	}))
}

func (s *seriesScreen) start() {
	seats, carried, err := s.played.Next(s.match, s.leaving, s.newcomers)
	if s.problem = err; err != nil {
		return
	}
	meta := match.Meta{Title: strings.TrimSpace(s.title), Series: carried, Clock: s.match.Clock}
	if s.hosted {
		meta.Mode = match.Host
		meta.Clock = 0
		meta.Desk = series.NextDesk(s.match, s.leaving)
	}
	next, err := cast.NewMatch(s.fittedPlan(), seats, meta)
	if s.problem = err; err == nil {
		saves.Start(next)
	}
}
