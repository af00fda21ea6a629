package cycle

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// An outlook puts a chance of ending without a token on each way to meet one opponent. Playing whole tables out is too
// slow and too noisy for that, so it plays only the duels that decide the token: the viewer's and their target's.
// Who betrays is drawn by the expert's suspicion. The figures below are set to how normal bots behave.
const (
	// meeting is the chance that a duel takes place, and meetingAgain the same after the other has refused it.
	meeting, meetingAgain = 0.995, 0.35
	// newsReach is how many players hear of a betrayal, in private or aloud, once its victim has had a report.
	newsReach = 4
	// How someone who has been warned meets the player in question.
	warnedRefuses, warnedBetrays, warnedInsures = 0.05, 0.1, 0.4
	// A share of the players is greedy, and betrays greedyFactor times as readily as the rest.
	greedyShare, greedyFactor = 0.17, 25
	// hunting is the chance that a player betrays their own target.
	hunting = 0.82
	// hiredKeepsWord is the chance that a player who was paid to shun or betray the target does so.
	hiredKeepsWord = 0.8
	// A bot overrates the odds of a betrayal. These factors correct them: for anyone, and for one who is not its hunter.
	overrated, overratedStranger = 0.65, 0.28
)

// tendency holds the chances of a player's choices. What is left is that of Cooperate.
type tendency struct{ betrays, insures float64 }

func (h tendency) draw(roll float64) cycle.Choice {
	switch {
	case roll < h.betrays:
		return cycle.Betray
	case roll < h.betrays+h.insures:
		return cycle.Insure
	}
	return cycle.Cooperate
}

func (h tendency) warned() tendency {
	betrays := h.betrays + (1-h.betrays)*warnedBetrays
	return tendency{betrays, max(h.insures*(1-warnedBetrays), (1-betrays)*warnedInsures)}
}

// fate is one world's luck with one player.
type fate struct{ meets, hears, chooses float64 }

type outlook struct {
	*mind
	habits   [match.MaxSeats]tendency
	stranger tendency
	// ahead lists the duels to come after the one being weighed, and feared ranks their opponents by suspicion, from 0.
	ahead  []match.Seat
	feared [match.MaxSeats]int
	// betrayedAt holds the numbers of the duels in which the viewer betrayed.
	betrayedAt []int
	// spread is the chance that the news of one betrayal reaches a given player.
	spread float64
	// newsLag is after how many more duels that happens.
	newsLag int
	// hired holds what each player has been paid to do to the target.
	hired [match.MaxSeats]deal.Kind

	fates [match.MaxSeats]fate
	// lead is how far the viewer is ahead of their target in the current world, without the viewer's coming duels.
	lead int
}

func newOutlook(v *cycle.View, opponent match.Seat, rng *rand.Rand) *outlook {
	m := newMind(v, rng)
	m.character = characterOf(deal.Wary, Expert)
	m.judge()
	o := &outlook{mind: m, spread: min(newsReach/float64(m.others.Len()), 0.85), newsLag: v.Settings.ReportDuels() - 1}
	for seat := range m.others.All() {
		feared := overrated * m.contacts[seat].suspicion
		o.habits[seat] = tendency{feared / (feared + 1 - m.contacts[seat].suspicion), m.insures(seat)}
		o.stranger.insures += m.insures(seat) / float64(m.others.Len())
		if !m.played(seat) && seat != opponent {
			o.ahead = append(o.ahead, seat)
		}
	}
	for i := range m.ledger {
		own, theirs := m.ledger[i].With(m.Seat)
		if m.ledger[i].Answer == deal.Accepted && m.earned(own) && theirs.Kind.NamesPlayer() && theirs.About == m.Own.Target {
			o.hired[theirs.By] = theirs.Kind
		}
	}
	// Where many insure, betrayal seldom pays.
	odds := overratedStranger * m.strangerOdds() * (1 - o.stranger.insures) * (1 - o.stranger.insures)
	o.stranger.betrays = odds / (1 + odds)
	slices.SortStableFunc(o.ahead, func(a, b match.Seat) int { return cmp.Compare(o.habits[b].betrays, o.habits[a].betrays) })
	for rank, seat := range o.ahead {
		o.feared[seat] = rank
	}
	for i, seat := range v.Own.Opponents {
		if v.Own.Duels[seat].Choice == cycle.Betray {
			o.betrayedAt = append(o.betrayedAt, i)
		}
	}
	return o
}

