package phone

import (
	"strconv"

	"mainmatch/app/games/dmer/words"
	"mainmatch/app/party/phones"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
)

func ask(p *phones.Phone) h.Node {
	own := p.Hand().(hand)
	tone, lies := words.LiesOwed(own.Set(p.Place().Settings.(dmer.Settings), own.Turn))
	setLine := kit.Text("set-line "+string(tone), lies)
	if picks := p.Picks(); len(picks) > 0 {
		return h.Group(askClaim(own, own.throw(dmer.Roller(picks[0]), p.Luck()), p.Pick), setLine)
	}
	return h.Group(askRoller(own, p.Pick), setLine)
}

func askRoller(own hand, pick func(int)) h.Node {
	return h.Group(
		h.H2("", "Throw a roller", kit.Landing("throw")),
		h.P("hint", "Your square is on the table's screen. First and last both lose."),
		h.Div("rollers", h.Range(int(dmer.RollerKinds), func(i int) h.Node {
			roller, shows := dmer.Roller(i), "back after this set"
			if own.Hand.Has(roller) {
				shows = words.FaceList(own.Pool(roller).List())
			}
			return h.Button("roller", func() { pick(i) }, h.Disabled(!own.Hand.Has(roller)), h.Data("roller", roller.String()),
				kit.Hidden("Throw the "), kit.Icon(kit.IconName(roller.String())), h.Strong("", roller.Name()), h.Span("roller-faces", shows))
		})))
}

func askClaim(own hand, thrown dmer.Shown, pick func(int)) h.Node {
	claims := own.Claims()
	return h.Group(
		h.Div("rolled", kit.Icon(kit.IconName(thrown.Roller.String()))),
		h.H2("", "You rolled "+words.Face(thrown.Face)+". Claim what?", kit.Landing("claim")),
		h.P("hint", "You walk what you claim, unless a lie is caught."),
		h.Div("claims", h.Range(len(claims), func(i int) h.Node {
			index := (i + 1) % len(claims) // Bust goes last
			claim, kind := claims[index], "a lie"
			if claim == thrown.Face {
				kind = "the truth"
			}
			return h.Button("claim", func() { pick(index) }, h.Data("claim", claim.Draw().String()),
				h.ClassIf(claim == thrown.Face, "is-true"), h.ClassIf(!anyShows(claim), "is-blatant"), kit.Hidden("Claim "+words.Face(claim)+", "+kind),
				h.Span("claim-face", "", h.AriaBool("hidden", true), h.Strong("", words.Face(claim))))
		})))
}

func anyShows(claim dmer.Face) bool {
	for roller := range dmer.RollerKinds {
		if roller.PlainFaces().Has(claim) {
			return true
		}
	}
	return false
}

func recap(p *phones.Phone) string {
	own, picks := p.Hand().(hand), p.Picks()
	thrown := own.throw(dmer.Roller(picks[0]), p.Luck())
	return "The " + thrown.Roller.Name() + " rolled " + words.Face(thrown.Face) + ", and you claim " + words.Face(own.Claims()[picks[1]]) + "."
}

func onward(p *phones.Phone) string {
	own := p.Hand().(hand)
	if own.Turn == own.lastTurn {
		return "That was the last turn"
	}
	return "Start turn " + strconv.Itoa(own.Turn+1)
}
