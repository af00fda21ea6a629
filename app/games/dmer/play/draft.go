package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// draft is the three columns of powers, and the viewer's bid.
type draft struct {
	Title, Focus, Advice string
	// Garnets is nil on the shared screen.
	Garnets *int
	Sealed  string
	// Column is the one that a phone shows.
	Column int
	Cards  [dmer.Columns][]draftCard
	Done   string
}

type draftCard struct {
	Power dmer.Power
	// Holder has no name until the power is taken.
	Holder         player
	Biddable, Gone bool
}

func firstColumnToBidIn(v *dmer.View) int {
	if v.Own == nil || v.Phase != dmer.PhaseDraft {
		return 0
	}
	return v.Biddable(v.Seat).First().Column()
}

// draftOf takes the focus only if it is shown. It waits hidden behind the last round's result.
func draftOf(s situation, column int, shown bool) draft {
	v := s.view
	d := draft{
		Title:  "The draft: round " + words.Number(v.Cycle) + " of " + words.Number(v.Settings.PowersEach),
		Advice: "Each player gets one power from each column.", Column: column,
	}
	if shown {
		d.Focus = s.focus("draft")
	}
	var biddable dmer.PowerSet
	if s.deciding() {
		biddable, d.Done = v.Biddable(v.Seat), "No bid: deal me one"
		d.Advice = "Pick any free power from a column that you lack. It costs nothing unless someone else wants it too."
	}
	if v.Own != nil {
		d.Garnets = &v.Own.Garnets
		if bid := v.Own.Bid; bid.Power != dmer.NoPower {
			d.Sealed = "Sealed: " + words.Garnets(bid.Garnets) + " for " + bid.Power.Name() + ". " + ifOutbid(v, bid.Power)
		}
	}
	if d.Sealed != "" && s.deciding() {
		d.Done = "Done"
	}
	for p := range dmer.AllPowers.All() {
		holder := v.Holder(p)
		card := draftCard{p, s.player(holder), biddable.Has(p), !biddable.Has(p) && (holder != match.NoSeat || s.deciding())}
		d.Cards[p.Column()] = append(d.Cards[p.Column()], card)
	}
	return d
}

// drawDraft stays mounted while the device is passed, so what is private in it is taken out rather than hidden.
func (c *screen) drawDraft(d draft) h.Node {
	return h.Div("stack draft",
		h.Div("row spread", h.H2("panel-title", d.Title, kit.Landing(d.Focus)),
			h.When(d.Garnets != nil, func() h.Node { return kit.Garnets(*d.Garnets) })),
		h.P("muted", d.Advice),
		h.P("hint", "The powers are reported second-hand. "+words.LabKey()+" ", kit.Reported()),
		h.If(d.Sealed != "", kit.Notice(kit.Good, d.Sealed)),
		h.Div("draft-tabs", kit.Segmented("Column", []string{"Column 1", "Column 2", "Column 3"}, d.Column, func(i int) { c.column = i })),
		h.Div("draft-columns", h.Range(dmer.Columns, func(column int) h.Node {
			cards := d.Cards[column]
			return h.Section("draft-column", h.ClassIf(column == d.Column, "is-shown"), h.Aria("label", "Column "+words.Number(column+1)),
				h.P("hint", columnNotes[column]), h.Range(len(cards), func(i int) h.Node { return part.Of(cards[i], c.drawDraftCard) }))
		})),
		h.Div("dock", h.Shown(d.Done != ""), kit.Button(d.Done, c.does(finish()))))
}

var columnNotes = [dmer.Columns]string{
	"Of those who finish together, the one whose power is higher here is placed first.",
	"Ways to throw, walk and ride.",
	"Lives, jumps and wits.",
}

func (c *screen) drawDraftCard(card draftCard) h.Node {
	return h.Button("power-card", c.does(open(bidSheet{card.Power})), h.Disabled(!card.Biddable), h.ClassIf(card.Gone, "is-gone"),
		words.PowerColour(card.Power), h.Data("power", card.Power.String()), h.Span("sr-only", "Bid for ", h.Shown(card.Biddable)),
		words.PowerName(card.Power, h.Span("sr-only", "taken by ", h.Shown(card.Holder.Name != "")),
			h.Span("power-holder", card.Holder.Name, h.Shown(card.Holder.Name != ""), kit.Lettered(max(int(card.Holder.Seat), 0)))),
		h.Span("power-text", card.Power.Text()), h.Span("power-lab", words.LabRecord(card.Power)))
}

func ifOutbid(v *dmer.View, p dmer.Power) string {
	next := v.Fallback(p)
	if next == dmer.NoPower {
		return "Nobody else can bid for it."
	}
	return "If outbid, you pay nothing and fall to " + next.Name() + ", or further down if that is won too."
}

type bidSheet struct{ Power dmer.Power }

func (sh bidSheet) draw(c *screen) h.Node {
	v, p := c.now.view, sh.Power
	partner := partnerWarning(v, p)
	return c.dialog("Bid for "+p.Name(), words.PowerCard(p), h.P("hint", words.LabRecord(p)+" "+words.LabKey()), h.If(partner.Text != "", kit.Notice(partner.Tone, partner.Text)),
		kit.Setting("Your bid", kit.Stepper("garnets to bid", c.amount, 0, max(v.Own.Garnets, 0), func(n int) { c.amount = n }),
			h.P("hint", "You have "+words.Garnets(v.Own.Garnets)+", and pay only if someone else bids for it too.")),
		h.P("", ifOutbid(v, p)),
		kit.Actions(kit.Button("Seal the bid", func() { c.do(finish(dmer.Bid{Power: p, Garnets: c.amount})) }, kit.Primary, kit.Icon(kit.IconLock))))
}
