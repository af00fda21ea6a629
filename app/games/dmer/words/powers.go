package words

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/dmer"
)

func colourOf(p dmer.Power) string {
	if p.Purple() {
		return "purple"
	}
	return "orange"
}

// PowerColour gives an element its power's colour.
func PowerColour(p dmer.Power) h.Node { return h.Class("power-" + colourOf(p)) }

// PowerChip names one of a player's powers.
type PowerChip struct {
	Power    dmer.Power
	Silenced bool
}

// ChipsOf lists a racer's powers.
func ChipsOf(r *dmer.Racer) (chips []PowerChip) {
	for p := range r.Powers.All() {
		chips = append(chips, PowerChip{p, r.Silenced.Has(p)})
	}
	return chips
}

// DrawPowerChips draws them, with elements for room of them.
func DrawPowerChips(chips []PowerChip, room int) h.Node {
	return part.List("span", "power-chips", chips, room, func(chip PowerChip) h.Node {
		if chip.Silenced {
			return h.Span("power-chip silenced", chip.Power.Name()+" (silenced)", PowerColour(chip.Power), emblemMask(chip.Power))
		}
		return h.Span("power-chip", chip.Power.Name(), PowerColour(chip.Power), emblemMask(chip.Power))
	})
}

// PowerName draws a power's name in its colour.
func PowerName(p dmer.Power, nodes ...h.Node) h.Node {
	return h.Span("power-name", "", Emblem(p), h.Strong("", p.Name()),
		h.Span("power-kind", "can be silenced", h.Shown(p.Purple())), h.Group(nodes...))
}

// PowerCard shows a power with all its text, and says which of it is whose.
func PowerCard(p dmer.Power, nodes ...h.Node) h.Node {
	return h.Div("power-card", PowerColour(p), PowerName(p, nodes...), powerWords(p))
}

func powerWords(p dmer.Power) h.Node {
	return h.Group(h.P("", p.Text()+" ", kit.Reported()), h.P("hint", p.FinePrint()+" ", kit.HouseRuling()))
}

// PowerReference is a searchable list of all powers, in the engine's own words.
func PowerReference() h.Node { return &reference{} }

type reference struct {
	app.Compo
	query string
}

func (r *reference) Render() app.UI {
	found := slices.DeleteFunc(dmer.AllPowers.List(), func(p dmer.Power) bool {
		text := strings.ToLower(strings.Join([]string{p.Name(), p.Text(), p.FinePrint(), colourOf(p)}, " "))
		return slices.ContainsFunc(strings.Fields(strings.ToLower(r.query)), func(word string) bool { return !strings.Contains(text, word) })
	})
	return h.Div("stack",
		kit.TextField("Search the powers", r.query, func(text string) { r.query = text }, h.Attr("placeholder", "elevator, life, Coin…")),
		h.P("hint", kit.Count(len(found), "power", "powers")+". Purple ones can be silenced; the rest are orange.", h.Role("status")),
		h.Div("power-reference", h.Range(len(found), func(i int) h.Node {
			p := found[i]
			return h.Div("power-card", PowerColour(p), PowerName(p, h.Span("power-where", "column "+Number(p.Column()+1))), powerWords(p),
				kit.LinkButton("Try this power", "#/try/"+dmer.Game.ID+"/"+p.String(), h.Aria("label", "Try this power: "+p.Name()), kit.Quiet, kit.Icon(kit.IconPlay)))
		})))
}
