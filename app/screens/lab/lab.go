// Package lab is the balance lab: bots play a set-up many times, and charts say how fair it is.
package lab

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/live"
	"mainmatch/app/screens/setup"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/bots"
	"mainmatch/rules/prose"
)

var lengths = []int{100, 500, 1000, 2000, 5000, 10000, 20000, 50000}

// Screen returns the lab, open at the game with an id or else at the first.
func Screen(id string) h.Node {
	picked := slices.IndexFunc(benches(), func(b *bench) bool { return b.parts.Rules.ID == id })
	return &lab{memory: remembered(), benches: benches(), picked: max(picked, 0)}
}

var remembered = sync.OnceValue(func() *memory { return new(recall(device.Notes)) })

// benches outlast a visit to the lab, so that results are still there after a look at the rules.
var benches = sync.OnceValue(func() (all []*bench) {
	for _, home := range games.All() {
		b := newBench(home.Setup, remembered())
		b.recall(device.Notes)
		all = append(all, b)
	}
	return all
})

type lab struct {
	app.Compo
	ctx app.Context
	// benches has one item per game, so that looking at another loses nothing.
	benches []*bench
	picked  int
	*memory

	problem error
	notice  func() h.Node
	sheet   func() h.Node
}

func (l *lab) bench() *bench { return l.benches[l.picked] }

// save stores the lab's choices and the bench that is shown. It follows every change to either.
func (l *lab) save() {
	l.remember(device.Notes)
	l.bench().remember(device.Notes)
}

func (l *lab) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	l.ctx = ctx
}

func (l *lab) OnDismount() {
	for _, b := range l.benches {
		b.run.cancel()
	}
}

func (l *lab) Render() app.UI {
	b := l.bench()
	titles := prose.Each(l.benches, func(other *bench) string { return other.parts.Rules.Title })
	return h.El("main", "page lab stack",
		kit.PageHeader("Balance lab", "#/"),
		h.P("muted", "Is a set-up fair? Let bots play it thousands of times before people spend weeks on it."),
		kit.Segmented("Game", titles, l.picked, func(i int) {
			l.picked = i
			l.problem = nil
			l.notice = nil
		}),
		part.Keyed(b.parts.Rules.ID, h.Div("stack", &editors{lab: l},
			h.When(l.problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(l.problem.Error())) }),
			h.Div("dock", kit.Button("Run "+strconv.Itoa(l.Matches)+" matches", l.start, kit.Primary, kit.Big, kit.Icon(kit.IconFlask))))),
		h.When(b.run != nil, func() h.Node {
			played, _ := b.run.progress()
			return part.Keyed(b.run.key, &results{Played: played, Running: b.run.running(), run: b.run})
		}))
}

// editors is a component of its own, so that only its own controls redraw it, and a run's reports do not.
type editors struct {
	app.Compo
	lab *lab
}

func (e *editors) Render() app.UI {
	l, b := e.lab, e.lab.bench()
	return h.Div("stack",
		h.Div("columns lab-setup",
			kit.Card("Bots", l.lineupEditor(),
				kit.Setting("Matches", kit.Select("Matches", prose.Each(lengths, strconv.Itoa), slices.Index(lengths, l.Matches), func(i int) {
					l.Matches = lengths[i]
					l.save()
				})),
				kit.Setting("Seed", kit.TextInput(l.Seed, func(text string) {
					l.Seed = text
					l.save()
				}, h.Class("lab-seed"), h.Attrs("aria-label", "Seed", "inputmode", "numeric")),
					h.P("hint", "The same seed gives the same figures."))),
			h.Range(len(b.sides), l.sideCard)),
		l.presetsCard(),
		h.When(l.sheet != nil, l.sheet))
}

func (l *lab) lineupEditor() h.Node {
	b := l.bench()
	rules := b.parts.Rules
	names := bots.Names(b.parts.Rules)
	seats := b.seats()
	return h.Group(
		h.P("hint", kit.Count(seats, "seat", "seats")+", of "+strconv.Itoa(rules.MinSeats)+" to "+strconv.Itoa(rules.MaxSeats)+". Experts think for much longer. "+
			"Bots other than the three levels are yardsticks, which never adapt: Random makes any legal move, and the rest follow one fixed habit."),
		h.Div("lab-bots", h.Range(len(names), func(i int) h.Node {
			others := seats - b.seated[i]
			return kit.Setting(strings.TrimSuffix(kit.Sentence(names[i]), "."), kit.Stepper(names[i]+" bots", b.seated[i],
				max(rules.MinSeats-others, 0), rules.MaxSeats-others, func(n int) {
					b.seat(i, n)
					l.save()
				}))
		})))
}

func (l *lab) sideCard(i int) h.Node {
	b := l.bench()
	s, compared := b.sides[i], len(b.sides) > 1
	return h.Section("card stack lab-side-"+strconv.Itoa(i), h.Aria("label", "Settings "+kit.Letter(i)),
		h.H2("card-title", "Settings ", h.If(compared, chart.Tag(i)), h.If(s.name != "", kit.Name(s.name, h.Class("hint")))),
		b.parts.Settings(s.plan, b.seats(), func(edited live.Plan) {
			b.edit(s, edited)
			l.save()
		}),
		h.Div("row",
			kit.Button("Save as a preset", func() { l.askName(s) }, kit.Icon(kit.IconDownload)),
			kit.Button("Play", func() { setup.Play(b.presetOf(s, "")) }, h.Aria("label", "Play these settings"), kit.Icon(kit.IconPlay)),
			h.If(!compared, kit.Button("Compare with others", func() {
				b.sides = append(b.sides, new(*s))
				l.save()
			}, kit.Icon(kit.IconPlus))),
			h.If(i > 0, kit.Button("Stop comparing", func() {
				b.sides = b.sides[:1]
				l.save()
			}, kit.Quiet, kit.Icon(kit.IconClose)))))
}