// nextWorld draws all that the viewer does not know.
func (o *outlook) nextWorld() {
	for seat := range o.others.All() {
		o.fates[seat] = fate{o.rng.Float64(), o.rng.Float64(), o.rng.Float64()}
	}
	o.rng.Shuffle(len(o.ahead), func(i, j int) { o.ahead[i], o.ahead[j] = o.ahead[j], o.ahead[i] })
	payoff, own := o.Settings.Payoff, o.Own
	o.lead = -o.targetsOtherDuels()
	if len(own.Reports) > 0 {
		o.lead += own.Reports[len(own.Reports)-1].Score
	}
	for _, seat := range o.book.Pending {
		o.lead += payoff.Points(own.Duels[seat].Choice, o.habits[seat].draw(o.fates[seat].chooses))
	}
	if o.played(own.Target) {
		o.lead -= payoff.Points(o.targetsChoice(), own.Duels[own.Target].Choice)
	}
}

// targetsChoice draws what the target chose against the viewer, and keeps to what a report has proved.
func (o *outlook) targetsChoice() cycle.Choice {
	switch target := o.Own.Target; o.book.Verdicts[target] {
	case cycle.Cooperated:
		return cycle.Cooperate
	case cycle.Betrayed, cycle.BetrayedOrInsured:
		return cycle.Betray
	default:
		return o.habits[target].draw(o.fates[target].chooses)
	}
}

// targetsOtherDuels draws what the target scores against everyone but the viewer.
func (o *outlook) targetsOtherDuels() (points int) {
	target, theirs := o.Own.Target, o.stranger
	// The two kinds of player together betray as often as a stranger does.
	calm := theirs.betrays / (1 + greedyShare*(greedyFactor-1))
	greedy := min(calm*greedyFactor, 1)
	theirs.betrays = (theirs.betrays - greedyShare*greedy) / (1 - greedyShare)
	if o.rng.Float64() < greedyShare {
		theirs.betrays = greedy
	}
	met, prey := 0, o.anyOf(o.others.Without(target))
	for seat := range o.others.Without(target).All() {
		own := theirs
		other := o.stranger
		meets := meeting
		if seat == prey {
			own = tendency{betrays: max(hunting, own.betrays)}
		}
		heard := 1 - 1/(1+o.spread*theirs.betrays*float64(max(met-o.newsLag, 0))/2)
		if o.contacts[seat].mine.accused.Has(target) {
			heard = max(heard, 0.6)
		}
		if o.rng.Float64() < heard {
			other = other.warned()
			meets *= 1 - warnedRefuses
		}
		switch o.hired[seat] {
		case deal.Shun:
			meets *= 1 - hiredKeepsWord
		case deal.Betray:
			other = tendency{betrays: hiredKeepsWord}
		}
		met++
		if o.rng.Float64() < meets {
			points += o.Settings.Payoff.Points(own.draw(o.rng.Float64()), other.draw(o.rng.Float64()))
		}
	}
	return points
}

// gain returns how far a duel puts the viewer further ahead of their target.
func (o *outlook) gain(other match.Seat, mine, theirs cycle.Choice) int {
	points := o.Settings.Payoff.Points(mine, theirs)
	if other == o.Own.Target {
		points -= o.Settings.Payoff.Points(theirs, mine)
	}
	return points
}

func (o *outlook) expectedGain(other match.Seat, mine cycle.Choice, h tendency) float64 {
	return h.betrays*float64(o.gain(other, mine, cycle.Betray)) + h.insures*float64(o.gain(other, mine, cycle.Insure)) +
		(1-h.betrays-h.insures)*float64(o.gain(other, mine, cycle.Cooperate))
}

