package setup

import (
	"slices"

	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

func (f *form) profiles() (profiles []match.Profile) {
	for _, p := range f.named() {
		profiles = append(profiles, match.Profile{Name: p.Name, Portrait: p.Portrait})
	}
	return profiles
}

// portraitDialog offers the portraits that nobody at the table has.
func (f *form) portraitDialog() h.Node {
	seat, taken := *f.picking, f.profiles()
	pick := func(portrait string) func() { return func() { f.seats[seat].Portrait, f.picking = portrait, nil } }
	return kit.Dialog("Pick a portrait", pick(f.seats[seat].Portrait),
		h.Div("row portraits", h.Range(len(cast.All), func(i int) h.Node {
			portrait := cast.Portrait(match.Profile{Name: cast.All[i].Name})
			free := !slices.ContainsFunc(taken, func(p match.Profile) bool { return cast.Portrait(p) == portrait })
			return h.If(free, portraitButton(seat, cast.All[i], pick(portrait)))
		})),
		kit.Button("No portrait", pick("")))
}

func portraitButton(seat int, character cast.Character, pick func(), nodes ...h.Node) h.Node {
	portrait := cast.Portrait(match.Profile{Name: character.Name})
	return h.Button("btn btn-quiet btn-icon", pick, h.Aria("label", character.Name+"'s portrait"), h.Group(nodes...),
		kit.Piece(seat, h.Attr("style", `--initial:"";--face:url("./cast/`+portrait+`.svg")`)))
}
