package play

import (
	"cmp"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
)

// heading names the match, or among friends whose private screen this is.
type heading struct {
	Text   string
	Holder match.Seat
}

// tools says which of the header's buttons are offered.
type tools struct{ Undo, Hide, Hint bool }

func (l *frame) header() h.Node {
	now, basics := l.now, l.now.View.Common()
	title := heading{cmp.Or(l.match.Title, l.parts.Rules.Title), match.NoSeat}
	if now.Private() && !now.Solo() {
		title = heading{basics.Name(basics.Seat), basics.Seat}
	}
	return h.Header("match-header",
		kit.HomeLink(),
		part.Of(title, drawHeading),
		l.clock(),
		part.Of(tools{Undo: now.CanUndo, Hide: title.Holder != match.NoSeat, Hint: l.offersHint()}, l.drawTools))
}

func drawHeading(title heading) h.Node {
	if title.Holder == match.NoSeat {
		return h.H1("", "", kit.Name(title.Text))
	}
	return h.H1("", "", kit.Player(int(title.Holder), title.Text, kit.Icon(kit.IconLock), kit.Hidden(", private screen")))
}

func (l *frame) drawTools(t tools) h.Node {
	return h.Div("match-tools",
		kit.IconButton(kit.IconUndo, "Undo my last step", func() { l.refusal = l.table.Undo() }, h.Shown(t.Undo)),
		kit.IconButton(kit.IconEyeOff, "Hide my screen", func() { l.table.Cover() }, h.Shown(t.Hide)),
		kit.IconButton(kit.IconHint, "Hint", func() { l.sheet = hintSheet }, h.Shown(t.Hint)),
		kit.IconButton(kit.IconMenu, "Menu", func() { l.sheet = menuSheet }))
}
