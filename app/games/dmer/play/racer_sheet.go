package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func (c *screen) meet(seat match.Seat) { c.do(open(racerSheet{seat})) }

// racerSheet shows what everyone knows of one player, and lets the viewer talk to them and give them garnets.
type racerSheet struct{ Seat match.Seat }

type profile struct {
	Name, Bot string
	Rollers   []ownedRoller
	Powers    []words.PowerChip
	// MostToGive is 0 if the viewer can give this player nothing.
	MostToGive int
	// Talk is nil unless it is a rival's sheet on a private screen.
	Talk *conversation
	// Stock is nil unless it is the viewer's own sheet.
	Stock *stock
}

func (sh racerSheet) profile(s situation) profile {
	v, r := s.view, &s.view.Racers[sh.Seat]
	p := profile{Name: s.name(sh.Seat), Rollers: ownedRollers(r), Powers: words.ChipsOf(r)}
	if bot := s.Bots[sh.Seat]; bot != "" {
		p.Bot = "Played by the " + bot + " bot."
	}
	if v.Turn > 0 && sh.Seat == v.Seat {
		p.Stock = new(stockOf(s))
	}
	if v.Own != nil && sh.Seat != v.Seat && v.Turn > 0 {
		p.Talk = new(conversationWith(s, sh.Seat))
	}
	if s.live() && v.Own != nil && v.Check(match.Give{Target: sh.Seat, Garnets: 1}) == nil {
		p.MostToGive = v.Own.Garnets
	}
	return p
}

func (sh racerSheet) draw(c *screen) h.Node {
	p := sh.profile(c.now)
	gift := func() int { return min(max(c.amount, 1), p.MostToGive) } // read late, since a tap on Give may also end the typing
	mood := kit.Calm
	if p.Talk != nil {
		mood = p.Talk.Mood
	}
	return c.dialog(p.Name, h.Div("row facing", kit.Piece(int(sh.Seat), mood.Face()), h.P("hint grow", p.Bot)),
		h.When(p.Talk != nil, func() h.Node { return c.drawConversation(*p.Talk, sh) }),
		h.When(p.Stock != nil, func() h.Node { return c.drawStock(*p.Stock) }),
		drawEvidence(cardOf(c.now, sh.Seat, &c.evidence(c.now.view)[sh.Seat])), drawRollers(p.Rollers),
		h.Range(len(p.Powers), func(i int) h.Node {
			return words.PowerCard(p.Powers[i].Power, h.If(p.Powers[i].Silenced, kit.Badge(kit.Bad, "Silenced")))
		}),
		h.If(p.MostToGive > 0, h.Div("row", kit.LiveStepper("garnets to give", gift(), 1, p.MostToGive, func(n int) { c.amount = n }),
			kit.Button("Give "+words.Garnets(gift()), func() { c.do(play(match.Give{Target: sh.Seat, Garnets: gift()})) }, kit.Icon(kit.IconGift)))))
}

type ownedRoller struct {
	Roller      dmer.Roller
	Name, Shows string
	// Changed says that a power has changed its faces or its copies.
	Changed bool
}

func ownedRollers(r *dmer.Racer) (all []ownedRoller) {
	for roller := range dmer.RollerKinds {
		shows := words.FaceList(r.Faces[roller].List())
		if !r.Owned.Has(roller) {
			shows = "removed"
		}
		all = append(all, ownedRoller{roller, RollerCount(roller, r.Owned), shows, r.Faces[roller] != roller.PlainFaces() || r.Owned[roller] != 1})
	}
	return all
}

func drawRollers(all []ownedRoller) h.Node {
	return h.Ul("rollers", h.Range(len(all), func(i int) h.Node {
		r := all[i]
		return h.Li("roller", h.ClassIf(r.Changed, "is-edited"), rollerIcon(r.Roller), h.Strong("", r.Name),
			h.Span("roller-faces", r.Shows), h.If(r.Changed, h.Span("claim-tag", "changed")))
	}))
}
