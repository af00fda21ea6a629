package host

import (
	"slices"
	"strings"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/games/dmer/host/chat"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// deskForm takes all that one player can send in a phase. The engine says what is on offer.
type deskForm struct {
	s    game.DeskScreen
	view *dmer.View
	// groups are in the order in which their moves are made.
	groups []*deskFormGroup
	// results holds the typed result of each draw of the chosen throw or reroll, counting the faces from 1.
	results [3]int
}

// deskFormGroup is some moves of which one may be picked.
type deskFormGroup struct {
	label string
	moves []match.Move
	// picked counts from 1, and garnets is the amount of a bid or a gift.
	picked, garnets int
}

func enterOrders(s game.DeskScreen, seat match.Seat) {
	f := &deskForm{s: s, view: s.Match().View(seat).(*dmer.View)}
	for _, move := range f.view.Options() {
		f.offer(move)
	}
	if !f.view.Own.Turn.Acted() && len(f.view.Throws()) > 0 {
		for _, face := range f.view.Claimable(seat) {
			f.offer(dmer.Claim{Value: face})
		}
	}
	// A throw comes after what changes the hand, and a claim after the throw.
	last := []string{"Throw", "Claim", "Gift"}
	slices.SortStableFunc(f.groups, func(a, b *deskFormGroup) int { return slices.Index(last, a.label) - slices.Index(last, b.label) })
	s.Open(f.draw)
}

func (f *deskForm) offer(move match.Move) {
	label, least := words.Capital(strings.ReplaceAll(move.Do(), "_", " ")), 0
	switch m := move.(type) {
	case match.Give:
		label = "Gift"
		least = 1
	case dmer.Order:
		label = m.Uses().Name()
	case dmer.Choose:
		label = m.Power.Name()
		if form, _ := f.view.Me().Form(m.Power); form.PerRoller {
			label += " on the " + m.Rollers[0].Name()
		}
	}
	i := slices.IndexFunc(f.groups, func(g *deskFormGroup) bool { return g.label == label })
	if i < 0 {
		i = len(f.groups)
		f.groups = append(f.groups, &deskFormGroup{label: label, garnets: least})
	}
	f.groups[i].moves = append(f.groups[i].moves, move)
}

// move returns the picked move with its amount, or nil.
func (g *deskFormGroup) move() match.Move {
	if g.picked == 0 {
		return nil
	}
	switch m := g.moves[g.picked-1].(type) {
	case match.Give:
		return match.Give{Target: m.Target, Garnets: g.garnets}
	case dmer.Bid:
		return dmer.Bid{Power: m.Power, Garnets: g.garnets}
	default:
		return m
	}
}

// pools returns the faces that each draw of a move can show.
func (f *deskForm) pools(move match.Move) (pools []dmer.Faces) {
	switch m := move.(type) {
	case dmer.Throw:
		for _, r := range chat.Drawn(m) {
			pools = append(pools, f.view.Own.Pool(f.view.Me(), r))
		}
	case dmer.UseInsurance:
		pools = append(pools, f.view.Own.RerollPool(f.view.Me()))
	}
	return pools
}

func (f *deskForm) draw() h.Node {
	s, v := f.s, f.view
	var idle []string
	for p := range v.Me().Powers.All() {
		if _, err := v.Orders(p); err != nil && v.Turn > 0 {
			idle = append(idle, p.Name()+" can't be used now: "+err.Error()+".")
		}
	}
	var usual, others []h.Node
	for _, g := range f.groups {
		if g.label == "Throw" || g.label == "Claim" {
			usual = append(usual, f.field(g))
		} else {
			others = append(others, f.field(g))
		}
	}
	pass := match.Entry{Seat: v.Seat, Move: match.Pass{}}
	return s.Dialog("Enter a submission", h.Group(
		h.Div("row", s.Player(v.Seat), kit.Garnets(v.Own.Garnets)),
		h.Group(usual...), h.Group(others...),
		h.Range(len(idle), func(i int) h.Node { return h.P("hint", idle[i]) }),
		s.SentAt()),
		h.If(s.Desk().Status(v.Seat).Missing, kit.Button("They pass", func() { s.Enter("the pass", pass) })),
		kit.Button("Enter it", f.enter, kit.Primary))
}

func (f *deskForm) field(g *deskFormGroup) h.Node {
	options, counted := []string{"None"}, false
	for _, move := range g.moves {
		text := words.Capital(f.s.Say(match.Entry{Move: move}))
		switch m := move.(type) {
		case match.Give:
			text = "To " + f.s.Name(m.Target)
			counted = true
		case dmer.Bid:
			text = m.Power.Name() + " (column " + words.Number(m.Power.Column()+1) + ")"
			counted = true
		}
		options = append(options, text)
	}
	pools := f.pools(g.move())
	return h.Div("stack",
		kit.Field(g.label, kit.Select(g.label, options, g.picked, func(i int) {
			f.s.Report(nil)
			if g.picked = i; pools != nil {
				f.results = [3]int{}
			}
		})),
		h.If(counted && g.picked > 0, kit.Setting("Garnets", kit.Stepper("Garnets of the "+g.label, g.garnets, 0, match.MaxGarnets, func(n int) { g.garnets = n }))),
		h.Range(len(pools), func(i int) h.Node {
			command := chat.Command(pools[i])
			return h.Div("desk-default",
				h.Div("row spread", h.El("code", "", h.Text(command)), kit.IconButton(kit.IconCopy, "Copy the command", func() { f.s.Copy(command) })),
				kit.Select("Result "+words.Number(i+1), append([]string{"The app rolls"}, prose.Each(pools[i].List(), dmer.Face.String)...), f.results[i], func(k int) { f.results[i] = k }))
		}))
}

func (f *deskForm) enter() {
	var entries []match.Entry
	for _, g := range f.groups {
		e := match.Entry{Seat: f.view.Seat, Move: g.move()}
		for i, pool := range f.pools(e.Move) {
			if f.results[i] > 0 {
				e.Drawn = append(e.Drawn, pool.At(f.results[i]-1).Draw())
			}
		}
		if e.Move != nil {
			entries = append(entries, e)
		}
	}
	f.s.Enter("the entry", entries...)
}
