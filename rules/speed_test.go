//go:build unix

package rules_test

import (
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// used returns the processor time used so far. Unlike the clock, it stands still while other programs run.
func used() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSimPlain is for profiles. build/bench measures the referee itself.
func BenchmarkSimPlain(b *testing.B) {
	series, err := study.NewSim(botMatch(b, dmer.Game, "plain", dmer.Game.UsualSeats, 1).Setup(), 1)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	tally := series.NewTally()
	for i := 0; b.Loop(); i++ {
		if err := series.Play(tally, i, i+1); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkReplay(b *testing.B) {
	m := botMatch(b, dmer.Game, bots.Normal, dmer.Game.UsualSeats, 1)
	setup, log := m.Setup(), m.Log()
	b.ReportAllocs()
	began := used()
	for b.Loop() {
		if _, err := match.Replay(setup, log); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*len(log))/(used()-began).Seconds(), "entries/cpu-s")
}

// BenchmarkNineExperts times all that nine experts think in one phase of DMER, with a normal bot for the human.
func BenchmarkNineExperts(b *testing.B) {
	const matches = 3
	setup := botMatch(b, dmer.Game, "plain", dmer.Game.UsualSeats, 1).Setup()
	expert, _ := bots.Find(dmer.Game, bots.Expert)
	normal, _ := bots.Find(dmer.Game, bots.Normal)
	var phases []time.Duration
	stage := 0
	timed := func(view match.View, rng *rand.Rand) []match.Move {
		if view.Common().Stage != stage {
			stage, phases = view.Common().Stage, append(phases, 0)
		}
		defer func(began time.Duration) { phases[len(phases)-1] += used() - began }(used())
		return expert(view, rng)
	}
	players := append(slices.Repeat([]bots.Bot{timed}, len(setup.Seats)-1), normal)
	for b.Loop() {
		for i := range matches {
			if err := bots.PlayState(setup.Settings.NewState(setup.Seats), players, study.Rand(1, i)); err != nil {
				b.Fatal(err)
			}
		}
	}
	slices.Sort(phases)
	b.ReportMetric(phases[len(phases)/2].Seconds()*1000, "cpu-ms/median-phase")
	b.ReportMetric(phases[len(phases)*95/100].Seconds()*1000, "cpu-ms/p95-phase")
}
