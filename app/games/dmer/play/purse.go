package play

import (
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// purse is the viewer's own garnets, lives and rollers.
type purse struct {
	Seat           match.Seat
	Lives, Garnets int
	// OffersLife says that the button is there, and CanBuy that it would work.
	OffersLife, CanBuy bool
	Racing             bool
	Hand               []dmer.Roller
	HandInWords        string
	Balls, Lies        string
	Powers             []words.PowerChip
	// RidesDiffer says that a power changes how elevators run for the viewer, and OwnRides that the board shows them so.
	RidesDiffer, OwnRides bool
}

func purseOf(s situation, plainRides bool) purse {
	v, own, me := s.view, s.view.Own, s.view.Me()
	return purse{
		Seat: v.Seat, Lives: int(me.Lives), Garnets: own.Garnets, OffersLife: s.live() && me.Racing(), CanBuy: v.Check(dmer.BuyLife{}) == nil,
		Racing: me.Racing(), Hand: own.Hand.List(), HandInWords: words.RollerList(own.Hand.List()),
		Balls: "Lotto balls left: " + words.FaceList(own.Pool(me, dmer.Lotto).List()), Lies: "Lies this set: " + words.Number(own.Lies),
		Powers: words.ChipsOf(me), RidesDiffer: !slices.Equal(v.Elevators(v.Seat), v.Elevators(match.NoSeat)), OwnRides: !plainRides,
	}
}

func (c *screen) drawPurse(p purse) h.Node {
	return h.Section("card purse", h.Aria("label", "Yours"),
		h.Div("row", kit.Piece(int(p.Seat)), kit.Lives(p.Lives, dmer.MaxLives), kit.Garnets(p.Garnets)),
		kit.Button("Buy a life", c.does(play(dmer.BuyLife{})), h.Shown(p.OffersLife), h.AriaBool("disabled", !p.CanBuy), kit.Garnets(dmer.LifeCost)),
		h.If(p.Garnets < 0, h.P("hint purse-stock", "In debt: you can buy no lives, and it comes out of your prize.")),
		h.P("hint purse-stock", "", h.Shown(p.Racing),
			h.Span("", "Hand ", part.List("span", "", p.Hand, int(dmer.RollerKinds), drawRollerIcon),
				kit.Hidden(p.HandInWords), h.If(len(p.Hand) == 0, h.Text("empty"))),
			h.Span("", p.Balls), h.Span("", p.Lies)),
		h.Button("purse-powers", c.does(open(racerSheet{p.Seat})), h.Shown(p.Powers != nil), kit.Hidden("Your powers: "), words.DrawPowerChips(p.Powers, 0)),
		h.If(p.RidesDiffer, kit.Toggle("Show elevators as they run for me", p.OwnRides, func(on bool) { c.plainRides = !on })))
}
