package cycle

import (
	"cmp"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// A bot starts from how much the payoff table tempts, and multiplies the odds of a betrayal by each thing that it has
// seen or heard. For a duel already reported, it then weighs the outcomes that fit the report by those odds, so that
// gossip about one suspect clears the others. One voice against a player may be their hunter's, so it is reason to
// insure, which harms no honest player, and never to betray or refuse them, unless a trusted player raises it before the table.

// opinion is what the bot makes of a player.
type opinion struct {
	// suspicion is the chance that they betray the bot, or did.
	suspicion float64
	// grounds is the same without any accusation that stands alone.
	grounds float64
	// credit is the weight of their word: 1 for a stranger.
	credit float64
	// accusers holds those who have spoken ill of them to the bot.
	accusers match.Group
}

func (m *mind) judge() {
	m.book = m.Notebook()
	for _, p := range m.ledger.Between(match.NoSeat, m.Seat) {
		if p.Fate == deal.Broken {
			m.contacts[p.By].wrongs++
		} else if p.Fate == deal.Kept && p.Kind == deal.Cooperate {
			m.contacts[p.By].favours++
		}
		if p.Kind.Pays() {
			m.contacts[p.By].favours -= p.Paid // a payment is no gift
		}
	}
	for source := range m.others.All() {
		c := &m.contacts[source]
		c.favours = max(c.favours+c.theirs.given-mostFavours*c.repaid, 0)
		for accused := range c.theirs.accused.All() {
			m.contacts[accused].accusers = m.contacts[accused].accusers.With(source)
		}
	}
	for source := range m.others.All() {
		m.contacts[source].credit = m.creditOf(source)
	}
	// Few can afford Insurance, so a table where nearly all claim it is one of bluffers.
	plain := m.saying(cycle.Cooperate).Len()
	m.guarded = m.shrewd && (plain == 0 || plain == 1 && m.Settings.Rounds == 0)
	if m.shrewd && !m.guarded && m.Settings.Rounds > 0 {
		m.credulity = credulityInRounds
	}
	stranger := m.strangerOdds()
	m.stranger = stranger / (1 + stranger)
	for seat := range m.others.All() {
		c, signs := &m.contacts[seat], m.ownSigns(seat)
		odds := stranger * signs
		tales := 1.0
		borneOut := m.borneOut(seat)
		for source := range m.others.All() {
			s := &m.contacts[source]
			weight := s.credit * m.credulity
			switch {
			case s.theirs.praised.Has(seat):
				odds /= 1 + (1/signVouchedFor-1)*weight
				continue
			case !c.accusers.Has(source):
				continue
			case borneOut:
			case m.heldAloud(source, seat):
				odds *= 1 + (signAccused-1)*weight
				continue
			case s.rash.Has(seat):
				weight *= taleRash
			case m.reported(seat):
				weight *= taleFits
			case m.book.Verdicts[source] == cycle.Cooperated:
			case m.floor.accusers[seat].Has(source):
				weight *= taleAloud
			default:
				weight *= taleAlone
			}
			tales *= 1 + (signAccused-1)*weight
		}
		if borneOut {
			odds *= tales
			tales = 1
		}
		c.grounds = odds / (1 + odds)
		if m.guarded && c.timing == signTookOffer {
			c.timing = signTookGuarded
		}
		// A betrayer would be as friendly, so friendliness earns fair treatment but does not lower its guard.
		odds *= tales * cmp.Or(c.timing, 1) / min(signs, 1)
		c.suspicion = odds / (1 + odds)
	}
	for _, page := range m.book.Pages {
		m.weigh(page)
	}
}

// borneOut says whether two accusers of a player agree. One who spoke too soon, or wants them harmed, bears out only another such.
func (m *mind) borneOut(seat match.Seat) bool {
	accusers := m.contacts[seat].accusers
	doubtful := accusers.Where(func(s match.Seat) bool { return (m.contacts[s].rash | m.contacts[s].plots).Has(seat) })
	return accusers.Len() > 2 || accusers.Len() == 2 && doubtful.Len() != 1
}

// hounded returns those whom a player seems to be after: they asked the bot to harm them,
// or are alone in a tale that came too soon or does not fit what the bot saw.
func (m *mind) hounded(by match.Seat) match.Group {
	c := &m.contacts[by]
	return (c.plots | c.theirs.accused&m.others).Where(func(s match.Seat) bool {
		return m.contacts[s].accusers.Without(by) == match.Nobody && !m.blames(s) && ((c.rash | c.plots).Has(s) || c.late.Has(s) && m.book.Verdicts[s] == cycle.Cooperated)
	})
}

// strangerOdds rise with what betrayal gains, set against the harm that it does.
func (m *mind) strangerOdds() float64 {
	gain := float64(m.Settings.Payoff.Betrayer - m.Settings.Payoff.BothCooperate)
	// Anyone may be the hunter, which matters at a small table.
	p := 0.05 + 0.75/float64(m.others.Len())
	if gain > 0 {
		temptation := gain / max(m.harm(), gain)
		p += (0.95 - p) * temptation * temptation
	}
	return m.worry * p / (1 - p)
}

// harm is what a betrayal costs a cooperator.
func (m *mind) harm() float64 {
	return float64(max(m.Settings.Payoff.BothCooperate-m.Settings.Payoff.Betrayed, 0))
}

// ownSigns multiplies together what a player's own words and deeds give away.
func (m *mind) ownSigns(seat match.Seat) float64 {
	c, sign := &m.contacts[seat], 1.0
	switch {
	case c.theirs.promise == cycle.Betray, c.theirs.confessed.Has(m.Seat):
		sign *= signThreat
	case m.owes(deal.Cooperate, seat):
		sign *= signPact
	case c.theirs.promise == cycle.NoChoice && c.theirs.agreed > 0 && m.Settings.Rounds == 0:
		sign *= signNoPromise
		if c.mine.asked.choice {
			sign *= signNoAnswer
		}
	}
	switch c.theirs.target {
	case match.NoSeat:
	case m.Seat:
		sign *= signHuntsMe
	case m.Own.Target: // nobody has two hunters
		sign *= signCaughtOut
	default:
		sign *= signHuntsOther
	}
	if m.incriminates(c.theirs.report) {
		sign *= signCaughtOut
	}
	if c.gifts() > 0 {
		sign *= signGift
	} else if c.favours > 0 {
		sign *= signFavour
	}
	if m.hounded(seat)|c.theirs.confessed != match.Nobody {
		sign *= signPlots
	}
	if c.pesters() {
		sign *= signPesters
	}
	for range min(c.wrongs, 2) {
		sign *= signWrong
	}
	return sign
}

// incriminates reports whether a score is out of reach without betraying.
func (m *mind) incriminates(report cycle.Report) bool {
	p := m.Settings.Payoff
	return report.Score > report.Duels*max(p.BothCooperate, p.Betrayed, p.BothBetray)
}

// creditOf weighs a source by how they treated the bot, what others say of them, and how their tales hold up.
func (m *mind) creditOf(source match.Seat) float64 {
	c := &m.contacts[source]
	credit := 1 / (1 + float64(c.accusers.Len()+c.wrongs))
	if c.pesters() {
		credit /= signPesters
	}
	switch m.book.Verdicts[source] {
	case cycle.Betrayed:
		credit /= 8
	case cycle.Cooperated:
		credit *= 1.4
	}
	for seat := range c.theirs.mentioned().All() {
		verdict, accused := m.book.Verdicts[seat], c.theirs.accused.Has(seat)
		if accused && verdict == cycle.Cooperated || !accused && verdict == cycle.Betrayed {
			credit *= 0.6
		}
	}
	// Whoever accuses everyone says little about anyone.
	return credit * 2 / float64(max(c.theirs.accused.Len(), 2))
}

// weigh turns the suspicion of a page's opponents into the chance that they did betray, given the report.
func (m *mind) weigh(page cycle.Page) {
	var guilty [match.MaxSeats]float64
	total := 0.0
	for _, outcome := range page.Outcomes {
		weight := 1.0
		for _, seat := range page.Opponents {
			hostile := m.contacts[seat].suspicion
			if m.Own.Duels[seat].Choice == cycle.Betray {
				hostile += m.insures(seat)
			}
			if outcome.Has(seat) {
				weight *= hostile
			} else {
				weight *= 1 - hostile
			}
		}
		total += weight
		for seat := range outcome.All() {
			guilty[seat] += weight
		}
	}
	for _, seat := range page.Opponents {
		if c := &m.contacts[seat]; total > 0 {
			blame := 1.0
			if m.Own.Duels[seat].Choice == cycle.Betray {
				blame = c.suspicion / (c.suspicion + m.insures(seat))
			}
			c.suspicion = blame * guilty[seat] / total
			c.grounds = c.suspicion
		}
	}
}

// insures returns the chance that a player insures against the bot.
func (m *mind) insures(seat match.Seat) float64 {
	return m.coverOf(seat) * (1 - m.contacts[seat].suspicion)
}

// coverOf is the same for a player who does not betray.
func (m *mind) coverOf(seat match.Seat) float64 {
	c, garnets := &m.contacts[seat], *cmp.Or(m.Players[seat].Garnets, &cycle.Game.Garnets)
	// Those who can afford it in every duel mostly do, and the rest hold some garnets back.
	plenty := min(float64(garnets)/float64(m.others.Len()), 1)
	share := plenty * (0.8 + 0.1*plenty)
	if c.theirs.promise == cycle.Insure {
		share += (1 - share) * claimedInsurance
	}
	if m.owes(deal.Cooperate, seat) {
		share *= coverPact
	}
	if !m.shrewd || m.guarded || m.played(seat) {
		return share
	}
	odds := share / (1 - share)
	switch {
	case m.Settings.Rounds > 0:
		odds *= coverInRounds[c.tell]
		if m.Stage == m.Settings.RoundsAt(len(m.Players)) {
			odds *= coverLastRound
		}
	case c.timing == signSoughtMe:
		odds *= coverOffered
	case c.theirs.promise == cycle.Insure:
		odds *= coverAsked * coverClaimed
	case c.theirs.promise == cycle.Cooperate:
		odds *= coverAsked * coverDisclaimed
	default:
		odds *= coverAsked
	}
	if c.theirs.accused.Has(m.Seat) {
		odds *= coverWarned
	}
	return odds / (1 + odds)
}

// reported says whether the bot has a report on its duel with a player, and so knows something at first hand.
func (m *mind) reported(seat match.Seat) bool { return m.book.Verdicts[seat] > cycle.Unreported }

// blames says whether the bot is sure enough that a player betrayed it to say so. It would not dare
// if it betrayed them too, and has no cause if betrayal does no harm.
func (m *mind) blames(seat match.Seat) bool {
	return m.reported(seat) && m.contacts[seat].suspicion >= m.proof && m.Own.Duels[seat].Choice != cycle.Betray && m.harm() > 0
}

// clears says whether the bot knows that a player was fair to it, and is willing to say so.
func (m *mind) clears(seat match.Seat) bool {
	return m.book.Verdicts[seat] == cycle.Cooperated && (seat != m.Own.Target || m.rivalry < 1)
}
