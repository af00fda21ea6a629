package cycle

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// contact is all that has passed between the bot and one other player, and what the bot makes of them.
type contact struct {
	theirs, mine conduct
	// owed holds their questions that await an answer, and news their remarks since the bot last moved.
	owed questions
	news remarks
	// offeredAt and offeredIn are how many duels and turns the bot had had when it last agreed to this one.
	offeredAt, offeredIn int
	// tell is what they said unasked that they would choose. What is said on request tells nothing.
	tell cycle.Choice
	// timing is the sign that their last agreement gave, or 0.
	timing float64
	// rash holds those whom they accused before they were likely to know, and plots those whom they asked the bot to harm.
	// late holds those whom they accused after the bot had met them for itself.
	rash, plots, late match.Group
	// wrongs counts their broken promises, and favours their gifts and kept promises, those of earlier matches included.
	wrongs, favours int
	// plea is the bot's answer on whether it betrayed them, or nil.
	plea match.Move
	// repeats counts the questions that they asked again, the offers that they renewed after backing out,
	// and their proposals that went on after a few refusals. rebuffs counts those refusals.
	repeats, rebuffs int
	// repaid counts the deals that the bot struck with them out of gratitude.
	repaid int
	// reportedAloud says that they told their report to everyone, which asks for none in return.
	reportedAloud bool
	opinion
}

// gifts is how many garnets they have given that the bot has not given back.
func (c *contact) gifts() int { return max(c.theirs.given-c.mine.given, 0) }

// pesters says whether they have gone on for long enough to lose trust.
func (c *contact) pesters() bool { return c.repeats >= pestering }

// conduct is what one side has said and done to the other.
type conduct struct {
	promise cycle.Choice
	// target is NoSeat, and report zero, until one is claimed.
	target match.Seat
	report cycle.Report
	asked  questions
	remarks
	// agreed counts offers and acceptances, and refused the offers turned down.
	agreed, refused int
	// standing says that an agreement of this side's has not been cleared.
	standing       bool
	pledged, given int
	// confessed holds those whom this side says that it betrayed.
	confessed                    match.Group
	proposed, denied, toldChoice bool
}

type questions struct{ choice, target, betrayal bool }

// remarks holds the players last spoken ill of, and those last spoken well of.
type remarks struct{ accused, praised match.Group }

func (r remarks) mentioned() match.Group { return r.accused | r.praised }

func (r *remarks) note(move match.Move) {
	switch move := move.(type) {
	case cycle.Accuse:
		r.accused = r.accused.With(move.About)
		r.praised = r.praised.Without(move.About)
	case cycle.Vouch:
		r.accused = r.accused.Without(move.About)
		r.praised = r.praised.With(move.About)
	}
}

// note records a move by this side, made to the other.
func (c *conduct) note(move match.Move, other *conduct) {
	switch move := move.(type) {
	case cycle.Agree:
		c.agreed++
		c.standing = true
	case cycle.Decline:
		if other.standing {
			c.refused++
		}
		c.standing = false
		other.standing = false
	case cycle.Promise:
		c.promise = move.Choice
	case cycle.AskChoice:
		c.asked.choice = true
	case cycle.AskTarget:
		c.asked.target = true
	case cycle.TellTarget:
		c.target = move.About
	case cycle.ShareReport:
		c.report = cycle.Report{Duels: move.Duels, Score: move.Score}
	case cycle.OfferGarnets:
		c.pledged = move.Garnets
	case match.Give:
		c.given += move.Garnets
	case deal.Propose:
		c.proposed = true
	case cycle.Deny:
		c.denied = true
	case cycle.Confess:
		c.confessed = c.confessed.With(move.Target)
	case cycle.TellChoice:
		c.toldChoice = true
		if move.Choice == cycle.Betray {
			c.confessed = c.confessed.With(move.About)
		}
	default:
		c.remarks.note(move)
	}
}

