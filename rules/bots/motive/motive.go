// Package motive names the reasons that a bot can have had for a lie or a betrayal.
package motive

// Motive is what tipped one decision.
type Motive string

// None stands where a bot's thinking does not account for its move, as in a match that older bots played.
const None Motive = ""

// Whim is a motive in either game: the bot's own draw overruled its judgement.
const Whim Motive = "whim"

// The motives for a betrayal in Prisoner's Cycle.
const (
	// Hired is a deal to betray the player.
	Hired Motive = "hired"
	// Target is the wish to outscore them.
	Target Motive = "target"
	// Grudge is a wrong that they did to the bot.
	Grudge Motive = "grudge"
	// Suspicion is taking them for likelier to betray than a stranger.
	Suspicion Motive = "suspicion"
	// Lot is an expert's way of picking victims that nobody can foresee.
	Lot Motive = "lot"
	// Points says that the gain alone outweighed the bot's qualms.
	Points Motive = "points"
)

// The motives for a lie in DMER.
const (
	// Owed is the fine for a set without a lie, and Bust the fine for claiming one.
	Owed Motive = "owed"
	Bust Motive = "bust"
	// Penalty is preferring the penalty to the walk.
	Penalty Motive = "penalty"
	// The rest are a better square. With NotFirst the roll led to first place, with Home the claim led to a later one,
	// with Ride the claim led to an elevator, and with NoRide the roll did. Otherwise the claim led Ahead of the roll, or Behind it.
	NotFirst Motive = "not_first"
	Home     Motive = "home"
	Ride     Motive = "ride"
	NoRide   Motive = "no_ride"
	Ahead    Motive = "ahead"
	Behind   Motive = "behind"
)

// All lists every motive.
var All = []Motive{Whim, Hired, Target, Grudge, Suspicion, Lot, Points, Owed, Bust, Penalty, NotFirst, Home, Ride, NoRide, Ahead, Behind}
