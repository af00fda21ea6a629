package cycle

import "mainmatch/rules/cycle"

// The figures that all bots share. Those that differ by temperament and level are in character.go.

// How each sign multiplies the odds of a betrayal.
const (
	signAccused    = 3.5
	signVouchedFor = 1 / 2.5
	// An honest player loses nothing by promising, and some who mean to betray would rather not lie.
	// But many just dislike talking, so silence counts for little.
	signNoPromise  = 1.15
	signNoAnswer   = 1.1
	signThreat     = 30
	signHuntsMe    = 6
	signHuntsOther = 0.95
	signCaughtOut  = 3
	signGift       = 0.6
	signPact       = 0.9
	// Whoever picks the moment of a duel may have picked it to outrun the news. Whoever takes an offer as it comes has not.
	signSoughtMe      = 1.45
	signTookOffer     = 0.8
	signKeptMeWaiting = 1.8
	// signTookGuarded replaces signTookOffer for a guarded bot, which expects others to have thought of that.
	signTookGuarded = 1.3
	// signPlots is for one who pays to harm others, or tells tales that they can't know to be true.
	signPlots  = 2.5
	signWrong  = 2.5
	signFavour = 0.8
	// signPesters is for one who goes on about what has been settled.
	signPesters = 1.5
)

// How far an accusation counts, against one from a stranger that others bear out.
const (
	// taleAlone is for one that nobody else makes, since every player gains by blackening one other.
	taleAlone = 0.25
	// taleAloud is for one made to the whole table, where the accuser stakes their own name.
	taleAloud = 0.7
	// taleFits is for one about a player on a report of the bot's own, which limits what it can do.
	taleFits = 0.45
	// taleRash is for one made before the accuser is likely to have had a report.
	taleRash = 0.1
)

// What things are worth in a deal, in points.
const (
	worthOfGarnet = 0.6
	worthOfFavour = 0.15
	worthOfSecret = 0.2
	worthOfName   = 0.45
	// worthOfWord is what breaking a deal costs a bot of full honour.
	worthOfWord = 4
	// mostGarnets is how many still add to an offer.
	mostGarnets = 3
	// mostFavours is how many add to goodwill. One deal struck out of gratitude uses them up.
	mostFavours = 2
)

// How a bot spends its garnets, and reads the others' Insurance.
const (
	// lastGarnet scales its readiness to spend the last one early, which is kept for whoever waits until the end.
	// A guarded bot applies it twice.
	lastGarnet = 0.3
	// claimedInsurance is how much of the doubt a claim of Insurance removes. It costs nothing to make.
	claimedInsurance = 0.02
	// coverPact is for one who has a deal to cooperate, and so feels safer.
	coverPact = 0.8
	// A shrewd bot multiplies the odds of Insurance by these: for one who offered the duel or was offered it,
	// who has heard ill of the bot, and who said that they insure or cooperate as they sealed.
	coverOffered    = 0.35
	coverAsked      = 1.3
	coverWarned     = 4
	coverClaimed    = 3
	coverDisclaimed = 0.5
	// coverLastRound is for when a garnet has no later use.
	coverLastRound = 2
)

// coverInRounds does the same by what a player said unasked, since in rounds timing tells nothing.
var coverInRounds = [...]float64{cycle.NoChoice: 1, cycle.Cooperate: 0.5, cycle.Betray: 1, cycle.Insure: 10}

// How a shrewd bot suits its play to the table.
const (
	// smallTable is the most seats at which one duel is worth plotting over.
	smallTable = 8
	// reputeAtSmallTable scales its care for its name where one accuser reaches everyone.
	reputeAtSmallTable = 2
	// credulityInRounds is low, because a tale there rests on one report of two duels.
	credulityInRounds = 0.2
	// It offers firstBid garnets to have its target shunned, and gives up after mostBids proposals.
	firstBid, mostBids = 2, 4
	// fewestBluffers is how many claims of Insurance it must hear before it gambles, in rounds or at a small table.
	fewestBluffers = 3
	// See [mind.gamble].
	gambleInRounds, gambleAtSmallTable, gambleAtLargeTable = 0.25, 0.1, 0.2
)

// The chances of the answers to "was it you?" that are not plain.
const (
	// An innocent bot confesses to taunt an enemy, or now and then for fun.
	tauntInSpite = 0.5
	tauntInJest  = 0.1
	// In place of a denial it names one whom it suspects, or anyone.
	pointsAtSuspect   = 0.6
	pointsAtScapegoat = 0.6
)

// How much a bot says, and how long it waits.
const (
	// mostTopics is the most players whom a bot brings up, unasked, with one listener.
	mostTopics = 2
	// warningsPerTurn keeps news from reaching the whole table at once.
	warningsPerTurn = 3
	// rumourReach is how many players hear a tale at second hand from one bot.
	rumourReach = 2
	// Bots make the table's first charge aloud, and one more for every seatsPerCharge seats.
	seatsPerCharge = 12
	// sureEnough is the suspicion at which a bot will accuse someone aloud.
	sureEnough = 0.7
	// pestering is how many repeats cost a player trust, and haggling after how many refusals a proposal counts as one.
	pestering, haggling = 2, 3
	// patience is how many other duels, and turns, go by before it takes back an offer that gets no answer.
	patience = 3
)
