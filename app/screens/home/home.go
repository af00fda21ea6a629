// Package home is the front page: the games, the match to go on with, the saved list and import.
package home

import (
	"slices"
	"strconv"

	"mainmatch/rules/match"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/screens/alone"
	"mainmatch/app/screens/saves"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// Screen returns the home screen.
func Screen(string) h.Node { return &home{} }

type home struct {
	app.Compo
	stops   []browser.Stop
	summary summary
	// listed says that the list, which is below the fold, has had its turn to be drawn.
	listed bool
}

func (s *home) OnInit() {
	device.Library.Retry()
	device.Library.Reread()
}

func (s *home) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	refresh := func() { s.summary.refresh(ctx) }
	s.stops = []browser.Stop{
		browser.Storage{}.OnChange(func(string) {
			ctx.Dispatch(func(app.Context) {
				s.OnInit()
				refresh()
			})
		}),
		device.Library.Watch(refresh),
		device.OnNewDay(ctx, refresh),
	}
	inTurn(ctx, func() { s.listed = true }, refresh)
	packLooseSaves(ctx, false, refresh)
}

func (s *home) OnDismount() {
	for _, stop := range s.stops {
		stop()
	}
}

// resumable leaves out another player's episode or daily match, which would pass for the player's own.
func resumable(stub store.Stub) bool {
	if stub.Over {
		return false
	}
	item := device.Library.Item(stub.ID)
	foreign := item.Owner == store.Guest && item.Kind != match.KindFree
	return item.Damage == nil && !item.Over && !item.Record && !foreign && !saves.Progress.DayIsDone(item.Entry)
}

func (s *home) Render() app.UI {
	homes, items := games.All(), device.Library.List()
	latest := slices.IndexFunc(items, resumable)
	underWay, percent := s.summary.nextEpisode, s.summary.percentUsed
	return h.El("main", "page home stack",
		h.Header("home-masthead",
			h.El("img", "", h.Attrs("src", "icons/icon.svg", "role", "presentation")),
			h.Div("", h.H1("", "Main Match"),
				h.P("muted", "Two games of trust and bluff. Play against bots, or with friends around one screen."))),
		&saves.RoomNotice{Percent: percent},
		h.When(latest >= 0, func() h.Node { return resume(device.Library.Item(items[latest].ID).Entry) }),
		h.When(underWay != "", func() h.Node { return resumeCard("#/season", "Your season", underWay) }),
		h.Div("home-games", h.Range(len(homes), func(i int) h.Node { return gameCard(homes[i]) })),
		returnLinks(s.summary),
		hostLinks(homes),
		studyLinks(),
		kit.Card("Your matches", h.When(s.listed, func() h.Node { return &saves.List{Items: items, Percent: percent} }), &importer{}),
		h.Footer("hint center", h.Text("Everything stays in this browser: no account, no server. After one visit it works offline.")),
	)
}

func resume(latest store.Entry) h.Node {
	return resumeCard(saves.ItemHref(latest), saves.Title(latest), saves.Details(latest))
}

func resumeCard(href, title, details string) h.Node {
	return h.A("home-resume card", href,
		h.Div("grow", h.P("eyebrow", "Continue"), h.H2("", "", kit.Name(title)), h.P("hint", details)),
		h.Span("btn btn-primary btn-icon", "", kit.Icon(kit.IconPlay)))
}

func gameCard(offered *game.Home) h.Node {
	rules := offered.Rules
	// Each card has the same controls, so their names say which game they are for.
	named := func(label string) h.Node { return h.Aria("label", label+": "+rules.Title) }
	button := func(label, route string, nodes ...h.Node) h.Node {
		return kit.LinkButton(label, "#/"+route+"/"+rules.ID, named(label), h.Group(nodes...))
	}
	return h.Section("home-game felt", h.Data("game", rules.ID),
		kit.GameArt(rules.ID),
		h.Div("home-game-words",
			h.H2("", rules.Title),
			h.P("eyebrow", "by "+rules.Designer),
			h.P("home-pitch", offered.Setup.Pitch)),
		h.Div("home-game-actions",
			kit.Button("Play solo", func() { alone.Play(offered.Solo) }, named("Play solo"), kit.Primary, kit.Icon(kit.IconPlay)),
			button("Play with friends", "party", kit.Icon(kit.IconPeople)),
			h.Div("home-game-more",
				button("Pick the bots", "solo", kit.Quiet, kit.Icon(kit.IconBot)),
				button("Learn to play", "learn", kit.Quiet, kit.Icon(kit.IconLearn)),
				button("Rules", "rules", kit.Quiet, kit.Icon(kit.IconBook)))))
}

func hostLinks(homes []*game.Home) h.Node {
	return h.Section("card row spread",
		h.Div("", h.H2("", "Host over chat"), h.P("hint", "Paste what players send on Discord, and copy out what each may be told.")),
		h.Div("row", h.Range(len(homes), func(i int) h.Node {
			return kit.LinkButton("Host "+homes[i].Rules.Title, "#/host/"+homes[i].Rules.ID, kit.Icon(kit.IconTalk))
		})))
}

func linkCard(href string, icon kit.IconName, title, pitch string) h.Node {
	return h.A("card home-study", href, kit.Icon(icon), h.Div("grow", h.H2("", title), h.P("hint", pitch)), kit.Icon(kit.IconNext))
}

func returnLinks(s summary) h.Node {
	pitch := "Today it is " + games.Solo().Daily(device.Today()).Rules.Title + ", the same for everyone."
	if s.doneToday {
		pitch = "Done for today."
	} else if s.deletedToday {
		pitch = "You deleted today's attempt, so another is practice."
	}
	if s.streak > 0 {
		pitch += " Streak: " + strconv.Itoa(s.streak) + "."
	}
	return h.Div("columns", linkCard("#/daily", kit.IconClock, "Daily match", pitch),
		linkCard("#/season", kit.IconToken, "Season", "Six episodes against a cast that remembers. One leaves after each."))
}

func studyLinks() h.Node {
	return h.Div("columns",
		linkCard("#/results", kit.IconChart, "My solo results", "How you have fared against each level of bot."),
		linkCard("#/lab", kit.IconFlask, "Balance lab", "Is a set-up fair? Let bots play it thousands of times."))
}
