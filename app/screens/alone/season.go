package alone

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/live"
	"mainmatch/app/screens/saves"
	"mainmatch/app/screens/setup"
	"mainmatch/app/solo"
	"mainmatch/app/solo/season"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Season shows the season of the episode with an id or, without one, the latest season.
func Season(id string) h.Node {
	if id == "" {
		return &seasonScreen{episode: saves.Progress.Season(), level: 1}
	}
	return saves.Open(id, func(content store.Content) h.Node {
		if content.Match == nil || !season.Is(content.Match) || saves.Progress.StandingOf(content.Match) != solo.Counts {
			return &seasonScreen{episode: saves.Progress.Season(), level: 1}
		}
		return &seasonScreen{episode: content.Match, level: 1}
	})
}

type seasonScreen struct {
	app.Compo
	// episode is nil before the first season.
	episode   *match.Match
	level     int
	problem   error
	exporting bool
}

func (s *seasonScreen) Render() app.UI {
	m, place := s.episode, 0
	if m != nil && m.Phase() == match.Over {
		place = saves.Progress.Show.Place(m, m.Setup().Humans().First())
	}
	return h.El("main", "page page-narrow stack", kit.PageHeader("Season", "#/"),
		h.When(s.problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(s.problem.Error())) }),
		h.When(m != nil, func() h.Node { return s.standing(place) }),
		h.If(m == nil || place > 0, s.starter()),
		h.If(m != nil, saves.FragileNotice()),
		&saves.RoomNotice{Percent: saves.PercentUsed()},
		kit.Disclosure("Who leaves, and what counts",
			h.P("", "The two who did worst in an episode are at risk. Whoever holds more Tokens of Life stays, and spends one. Otherwise the richer stays: "+
				"a clear opal counts as "+game.Garnets(season.ClearOpalWorth)+", and an opal as "+strconv.Itoa(season.OpalWorth)+". The final is a race of three, and the middle wins."),
			h.P("", "If several tie for next lowest in Prisoner's Cycle, the first of them along the ring from the Candidate is at risk."),
			h.P("hint", "The designers name a Death Match without describing it, so this is ours. ", kit.HouseRuling())),
		h.If(m != nil && place == 0, kit.Disclosure("Start another season", s.starter())))
}

func (s *seasonScreen) starter() h.Node {
	return kit.Card("A new season",
		h.P("", "Eight players, six episodes of about ten minutes, and one leaves after each. Garnets, tokens and opals carry over, and the cast remembers what you did."),
		h.P("muted", "The two who do worst in an episode are at risk, and a Token of Life or the fuller purse saves one. Outlast the other seven to win."),
		kit.Segmented("Level of the cast", []string{"Easy", "Normal", "Expert"}, s.level, func(i int) { s.level = i }),
		kit.Button("Start the season", func() {
			s.start(saves.Progress.Show.First(setup.Me(), []string{bots.Easy, bots.Normal, bots.Expert}[s.level], live.NewRand()))
		}, kit.Primary, kit.Big, kit.Icon(kit.IconPlay)))
}

func (s *seasonScreen) start(m *match.Match, err error) {
	s.problem = err
	if err != nil {
		return
	}
	if _, taken := device.Library.Text(m.ID); taken { // by an import of this season, as somebody else played it on
		m.ID = store.NewID()
	}
	saves.Start(m)
}

func (s *seasonScreen) standing(place int) h.Node {
	m := s.episode
	parts, number := games.Find(m.Game().ID).Solo, season.Number(m)
	standings, over := parts.Series.Standings(m), m.Phase() == match.Over
	title, verdict, ruling := "Episode "+strconv.Itoa(number)+" is under way", "", season.Ruling{Leaves: match.NoSeat, Stays: match.NoSeat}
	next := kit.LinkButton("Continue the episode", saves.Href("match", m.ID), kit.Primary, kit.Big, kit.Icon(kit.IconPlay))
	if over {
		ruling = saves.Progress.Show.Rule(m)
		title, verdict, standings.Episodes[number-1].Story = "You go through", ruling.Why, saves.Progress.Show.Story(m)
		next = s.nextButton(place)
	}
	if place == 1 {
		title = "You win the season!"
	} else if place > 1 {
		title = "You finish " + kit.Ordinal(place) + " of " + strconv.Itoa(len(standings.Members))
	}
	me := m.Setup().Humans().First()
	return h.Div("stack", game.Faces(m.View(match.NoSeat).Common().Players),
		h.Section("felt stack", h.H2("", title), kit.Text("", verdict),
			h.Ul("roster", h.Range(len(standings.Members), func(i int) h.Node {
				member := standings.Members[i]
				if member.Seat == me {
					member.Garnets = new(parts.Series.Balance(m.View(me)))
				}
				if ruling.SpendsToken && member.Seat == ruling.Stays {
					member.Tokens--
				}
				return drawMember(member, over && member.Seat == ruling.Leaves)
			})),
			next),
		h.If(len(standings.Episodes) > 0, kit.Card("The story so far", h.Ol("stack", h.Range(len(standings.Episodes), func(i int) h.Node {
			return h.Li("", h.P("label", "Episode "+strconv.Itoa(i+1)+": "+saves.Progress.Show.GameOf(i+1).Rules.Title), h.P("muted", standings.Episodes[i].Story))
		})))),
		h.P("hint", "To go on with it on another device, import a backup there."),
		h.Div("row", saves.BackUpButton(), kit.Button("Export the season", func() { s.exporting = true }, kit.Quiet, kit.Icon(kit.IconDownload))),
		h.When(s.exporting, func() h.Node { return device.ExportDialog(m, me, func() { s.exporting = false }) }))
}

func (s *seasonScreen) nextButton(place int) h.Node {
	if place > 0 {
		return nil
	}
	number := season.Number(s.episode) + 1
	label := "Play episode " + strconv.Itoa(number) + ": " + saves.Progress.Show.GameOf(number).Rules.Title
	if id, begun := saves.Progress.Episode(s.episode.Series.Season, number); begun {
		return kit.LinkButton("Go on to episode "+strconv.Itoa(number), saves.Href("match", id), kit.Primary, kit.Big)
	}
	return kit.Button(label, func() { s.start(saves.Progress.Show.Next(s.episode, live.NewRand())) }, kit.Primary, kit.Big, kit.Icon(kit.IconPlay))
}

func drawMember(m match.Member, leaves bool) h.Node {
	if m.Seat == match.NoSeat {
		return h.Li("gone", kit.Name(m.Name), h.Span("hint", "left in episode "+strconv.Itoa(m.Left)))
	}
	mood := kit.Calm
	if leaves {
		mood = kit.Cross
	}
	held := func(n int, icon kit.IconName, one, many string) h.Node {
		return h.If(n > 0, h.Span("amount", "", kit.Icon(icon), h.Span("", strconv.Itoa(n), h.AriaBool("hidden", true)), kit.Hidden(kit.Count(n, one, many))))
	}
	return h.Li("", kit.Piece(int(m.Seat), mood.Face()), kit.Name(m.Name), h.If(leaves, kit.Badge(kit.Bad, "Leaves")),
		h.Span("row", "", h.When(m.Garnets != nil, func() h.Node { return kit.Garnets(*m.Garnets) }),
			held(m.Tokens, kit.IconToken, "token", "tokens"), held(m.Opals, kit.IconOpal, "opal", "opals"), held(m.ClearOpals, kit.IconClearOpal, "clear opal", "clear opals")))
}
