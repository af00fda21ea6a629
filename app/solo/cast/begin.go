package cast

import (
	"math/rand/v2"
	"slices"

	"mainmatch/app/live"
	"mainmatch/app/store"
	"mainmatch/rules/bots"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// NewMatch is [Begin] with a fresh id and fresh luck.
func NewMatch(plan live.Plan, seats []match.Player, meta match.Meta) (*match.Match, error) {
	meta.ID = store.NewID()
	return Begin(plan, seats, meta, live.NewRand())
}

// Begin returns a started match, in which each bot has drawn its character's temperament.
func Begin(plan live.Plan, seats []match.Player, meta match.Meta, rng *rand.Rand) (*match.Match, error) {
	if slices.Contains(plan.Settings.Game().Moves, match.Move(deal.Temper{})) {
		plan.HeadStart.Entries = append(tempers(seats, rng), plan.HeadStart.Entries...)
	}
	return plan.Begin(seats, meta, rng)
}

func tempers(seats []match.Player, rng *rand.Rand) (entries []match.Entry) {
	for seat, p := range seats {
		if slices.Contains([]string{bots.Easy, bots.Normal, bots.Expert}, p.Bot) {
			move := deal.Temper{Temperament: Find(p.Name).Temperament(rng)}
			entries = append(entries, match.Entry{Seat: match.Seat(seat), Move: move})
		}
	}
	return entries
}
