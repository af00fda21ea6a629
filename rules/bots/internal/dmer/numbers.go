package dmer

// judgement holds the numbers that serve only to play well. Those that make a level are in dmer.go, and a temperament
// in temper.go. Amounts are chances of losing. The fields are exported so that tuning can set them.
type judgement struct {
	// The odds of a lie, and what the stake adds to them.
	LieOdds, LieOddsPerStake, MostLieOdds float64
	// The gap between two claims that sways a liar.
	CarePerStake, LeastCare float64
	// What a liar fears beyond the penalty, and the appeal of a claim that no roller shows.
	Shame, LongShot float64
	// The chance of a challenge.
	RiskPerDoubt, RiskWaived, LeastRisk, MostRisk float64

	// How far counting throws tells a hand, without and with a power that changes it.
	HandTrust, ChangedHandTrust float64
	// How many verdicts it takes to double or halve the odds of a lie.
	UsualVerdicts float64
	// The odds of a lie where it goes unfined, after the set's one, and on its last throw.
	FreeLying, SecondLying, OwedLying float64

	// What a challenge must gain, and what a liar's life adds: early on it barely shows in the odds.
	LeastGain, LifeRelished float64
	// The share of a fine that each throw left in the set puts in doubt.
	FineFades float64
	// What it costs to use a power now rather than later, and what using one is worth for its own sake.
	SpareKept, InsuranceKept, CallWorth, SnipeRelished float64
	// A roller gone is a number that can no longer be claimed, and the fast ones are missed most.
	RollerKept, RollerKeptPerSquare float64
	// In the draft: what a power loses while its partner has no holder, and what a garnet is worth.
	PartnerMissed, GarnetInLives float64

	Policing policing
}

// policing describes when tables of bots challenge.
type policing struct {
	// Half of the claims are challenged at a doubt that falls from idle to keen as the penalty's harm passes stakes.
	Idle, Keen, Stakes float64
	// That doubt is lax higher at a table that never challenges. The risk rises with steepness, from floor.
	Lax, Steepness, Floor float64
}

// commonSense is how easy and normal bots judge, and where the search for the expert's numbers starts.
// After changing it, fit the networks and tune the expert again.
var commonSense = judgement{
	LieOdds: 0.25, LieOddsPerStake: 12, MostLieOdds: 1.5, CarePerStake: 0.6, LeastCare: 0.004, Shame: 0.02, LongShot: 0.01,
	RiskPerDoubt: 1.5, RiskWaived: 0.3, LeastRisk: 0.03, MostRisk: 0.95,
	HandTrust: 0.9, ChangedHandTrust: 0.3, UsualVerdicts: 3, FreeLying: 1.5, SecondLying: 0.7, OwedLying: 3,
	LeastGain: 0.0005, LifeRelished: 0.02, FineFades: 0.1,
	SpareKept: 0.004, InsuranceKept: 0.003, CallWorth: 0.001, SnipeRelished: 0.06, RollerKept: 0.015, RollerKeptPerSquare: 0.004,
	PartnerMissed: 0.02, GarnetInLives: 0.008,
	Policing: policing{Idle: 0.85, Keen: 0.38, Stakes: 0.012, Lax: 0.5, Steepness: 11, Floor: 0.01},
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
