package bots_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

// A hastyTable strikes deals at random and closes its phases without waiting, so that many promises get no chance.
type hastyTable struct {
	*match.Match
	t   *testing.T
	rng *rand.Rand
	// looks holds, for each seat, the views from which it took its turns.
	looks [match.MaxSeats][]match.View
}

func dealsOf(view match.View) deal.Ledger { return view.(interface{ Deals() deal.Ledger }).Deals() }

func (h *hastyTable) try(seat match.Seat, move match.Move) {
	if h.View(seat).Check(move) == nil {
		ruletest.Must(h.t, h.Play(match.Entry{Seat: seat, Move: move}, h.rng))
	}
}

// turn has a seat bargain blindly, and then play as a bot that keeps no promise to pay.
func (h *hastyTable) turn(seat match.Seat, bot bots.Bot) {
	h.looks[seat] = append(h.looks[seat], h.View(seat))
	seats := len(h.Setup().Seats)
	anyone := func() match.Seat { return match.Seat(h.rng.IntN(seats)) }
	side := func() deal.Side {
		return []deal.Side{
			{Kind: deal.PayNow, Amount: 1}, {Kind: deal.PayLater, Amount: 1}, {Kind: deal.PayLater, Amount: 1},
			{Kind: deal.Cooperate}, {Kind: deal.TellTarget}, {Kind: deal.Betray, About: anyone()}, {Kind: deal.Shun, About: anyone()},
			{Kind: deal.Truce, Amount: 1}, {Kind: deal.Challenge, About: anyone()},
		}[h.rng.IntN(9)]
	}
	for other := range match.Seat(seats) {
		h.try(seat, deal.Accept{Target: other})
	}
	if h.rng.IntN(seats) < 4 {
		h.try(seat, deal.Propose{Target: anyone(), IWill: side(), YouWill: side()})
	}
	view := h.View(seat)
	for _, move := range bot(view, h.rng) {
		if _, pays := move.(match.Give); !pays && h.Stage() == view.Common().Stage {
			h.try(seat, move)
		}
	}
}

func (h *hastyTable) run(bot bots.Bot) {
	for h.Phase() != match.Over {
		stage, order := h.Stage(), h.View(0).Common().Deciding.Seats()
		passes := 1 + h.rng.IntN(2)
		if v, ok := h.View(0).(*cycle.View); ok && v.Settings.Rounds == 0 {
			passes = 1 + h.rng.IntN(2*len(v.Players))
		}
		for range passes {
			for _, i := range h.rng.Perm(len(order)) {
				if h.Stage() == stage {
					h.turn(order[i], bot)
				}
			}
		}
		if h.Stage() == stage {
			h.try(match.NoSeat, match.Close{})
		}
	}
}

// hadChance reports whether a promise's maker took a turn in which it was theirs to keep. nth counts the pair's deals.
func (h *hastyTable) hadChance(p deal.Promise, nth int) bool {
	return slices.ContainsFunc(h.looks[p.By], func(view match.View) bool {
		deals := between(dealsOf(view), p)
		if nth >= len(deals) {
			return false
		}
		d := deals[nth]
		own, theirs := d.With(p.By)
		if d.Answer != deal.Accepted && (d.Answer != deal.Awaited || d.Promises[0].By == p.By) {
			return false
		}
		switch v := view.(type) {
		case *cycle.View:
			return v.Phase == cycle.PhaseDuels && dueInCycle(v, own, theirs)
		case *dmer.View:
			if p.Kind == deal.Challenge {
				return v.Me().Challenging == match.NoSeat
			}
			return v.Me().Racing() && (p.Kind != deal.PayLater || theirs.Kind != deal.Challenge || theirs.Fate == deal.Kept)
		}
		return false
	})
}

func dueInCycle(v *cycle.View, own, theirs *deal.Promise) bool {
	switch own.Kind {
	case deal.Betray, deal.Shun:
		return !v.Own.Duels[own.About].Played
	case deal.Cooperate:
		return !v.Own.Duels[own.To].Played
	case deal.PayLater:
		return isDone(v, theirs)
	}
	return true
}

// isDone reports whether the viewer has had, or been told of, what they are to pay for.
func isDone(v *cycle.View, service *deal.Promise) bool {
	heard := func(word string) bool {
		return slices.ContainsFunc(v.History, func(e match.Event) bool {
			acted, ok := e.Fact.(match.Acted)
			return ok && acted.Seat == service.By && acted.Move.Do() == word
		})
	}
	switch service.Kind {
	case deal.Cooperate:
		return v.Own.Duels[service.By].Played
	case deal.TellTarget:
		return heard("tell_target")
	case deal.Betray:
		return heard("tell_choice")
	}
	return service.Kind != deal.Shun
}

func between(ledger deal.Ledger, p deal.Promise) deal.Ledger {
	return slices.DeleteFunc(slices.Clone(ledger), func(d deal.Deal) bool {
		return match.GroupOf(d.Promises[0].By, d.Promises[0].To) != match.GroupOf(p.By, p.To)
	})
}

// judge checks each broken promise in a ledger, and counts the fates of those to pay afterwards.
func (h *hastyTable) judge(ledger deal.Ledger, fates map[deal.Fate]int) {
	for i, d := range ledger {
		for side, p := range d.Promises {
			if p.Kind == deal.PayLater && d.Answer == deal.Accepted {
				fates[p.Fate]++
			}
			// Whoever proposes to cooperate or hold back can do so from that moment.
			inHand := side == 0 && slices.Contains([]deal.Kind{deal.Cooperate, deal.Betray, deal.Shun, deal.Truce}, p.Kind)
			if p.Fate == deal.Broken && !inHand && !h.hadChance(p, len(between(ledger[:i], p))) {
				h.t.Errorf("seat %d had no chance to keep its side of %+v", p.By, d)
			}
		}
	}
}

func TestNobodyBreaksAPromiseWithoutAChanceToKeepIt(t *testing.T) {
	for _, game := range rules.Games() {
		for name, table := range game.Tables {
			t.Run(game.ID+"/"+string(name), func(t *testing.T) {
				bot, err := bots.Find(game, bots.Normal)
				ruletest.Must(t, err)
				fates := map[deal.Fate]int{}
				for seed := range uint64(1600 / (table.Seats * table.Seats)) {
					m, err := match.New(match.NewSetup(table.Settings(table.Seats), make([]string, table.Seats)...))
					ruletest.Must(t, err)
					h := hastyTable{Match: m, t: t, rng: rand.New(rand.NewPCG(seed, 28))}
					h.try(match.NoSeat, match.Start{})
					h.run(bot)
					for seat := range match.Seat(table.Seats) {
						h.judge(dealsOf(m.View(seat)), fates)
					}
					if game == cycle.Game {
						h.judge(cycle.DealsIn(m.Events()), fates)
					}
				}
				if fates[deal.Broken] == 0 || fates[deal.Void] == 0 {
					t.Errorf("the fates of payments afterwards are %v: both kinds must occur", fates)
				}
			})
		}
	}
}
