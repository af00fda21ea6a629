package cycle

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// A bot prices both sides of a deal in points, by the odds that it uses for its duels. Its word then weighs on its
// choices by its honour, so a large enough stake still breaks it. Proposing is free, so no answer rests on what it has
// sealed or on how many garnets it has left. For that reason it spends garnets only on deals of its own making.

// answerProposals gives every proposal a yes or a no, with the reason.
func (m *mind) answerProposals() {
	for other := range m.Own.Asking.All() {
		d := m.ledger.Awaiting(m.Seat, other)
		if d == nil {
			continue // a view from outside may ask without a proposal
		}
		own, theirs := d.With(m.Seat)
		if why := m.verdictOn(other, own.Side, theirs.Side); why > deal.Grateful {
			m.do(deal.Refuse{Target: other, Why: why})
		} else {
			d.Answer = deal.Accepted
			m.do(deal.Accept{Target: other, Why: why})
		}
	}
}

func (m *mind) verdictOn(other match.Seat, own, theirs deal.Side) deal.Reason {
	c := &m.contacts[other]
	trust := min(c.credit, 1) * (1 - c.suspicion)
	switch {
	case c.wrongs > m.mercy+c.favours/2, m.blames(other) && (c.theirs.promise == cycle.Cooperate || c.theirs.promise == cycle.Insure):
		return deal.BrokeWord
	case m.unable(other, own):
		return deal.Cannot
	case m.conflicts(other, own):
		return deal.Promised
	case own.Kind == deal.Nothing:
		return deal.Suits
	case c.grounds > 0.5 && theirs.Kind != deal.PayNow:
		return deal.BadName
	case c.pesters(), own.Kind.Pays() && (theirs.Kind != deal.PayNow || theirs.Amount < own.Amount):
		return deal.TooLittle
	case own.Kind.Pays():
		return deal.Suits // it pays out of what it is paid
	}
	if theirs.Kind == deal.PayLater && m.leavesNoTime(own) {
		theirs = deal.Side{} // nobody could hold them to it
	}
	cost := m.cost(other, own)
	goodwill := worthOfFavour * float64(min(c.favours, mostFavours))
	switch gain := m.gain(other, theirs, trust); {
	case gain+goodwill < cost && own.Kind.NamesPlayer() && cost > worthOfGarnet*mostGarnets:
		return deal.TooRisky
	case gain+goodwill < cost:
		return deal.TooLittle
	case gain < cost:
		return deal.Grateful
	case c.favours > 0 && c.theirs.given == 0:
		return deal.Trusts
	}
	return deal.Suits
}

func (m *mind) unable(other match.Seat, own deal.Side) bool {
	switch own.Kind {
	case deal.Cooperate:
		return m.played(other)
	case deal.Betray, deal.Shun:
		settled := m.contacts[own.About].mine.standing && m.sealed[own.About] != cycle.NoChoice
		return m.played(own.About) || settled && (own.Kind == deal.Shun || m.Settings.Rounds == 0)
	}
	return false
}

// conflicts says whether a side would go against the bot's word to someone else.
func (m *mind) conflicts(other match.Seat, own deal.Side) bool {
	switch own.Kind {
	case deal.Cooperate:
		return m.owes(deal.Betray, other) || m.owes(deal.Shun, other)
	case deal.Betray:
		return m.owes(deal.Cooperate, own.About) || m.owes(deal.Shun, own.About)
	case deal.Shun:
		return m.owes(deal.Cooperate, own.About) || m.owes(deal.Betray, own.About) || m.contacts[own.About].mine.promise != cycle.NoChoice
	}
	return false
}

// cost is what a side of its own takes from the bot.
func (m *mind) cost(other match.Seat, own deal.Side) float64 {
	switch own.Kind {
	case deal.Cooperate:
		// Only a duel that it would rather not have costs anything: to haggle would give a hunter away.
		return max(m.caution*m.friendly()-m.expect(other, cycle.Cooperate, m.contacts[other].grounds), 0)
	case deal.Betray, deal.Shun:
		about, feared := own.About, m.contacts[own.About].grounds
		fair := m.expect(about, cycle.Cooperate, feared)
		switch {
		case about == m.Own.Target && own.Kind == deal.Shun:
			return max(fair, m.expect(about, cycle.Betray, feared), m.friendly()) // that duel is its way to a token
		case about == m.Own.Target:
			return worthOfGarnet // to do it for mere words would give that away
		case own.Kind == deal.Shun:
			return max(fair, worthOfGarnet)
		}
		// It shares the guilt with whoever hires it, but they learn that it can be hired, and may tell.
		return max(fair-m.expect(about, cycle.Betray, feared)+m.qualms(about, 0.5), 0) + worthOfName
	}
	return worthOfSecret * (2 - m.talk) // for telling its target
}

// gain is what the other's side brings the bot.
func (m *mind) gain(other match.Seat, theirs deal.Side, trust float64) float64 {
	garnets := worthOfGarnet * float64(min(theirs.Amount, mostGarnets))
	switch theirs.Kind {
	case deal.PayNow:
		return garnets // it does nothing until it is paid
	case deal.PayLater:
		return min(garnets, worthOfGarnet) * trust / 2
	case deal.Cooperate:
		if !m.played(other) {
			return m.harm() * m.contacts[other].suspicion * (1 - signPact) * trust
		}
	case deal.Betray, deal.Shun:
		// It will never see whether this was done.
		if theirs.About == m.Own.Target || m.blames(theirs.About) {
			return worthOfGarnet * trust
		}
	case deal.TellTarget:
		if m.contacts[other].theirs.target == match.NoSeat { // a secret sells once
			return 2 * worthOfSecret * trust * m.talk
		}
	}
	return 0
}

