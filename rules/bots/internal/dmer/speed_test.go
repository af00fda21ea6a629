package dmer

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// BenchmarkExpertsOverAPhase reports how long all the bots of a party's phase take together, at the 95th percentile.
func BenchmarkExpertsOverAPhase(b *testing.B) {
	var phases []time.Duration
	for seed := 0; b.Loop(); seed++ {
		began := time.Now()
		playOn(b, settingsOf(b, party, 10), lineup(Expert, Expert), seeded(seed), func(_ *dmer.State, e match.Entry) {
			if e.Seat == match.NoSeat {
				phases = append(phases, time.Since(began))
				began = time.Now()
			}
		})
	}
	slices.Sort(phases)
	b.ReportMetric(phases[len(phases)*95/100].Seconds()*1000, "p95-ms/phase")
}

// BenchmarkAnAnswerAfterManyDeals should grow in step with the deals.
func BenchmarkAnAnswerAfterManyDeals(b *testing.B) {
	for _, deals := range []int{4_800, 48_000} {
		b.Run(fmt.Sprint(deals), func(b *testing.B) {
			c := newChat(b, deal.Chatty)
			for range deals {
				c.do(0, proposal(twoGarnets, shortTruce))
				c.do(1, deal.Accept{})
				c.do(0, match.Give{Target: 1, Garnets: 1})
				c.do(1, match.Give{Garnets: 1})
			}
			c.do(0, proposal(twoGarnets, shortTruce))
			for b.Loop() {
				Expert(c.view(1), c.rng)
			}
		})
	}
}
