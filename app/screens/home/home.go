// Package home is the front page, and the pages one tap behind it: the saved matches, the rules, and the ways to hosting and the lab.
package home

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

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
	watcher watcher
	summary summary
}

func (s *home) OnInit() { reread() }

func (s *home) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.watcher.watch(ctx, func() { s.summary.refresh(ctx) })
}

func (s *home) OnDismount() { s.watcher.stop() }

func (s *home) Render() app.UI {
	homes, items := games.All(), device.Library.List()
	returning := len(items) > 0 || s.summary.streak > 0
	_, seated := device.Notes.Get(store.PhoneKey)
	var lead errand
	if returning {
		lead = nextErrand(items, s.summary)
	}
	return h.El("main", "page home stack", h.ClassIf(returning, "is-returning"),
		h.Header("home-masthead",
			h.El("img", "", h.Attrs("src", "icons/icon.svg", "role", "presentation")),
			h.Div("", h.H1("", "Main Match"),
				h.If(!returning, h.P("muted", "Two games of trust and bluff. Play against bots, or with friends in one room.")))),
		&saves.RoomNotice{Percent: s.summary.percentUsed},
		h.When(device.Library.AnyUnsaved(), unsavedNotice),
		h.When(returning, lead.lead),
		h.Div("home-games", h.Range(len(homes), func(i int) h.Node { return gameCard(homes[i]) })),
		h.Div("columns", dailyErrand(s.summary).unless(lead, kit.IconClock), seasonErrand(s.summary).unless(lead, kit.IconToken)),
		h.Nav("home-more", h.Aria("label", "More"),
			h.If(seated, kit.LinkButton("Your seat at a party", "#/phone", kit.Quiet)),
			kit.LinkButton("Your matches and files", "#/matches", kit.Quiet),
			kit.LinkButton("Rules, hosting and the lab", "#/more", kit.Quiet)),
		&importer{},
		h.Footer("hint center", h.Text("Everything stays in this browser: no account, no server. After one visit it works offline.")),
	)
}

func gameCard(offered *game.Home) h.Node {
	rules := offered.Rules
	return h.Section("home-game felt", h.Data("game", rules.ID),
		kit.GameArt(rules.ID),
		h.Div("home-game-words",
			h.H2("", rules.Title),
			h.P("eyebrow", "by "+rules.Designer),
			h.P("home-pitch", offered.Setup.Pitch)),
		h.Div("home-game-actions",
			kit.Button("Play solo", func() { alone.Play(offered.Solo) }, namedFor(offered, "Play solo"), kit.Primary, kit.Icon(kit.IconPlay)),
			gameLink(offered, "Play with friends", "party", kit.IconPeople)))
}

func unsavedNotice() h.Node {
	return kit.Notice(kit.Bad, "Not saved: the browser has not stored all of your play, and closing this page would lose it.", saves.BackUpButton())
}
