package home

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// Matches returns the page of saved matches, backups and imports.
func Matches(string) h.Node { return &matches{} }

type matches struct {
	app.Compo
	watcher     watcher
	percentUsed int
}

func (s *matches) OnInit() { reread() }

func (s *matches) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.watcher.watch(ctx, func() { inTurn(ctx, func() { s.percentUsed = saves.PercentUsed() }) })
}

func (s *matches) OnDismount() { s.watcher.stop() }

func (s *matches) Render() app.UI {
	return h.El("main", "page page-narrow stack",
		kit.PageHeader("Your matches", "#/"),
		&saves.RoomNotice{Percent: s.percentUsed},
		kit.Card("", &saves.List{Items: device.Library.List(), Percent: s.percentUsed}, &importer{shown: true}),
		linkCard("#/results", kit.IconChart, "My solo results", "How you have fared, and mistakes to practise."))
}
