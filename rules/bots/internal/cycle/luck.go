package cycle

import (
	"math/rand/v2"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// What a bot chooses against a player, and what it tells them, is drawn from a seed that it logs once, in secret.
// So asking again, or withdrawing and returning, meets the same draws.

// A matter is one thing that a bot draws for each player.
type matter uint64

const (
	whetherToSlip matter = iota
	howToSlip
	howGuilty
	howAnxious
	whetherToGamble
	whetherToSpeak
	whetherToAdmit
	whetherToBluff
	whetherToLie
	whetherToAsk
)

// settleIn returns the bot's temperament, and first logs that and its seed if it has none yet.
func (m *mind) settleIn() deal.Temperament {
	temper := deal.Temper{Temperament: m.Own.Temperament, Seed: m.Own.Seed}
	if temper.Temperament == deal.NoTemperament {
		temper.Temperament = drawTemperament(m.rng)
	}
	if temper.Seed == 0 {
		temper.Seed = 1 + m.rng.IntN(999_999_999)
		if m.Phase == cycle.PhaseDuels {
			m.plan = append(m.plan, temper)
		}
	}
	m.seed = temper.Seed
	return temper.Temperament
}

// luck returns the bot's draw, from 0 up to 1, on a matter between it and a player.
func (m *mind) luck(other match.Seat, on matter) float64 {
	const spread = 0x9e3779b97f4a7c15
	var source rand.PCG
	source.Seed(uint64(m.seed)*spread, (uint64(on)*match.MaxSeats+uint64(other)+1)*spread)
	source.Uint64() // the first draws of neighbouring seeds are alike
	return float64(source.Uint64()>>11) / (1 << 53)
}

// unsealed returns the bot as it would be with every garnet back that it has put on a duel not yet played.
func (m *mind) unsealed() *mind {
	free := *m
	free.garnets += m.insured.Len() * cycle.InsuranceCost
	free.insured = match.Nobody
	return &free
}

// pretending returns the bot that answers questions about its coming choices. It has other draws and the garnets
// that it started with, so its answers say nothing of what is sealed or spent.
func (m *mind) pretending() *mind {
	actor := m.unsealed()
	actor.seed = ^m.seed
	actor.garnets = min(m.StartingGarnets(m.Seat), (m.duelsLeft()+1)/2)
	return actor
}
