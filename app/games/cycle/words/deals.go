package words

import (
	"mainmatch/app/ui/deals"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// DealWords words the sides of a deal.
func DealWords(v *cycle.View) deals.Words {
	return deals.Words{
		Name:   func(seat match.Seat) string { return NameOf(v, seat) },
		You:    v.Seat,
		Cannot: "That duel is already settled.",
	}
}

// MenuFor lists the deals that the viewer can propose to a player.
func MenuFor(v *cycle.View, with match.Seat) deals.Menu {
	cooperate, tell, target := deal.Side{Kind: deal.Cooperate}, deal.Side{Kind: deal.TellTarget}, v.Own.Target
	pay, unplayed := deal.Side{Kind: deal.PayNow, Amount: min(max(v.Own.Garnets, 1), 3)}, !v.Own.Duels[with].Played
	if v.Own.Garnets == 0 {
		pay.Kind = deal.PayLater
	}
	m := deals.Menu{Words: DealWords(v), With: with, Mine: []deal.Side{tell}, Theirs: []deal.Side{tell}}
	if unplayed {
		m.Likely, m.Mine, m.Theirs = [][2]deal.Side{{cooperate, cooperate}}, append(m.Mine, cooperate), append(m.Theirs, cooperate)
	}
	if with != target {
		m.Likely = append(m.Likely, [2]deal.Side{pay, {Kind: deal.Betray, About: target}})
	}
	m.Likely = append(m.Likely, [2]deal.Side{tell, tell})
	m.Mine, m.Theirs = append(m.Mine, deals.Payments(v.Own.Garnets)...), append(m.Theirs, deals.Payments(cycle.Game.Garnets)...)
	for _, kind := range []deal.Kind{deal.Betray, deal.Shun} {
		for other := range (match.AllSeats(len(v.Players)) &^ match.GroupOf(v.Seat, with)).All() {
			m.Theirs = append(m.Theirs, deal.Side{Kind: kind, About: other})
			if !v.Own.Duels[other].Played {
				m.Mine = append(m.Mine, deal.Side{Kind: kind, About: other})
			}
		}
	}
	return m
}
