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
	return h.Section("card stack panel", h.Aria("label", "This turn"), h.ClassIf(p.Scene != nil, "scene"),
		h.Div("panel-head",
			part.List("div", "rolled", p.Rolled, min(room.Claims, 1), drawRollerIcon),
			h.H2("panel-title", "", h.Text(p.Title), h.Span("hint", p.Aside), kit.Landing(p.Focus),
				h.ClassIf(p.Rolled != nil, "rolled-title"), h.ClassIf(p.Results != nil, "result-title")),
			part.Maybe(p.Scene, c.drawSceneControls)),
		part.List("div", "stack", p.Showdowns, room.Showdowns, drawShowdown),
		h.P("hint", "", h.Text(p.Lead), h.Strong("tone-bad toned", p.Alarm), h.Shown(p.Lead != "")),
		h.When(p.Rescue != "", func() h.Node {
			return kit.Notice(kit.Warn, p.Rescue, kit.Button("Buy one now", c.does(play(dmer.BuyLife{})), kit.Garnets(dmer.LifeCost)))
		}),
		part.List("div", "power-reference", p.Powers, room.Powers, drawOwnPower),
		part.List("div", "rollers", p.Rollers, room.Rollers, c.drawRollerKey),
		part.List("div", "claims", p.Claims, room.Claims, c.drawClaimKey),
		h.If(room.Claims > 0, kit.Text("set-line "+string(p.SetLine.Tone), p.SetLine.Text)),
		part.List("div", "power-rows", p.Ready, room.Orders, c.drawPowerRow),
		words.DrawLines(p.Lines, room.Lines),
		part.List("ul", "claim-tiles", p.Tiles, room.Tiles, c.drawClaimTile),
		kit.Button(p.Other.Label, c.does(p.Other.Does), h.Shown(p.Other.Label != "")),
		kit.Button(p.Next.Label, c.does(p.Next.Does), h.Shown(p.Next.Label != ""), kit.Primary, h.Class("panel-next"), h.ClassIf(len(p.Tiles)%3 == 1, "panel-next-narrow")),
		kit.Text("hint", p.Footnote),
		part.List("div", "power-rows", p.Idle, room.Orders, c.drawPowerRow),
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
		kit.Hidden("Throw the "), rollerIcon(k.Roller), h.Strong("", k.Name), h.Span("roller-faces", k.Shows))
}

func (c *screen) drawClaimKey(k claimKey) h.Node {
	return h.Button("claim", c.does(k.Does), h.Attr("title", k.Label), h.Data("claim", k.Claim.Draw().String()),
		h.ClassIf(k.True, "is-true"), h.ClassIf(k.Blatant, "is-blatant"), kit.Hidden(k.Label),
		h.Span("claim-face", "", h.AriaBool("hidden", true), h.Strong("", words.Face(k.Claim)), drawDestination(k.Lands)))
}

func drawDestination(d tonedText) h.Node { return h.Span("destination "+string(d.Tone), d.Text) }

func (c *screen) drawClaimTile(t claimTile) h.Node {
	return h.Li("", h.Button("claim-tile", c.does(t.Does), h.Disabled(!t.Open), h.Int("data-seat", int(t.Seat)), kit.Hidden(t.Label),
		h.Span("claim-tile-body", "", h.AriaBool("hidden", true),
			h.Span("claim-tile-who", "", h.Int("data-lives", t.Lives), kit.Piece(int(t.Seat)), kit.Name(t.Name)),
			h.Span("claim-tile-claim", "", h.Strong("says", t.Claim, h.Shown(t.Claim != "")), drawDestination(t.Lands)),
			h.Span("claim-tag", t.Pledge, h.Shown(t.Pledge != "")),
			h.Span("doubters", "", h.Shown(t.Doubters != nil), h.ClassIf(len(t.Doubters) > 4, "overlapping"), kit.Icon(kit.IconChallenge),
				h.Range(len(t.Doubters), func(i int) h.Node { return kit.Piece(int(t.Doubters[i])) })))))
}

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
