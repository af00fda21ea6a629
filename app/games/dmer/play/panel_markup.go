package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/dmer"
)

func (c *screen) drawPanel(p panel, room panelRoom) h.Node {
	return h.Section("stack panel", h.Aria("label", "This turn"), h.ClassIf(p.Results != nil || p.Powers != nil, "card"),
		h.Div("panel-head",
			part.List("div", "rolled", p.Rolled, min(room.Claims, 1), drawRollerIcon),
			h.Div("panel-words",
				h.H2("panel-title", p.Title, kit.Landing(p.Focus), h.ClassIf(p.Rolled != nil, "rolled-title"), h.ClassIf(p.Results != nil, "result-title")),
				h.P("hint", "", h.Text(p.Lead), h.Strong("tone-bad toned", p.Alarm), h.Shown(p.Lead != ""))),
			kit.Button(p.Other.Label, c.does(p.Other.Does), h.Shown(p.Other.Label != "")),
			kit.Button(p.Next.Label, c.does(p.Next.Does), h.Shown(p.Next.Label != ""), kit.Primary)),
		h.When(p.Rescue != "", func() h.Node {
			return h.Div("rescue set-line tone-warn", h.Span("grow", p.Rescue), kit.Button("Buy one now", c.does(play(dmer.BuyLife{})), kit.Garnets(dmer.LifeCost)))
		}),
		part.List("div", "power-reference", p.Powers, room.Powers, drawOwnPower),
		part.List("div", "rollers", p.Rollers, room.Rollers, c.drawRollerKey),
		part.List("div", "claims", p.Claims, room.Claims, c.drawClaimKey),
		h.If(room.Claims > 0, kit.Text("set-line "+string(p.SetLine.Tone), p.SetLine.Text)),
		part.List("div", "power-rows", p.Ready, room.Orders, c.drawPowerRow),
		words.DrawLines(p.Lines, room.Lines),
		kit.Text("hint", p.Footnote),
		h.If(room.Looks, part.If(p.Looks != nil, p.Looks, c.drawLooks)),
		h.When(p.Results != nil, func() h.Node { return part.Of(*p.Results, c.drawResults) }))
}

func (c *screen) drawSceneControls(s sceneControls) h.Node {
	return h.Div("row scene-controls",
		kit.Chip(s.Fast, c.scene.toggleFast, h.Text("Fast")),
		kit.Button("Skip", c.scene.stop, kit.Icon(kit.IconSkip), h.Focus(s.Focus)))
}

func (c *screen) drawRollerKey(k rollerKey) h.Node {
	return h.Button("roller", c.does(k.Does), h.Disabled(!k.InHand), h.Data("roller", k.Roller.String()),
		kit.Hidden("Throw the "), rollerIcon(k.Roller), h.Strong("", k.Name), h.Span("roller-faces", k.Shows), drawDestination(k.Reach))
}

func (c *screen) drawClaimKey(k claimKey) h.Node {
	return h.Button("claim", c.does(k.Does), h.Attr("title", k.Label), h.Data("claim", k.Claim.Draw().String()),
		h.ClassIf(k.True, "is-true"), h.ClassIf(k.Blatant, "is-blatant"), kit.Hidden(k.Label),
		h.Span("claim-face", "", h.AriaBool("hidden", true), h.Strong("", words.Face(k.Claim)), drawDestination(k.Lands)))
}

func drawDestination(d tonedText) h.Node { return h.Span("destination "+string(d.Tone), d.Text) }

func (c *screen) drawPowerRow(r powerRow) h.Node {
	return h.Button("power-row", c.does(open(r.Opens)), h.Disabled(r.Opens == nil), words.PowerColour(r.Power), h.Data("power", r.Power.String()),
		h.Span("sr-only", "Use ", h.Shown(r.Opens != nil)), words.Emblem(r.Power), h.Span("", "", h.Strong("", r.Power.Name()+" "), h.Span("hint", r.Text)))
}

func drawOwnPower(p ownPower) h.Node {
	return h.Div("power-card", words.PowerColour(p.Power), words.PowerName(p.Power), h.P("power-text", p.Power.Text()),
		kit.Text("set-line "+string(p.Partner.Tone), p.Partner.Text))
}

func (c *screen) drawLooks(friends []look) h.Node {
	return kit.Disclosure("Take a private look",
		h.P("hint", "To check your hand, buy a life, give garnets or use a power."),
		h.Div("row", h.Range(len(friends), func(i int) h.Node {
			return h.Button("chip", nil, kit.FoldAnd(c.does(call(friends[i]))), kit.Hidden("Call "), drawPlayer(friends[i].player))
		})),
		h.Range(len(friends), func(i int) h.Node {
			return h.If(friends[i].Waived, kit.Button("Give "+kit.Isolate(friends[i].Name)+" second looks again", c.does(ask(table.Waive{Seat: friends[i].Seat, Keep: true})), kit.Quiet))
		}))
}

func rollerIcon(r dmer.Roller) h.Node { return kit.Icon(kit.IconName(r.String())) }

// drawRollerIcon wraps the icon, since a part of a drawing can't be hidden as an element can.
func drawRollerIcon(r dmer.Roller) h.Node { return h.Span("", "", rollerIcon(r)) }
