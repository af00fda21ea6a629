package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// stakesSheet shows what a challenge would win or cost, and makes it.
type stakesSheet struct{ Target match.Seat }

type stakes struct {
	Title string
	// Theirs is what becomes of the claimant, and Mine of a lone viewer.
	Theirs, Mine fates
	Challenge    button
	OffersLife   bool
	// Friends are those at the shared screen who may challenge.
	Friends []option
}

// fates says where someone ends if the claim is a lie, and if it is true.
type fates struct {
	Who           string
	IfLie, IfTrue tonedText
}

func (sh stakesSheet) stakes(s situation) stakes {
	v, name := s.view, s.name(sh.Target)
	target, move := &v.Racers[sh.Target], dmer.Challenge{Target: sh.Target}
	st := stakes{
		Title:  name + " says " + words.Face(target.Claim),
		Theirs: fates{name, penaltyFate(v, sh.Target), walkFate(v, v.Walk(sh.Target, target.Claim))},
	}
	if !s.Private() {
		st.Friends = challengers(s, move)
		return st
	}
	st.Mine = fates{"You", walkFate(v, v.Course()), penaltyFate(v, v.Seat)}
	if lying := v.Own.Turn.Lying(); lying && v.Challengers(v.Seat) != match.Nobody {
		st.Mine.IfLie = st.Mine.IfTrue
	} else if !lying && target.Challenging == v.Seat {
		st.Theirs.IfTrue = st.Theirs.IfLie
	}
	st.Challenge = button{"Challenge " + name, finish(move)}
	st.OffersLife = v.Me().Lives == 0 && v.Check(dmer.BuyLife{}) == nil
	return st
}

func challengers(s situation, move dmer.Challenge) (friends []option) {
	v := s.view
	for seat := range (s.Humans & v.Racing()).Without(move.Target).All() {
		o := option{Label: s.name(seat), Who: new(s.player(seat))}
		if other := v.Racers[seat].Challenging; other != match.NoSeat {
			o.Preview = "Has challenged " + s.name(other)
		} else {
			o.Preview = "If it is true: " + penaltyFate(v, seat).Text
			o.Does = ask(table.Openly{Seat: seat, Move: move})
		}
		friends = append(friends, o)
	}
	return friends
}

func penaltyFate(v *dmer.View, seat match.Seat) tonedText {
	if v.WouldBeFirst(v.Penalty(seat)) {
		return tonedText{kit.Bad, "jump to the finish: first place loses"}
	}
	return tonedText{kit.Bad, words.Penalty(v.Race, seat)}
}

func walkFate(v *dmer.View, trip dmer.Trip) tonedText {
	switch {
	case v.WouldBeFirst(trip):
		return tonedText{kit.Bad, "reach the finish: first place loses"}
	case !trip.Moves():
		return tonedText{kit.Neutral, "stay on " + words.Number(trip.End)}
	}
	return tonedText{kit.Neutral, "land " + words.Landing(v.Race, trip)}
}

func (sh stakesSheet) draw(c *screen) h.Node {
	st, v := sh.stakes(c.now), c.now.view
	row := func(f fates) h.Node {
		return h.Tr("", h.Th("", f.Who+" will", h.Attr("scope", "row")),
			h.Td(string(f.IfLie.Tone), h.Text(f.IfLie.Text)), h.Td(string(f.IfTrue.Tone), h.Text(f.IfTrue.Text)))
	}
	alone := st.Challenge.Label != ""
	return c.dialog(st.Title, drawEvidence(cardOf(c.now, sh.Target, &c.evidence(v)[sh.Target])),
		words.DrawPowerChips(words.ChipsOf(&v.Racers[sh.Target]), 0),
		h.Table("stakes", h.El("thead", "", h.Tr("", h.Td(""), h.Th("", "If it is a lie"), h.Th("", "If it is true"))),
			h.El("tbody", "", row(st.Theirs), h.If(alone, row(st.Mine)))),
		h.If(st.OffersLife, kit.Button("Buy a life first", c.does(action{Moves: []match.Move{dmer.BuyLife{}}, Opens: sh}), kit.Garnets(dmer.LifeCost))),
		h.If(alone, kit.Actions(kit.Button("Talk", c.does(open(racerSheet{sh.Target})), kit.Icon(kit.IconTalk)),
			kit.Button(st.Challenge.Label, c.does(st.Challenge.Does), kit.Primary, kit.Icon(kit.IconChallenge)))),
		h.If(!alone && st.Friends == nil, h.P("hint", "No other friend is still racing.")),
		h.If(st.Friends != nil, h.H3("", "Who challenges?")),
		h.Range(len(st.Friends), func(i int) h.Node { return c.drawOption(st.Friends[i]) }))
}