// owes says whether the bot has given its word on a duel, and been paid whatever was due first.
func (m *mind) owes(kind deal.Kind, opponent match.Seat) bool {
	for i := range m.ledger {
		own, theirs := m.ledger[i].With(m.Seat)
		if m.ledger[i].Answer == deal.Accepted && own.Kind == kind && m.earned(theirs) &&
			(kind == deal.Cooperate && own.To == opponent || kind != deal.Cooperate && own.About == opponent) {
			return true
		}
	}
	return false
}

func (m *mind) earned(theirs *deal.Promise) bool {
	return theirs.Fate != deal.Broken && (theirs.Kind != deal.PayNow || theirs.Fate == deal.Kept)
}

// keepWord does what the bot's deals ask of it outside its duels. It comes first, so that it pays before it seals.
func (m *mind) keepWord() {
	for i := range m.ledger {
		d := &m.ledger[i]
		own, theirs := d.With(m.Seat)
		c, due := &m.contacts[own.To], own.Amount-own.Paid
		switch {
		case d.Answer == deal.Awaited && own.Kind == deal.PayNow && d.Promises[0].By == m.Seat && m.duelsLeft() > 1:
			m.garnets = max(m.garnets-due, 0) // set aside
		case d.Answer != deal.Accepted || !m.earned(theirs):
		case own.Kind.Pays() && own.Fate == deal.Open && due <= m.garnets:
			done := theirs.Fate == deal.Kept || theirs.Kind == deal.Nothing || theirs.Kind != deal.Cooperate && c.theirs.confessed.Has(theirs.About) ||
				theirs.Fate == deal.Unknown && theirs.Kind != deal.Betray
			if own.Kind == deal.PayNow || (done || m.leavesNoTime(theirs.Side)) && m.candour > 0 {
				m.give(own.To, due)
			}
		case own.Kind == deal.TellTarget && c.mine.target == match.NoSeat:
			m.nameTarget(own.To, m.honour)
		case own.Kind == deal.Betray && m.played(own.About) && !c.mine.toldChoice:
			said := cycle.Betray
			if m.chance(m.candour) {
				said = m.Own.Duels[own.About].Choice
			}
			m.do(cycle.TellChoice{Target: own.To, About: own.About, Choice: said})
		}
	}
}

// leavesNoTime says whether the duels may end as soon as a side has been done, so that garnets can be paid only before it.
func (m *mind) leavesNoTime(side deal.Side) bool {
	lastRound := m.Settings.Rounds > 0 && m.Stage == m.Settings.RoundsAt(len(m.Players))
	return side.Kind == deal.Shun || side.Kind == deal.Cooperate && m.duelsLeft() == 1 ||
		lastRound && (side.Kind == deal.Cooperate || side.Kind == deal.Betray)
}

func (m *mind) give(other match.Seat, garnets int) {
	m.garnets -= garnets
	m.do(match.Give{Target: other, Garnets: garnets})
}

// propose may put a deal to one of three players, each at its own stage of the match. Every bot counts them off from
// its own seat, so nobody gets more than three proposals, or two at once. Friends who play in rounds can't answer.
func (m *mind) propose() {
	stage := len(m.Own.Opponents) * 4 / m.others.Len()
	if m.Settings.Rounds > 0 || m.opening() || stage > 2 || m.harm() == 0 {
		return
	}
	other := m.stepsOn(3 + 2*stage)
	c := &m.contacts[other]
	if other == m.Seat || c.mine.proposed || m.Own.Asking.Has(other) || c.grounds > 0.5 || c.wrongs > 0 {
		return
	}
	offer := deal.Propose{Target: other, IWill: deal.Side{Kind: deal.PayNow, Amount: 1}}
	foe := m.those(func(s match.Seat, _ *contact) bool { return s != other && m.blames(s) }).First()
	if m.slander > 0 && !m.shrewd && other != m.Own.Target {
		foe = m.Own.Target
	}
	unmet := m.Own.Duels[other].Choice == cycle.NoChoice && c.mine.refused == 0
	switch {
	case foe != match.NoSeat && m.garnets > 0:
		offer.YouWill = (deal.Side{Kind: deal.Betray, About: foe})
		if m.guilt >= 1 {
			offer.YouWill.Kind = deal.Shun
		}
		if m.spite > 0 {
			offer.IWill.Amount = min(m.garnets, mostGarnets) // revenge is worth all that it has
		} else if m.garnets < mostGarnets && !m.leavesNoTime(offer.YouWill) {
			offer.IWill.Kind = deal.PayLater
		}
	case unmet && c.suspicion > m.stranger:
		offer.YouWill.Kind = deal.Cooperate
		if m.garnets < mostGarnets || m.worry <= 1 {
			offer.IWill = offer.YouWill
		}
	case m.talk == 1 && stage == 0 && c.theirs.target == match.NoSeat && c.mine.target == match.NoSeat:
		offer.YouWill.Kind = deal.TellTarget
		offer.IWill = offer.YouWill
	default:
		return
	}
	if offer.IWill.Kind == deal.PayNow {
		m.garnets -= offer.IWill.Amount
	}
	m.do(offer)
}
