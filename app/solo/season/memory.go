package season

import (
	"mainmatch/app/host/series"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// memoriesAfter returns the entries that give each bot, in the next episode, what it has learnt so far. Each rests on that bot's view alone.
func memoriesAfter(m *match.Match, g *Game, c *Climax) (entries []match.Entry) {
	leaves := c.table.seatOf(c.Leaves)
	staying := match.AllSeats(len(m.Setup().Seats)).Without(leaves)
	for seat := range (staying &^ m.Setup().Humans()).All() {
		known := memoriesOf(m.View(seat), g, Number(m))
		for _, deed := range c.deedsOfPlea() {
			if deed.To == c.table.who(seat) && deed.Kind == match.Backed {
				known[c.table.seatOf(deed.By)].Favours++
			}
		}
		for other := range staying.Without(seat).All() {
			if memory := known[other]; memory.Wrongs+memory.Favours > 0 {
				memory.Target = series.SeatAfter(other, match.GroupOf(leaves))
				entries = append(entries, match.Entry{Seat: series.SeatAfter(seat, match.GroupOf(leaves)), Move: memory})
			}
		}
	}
	return entries
}

func memoriesOf(view match.View, g *Game, episode int) (known [match.MaxSeats]deal.Remember) {
	me := view.Common().Seat
	for _, e := range view.Common().History {
		switch acted, _ := e.Fact.(match.Acted); move := acted.Move.(type) {
		case deal.Remember:
			known[move.Target] = move
		case match.Give:
			if acted.Seat != me {
				known[acted.Seat].Favours++
			}
		}
	}
	ledger, deeds := g.Learnt(view)
	var wronged match.Group
	for _, deed := range deeds {
		if deed.Kind == match.Betrayed || deed.Kind == match.Hunted {
			wronged = wronged.With(deed.By)
		}
	}
	for _, p := range ledger.Between(match.NoSeat, me) {
		if p.Fate == deal.Broken {
			wronged = wronged.With(p.By)
		} else if p.Fate == deal.Kept && !p.Kind.Pays() {
			known[p.By].Favours++
		}
	}
	for other := range wronged.All() {
		known[other].Wrongs++
		known[other].Episode = episode
	}
	return known
}
