package season

import (
	"math"
	"slices"

	"mainmatch/rules/match"
)

// supposing returns a copy of the plea with something changed.
func (c *Climax) supposing(change func(other *Climax)) *Climax {
	other := *c
	change(&other)
	return &other
}

// appealing supposes that one of the two turns to a backer, and that the other turns to nobody.
func (c *Climax) appealing(by, backer Who) *Climax {
	return c.supposing(func(other *Climax) {
		other.SideOf(by).Appeal = backer
		other.Against(by).Appeal = match.NoSeat
		other.choices.Backing = nil
	})
}

// bestAppeal is whom the cast turns to: the one who would move the count most, and of equals the one with most to be reminded of.
func (c *Climax) bestAppeal(by Who) Who {
	moves := func(backer Who) int { return c.appealing(by, backer).margin(by) }
	gain := func(backer Who) int {
		_, gain := c.Appeal(by, backer)
		return gain
	}
	best := match.NoSeat
	for backer := range c.Backers().All() {
		if backer != c.Me && (best == match.NoSeat || moves(backer) > moves(best) || moves(backer) == moves(best) && gain(backer) > gain(best)) {
			best = backer
		}
	}
	return best
}

// enough returns the least with which one of the two stays against a stake, whomever the other turns to and whomever the human backs.
// If nothing would make sure, it is as much as counts.
func (c *Climax) enough(who Who, against Holding) Holding {
	worst := c.supposing(func(other *Climax) {
		other.SideOf(who).Stake = Holding{}
		other.Against(who).Stake = against
		other.choices.Backing = &match.Backing{Seat: other.Against(who).Who, Garnets: MostAdded}
	})
	margin := math.MaxInt
	for backer := range c.Backers().All() {
		worst.Against(who).Appeal = backer
		margin = min(margin, worst.margin(who))
	}
	return c.Held[who].covering(min(1-min(margin, 1), MostStaked))
}

// Part returns what a stake of the human's puts up.
func (c *Climax) Part(stake match.Stake) Holding {
	switch held := c.Held[c.Me]; stake {
	case match.StakeEnough:
		return c.enough(c.Me, c.Against(c.Me).Stake)
	case match.StakeGarnets:
		return Holding{Garnets: held.Garnets}
	case match.StakePrizes:
		return held.prizes()
	}
	return Holding{}
}

// Stakes lists the human's that are worth different amounts, the smallest first. None is more than enough.
func (c *Climax) Stakes() []match.Stake {
	worth := func(stake match.Stake) int { return c.Part(stake).Worth() }
	enough := worth(match.StakeEnough)
	stakes := slices.DeleteFunc(slices.Clone(match.Stakes), func(stake match.Stake) bool { return stake != match.StakeEnough && worth(stake) >= enough })
	slices.SortStableFunc(stakes, func(a, b match.Stake) int { return worth(a) - worth(b) })
	return slices.CompactFunc(stakes, func(a, b match.Stake) bool { return worth(a) == worth(b) })
}

// Outlook returns the totals that a stake of the human's would make, if their opponent's appeal moved nobody.
func (c *Climax) Outlook(stake match.Stake) (mine, theirs int) {
	then := c.appealing(c.Me, c.SideOf(c.Me).Appeal)
	then.SideOf(c.Me).Stake = c.Part(stake)
	return then.Total(c.Me), then.Total(c.Against(c.Me).Who)
}

// isDecided reports whether the same one stays whatever the human answers.
func (c *Climax) isDecided() bool {
	var stays [2]bool
	try := func(answer func(other *Climax)) { stays[c.supposing(answer).stronger()] = true }
	switch {
	case c.SideOf(c.Me) != nil:
		for backer := range c.Backers().All() {
			// The best case has the opponent's appeal move nobody, and the worst the human's.
			stays[c.appealing(c.Me, backer).stronger()] = true
			worst := c.appealing(c.Against(c.Me).Who, backer)
			if c.Form == ByPlea {
				worst.SideOf(c.Me).Stake = Holding{}
			}
			stays[worst.stronger()] = true
		}
	case c.Backers().Has(c.Me):
		for _, side := range c.Sides {
			try(func(other *Climax) { other.choices.Backing = &match.Backing{Seat: side.Who, Garnets: c.MayAdd(c.Me)} })
		}
	}
	return stays[0] != stays[1]
}

// Lean says whom a backer would back, or NoSeat: as things stand, if the human turned to them, and if their opponent did.
type Lean struct{ Now, IfAsked, IfPoached Who }

// Wavers reports whether an appeal could change their mind.
func (l Lean) Wavers() bool { return l.IfAsked != l.IfPoached }

// LeanOf returns a backer's, between the human and their opponent.
func (c *Climax) LeanOf(backer Who) Lean {
	return Lean{
		Now:       c.appealing(c.Me, match.NoSeat).Leaning(backer).Seat,
		IfAsked:   c.appealing(c.Me, backer).Leaning(backer).Seat,
		IfPoached: c.appealing(c.Against(c.Me).Who, backer).Leaning(backer).Seat,
	}
}
