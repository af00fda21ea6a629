package deals

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Option is one thing to say or do.
type Option struct {
	Label string
	Moves []match.Move
}

// Row is a promise, and what the viewer can tell of it.
type Row struct {
	By         match.Seat
	Text, Fate string
	Tone       kit.Tone
}

var fates = [...]Row{
	deal.Open: {Fate: "Open", Tone: kit.Info}, deal.Kept: {Fate: "Kept", Tone: kit.Good}, deal.Broken: {Fate: "Broken", Tone: kit.Bad},
	deal.Unknown: {Fate: "Unknown", Tone: kit.Neutral}, deal.Void: {Fate: "Called off", Tone: kit.Neutral},
}

// Rows words promises.
func (w Words) Rows(promises []deal.Promise) (rows []Row) {
	for _, p := range promises {
		rows = append(rows, Row{p.By, w.Promise(p), fates[p.Fate].Fate, fates[p.Fate].Tone})
	}
	return rows
}

// DrawRows lists promises with their fates.
func DrawRows(rows []Row) h.Node {
	return part.List("ul", "promises", rows, 0, func(r Row) h.Node {
		return h.Li("", kit.Piece(int(r.By)), h.Span("grow", r.Text), kit.Badge(r.Tone, r.Fate))
	})
}

// Standing is how things stand between the viewer and one other player.
type Standing struct {
	// Due holds the answers to their open proposal, or the payments that the viewer owes.
	Due      []Option
	Promises []Row
}

// StandingWith works it out from the viewer's ledger.
func (w Words) StandingWith(view match.View, ledger deal.Ledger, with match.Seat) (s Standing) {
	add := func(label string, moves ...match.Move) {
		if !slices.ContainsFunc(moves, func(m match.Move) bool { return view.Check(m) != nil }) {
			s.Due = append(s.Due, Option{label, moves})
		}
	}
	if d := ledger.Awaiting(w.You, with); d != nil && d.Promises[0].By == with {
		if own := d.Promises[1]; own.Kind == deal.PayNow {
			add("Accept and pay", deal.Accept{Target: with}, match.Give{Target: with, Garnets: own.Amount})
		}
		add("Accept the deal", deal.Accept{Target: with})
		add("Refuse", deal.Refuse{Target: with})
	}
	mine := ledger.Between(w.You, with)
	for _, p := range mine {
		if p.Kind.Pays() && p.Fate == deal.Open {
			add("Pay the "+kit.Count(p.Amount-p.Paid, "garnet", "garnets")+" I owe", match.Give{Target: with, Garnets: p.Amount - p.Paid})
		}
	}
	s.Promises = w.Rows(append(mine, ledger.Between(with, w.You)...))
	return s
}

// Draw draws the standing. send takes the moves of whatever is picked.
func (s Standing) Draw(send func(...match.Move)) h.Node {
	return h.Div("stack", h.Shown(s.Due != nil || s.Promises != nil),
		h.Div("row", h.Shown(s.Due != nil), h.Range(len(s.Due), func(i int) h.Node {
			return kit.Button(s.Due[i].Label, func() { send(s.Due[i].Moves...) }, h.If(i == 0, kit.Primary))
		})),
		DrawRows(s.Promises))
}

// Menu is what the viewer can propose to one player.
type Menu struct {
	Words Words
	With  match.Seat
	// Likely holds whole deals, the likeliest first. Mine and Theirs hold every side that each could take.
	Likely       [][2]deal.Side
	Mine, Theirs []deal.Side
}

// Payments lists the usual sides that pay, for someone who holds so many garnets.
func Payments(held int) (sides []deal.Side) {
	for _, kind := range []deal.Kind{deal.PayNow, deal.PayLater} {
		for amount := 1; amount <= 5 && (amount <= held || kind == deal.PayLater); amount++ {
			sides = append(sides, deal.Side{Kind: kind, Amount: amount})
		}
	}
	return sides
}

// Draw offers the likely deals, and any other behind them.
func (m Menu) Draw(send func(...match.Move)) h.Node {
	return h.Div("stack offers", h.Range(len(m.Likely), func(i int) h.Node {
		p := deal.Propose{Target: m.With, IWill: m.Likely[i][0], YouWill: m.Likely[i][1]}
		return h.Button("btn offer", func() { send(p) }, kit.Hidden("Propose: "), h.Text(m.Words.Terms(p)))
	}), &builder{Menu: m, send: send})
}

// builder makes any deal from two lists, which it draws only once it is opened.
type builder struct {
	app.Compo
	Menu         Menu
	send         func(...match.Move)
	open         bool
	mine, theirs int
}

func (b *builder) Render() app.UI {
	m := b.Menu
	if !b.open {
		return kit.Button("Another deal…", func() { b.open = true }, kit.Quiet)
	}
	mine, theirs := append([]deal.Side{{}}, m.Mine...), append([]deal.Side{{}}, m.Theirs...)
	p := deal.Propose{Target: m.With, IWill: mine[min(b.mine, len(m.Mine))], YouWill: theirs[min(b.theirs, len(m.Theirs))]}
	list := func(label, whom, whose string, sides []deal.Side, picked *int, nodes ...h.Node) h.Node {
		return kit.Field(label, kit.Select(label, prose.Each(sides, func(s deal.Side) string { return m.Words.deed(s, whom, whose) }), *picked, func(i int) { *picked = i }, nodes...))
	}
	return h.Div("stack", list("I will", "you", "my", mine, &b.mine, h.Focus("opened")), list("If you will", "me", "your", theirs, &b.theirs),
		kit.Button("Propose it", func() { b.send(p) }, h.Disabled(p.IWill == deal.Side{} && p.YouWill == deal.Side{})))
}