// policy returns the viewer's choice in a later duel, with so many left after it, or NoChoice to turn it down.
func (o *outlook) policy(other match.Seat, insurable bool, left int) cycle.Choice {
	h, fair := o.habits[other], cycle.Cooperate
	if insurable {
		fair = cycle.Insure
	}
	shunned := o.expectedGain(o.Seat, cycle.Cooperate, h) - (1-warnedRefuses)*o.expectedGain(o.Seat, cycle.Cooperate, h.warned())
	betraying := o.expectedGain(other, cycle.Betray, h) - max(shunned, 0)*o.spread*float64(max(left-o.newsLag, 0))
	switch keeping := o.expectedGain(other, fair, h); {
	case max(keeping, betraying) < 0:
		return cycle.NoChoice
	case betraying > keeping:
		return cycle.Betray
	}
	return fair
}

// loses plays the viewer's remaining duels in the current world, starting with a choice against the opponent,
// or with NoChoice without that duel. It reports whether they end with no token.
func (o *outlook) loses(opponent match.Seat, first cycle.Choice) bool {
	lead := o.lead
	number := len(o.Own.Opponents)
	garnets := o.Own.Garnets
	if o.Own.Duels[opponent].Choice == cycle.Insure {
		garnets += cycle.InsuranceCost
	}
	if first == cycle.Insure {
		garnets -= cycle.InsuranceCost
	}
	var room [match.MaxSeats]int
	betrayedAt := append(room[:0], o.betrayedAt...)
	duel := func(other match.Seat, mine cycle.Choice, certain bool) {
		luck := o.fates[other]
		theirs := o.habits[other]
		meets := meeting
		if o.contacts[other].theirs.refused > 0 {
			meets = meetingAgain
		}
		public, _ := slices.BinarySearch(betrayedAt, number-o.newsLag)
		if luck.hears > math.Pow(1-o.spread, float64(public)) || o.contacts[other].theirs.accused.Has(o.Seat) {
			theirs = theirs.warned()
			meets *= 1 - warnedRefuses
		}
		if mine == cycle.NoChoice || !certain && luck.meets > meets {
			return
		}
		lead += o.gain(other, mine, theirs.draw(luck.chooses))
		if mine == cycle.Betray {
			betrayedAt = append(betrayedAt, number)
		}
		number++
	}
	duel(opponent, first, true)
	for i, other := range o.ahead {
		mine := o.Own.Duels[other].Choice
		if mine == cycle.NoChoice {
			mine = o.policy(other, o.feared[other] < garnets/cycle.InsuranceCost, len(o.ahead)-1-i)
		}
		duel(other, mine, false)
	}
	return lead <= 0
}

// Trials plays each way to meet an opponent in the same worlds: a sealed choice, or a decline for no duel.
// It returns the moves and, for each, a 1 for every world that it lost and a 0 for the others.
// The last move is a pass, which stands for playing no more duels at all.
func Trials(v *cycle.View, opponent match.Seat, worlds int, rng *rand.Rand) (moves []match.Move, losses [][]float64) {
	choices := []cycle.Choice{cycle.Cooperate, cycle.NoChoice, cycle.Betray}
	if v.Check(cycle.Submit{Target: opponent, Choice: cycle.Insure}) == nil {
		choices = append(choices, cycle.Insure)
	}
	for _, choice := range choices {
		moves = append(moves, cycle.Submit{Target: opponent, Choice: choice})
	}
	moves[1] = cycle.Decline{Target: opponent}
	moves = append(moves, match.Pass{})
	o, losses := newOutlook(v, opponent, rng), make([][]float64, len(moves))
	for range worlds {
		o.nextWorld()
		for i := range moves {
			loss := 0.0
			if i < len(choices) && o.loses(opponent, choices[i]) || i == len(choices) && o.lead <= 0 {
				loss = 1
			}
			losses[i] = append(losses[i], loss)
		}
	}
	return moves, losses
}
