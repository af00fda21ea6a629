package season

import (
	"slices"

	"mainmatch/rules/match"
)

// What counts in a plea.
const (
	BackerWeight = 3
	// MostAdded is the most garnets that a backer may add. A juror adds none.
	MostAdded = 2
	// MostStaked is the most that a stake counts for, so that a hoard of garnets buys no more than three tokens do.
	MostStaked = 30
)

// Side is one of the two who plead.
type Side struct {
	Who Who
	// Appeal is the backer to whom they turned, or NoSeat.
	Appeal Who
	// Stake is what they put up, and lose either way.
	Stake Holding
}

// plead plays the plea up to the first choice that the human has yet to make. One that the rules don't allow counts as not made.
func (c *Climax) plead() Question {
	if c.Sides[1].Who == match.NoSeat {
		return AskOpponent
	}
	c.open()
	c.Decided = c.isDecided()
	if mine := c.SideOf(c.Me); mine != nil {
		if asks := c.hear(mine); asks != Settled {
			return asks
		}
	} else if c.asksBacking() && !c.allows(c.choices.Backing) {
		return AskBacking
	}
	c.keep(c.stronger())
	return Settled
}

// open has both plead as the cast does, before the human has chosen anything.
func (c *Climax) open() {
	appeals := [2]Who{c.bestAppeal(c.Sides[0].Who), c.bestAppeal(c.Sides[1].Who)}
	for i := range c.Sides {
		c.Sides[i].Appeal = appeals[i]
	}
	for i := range c.Sides {
		side := &c.Sides[i]
		side.Stake = c.Held[side.Who]
		if c.Form == ByPlea && side.Who != c.Me {
			side.Stake = c.enough(side.Who, c.reckoned[c.Against(side.Who).Who])
		}
	}
}

// hear takes the human's appeal and stake, as far as they matter.
func (c *Climax) hear(mine *Side) Question {
	if c.Decided {
		if c.Form == ByPlea && c.margin(c.Me) > 0 {
			mine.Stake = Holding{}
		}
		return Settled
	}
	if c.choices.Appeal == nil || !c.Backers().Has(*c.choices.Appeal) {
		return AskAppeal
	}
	mine.Appeal = *c.choices.Appeal
	if c.Form == ByJury {
		return Settled
	}
	if c.choices.Stake == "" && len(c.Stakes()) > 1 {
		return AskStake
	}
	mine.Stake = c.Part(c.choices.Stake)
	return Settled
}

// asksBacking is true for a safe human even if the plea is decided, since the two will remember. After the final nobody will.
func (c *Climax) asksBacking() bool {
	return c.Backers().Has(c.Me) && (c.Form == ByPlea || !c.Decided)
}

func (c *Climax) allows(b *match.Backing) bool {
	if b == nil || b.Seat == match.NoSeat {
		return b != nil && b.Garnets == 0
	}
	return c.SideOf(b.Seat) != nil && b.Garnets >= 0 && b.Garnets <= c.MayAdd(c.Me)
}

// MayAdd returns the most garnets that a backer can add. A juror adds none.
func (c *Climax) MayAdd(who Who) int {
	if c.Form == ByJury {
		return 0
	}
	return min(c.Held[who].Garnets, MostAdded)
}

func (c *Climax) opponent() Who {
	switch picked := c.choices.Opponent; {
	case len(c.Rivals) == 1 || c.Sides[0].Who != c.Me:
		return c.EasiestRival()
	case picked != nil && slices.Contains(c.Rivals, *picked):
		return *picked
	}
	return match.NoSeat
}

// EasiestRival is whom the cast picks: the one with least to show, but an enemy sooner than a friend.
func (c *Climax) EasiestRival() Who {
	cost := func(rival Who) int {
		return c.Leads[rival] + c.Held[rival].prizes().Worth() + c.Deeds.Between(rival, c.Sides[0].Who).Warmth()
	}
	return slices.MinFunc(c.Rivals, func(a, b Who) int { return cost(a) - cost(b) })
}

