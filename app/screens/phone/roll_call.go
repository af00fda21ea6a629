package phone

import (
	"slices"
	"strconv"

	"mainmatch/app/games"
	"mainmatch/app/party/codes"
	"mainmatch/app/party/phones"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// caller is one friend on the table's list. Those whose code is in stay on it, so that no name moves.
type caller struct {
	Seat          match.Seat
	Name, Note    string
	In, OutOfStep bool
	// News is the number to type into their phone, or 0.
	News codes.Number
}

func (t *Table) callers() (callers []caller) {
	basics, awaited := t.now.View.Common(), t.awaited()
	for seat := range (t.ring.OnPhones() & basics.Deciding).All() {
		c := caller{Seat: seat, Name: basics.Name(seat), In: !awaited.Has(seat)}
		if !c.In {
			c.OutOfStep = t.ring.Standing(seat) == phones.OutOfStep
			c.News = t.ring.News(seat)
			c.Note = games.Phones(basics.Game).Note(t.now.View, seat)
		}
		callers = append(callers, c)
	}
	return callers
}

// Draw lists who is still to give a code, on the shared screen. The keypad waits while a cover names someone.
func (t *Table) Draw() h.Node {
	if t.now.Private() || t.awaited() == match.Nobody {
		return h.Text("")
	}
	callers, listening := t.callers(), t.Listening()
	hasNews := slices.ContainsFunc(callers, func(c caller) bool { return c.News != 0 })
	tone, advice := t.advice(hasNews, slices.ContainsFunc(callers, func(c caller) bool { return c.OutOfStep }))
	overheard := games.Find(t.match.Game().ID).Phone.Overheard
	return h.Section("card roll-call", h.Aria("label", "Codes"), h.Shown(listening || hasNews),
		h.Ul("callers", h.Range(len(callers), func(i int) h.Node { return t.drawCaller(callers[i]) })),
		h.Div("roll-call-entry",
			drawAdvice(tone, advice),
			h.If(listening, kit.Keypad("Code", t.typed, t.enter, h.Focus(strconv.Itoa(t.match.Stage()))))),
		h.When(overheard != nil, func() h.Node { return overheard(t.now.View) }),
		h.When(t.helped != match.NoSeat, t.drawHelp))
}

// advice says what came of the last code, or else what to do.
func (t *Table) advice(hasNews, outOfStep bool) (kit.Tone, string) {
	switch {
	case t.answer != "" && t.refused:
		return kit.Bad, t.answer
	case t.answer != "":
		return kit.Good, t.answer
	case outOfStep:
		return kit.Warn, "Out of step? Tap your name for a new link."
	case hasNews && t.ring.Step() == 1:
		return kit.Neutral, "Tap “New match” on your phone, and type your number there."
	case hasNews:
		return kit.Neutral, "Type your number into your phone, move there, then say its code."
	}
	return kit.Neutral, "Move on your phone, then say its code."
}

func (t *Table) drawCaller(c caller) h.Node {
	var status h.Node
	switch {
	case c.In:
		status = kit.Badge(kit.Good, "In", kit.Icon(kit.IconCheck))
	case c.OutOfStep:
		status = kit.Badge(kit.Warn, "Out of step", kit.Icon(kit.IconLink))
	case c.News != 0:
		status = h.Strong("caller-news", c.News.String())
	default:
		status = h.Span("hint", c.Note)
	}
	return h.Li("", h.Button("caller", func() { t.helped = c.Seat }, h.Disabled(c.In), h.Int("data-seat", int(c.Seat)),
		kit.Piece(int(c.Seat)), h.Span("caller-words", "", kit.Name(c.Name), status)))
}

// drawHelp offers a friend every way on when their phone can't give a code.
func (t *Table) drawHelp() h.Node {
	seat, name := t.helped, t.name(t.helped)
	dismiss := func() { t.helped = match.NoSeat }
	outOfStep := t.ring.Standing(seat) == phones.OutOfStep
	return kit.Dialog(name+"'s phone", dismiss,
		h.If(outOfStep, h.P("", "The match has gone on without this phone. A new link puts it right.")),
		kit.Button("Scan a new link", func() {
			dismiss()
			t.invited = &invitation{seat: seat}
		}, h.If(outOfStep, kit.Primary), kit.Icon(kit.IconLink)),
		kit.Button("Make this move here", func() {
			dismiss()
			_ = t.frame.Ask(table.Call{Seat: seat}) // it is never refused
		}, kit.Icon(kit.IconEye)),
		kit.Button("Play here from now on", func() { t.useTable(seat, true) }, kit.Icon(kit.IconScreen)))
}
