package study

import (
	"slices"
	"strconv"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// garnetFlows lists the ways in which the rules pay and charge, in the order of their table.
var garnetFlows = []struct {
	why       dmer.Reason
	id, label string
}{
	{dmer.ForPrize, "prize", "Prizes"},
	{dmer.ForLies, "lies", "Fines for lies"},
	{dmer.ForBust, "bust", "Fines for a Bust"},
	{dmer.ForLift, "lift", "Fines for a collapse"},
	{dmer.ForPurchase, "purchase", "Lives bought"},
	{dmer.ForPower, "power", "Paid for powers"},
	{dmer.ForBid, "bid", "Bids"},
	{dmer.ForDebt, "debt", "Debts written off"},
}

var (
	raceFigures  = []Figure{{ID: "turns", Label: "Turns in a match"}, {ID: "tied_losses", Label: "Losses decided by a tie", Share: true}}
	parkedFigure = Figure{ID: "parked_turns", Label: "Turns with most players parked by the finish", Share: true}
)

func dmerScorer(settings dmer.Settings, dealt bool) scorer {
	lengths := Chart{ID: "length", Label: "Matches by their length in turns"}
	for turns := 1; turns <= settings.LastTurn(); turns++ {
		lengths.Figures = append(lengths.Figures, Figure{ID: strconv.Itoa(turns), Label: strconv.Itoa(turns), Share: true})
	}
	squares := Chart{ID: "squares", Label: "Landings on each square, per match"}
	for q := 1; q < int(settings.Finish()); q++ {
		squares.Figures = append(squares.Figures, Figure{ID: strconv.Itoa(q), Label: strconv.Itoa(q)})
	}
	garnets := Chart{ID: "garnets", Label: "Garnets won and lost, per player and match"}
	for _, flow := range garnetFlows {
		garnets.Figures = append(garnets.Figures, Figure{ID: flow.id, Label: flow.label})
	}
	s := scorer{
		lossWords: "Loss rate", charts: []Chart{lengths, squares, garnets},
		measures: slices.Concat(raceFigures, dealFigures, []Figure{parkedFigure}),
		score:    func(over match.State) outcome { return scoreDMER(over, dealt) },
	}
	// A drafted power's figure would be its bidder's as much as its own.
	if dealt {
		powers := Chart{ID: "loss_by_power", Label: "Loss rate by power", even: true}
		for p := range dmer.AllPowers.All() {
			powers.Figures = append(powers.Figures, Figure{ID: p.String(), Label: p.Name(), Share: true})
		}
		s.charts = slices.Insert(s.charts, 0, powers)
	}
	return s
}

func scoreDMER(over match.State, dealt bool) outcome {
	public := over.View(match.NoSeat).(*dmer.View)
	o := outcome{measures: append([]part{{public.Turn, 1}, {tiedLosses(public), 2}}, scoreDeals(public.DealsIn(over.Clerk().Events()))...)}
	o.measures = append(o.measures, part{parkedTurns(public), public.Turn})
	powers := make([]part, dmer.AllPowers.Len())
	for seat := range match.Seat(len(public.Racers)) {
		fate := part{of: 1}
		if public.Lost(seat) {
			o.losers = o.losers.With(seat)
			fate.count = 1
		}
		for p := range public.Racers[seat].Drafted.All() {
			powers[p-dmer.AllPowers.First()] = fate
		}
	}
	lengths := slices.Repeat([]part{{of: 1}}, public.Settings.LastTurn())
	lengths[public.Turn-1].count = 1
	squares := slices.Repeat([]part{{of: 1}}, int(public.Finish())-1)
	garnets := slices.Repeat([]part{{of: len(public.Racers)}}, len(garnetFlows))
	for _, e := range over.Clerk().Events() {
		switch f := e.Fact.(type) {
		case dmer.Moved:
			if (f.To != f.From || f.Steps != 0) && f.To > 0 && f.To < public.Finish() {
				squares[f.To-1].count++
			}
		case dmer.Paid:
			for i, flow := range garnetFlows {
				if flow.why == f.Why {
					garnets[i].count += f.Garnets
				}
			}
		}
	}
	if dealt {
		o.charts = [][]part{powers}
	}
	o.charts = append(o.charts, lengths, squares, garnets)
	return o
}

// tiedLosses counts the losers who were level with the player placed next to them, so that precedence decided.
func tiedLosses(final *dmer.View) (n int) {
	type arrival struct {
		turn int
		from dmer.Square
	}
	var at [dmer.MaxSeats]arrival
	turn := 0
	for _, e := range final.History {
		switch f := e.Fact.(type) {
		case match.Began:
			turn++
		case dmer.Moved:
			at[f.Seat] = (arrival{turn, f.To})
			if f.How == dmer.Lift {
				at[f.Seat].from = f.From
			}
		}
	}
	order := final.Standings()
	for _, i := range []int{0, len(order) - 2} {
		if at[order[i]] == at[order[i+1]] {
			n++
		}
	}
	return n
}

// parkingSquares is how many squares before the finish count as parked.
const parkingSquares = 4

// parkedTurns counts the turns that began with more than half of the players racing on the last few squares.
func parkedTurns(final *dmer.View) (n int) {
	squares := make([]dmer.Square, len(final.Racers))
	for _, e := range final.History {
		switch f := e.Fact.(type) {
		case dmer.Moved:
			squares[f.Seat] = f.To
		case match.Began:
			if f.Phase == dmer.PhaseRoll && mostAreParked(squares, final.Finish()) {
				n++
			}
		}
	}
	return n
}

func mostAreParked(squares []dmer.Square, finish dmer.Square) bool {
	parked := 0
	for _, q := range squares {
		if q >= finish-parkingSquares && q < finish {
			parked++
		}
	}
	return 2*parked > len(squares)
}
