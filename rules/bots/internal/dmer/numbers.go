package dmer

// judgement holds the numbers that serve only to play well. Those that make a level are in dmer.go, and a temperament
// in temper.go. Amounts are chances of losing.
type judgement struct {
	// The odds of a lie, and what the stake adds to them.
	lieOdds, lieOddsPerStake, mostLieOdds float64
	// The gap between two claims that sways a liar.
	carePerStake, leastCare float64
	// What a liar fears beyond the penalty, and the appeal of a claim that no roller shows.
	shame, longShot float64
	// The chance of a challenge.
	riskPerDoubt, riskWaived, leastRisk, mostRisk float64

	// How far counting throws tells a hand, without and with a power that changes it.
	handTrust, changedHandTrust float64
	// How many verdicts it takes to double or halve the odds of a lie.
	usualVerdicts float64
	// The odds of a lie where it goes unfined, after the set's one, and on its last throw.
	freeLying, secondLying, owedLying float64

	// What a challenge must gain, and what a liar's life adds: early on it barely shows in the odds.
	leastGain, lifeRelished float64
	// The share of a fine that each throw left in the set puts in doubt.
	fineFades float64
	// What it costs to use a power now rather than later, and what using one is worth for its own sake.
	spareKept, insuranceKept, callWorth, snipeRelished float64
	// A roller gone is a number that can no longer be claimed, and the fast ones are missed most.
	rollerKept, rollerKeptPerSquare float64
	// In the draft: what a power loses while its partner has no holder, and what a garnet is worth.
	partnerMissed, garnetInLives float64

	policing policing
}

// policing describes when tables of bots challenge.
type policing struct {
	// Half of the claims are challenged at a doubt that falls from idle to keen as the penalty's harm passes stakes.
	idle, keen, stakes float64
	// That doubt is lax higher at a table that never challenges. The risk rises with steepness, from floor.
	lax, steepness, floor float64
}

// commonSense is how easy and normal bots judge, and where the search for the expert's numbers starts.
// After changing it, fit the networks and tune the expert again.
var commonSense = judgement{
	lieOdds: 0.25, lieOddsPerStake: 12, mostLieOdds: 1.5, carePerStake: 0.6, leastCare: 0.004, shame: 0.02, longShot: 0.01,
	riskPerDoubt: 1.5, riskWaived: 0.3, leastRisk: 0.03, mostRisk: 0.95,
	handTrust: 0.9, changedHandTrust: 0.3, usualVerdicts: 3, freeLying: 1.5, secondLying: 0.7, owedLying: 3,
	leastGain: 0.0005, lifeRelished: 0.02, fineFades: 0.1,
	spareKept: 0.004, insuranceKept: 0.003, callWorth: 0.001, snipeRelished: 0.06, rollerKept: 0.015, rollerKeptPerSquare: 0.004,
	partnerMissed: 0.02, garnetInLives: 0.008,
	policing: policing{idle: 0.85, keen: 0.38, stakes: 0.012, lax: 0.5, steepness: 11, floor: 0.01},
}

const (
	// The chance that Spinner Plus shows a given face, and that Double is used.
	pickedSpin, doubledShare = 0.7, 0.4
	// keenness is how much more attention a blatant claim or the last three racers get.
	keenness = 3
	mostBid  = 4
)

// owedLie is the share of a fine that the set's one lie costs, by the throws left after it.
var owedLie = [...]float64{-1, -0.1, 0.15, 0.3}
