package study

import (
	"math"
	"slices"
	"testing"

	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func figureOf(t *testing.T, r Report, table, id string) Figure {
	t.Helper()
	found, _ := r.Chart(table)
	i := slices.IndexFunc(found.Figures, func(f Figure) bool { return f.ID == id })
	if i < 0 {
		t.Fatalf("the table %q has no figure %q", table, id)
	}
	return found.Figures[i]
}

func TestTheLabFindsABiasPlantedInABoard(t *testing.T) {
	reverse := func(elevators []dmer.Elevator) Figure {
		settings := dmer.DefaultSettings(10, dmer.QuickRows)
		settings.Elevators = elevators
		sim := must(NewDealtSim(match.NewSetup(settings, slices.Repeat([]string{"plain"}, 10)...), 1))
		return figureOf(t, run(t, sim, 600, 2), "loss_by_power", "reverse")
	}
	if f := reverse(nil); f.StandsOut {
		t.Errorf("without elevators Reverse does nothing, and yet: %+v", f)
	}
	// The whole third row leads down to the first, and for Reverse's holder the first leads up.
	var trap []dmer.Elevator
	for column := range dmer.RowLength {
		trap = append(trap, dmer.Elevator{dmer.Square(2*dmer.RowLength + column + 1), dmer.Square(column + 1)})
	}
	if f := reverse(trap); !f.StandsOut || f.Value < 2**f.Fair {
		t.Errorf("on a board that sends its holder home first, Reverse has %+v", f)
	}
}

func TestTheLabFindsABiasPlantedInAPayoffTable(t *testing.T) {
	betrayer := func(payoff cycle.Payoff) Figure {
		sim := must(NewSim(match.NewSetup(cycle.Settings{Payoff: payoff}, "betrayer", "cooperator", "random", "random", "random", "random"), 1))
		return figureOf(t, run(t, sim, 300, 2), "loss_by_bot", "betrayer")
	}
	if f := betrayer(cycle.Payoff{}); f.StandsOut {
		t.Errorf("where no choice matters: %+v", f)
	}
	if f := betrayer(cycle.Payoff{BothCooperate: 2, BothBetray: -9, Betrayer: -9}); !f.StandsOut || f.Value < *f.Fair {
		t.Errorf("where betraying costs 9 points: %+v", f)
	}
}

func TestTheLabFindsNoBiasBetweenIdenticalSeats(t *testing.T) {
	for _, sim := range []*Sim{
		must(NewDealtSim(match.NewSetup(dmer.DefaultSettings(10, dmer.QuickRows), slices.Repeat([]string{"plain"}, 10)...), 1)),
		must(NewSim(match.NewSetup(cycle.Game.DefaultSettings(6), slices.Repeat([]string{"normal"}, 6)...), 1)),
	} {
		report := run(t, sim, 1500, 2)
		seats, _ := report.Chart("loss_by_seat")
		tokens, _ := report.Chart("token_by_seat")
		if len(seats.Figures) != len(report.BySeat) {
			t.Fatalf("%s: %d seats are listed", report.Game, len(seats.Figures))
		}
		for _, f := range append(seats.Figures, tokens.Figures...) {
			if f.StandsOut || f.Interval[1]-f.Interval[0] > 0.06 {
				t.Errorf("%s: %+v", report.Game, f)
			}
		}
	}
}

func TestDMERTablesAgreeWithTheMatchesThemselves(t *testing.T) {
	const matches, seats = 12, 5
	sim := must(NewDealtSim(match.NewSetup(dmer.DefaultSettings(seats, dmer.QuickRows), slices.Repeat([]string{"random"}, seats)...), 4))
	report := run(t, sim, matches, 2)
	gained, turns, held, lost := 0, 0, 0, 0
	for index := range matches {
		v := must(sim.Match(index)).View(match.NoSeat).(*dmer.View)
		turns += v.Turn
		for _, r := range v.Racers {
			gained += r.FinalGarnets - dmer.Game.Garnets
		}
		if seat := v.Holder(dmer.Dash); seat != match.NoSeat {
			if held++; v.Lost(seat) {
				lost++
			}
		}
	}
	sum := func(id string, weight func(i int) int) (total float64) {
		found, _ := report.Chart(id)
		for i, f := range found.Figures {
			total += f.Value * float64(f.Samples*weight(i))
		}
		return total
	}
	if got := sum("garnets", func(int) int { return 1 }); math.Abs(got-float64(gained)) > 1e-6 {
		t.Errorf("the garnets add up to %v, and the balances changed by %d", got, gained)
	}
	if got := sum("length", func(i int) int { return i + 1 }); math.Abs(got-float64(turns)) > 1e-6 {
		t.Errorf("the lengths add up to %v, not %d", got, turns)
	}
	if dash := figureOf(t, report, "loss_by_power", "dash"); dash.Samples != held || dash.Value != float64(lost)/float64(held) {
		t.Errorf("Dash lost %d of %d, and has %+v", lost, held, dash)
	}
}

func TestOnlyPowersCanBeDealt(t *testing.T) {
	plain := dmer.DefaultSettings(3, dmer.QuickRows)
	plain.Powers = false
	for _, settings := range []match.Settings{plain, cycle.Game.DefaultSettings(3)} {
		if _, err := NewDealtSim(match.NewSetup(settings, "random", "random", "random"), 1); err == nil {
			t.Errorf("%+v was dealt", settings)
		}
	}
}