// Appeal returns what one of the two would bring up with a backer, and how much warmer that would leave them for this plea.
// A favour counts twice, or a wrong is forgiven. With nothing between them, being asked counts for 1.
func (c *Climax) Appeal(by, backer Who) (about match.Deed, gain int) {
	about, _ = c.Deeds.Between(by, backer).Chief()
	return about, max(Weight(about), -Weight(about), 1)
}

// warmth is how a backer feels about a side in this plea.
func (c *Climax) warmth(side Side, backer Who) int {
	warmth := c.Deeds.Between(side.Who, backer).Warmth()
	if side.Appeal == backer {
		_, gain := c.Appeal(side.Who, backer)
		warmth += gain
	}
	return warmth
}

// BackingOf returns what a backer does in a settled plea.
func (c *Climax) BackingOf(backer Who) match.Backing {
	switch {
	case backer != c.Me:
		return c.Leaning(backer)
	case c.choices.Backing == nil:
		return match.Backing{Seat: match.NoSeat}
	}
	return *c.choices.Backing
}

// Leaning is how the cast backs: the one who treated them better, with garnets as far as it was much better.
func (c *Climax) Leaning(backer Who) match.Backing {
	switch gap := c.warmth(c.Sides[0], backer) - c.warmth(c.Sides[1], backer); {
	case gap > 0:
		return match.Backing{Seat: c.Sides[0].Who, Garnets: min(gap-1, c.MayAdd(backer))}
	case gap < 0:
		return match.Backing{Seat: c.Sides[1].Who, Garnets: min(-gap-1, c.MayAdd(backer))}
	}
	return match.Backing{Seat: match.NoSeat}
}

// Own returns what one of the two has behind them before anyone backs them.
func (c *Climax) Own(who Who) int { return c.Leads[who] + c.SideOf(who).Stake.Counts() }

// Total returns all that is behind one of the two in a settled plea.
func (c *Climax) Total(who Who) int {
	total := c.Own(who)
	for backer := range c.Backers().All() {
		if backing := c.BackingOf(backer); backing.Seat == who {
			total += BackerWeight + backing.Garnets
		}
	}
	return total
}

// margin is above zero if one of the two stays, and otherwise 1 less what they lack.
func (c *Climax) margin(who Who) int {
	margin := c.Total(who) - c.Total(c.Against(who).Who)
	if who == c.Sides[1].Who {
		margin++ // a tie is theirs
	}
	return margin
}

// stronger returns the side that stays.
func (c *Climax) stronger() int {
	if c.margin(c.Sides[0].Who) > 0 {
		return 0
	}
	return 1
}

// deedsOfPlea lists what the two will remember of it.
func (c *Climax) deedsOfPlea() (deeds Deeds) {
	if c.Form != ByPlea {
		return nil
	}
	if len(c.Rivals) > 1 {
		deeds = append(deeds, match.Deed{Kind: match.Picked, By: c.Sides[0].Who, To: c.Sides[1].Who, Episode: c.Episode})
	}
	for backer := range c.Backers().All() {
		if backing := c.BackingOf(backer); backing.Seat != match.NoSeat {
			deeds = append(deeds,
				match.Deed{Kind: match.Backed, By: backer, To: backing.Seat, Episode: c.Episode, Garnets: backing.Garnets},
				match.Deed{Kind: match.Opposed, By: backer, To: c.Against(backing.Seat).Who, Episode: c.Episode})
		}
	}
	return deeds
}

// Choices returns those that the human has made so far.
func (c *Climax) Choices() match.Plea { return c.choices }

// Choose puts the human's choices in an episode.
func Choose(m *match.Match, choices match.Plea) {
	s := *m.Series // a copy of the match may share it
	s.Plea = &choices
	m.Series = &s
}
