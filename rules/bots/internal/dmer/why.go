package dmer

import (
	"mainmatch/rules/bots/motive"
	"mainmatch/rules/dmer"
)

// WhyEasy says what made [Easy] tell a lie, given its view just before the claim.
func WhyEasy(v *dmer.View, claim dmer.Face) motive.Motive { return easy.why(v, claim) }

// WhyNormal is the same for [Normal].
func WhyNormal(v *dmer.View, claim dmer.Face) motive.Motive { return normal.why(v, claim) }

// WhyExpert is the same for [Expert].
func WhyExpert(v *dmer.View, claim dmer.Face) motive.Motive { return expert.why(v, claim) }

// why prices the lie and the truth as [player.claim] did. The motive is the largest part of what the lie saved.
func (s style) why(v *dmer.View, claim dmer.Face) motive.Motive {
	roll := v.Own.Turn.Roll
	if v.Own.Turn.Thrown.Len() != 1 || claim == roll {
		return motive.None
	}
	k := talker{s.player(v), tempers[v.Own.Temperament], recall(v)}
	k.commit()
	truth, lie := k.offer(v.Seat, roll), k.offer(v.Seat, claim)
	price := k.liePrice(v.Own.Hand.Len())
	saved := k.costOfTruth(truth) - k.costOfLie(lie, price)
	switch {
	case saved <= -s.blur:
		return motive.None // a search chose it, or another bot
	case saved <= 0:
		return motive.Whim
	}
	bySquare := truth.loss - lie.loss
	byBust := k.costOfTruth(truth) - truth.loss
	byPenalty := saved + price - (k.costOfTruth(truth) - k.costOfTruth(lie))
	switch max(bySquare, byBust, byPenalty, -price) {
	case -price:
		return motive.Owed
	case byBust:
		return motive.Bust
	case byPenalty:
		return motive.Penalty
	}
	return whatIsBetter(v.Race, v.Walk(v.Seat, claim), v.Walk(v.Seat, roll))
}

// whatIsBetter names the plainest difference between a lie's trip and the truth's.
func whatIsBetter(race *dmer.Race, lie, truth dmer.Trip) motive.Motive {
	switch {
	case lie.End == truth.End:
		return motive.None
	case race.WouldBeFirst(truth):
		return motive.NotFirst
	case lie.End == race.Finish() && !race.WouldBeFirst(lie):
		return motive.Home
	case lie.End != lie.Stop:
		return motive.Ride
	case truth.End != truth.Stop:
		return motive.NoRide
	case lie.End > truth.End:
		return motive.Ahead
	}
	return motive.Behind
}
