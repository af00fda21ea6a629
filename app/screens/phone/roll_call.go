package phone

import (
	"slices"
	"strconv"

	"mainmatch/app/games"
	"mainmatch/app/party"
	"mainmatch/app/party/phones"
	"mainmatch/app/screens/room"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// RollCall returns what the shared screens say of the phones. Those whose code is in stay on it, so that no name moves.
func (t *Table) RollCall() (call party.RollCall) {
	if t.ring == nil {
		return call
	}
	call.ThrewHere = t.ring.ThrewHere()
	basics, awaited := t.now.View.Common(), t.awaited()
	if awaited == match.Nobody {
		return call
	}
	call.Sign, call.Signed = t.ring.Sign()
	public, called := t.match.View(match.NoSeat), t.ring.Called(awaited)
	for seat := range (t.ring.OnPhones() & basics.Deciding).All() {
		c := party.Caller{Seat: seat, In: !awaited.Has(seat)}
		if !c.In {
			standing := t.ring.Standing(seat)
			c.OutOfStep = standing == phones.OutOfStep
			c.Later = standing == phones.InStep && !called.Has(seat)
			c.News = t.ring.News(seat)
			c.Note = games.Phones(basics.Game).Note(public, seat)
		}
		call.Callers = append(call.Callers, c)
	}
	return call
}

// Draw lists who is still to give a code, on the shared screen. The keypad waits while a cover names someone.
func (t *Table) Draw() h.Node {
	if t.now.Private() {
		return h.Text("")
	}
	call := t.RollCall()
	return h.Div("roll-call-part",
		h.When(len(call.Callers) > 0, func() h.Node { return t.drawCallers(call) }),
		room.ThrewHere(t.now.View.Common(), call))
}

func (t *Table) drawCallers(call party.RollCall) h.Node {
	overheard := games.Find(t.match.Game().ID).Phone.Overheard
	return h.Section("card roll-call", h.Aria("label", "Codes"),
		h.Ul("callers", h.Range(len(call.Callers), func(i int) h.Node { return t.drawCaller(call.Callers[i]) })),
		h.Div("roll-call-entry",
			h.Div("roll-call-advice", room.Sign(call), drawAdvice(t.advice(call))),
			h.If(t.Listening(), kit.Keypad("Code", t.typed, t.enter, h.Focus(strconv.Itoa(t.match.Stage()))))),
		h.When(overheard != nil, func() h.Node { return overheard(t.now.View) }),
		h.When(t.helped != match.NoSeat, func() h.Node { return t.drawHelp(call.Signed) }))
}

// advice says what came of the last code, or else what to do.
func (t *Table) advice(call party.RollCall) (kit.Tone, string) {
	hasNews := slices.ContainsFunc(call.Callers, func(c party.Caller) bool { return c.News != 0 })
	switch {
	case t.answer != "" && t.refused:
		return kit.Bad, t.answer
	case t.answer != "":
		return kit.Good, t.answer
	case slices.ContainsFunc(call.Callers, func(c party.Caller) bool { return c.OutOfStep }):
		return kit.Warn, "Out of step? Tap your name for a new link."
	case hasNews && t.ring.Step() == 1:
		return kit.Neutral, "Type your number into your phone, under “New match”."
	case hasNews:
		return kit.Neutral, "Type your number into your phone, move there, then say its code."
	case !t.Listening():
		return kit.Neutral, "Move on your phone now. Say its code when the keys are back."
	}
	return kit.Neutral, "Move on your phone and say its code. Need a new link? Tap your name."
}

func (t *Table) drawCaller(c party.Caller) h.Node {
	return h.Li("", h.Button("caller", func() { t.helped = c.Seat }, h.Disabled(c.In), h.Int("data-seat", int(c.Seat)),
		kit.Piece(int(c.Seat)), h.Span("caller-words", "", kit.Name(t.now.View.Common().Name(c.Seat)), room.CallerStatus(c))))
}

// drawHelp offers a friend every way on when their phone can't give a code.
func (t *Table) drawHelp(throws bool) h.Node {
	seat, name := t.helped, t.name(t.helped)
	dismiss := func() { t.helped = match.NoSeat }
	outOfStep := t.ring.Standing(seat) == phones.OutOfStep
	return kit.Dialog(name+"'s phone", dismiss,
		h.If(outOfStep, h.P("", "The match has gone on without this phone. A new link puts it right.")),
		kit.Button("Scan a new link", func() {
			dismiss()
			t.invited = &invitation{seat: seat}
		}, h.If(outOfStep, kit.Primary), kit.Icon(kit.IconLink)),
		h.If(throws, h.P("hint", "Thrown on the phone already? Then throw the same roller here, for the same roll. Everyone is told that you threw here.")),
		kit.Button("Make this move here", func() {
			dismiss()
			_ = t.frame.Ask(table.Call{Seat: seat}) // it is never refused
		}, kit.Icon(kit.IconEye)),
		kit.Button("Play here from now on", func() { t.useTable(seat, true) }, kit.Icon(kit.IconScreen)))
}
