package setup

import (
	"slices"

	"mainmatch/app/games/dmer/words"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/live"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/prose"
)

// handoutEditor picks powers for one seat at a time, and lists all that are picked.
type handoutEditor struct {
	app.Compo
	Plan   live.Plan
	Names  []string
	Change func(live.Plan)

	seat    int
	refusal string
}

func editHandout(plan live.Plan, names []string, change func(live.Plan)) h.Node {
	s, _ := splitPlan(plan)
	return h.If(s.Powers, kit.Disclosure("Hand out powers", &handoutEditor{Plan: plan, Names: names, Change: change}))
}

func (e *handoutEditor) Render() app.UI {
	s, _ := splitPlan(e.Plan)
	given, seat := handoutOf(e.Plan), min(e.seat, len(e.Names)-1)
	return h.Div("stack",
		h.P("hint", "Practise a real line-up. Chosen powers are free and the rest are dealt, so there is no draft."),
		kit.Setting("Player", kit.Select("Player to hand powers", e.Names, seat, func(i int) { e.seat, e.refusal = i, "" })),
		h.Range(s.PowersEach, func(column int) h.Node {
			label, powers := "Column "+words.Number(column+1), append([]dmer.Power{dmer.NoPower}, dmer.Column(column).List()...)
			names := prose.Each(powers, dmer.Power.Name)
			names[0] = "Dealt"
			return kit.Setting(label, kit.Select(label+" power", names, slices.Index(powers, given[column][seat]), func(i int) {
				if holder := given.give(seat, column, powers[i]); holder >= 0 {
					e.refusal = kit.Isolate(e.Names[holder]) + " has " + names[i] + " already, and there is only one."
					return
				}
				e.refusal = ""
				e.Change(given.join(s, true))
			}))
		}),
		h.If(e.refusal != "", kit.Notice(kit.Bad, e.refusal)),
		h.Range(len(e.Names), func(i int) h.Node {
			held := dmer.PowersOf(given[0][i], given[1][i], given[2][i])
			return h.If(held != 0, h.P("", kit.Isolate(e.Names[i])+": "+prose.Join(held.List(), dmer.Power.Name)))
		}))
}
