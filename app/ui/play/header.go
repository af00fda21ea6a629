package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

func (l *live) header(screen table.Screen) h.Node {
	title := l.match.Title
	if title == "" {
		title = l.front.Rules.Title
	}
	basics := screen.View.Common()
	covers := screen.Private() && !screen.Solo()
	heading := kit.Name(title)
	if covers {
		heading = kit.Player(int(basics.Seat), basics.Name(basics.Seat), kit.Icon(kit.IconLock), kit.Hidden(", private screen"))
	}
	return h.Header("match-header",
		h.A("btn btn-quiet btn-icon", "#/", h.Attrs("aria-label", "Home", "title", "Home"), kit.Icon(kit.IconBack)),
		h.H1("", "", heading),
		h.When(l.match.Clock > 0 && basics.Phase != match.Over && !screen.Busy, func() h.Node {
			return h.Keyed(strconv.Itoa(basics.Stage), newClock(l.match.ID, basics.Stage, l.match.Clock, controls{l}.Close))
		}),
		&tools{Undo: screen.CanUndo, Hide: covers, Hint: l.offersHint(screen), live: l})
}

// tools are the header's buttons, which few moves change.
type tools struct {
	app.Compo
	Undo, Hide, Hint bool
	live             *live
}

func (t *tools) Render() app.UI {
	l := t.live
	return h.Div("match-tools",
		h.If(t.Undo, kit.IconButton(kit.IconUndo, "Undo my last step", func() { _ = controls{l}.Undo() })),
		h.If(t.Hide, kit.IconButton(kit.IconEyeOff, "Hide my screen", l.cover)),
		h.If(t.Hint, kit.IconButton(kit.IconHint, "Hint", func() { l.sheet = hintSheet })),
		kit.IconButton(kit.IconMenu, "Menu", func() { l.sheet = menuSheet }))
}
