//go:build !js

package e2e

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

//go:embed speed.js
var speedScript string

// timedPage is a phone whose stopwatches are running, with animations on as most players have them.
func timedPage(b *testing.B) *Page {
	return New(b, Options{Width: 360, Height: 740, Script: speedScript, Motion: true})
}

func (p *Page) throttle(rate float64) {
	p.T.Helper()
	p.check(chromedp.Call(p.Ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate}))
}

func reportSpread(b *testing.B, unit string, times []float64) {
	b.Helper()
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(times)), unit+"s")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[(len(times)*95+99)/100-1], "p95-ms")
}

// raceAtTurn returns a full-size solo race with dealt powers. Until that turn everyone has dawdled.
func raceAtTurn(b testing.TB, turn int, level string, seed uint64) *match.Match {
	b.Helper()
	setup := newDMER(b, dmer.DefaultSettings(dmer.Game.UsualSeats, dmer.MaxRows), 1).Setup()
	for i := range setup.Seats[1:] {
		setup.Seats[i+1].Bot = level
	}
	m, err := match.New(setup)
	if err != nil {
		b.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	play := func(seat match.Seat, move match.Move) {
		if err := m.Play(match.Entry{Seat: seat, Move: move}, rng); err != nil {
			b.Fatal(err)
		}
	}
	play(match.NoSeat, match.Start{})
	for v := m.View(0).(*dmer.View); v.Turn < turn; v = m.View(0).(*dmer.View) {
		for seat := range v.Deciding.All() {
			if v.Phase == dmer.PhaseRoll {
				play(seat, m.View(seat).(*dmer.View).Own.Hand.List()[0].Throw())
				play(seat, dmer.Claim{Value: 0})
			}
			play(seat, match.Pass{})
		}
		play(match.NoSeat, match.Close{})
	}
	return m
}

// takeStep takes the obvious step, as a player who first waits for the bots and skips any scene.
// It reports whether the human is still racing.
func takeStep(p *Page) bool {
	p.T.Helper()
	p.WaitFor("speed.quiet()")
	if p.Has("css:[data-scene] .btn") && p.Has("Skip") {
		p.Run(`e2e.find("Skip")?.dispatchEvent(new Event("click"))`)
		p.Settle()
	}
	step := nextDMERStep(p)
	if step == "Rematch" || step == "Skip to the result" {
		return false
	}
	p.Click(step)
	return true
}

// BenchmarkTap measures how soon a tap is answered on the screen, at a quarter of the processor's speed.
func BenchmarkTap(b *testing.B) {
	const matches, tapsEach = 5, 12
	for _, turn := range []int{1, 30} {
		b.Run("DMER/turn="+strconv.Itoa(turn), func(b *testing.B) {
			p := timedPage(b)
			var taps []float64
			for seed := range uint64(matches) {
				importMatch(p, raceAtTurn(b, turn, bots.Normal, seed))
				p.WaitFor("speed.lastAnswer && speed.quiet()")
				p.Run("speed.reset()")
				p.throttle(4)
				for i := 0; i < tapsEach && takeStep(p); i++ {
					p.WaitFor("speed.taps.length > " + strconv.Itoa(i))
				}
				p.throttle(1)
				taps = append(taps, Eval[[]float64](p, "speed.taps")...)
			}
			reportSpread(b, "tap", taps)
		})
	}
	b.Run("Cycle", func(b *testing.B) {
		p := timedPage(b)
		var taps []float64
		for range matches {
			p.Go("#/")
			p.Click("Play solo: Prisoner's Cycle")
			p.WaitFor("speed.lastAnswer && speed.quiet()")
			p.Run("speed.reset()")
			p.throttle(4)
			for seat := match.Seat(1); seat < 15; seat++ {
				if choice := "Cooperate: " + seat.DefaultName(); p.Has(choice) {
					p.Click(choice)
					p.WaitFor("speed.quiet()")
				}
			}
			p.throttle(1)
			taps = append(taps, Eval[[]float64](p, "speed.taps")...)
		}
		reportSpread(b, "tap", taps)
	})
}

// BenchmarkNineExperts measures how long nine experts take over a phase, and how long the page is ever busy meanwhile.
func BenchmarkNineExperts(b *testing.B) {
	p := timedPage(b)
	var phases, long []float64
	for seed := range uint64(2) {
		importMatch(p, raceAtTurn(b, 1, bots.Expert, seed))
		p.WaitFor("speed.lastAnswer && speed.quiet()")
		p.Run("speed.reset()")
		for racing := true; racing; {
			racing = takeStep(p)
		}
		phases = append(phases, Eval[[]float64](p, "Object.values(speed.phases).map(({from, to}) => to - from)")...)
		long = append(long, Eval[[]float64](p, "speed.longTasks")...)
	}
	reportSpread(b, "phase", phases)
	b.ReportMetric(float64(len(long)), "tasks-over-50-ms")
	b.ReportMetric(slices.Max(append(long, 0)), "longest-such-ms")
}
