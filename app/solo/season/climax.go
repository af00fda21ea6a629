package season

import (
	"slices"

	"mainmatch/rules/match"
)

// FinalLead is what the middle of the last race starts the last plea with.
const FinalLead = 10

// Question is what a climax waits for its human to say.
type Question int

// The questions.
const (
	Settled Question = iota
	AskOpponent
	AskAppeal
	AskStake
	AskBacking
)

// Form is how an episode is decided.
type Form int

// The forms.
const (
	ByPlea Form = iota
	// ByJury is the final, whose plea is for the season, before all who have left.
	ByJury
	// ByWealth is an episode that ended in release 2, and keeps its outcome.
	ByWealth
)

// Climax is the end of an episode, as far as the human's choices take it. It draws nothing, so a reload changes nothing.
type Climax struct {
	Episode int
	Form    Form
	Asks    Question
	// Decided says that no answer of the human's could change who stays.
	Decided bool
	// Me is NoSeat once the human has left.
	Me Who
	// Players has everyone of the season, and Held what they hold before the plea, secret garnets included.
	Players []match.Profile
	Held    []Holding
	// Deeds runs to the end of the match, and leaves out the plea.
	Deeds Deeds
	// Rivals are those among whom the one who did worst picks, and Leads the points that each would start with.
	Rivals []Who
	Leads  [match.MaxSeats]int
	// Sides has the one who loses a tie, and then their opponent, who is NoSeat until picked.
	Sides [2]Side
	// Leaves and Stays are NoSeat until all is settled.
	Leaves, Stays Who
	// Third is the finalist who has no part in the last plea, and otherwise NoSeat.
	Third Who

	game    *Game
	table   table
	choices match.Plea
	// before is everyone as the episode began, and reckoned what the others suppose each to hold now.
	before   table
	reckoned [match.MaxSeats]Holding
	// tied counts the others who did as badly as the one who did worst.
	tied int
}

// Climax works out the end of an episode that is over.
func (show Show) Climax(m *match.Match) *Climax {
	g, public := show.playedIn(m), m.View(match.NoSeat)
	t := table(g.Series.Standings(m).Members)
	c := &Climax{
		Episode: Number(m), Me: t.human(m), Players: t.profiles(m), Held: make([]Holding, len(t)), Deeds: deedsBefore(m, t),
		Leaves: match.NoSeat, Stays: match.NoSeat, Third: match.NoSeat, game: g, table: t, before: m.Series.Members,
	}
	for who := range t.in().All() {
		view := m.View(t.seatOf(who))
		c.Held[who] = PrizesOf(t[who])
		c.Held[who].Garnets = g.Series.Balance(view)
		c.reckoned[who] = c.reckon(who, m.Setup().Seats[t.seatOf(who)].Garnets)
		c.Deeds = append(c.Deeds, deedsIn(view, g, t, c.Episode)...)
	}
	worst, rivals := g.AtRisk(public)
	c.tied = g.Tied(public)
	c.Sides[0].Who = t.who(worst)
	c.Sides[1].Who = t.who(g.NextWorst(public))
	if m.Series.Plea == nil {
		c.compareWealth()
		return c
	}
	c.choices = *m.Series.Plea
	if c.Episode >= Episodes {
		c.seatFinalists()
	} else {
		for _, rival := range rivals {
			c.Rivals = append(c.Rivals, t.who(rival))
			c.Leads[t.who(rival)] = g.Lead(public, rival)
		}
		c.Sides[1].Who = c.opponent()
	}
	c.Asks = c.plead()
	return c
}

// memberBefore returns what was published of a player as the episode began. Before the first, nothing was.
func (c *Climax) memberBefore(who Who) match.Member {
	if int(who) < len(c.before) {
		return c.before[who]
	}
	return match.Member{}
}

// reckon goes by what is published. For a secret balance that is what they began the episode with, and earned in it.
func (c *Climax) reckon(who Who, began int) Holding {
	held := c.Held[who]
	if c.table[who].Garnets == nil {
		held.Garnets = began + c.table[who].Earned - c.memberBefore(who).Earned
	}
	return held
}

// compareWealth is the rule of release 2: more Tokens of Life stay, at the cost of one, and otherwise more wealth does.
func (c *Climax) compareWealth() {
	c.Form = ByWealth
	first, second := c.Held[c.Sides[0].Who], c.Held[c.Sides[1].Who]
	stays := 1
	if first.Tokens > second.Tokens || first.Tokens == second.Tokens && first.Worth() > second.Worth() {
		stays = 0
	}
	if first.Tokens != second.Tokens {
		c.Sides[stays].Stake.Tokens = 1
	}
	c.keep(stays)
}

// seatFinalists sets the one who was not at risk against the richer of the two who were, or of equals the one who did better.
func (c *Climax) seatFinalists() {
	c.Form = ByJury
	middle, third, challenger := c.unscathed(), c.Sides[0].Who, c.Sides[1].Who
	if c.Held[third].Worth() > c.Held[challenger].Worth() {
		third, challenger = challenger, third
	}
	c.Third = third
	c.Leads[middle] = FinalLead
	c.Sides = [2]Side{{Who: challenger}, {Who: middle}}
}

func (c *Climax) unscathed() Who { return (c.table.in() &^ c.pair()).First() }

func (c *Climax) pair() match.Group { return match.GroupOf(c.Sides[0].Who, c.Sides[1].Who) }

func (c *Climax) keep(side int) {
	c.Stays = c.Sides[side].Who
	c.Leaves = c.Sides[1-side].Who
}

// Backers returns those who may back one of the two: whoever is safe, or in the final the jury.
func (c *Climax) Backers() match.Group {
	if c.Form != ByJury {
		return c.table.in() &^ c.pair()
	}
	jury := match.AllSeats(len(c.Players)) &^ c.pair()
	if c.Me == match.NoSeat {
		return jury.Without(Human) // they only watch
	}
	return jury
}

// Member returns what is published of a player once the match is over.
func (c *Climax) Member(who Who) match.Member { return c.table[who] }

// SideOf returns a player's side, or nil if they have none.
func (c *Climax) SideOf(who Who) *Side {
	for i := range c.Sides {
		if c.Sides[i].Who == who {
			return &c.Sides[i]
		}
	}
	return nil
}

// Against returns the side that one of the two is up against.
func (c *Climax) Against(who Who) *Side {
	if c.Sides[0].Who == who {
		return &c.Sides[1]
	}
	return &c.Sides[0]
}

// Winner returns who has won the season, or NoSeat.
func (c *Climax) Winner() Who {
	switch {
	case c.Episode < Episodes:
		return match.NoSeat
	case c.Form == ByWealth:
		return c.unscathed()
	}
	return c.Stays
}

// Place returns where a player of the episode has finished the season, or 0 if they are still in.
func (c *Climax) Place(who Who) int {
	switch {
	case c.Asks != Settled, c.Episode < Episodes && who != c.Leaves:
		return 0
	case who == c.Winner():
		return 1
	case c.Form == ByJury && who == c.Leaves, c.Form == ByWealth && who == c.Stays:
		return 2
	}
	return c.table.in().Len()
}

// heldAfter returns what a player takes to the next episode.
func (c *Climax) heldAfter(who Who) Holding {
	held := c.Held[who]
	if side := c.SideOf(who); side != nil {
		held = held.less(side.Stake)
	} else if c.Form != ByWealth {
		held.Garnets -= c.BackingOf(who).Garnets
	}
	held.Garnets = min(held.Garnets, match.MaxGarnets)
	return held
}

func (c *Climax) deedsAfter() Deeds { return slices.Concat(c.Deeds, c.deedsOfPlea()) }
