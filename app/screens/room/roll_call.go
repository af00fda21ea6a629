package room

import (
	"slices"

	"mainmatch/app/party"
	"mainmatch/app/party/codes"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// SignLook is how a sign is drawn and said.
type SignLook struct {
	Name string
	Icon kit.IconName
}

// SignLooks holds each sign's.
var SignLooks = [codes.Signs]SignLook{
	{"Book", kit.IconBook}, {"Clock", kit.IconClock}, {"Eye", kit.IconEye}, {"Flag", kit.IconFlag},
	{"Gift", kit.IconGift}, {"House", kit.IconHome}, {"Lock", kit.IconLock}, {"Skull", kit.IconSkull},
}

// Sign draws the one that phones need now, if any.
func Sign(call party.RollCall) h.Node {
	if !call.Signed || call.Sign < 0 || call.Sign >= codes.Signs {
		return h.Text("")
	}
	look := SignLooks[call.Sign]
	return h.P("turn-sign", "", kit.Hidden("This turn's sign: "), kit.Icon(look.Icon), h.Strong("", look.Name))
}

// CallerStatus draws what stands beside a friend's name.
func CallerStatus(c party.Caller) h.Node {
	switch {
	case c.In:
		return kit.Badge(kit.Good, "In", kit.Icon(kit.IconCheck))
	case c.OutOfStep:
		return kit.Badge(kit.Warn, "Out of step", kit.Icon(kit.IconLink))
	}
	return h.Group(
		h.If(c.News != 0, h.Strong("caller-news", c.News.String())),
		h.If(c.Note != "", h.Span("hint", c.Note)),
		h.If(c.Later, h.Span("hint", "Say your code later")))
}

// ThrewHere tells everyone who has left their phone in mid-turn, since only they can hold that friend to one throw.
func ThrewHere(basics *match.Basics, call party.RollCall) h.Node {
	names := prose.Each(call.ThrewHere.Seats(), func(seat match.Seat) string { return kit.Isolate(basics.Name(seat)) })
	if len(names) == 0 || basics.Phase == match.Over {
		return h.Text("")
	}
	return h.P("hint center threw-here", prose.List(names, "and")+" threw at the table. That is fair unless the phone had thrown another roller.")
}

// drawAwaited names those whose phones are still to give a code, for a second screen.
func drawAwaited(basics *match.Basics, call party.RollCall) h.Node {
	awaited := slices.DeleteFunc(slices.Clone(call.Callers), func(c party.Caller) bool { return c.In })
	label := "Codes to come:"
	if slices.ContainsFunc(awaited, func(c party.Caller) bool { return c.News != 0 }) {
		label = "Type into your phone:"
	}
	return h.Div("row awaited", Sign(call), h.Span("muted", label), h.Range(len(awaited), func(i int) h.Node {
		seat := awaited[i].Seat
		return h.Div("awaited-friend", kit.Player(int(seat), basics.Name(seat)), CallerStatus(awaited[i]))
	}))
}