// recall reads the bot's history into its contacts.
func (m *mind) recall() {
	m.contacts = make([]contact, len(m.Players))
	for i := range m.contacts {
		m.contacts[i].theirs.target, m.contacts[i].mine.target = match.NoSeat, match.NoSeat
	}
	duels := 0
	lastMoved := 0
	waited := true
	bargained := false
	for i, e := range m.History {
		switch fact := e.Fact.(type) {
		case cycle.Played:
			duels++
		case match.Acted:
			switch move := fact.Move.(type) {
			case deal.Remember:
				m.contacts[move.Target].wrongs, m.contacts[move.Target].favours = move.Wrongs, move.Favours
				continue
			case cycle.Announce:
				m.hear(fact.Seat, move, duels)
				continue
			case deal.Temper:
				continue
			case deal.Propose:
				bargained = true
			}
			if fact.Seat == m.Seat {
				if waited {
					m.turns++
				}
				m.did(fact.Move, duels)
				lastMoved = i
				waited = false
			} else if fact.Seat != match.NoSeat {
				m.saw(fact.Seat, fact.Move, duels)
				waited = true
			}
		}
	}
	if bargained {
		m.ledger = m.Deals()
	}
	for _, e := range m.History[lastMoved:] {
		if acted, ok := e.Fact.(match.Acted); ok && m.others.Has(acted.Seat) {
			m.contacts[acted.Seat].news.note(acted.Move)
		}
	}
}

// did records a move that the bot made when it had played so many duels.
func (m *mind) did(move match.Move, duels int) {
	other := addressee(move)
	if other == match.NoSeat {
		return
	}
	c := &m.contacts[other]
	c.mine.note(move, &c.theirs)
	m.notePlea(other, move, duels)
	switch move := move.(type) {
	case deal.Refuse:
		c.rebuffs++
	case deal.Accept:
		if move.Why == deal.Grateful {
			c.repaid++
		}
	case cycle.Agree:
		c.offeredAt = duels
		c.offeredIn = m.turns
	case cycle.Promise:
		c.owed.choice = false
	case cycle.TellTarget, cycle.AskTarget:
		c.owed.target = false
	}
}

func (m *mind) saw(other match.Seat, move match.Move, duels int) {
	c := &m.contacts[other]
	if c.isRepeat(move) {
		c.repeats++
	}
	c.theirs.note(move, &c.mine)
	switch move := move.(type) {
	case cycle.Agree:
		switch {
		case m.Settings.Rounds > 0: // a round's duels are all played at once
		case c.mine.agreed == 0:
			c.timing = signSoughtMe
		case c.mine.standing && m.turns-c.offeredIn < patience:
			c.timing = signTookOffer
		default:
			c.timing = signKeptMeWaiting
		}
	case cycle.Accuse:
		if m.metBy(move.About, duels) {
			c.late = c.late.With(move.About)
		}
		// Players duel at much the same pace, so one who is not halfway to a report doubts that another has had theirs.
		if 2*duels < m.Settings.NextReport(0, len(m.Players)) && move.About != m.Seat {
			c.rash = c.rash.With(move.About)
		}
	case deal.Propose:
		if move.YouWill.Kind.NamesPlayer() {
			c.plots = c.plots.With(move.YouWill.About)
		}
	case cycle.Promise:
		if !c.mine.asked.choice && !m.floor.askedChoice {
			c.tell = move.Choice
		}
	case cycle.AskChoice:
		c.owed.choice = true
	case cycle.AskBetrayal:
		c.owed.betrayal = true
	case cycle.AskTarget:
		c.owed.target = true
	case cycle.TellTarget:
		// They have gone first, as the bot asked them to.
		c.owed.target = c.owed.target || c.theirs.asked.target && c.mine.target == match.NoSeat
	}
}

// isRepeat says whether a move of theirs goes back over something that has been settled.
func (c *contact) isRepeat(move match.Move) bool {
	switch move.(type) {
	case cycle.Agree:
		return c.theirs.refused > 0
	case cycle.AskChoice:
		return c.theirs.asked.choice && c.mine.promise != cycle.NoChoice
	case cycle.AskTarget:
		return c.theirs.asked.target && c.mine.target != match.NoSeat
	case cycle.AskBetrayal:
		return c.plea != nil
	case deal.Propose:
		return c.rebuffs >= haggling
	}
	return false
}

// addressee returns the player who is told of a move, or NoSeat.
func addressee(move match.Move) match.Seat {
	switch move := move.(type) {
	case cycle.Agree:
		return move.Target
	case cycle.Decline:
		return move.Target
	case match.Give:
		return move.Target
	case cycle.Talk:
		return move.Listener()
	}
	return match.NoSeat
}
