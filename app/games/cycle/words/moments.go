package words

import (
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Moments always tells how the viewer fared against their target or, for the public, who is named.
func Moments(final match.View) []game.Moment {
	v := final.(*cycle.View)
	if v.Result == nil {
		return nil
	}
	var (
		list     recap.Shortlist
		promised [match.MaxSeats]cycle.Choice
		duelled  [match.MaxSeats]int
		rounds   int
	)
	verdicts := v.Notebook().Verdicts
	for i, e := range v.History {
		switch f := e.Fact.(type) {
		case match.Acted:
			if promise, ok := f.Move.(cycle.Promise); ok && promise.Target == v.Seat {
				promised[f.Seat] = promise.Choice
			}
		case cycle.Played:
			if v.Own != nil && (f.Pair[0] == v.Seat || f.Pair[1] == v.Seat) {
				other := f.Pair[0] + f.Pair[1] - v.Seat
				duelled[other] = i + 1
				offerDuel(&list, v, other, promised[other], verdicts[other], i+1)
			}
		case cycle.RoundEnded:
			rounds++
			if f.Betrayals > 0 {
				list.Offer("round", 20+20*f.Betrayals/max(f.Duels, 1), match.NoSeat, i+1,
					"Round "+kit.Number(rounds)+" saw "+kit.Count(f.Betrayals, "betrayal", "betrayals")+" in "+kit.Count(f.Duels, "duel", "duels")+".")
			}
		case cycle.Revealed:
			offerRing(&list, v, i+1)
		case cycle.Named:
			drama := 45
			if v.Own == nil || f.Candidate == v.Seat {
				drama = recap.Essential
			}
			list.Offer("candidate", drama, f.Candidate, i+1,
				NameOf(v, f.Candidate)+" became the Elimination Candidate, on "+Points(v.Result.Scores[f.Candidate])+".")
		}
	}
	for _, p := range v.Deals().Between(match.NoSeat, v.Seat) {
		// A deal has no step of its own in the replay, so it is shown at the pair's duel.
		if end := duelled[p.By]; end > 0 && p.Kind != deal.Nothing {
			switch p.Fate {
			case deal.Broken:
				list.Offer("betrayed", 85, p.By, end, NameOf(v, p.By)+" struck a deal with "+NameOf(v, v.Seat)+", and broke it.")
			case deal.Kept:
				list.Offer("trust", 48, p.By, end, NameOf(v, p.By)+" struck a deal with "+NameOf(v, v.Seat)+", and kept it.")
			}
		}
	}
	return list.Three()
}

// offerDuel tells one of the viewer's duels, claiming no more than their reports prove.
func offerDuel(list *recap.Shortlist, v *cycle.View, other match.Seat, promised cycle.Choice, verdict cycle.Verdict, end int) {
	me, them, chose := NameOf(v, v.Seat), NameOf(v, other), v.Own.Duels[other].Choice
	switch {
	case verdict == cycle.Betrayed && chose == cycle.Insure:
		list.Offer("betrayed", 70, other, end, them+" went for a betrayal, but "+me+" had insured.")
	case verdict == cycle.Betrayed && promised == cycle.Cooperate:
		list.Offer("betrayed", 80, other, end, them+" promised to cooperate, and betrayed "+me+".")
	case verdict == cycle.Betrayed:
		list.Offer("betrayed", 60, other, end, them+" betrayed "+me+", and the scores prove it.")
	case verdict == cycle.Cooperated && chose == cycle.Betray:
		list.Offer("betrayer", 65, other, end, them+" cooperated, and "+me+" betrayed that trust.")
	case chose == cycle.Betray:
		list.Offer("betrayer", 35, other, end, me+" chose to betray "+them+".")
	case verdict == cycle.Cooperated:
		list.Offer("trust", 38, other, end, them+" and "+me+" met, and neither betrayed.")
	}
}

// offerRing tells the top score and one hunt: the viewer's, or else the closest.
func offerRing(list *recap.Shortlist, v *cycle.View, end int) {
	ring, scores, top := v.Result.Ring, v.Result.Scores, v.Result.Ring[0]
	for i, seat := range ring {
		target := ring[(i+1)%len(ring)]
		margin := scores[seat] - scores[target]
		text := " tied with the target, " + NameOf(v, target) + "."
		if margin > 0 {
			text = " beat the target, " + NameOf(v, target) + ", by " + Points(margin) + "."
		} else if margin < 0 {
			text = " fell " + Points(-margin) + " short of the target, " + NameOf(v, target) + "."
		}
		drama := 50 - max(margin, -margin)
		if seat == v.Seat {
			drama = recap.Essential
		}
		list.Offer("hunt", drama, seat, end, NameOf(v, seat)+text)
		if scores[seat] > scores[top] {
			top = seat
		}
	}
	list.Offer("top", 30, top, end, "Nobody outscored "+NameOf(v, top)+", who made "+Points(scores[top])+".")
}
