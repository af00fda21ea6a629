package play

import (
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/table"
	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// results holds the final places with their prizes and opals.
type results struct {
	Places   []place
	Settings dmer.Settings
	// Conversions let the humans make their clear opals regular ones. Balances are public by now.
	Conversions []option
	Promises    []deals.Row
}

type place struct {
	Who                       player
	Me, Lost, ClearOpal, Opal bool
	Prize, Temperament        string
	// Debt is what was written off, which only its debtor knows.
	Debt    int
	Garnets int
}

func resultPanel(s situation) panel {
	v := s.view
	standings := v.Standings()
	first, last := standings[0], standings[len(standings)-1]
	p := panel{
		Title: "The race is over", Focus: s.focus("over"), Lead: s.name(first) + " was first and " + s.name(last) + " was last. Both lose.",
		Results: &results{Settings: v.Settings, Promises: words.NarratorOf(v).DealWords().Rows(v.Deals().Between(match.NoSeat, match.NoSeat))},
	}
	switch {
	case v.Seat == first:
		p.Title, p.Lead = "You lose: too fast", "You were first and "+s.name(last)+" was last. Both lose."
	case v.Seat == last:
		p.Title, p.Lead = "You lose: too slow", s.name(first)+" was first and you were last. Both lose."
	case v.Own != nil:
		p.Title = "You survive in " + words.Ordinal(int(v.Me().Place)) + " place"
	}
	p.Lead += seasonStakes(s) + closeCalls(s)
	for i, seat := range standings {
		r := &v.Racers[seat]
		row := place{Who: s.player(seat), Me: seat == v.Seat, Lost: v.Lost(seat), ClearOpal: r.ClearOpals > 0, Opal: r.Opals > 0, Garnets: r.FinalGarnets}
		if prize := v.Settings.Prizes[i]; prize > 0 || !row.Lost {
			row.Prize = kit.Signed(prize) + " "
		}
		for _, e := range v.History[words.PhaseStart(v.History, 1):] {
			if f, ok := e.Fact.(dmer.Unmasked); ok && f.Seat == seat {
				row.Temperament = f.Temperament.String()
			} else if f, ok := e.Fact.(dmer.Paid); ok && f.Seat == seat && f.Why == dmer.ForDebt {
				row.Debt = f.Garnets
			}
		}
		p.Results.Places = append(p.Results.Places, row)
		if !s.readOnly && s.Humans.Has(seat) && row.ClearOpal {
			p.Results.Conversions = append(p.Results.Conversions, conversion(v, seat))
		}
	}
	return p
}

// seasonStakes says what the race means for a season, after a space. Its only race of three is the final.
func seasonStakes(s situation) string {
	const finalists = 3
	switch {
	case s.episode == nil:
		return ""
	case len(s.view.Players) > finalists:
		return " Both are at risk of leaving the season."
	case s.episode.Plea == nil: // it ended in release 2
		return " The one in the middle wins the season."
	}
	return " The richer of the two now pleads against the one in the middle, to win the season."
}

func conversion(v *dmer.View, seat match.Seat) option {
	o := option{Label: "Convert " + words.NarratorOf(v).Whose(seat) + " clear opal", Icon: kit.IconOpal, Preview: "It costs " + words.Garnets(dmer.OpalCost)}
	if r := &v.Racers[seat]; r.CanConvert() {
		o.Preview += ". Only regular opals count in a longer competition."
		o.Does = ask(table.Openly{Seat: seat, Move: dmer.Convert{}})
	} else {
		o.Preview += ", and there are only " + words.Number(r.FinalGarnets) + "."
	}
	return o
}

func (c *screen) drawResults(r results) h.Node {
	return h.Div("stack",
		h.Table("data-table results",
			h.El("thead", "", h.Tr("", h.Th("", "", kit.Hidden("Place")), h.Th("", "Player"), h.Th("", "Prize"), h.Th("", "Garnets"))),
			h.El("tbody", "", h.Range(len(r.Places), func(i int) h.Node {
				p := r.Places[i]
				return h.Tr("", h.ClassIf(p.Me, "is-me"),
					h.Td("", h.Text(words.Ordinal(i+1))),
					h.Td("result-player", drawPlayer(p.Who), h.Span("hint", " "+p.Temperament)),
					h.Td("", h.If(p.Lost, kit.Badge(kit.Bad, "Loses")), h.Text(p.Prize),
						h.If(p.ClearOpal, kit.Icon(kit.IconClearOpal), kit.Hidden("and a clear opal")),
						h.If(p.Opal, kit.Icon(kit.IconOpal), kit.Hidden("and an opal"))),
					h.Td("", kit.Garnets(p.Garnets), h.If(p.Debt > 0, h.P("hint", "debt of "+words.Number(p.Debt)+" forgiven"))))
			}))),
		c.drawConversions(r.Conversions, true),
		kit.Disclosure("Prizes and deals", c.drawConversions(r.Conversions, false),
			h.P("hint", "Second and second-to-last each win a clear opal, a bonus in the longer competition. Secret fines can leave a debt, which comes out of the prize. Prizes: ", words.PrizeSource(r.Settings)),
			h.If(r.Promises != nil, h.H3("", "Promised, and done"), deals.DrawRows(r.Promises))))
}

// drawConversions draws those that can be afforded, or the others.
func (c *screen) drawConversions(all []option, affordable bool) h.Node {
	return h.Range(len(all), func(i int) h.Node { return h.If((all[i].Does.Asks != nil) == affordable, c.drawOption(all[i])) })
}
