package play

import (
	"slices"

	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// purse is the one line that holds the viewer's lives and garnets. It opens the rest of what is theirs.
type purse struct {
	Seat           match.Seat
	Lives, Garnets int
	// OffersLife says that the button is there, and CanBuy that it would work.
	OffersLife, CanBuy bool
}

func purseOf(s situation) purse {
	v, me := s.view, s.view.Me()
	return purse{Seat: v.Seat, Lives: int(me.Lives), Garnets: v.Own.Garnets, OffersLife: s.live() && me.Racing(), CanBuy: v.Check(dmer.BuyLife{}) == nil}
}

func (c *screen) drawPurse(p purse) h.Node {
	return h.Div("purse",
		h.Button("btn", c.does(open(racerSheet{p.Seat})), h.Aria("haspopup", "dialog"), kit.Hidden("Yours: "), kit.Lives(p.Lives, dmer.MaxLives), kit.Garnets(p.Garnets)),
		kit.Button("Buy a life", c.does(play(dmer.BuyLife{})), kit.Quiet, h.Shown(p.OffersLife), h.AriaBool("disabled", !p.CanBuy), kit.Garnets(dmer.LifeCost)))
}

// stock is what only the viewer knows of their own race.
type stock struct {
	Facts []string
	// Idle says why each power that takes an order can't be used now.
	Idle []powerRow
	// RidesDiffer says that a power changes how elevators run for the viewer.
	RidesDiffer bool
}

func stockOf(s situation) stock {
	v, own := s.view, s.view.Own
	st := stock{Idle: panelOf(s).Idle, RidesDiffer: !slices.Equal(v.Elevators(v.Seat), v.Elevators(match.NoSeat))}
	if v.Me().Racing() {
		hand := "empty"
		if own.Hand.Len() > 0 {
			hand = words.RollerList(own.Hand.List())
		}
		st.Facts = []string{"Hand: " + hand, "Lotto balls left: " + words.FaceList(own.Pool(v.Me(), dmer.Lotto).List()), "Lies this set: " + words.Number(own.Lies)}
	}
	if own.Garnets < 0 {
		st.Facts = append(st.Facts, "In debt: you can buy no lives, and it comes out of your prize.")
	}
	return st
}

func (c *screen) drawStock(st stock) h.Node {
	return h.Div("stack", h.Ul("", h.Range(len(st.Facts), func(i int) h.Node { return h.Li("", h.Text(st.Facts[i])) })),
		h.Range(len(st.Idle), func(i int) h.Node { return c.drawPowerRow(st.Idle[i]) }),
		h.If(st.RidesDiffer, kit.Toggle("Show elevators as they run for me", !c.plainRides, func(on bool) { c.plainRides = !on })))
}
