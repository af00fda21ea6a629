//go:build !js

package e2e

import (
	_ "embed"
	"math/rand/v2"
	"slices"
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
	p := New(b, Options{Width: 360, Height: 740, Script: speedScript, Motion: true})
	p.Go("#/")
	return p
}

// openTimed imports a match, and sets the stopwatches to zero.
func openTimed(p *Page, m *match.Match) {
	p.T.Helper()
	p.Go("#/")
	p.Run("speed.reset()")
	p.Upload("match.json", m.Encode())
	p.Wait("main.match")
	p.WaitFor("speed.lastAnswer")
}

func (p *Page) throttle(rate float64) {
	p.T.Helper()
	p.check(chromedp.Call(p.Ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate}))
}

// reportSpread reports the median and 95th percentile of some times, under a name.
func reportSpread(b *testing.B, name string, times []float64) {
	b.Helper()
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(times)), name+"-samples")
	b.ReportMetric(times[len(times)/2], name+"-median-ms")
	b.ReportMetric(times[(len(times)*95+99)/100-1], name+"-p95-ms")
}

// dmerAtTurn returns a full-size race with dealt powers. Turn 0 is the draft.
func dmerAtTurn(b testing.TB, turn int, humans int, level string, seed uint64) *match.Match {
	b.Helper()
	setup := newDMER(b, dmer.DefaultSettings(dmer.Game.UsualSeats, dmer.MaxRows), humans).Setup()
	for i := range setup.Seats[humans:] {
		setup.Seats[humans+i].Bot = level
	}
	m, err := match.New(setup)
	if err != nil {
		b.Fatal(err)
	}
	return dawdle(b, m, turn, seed)
}

// dawdle plays a race up to a turn, with everyone claiming 0.
func dawdle(b testing.TB, m *match.Match, turn int, seed uint64) *match.Match {
	b.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	play := func(seat match.Seat, move match.Move) {
		if err := m.Play(match.Entry{Seat: seat, Move: move}, rng); err != nil {
			b.Fatal(err)
		}
	}
	if m.Phase() == match.Unstarted {
		play(match.NoSeat, match.Start{})
	}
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
// It reports whether a human is still racing.
func takeStep(p *Page, press func(control string)) bool {
	p.T.Helper()
	p.WaitFor("speed.quiet()")
	p.Settle()
	return takeStepAtOnce(p, press)
}

// takeStepAtOnce is takeStep for a player who waits for nothing but the control itself.
func takeStepAtOnce(p *Page, press func(control string)) bool {
	p.T.Helper()
	step := "Skip"
	if !p.Has("css:.scene-controls .btn") {
		step = nextDMERStep(p)
	}
	if step == "Rematch" || step == "Skip to the result" {
		return false
	}
	press(step)
	return true
}

// BenchmarkNineExperts measures how long nine experts take over a phase, and how long the page is ever busy meanwhile.
func BenchmarkNineExperts(b *testing.B) {
	p := timedPage(b)
	var phases, long []float64
	for seed := range uint64(3) {
		openTimed(p, dmerAtTurn(b, int(seed%2), 1, bots.Expert, seed)) // the first and the last begin with the draft
		for racing := true; racing; {
			racing = takeStep(p, func(control string) { clickIfThere(p, control) })
		}
		phases = append(phases, Eval[[]float64](p, "Object.values(speed.phases).map(({from, to}) => to - from)")...)
		long = append(long, Eval[[]float64](p, "speed.longTasks")...)
	}
	reportSpread(b, "phase", phases)
	b.ReportMetric(float64(len(long)), "tasks-over-50-ms")
	b.ReportMetric(slices.Max(append(long, 0)), "longest-such-ms")
}

// clickIfThere presses a control without waiting for it, since a scene may end by itself at any moment.
func clickIfThere(p *Page, control string) {
	p.T.Helper()
	p.Run("e2e.find(" + Quote(control) + ")?.click()")
}
