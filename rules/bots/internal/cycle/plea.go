package cycle

import (
	"slices"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Asked "was it you?", a bot denies, confesses or points at someone, in one remark. The guilty and the innocent
// can give each answer. It rests on duels already played, never on a sealed choice, and is given again word for word
// however often the question is.

// metBy says whether a player was among the bot's first so many opponents.
func (m *mind) metBy(other match.Seat, duels int) bool {
	return slices.Contains(m.Own.Opponents[:min(duels, len(m.Own.Opponents))], other)
}

// notePlea keeps the bot's first answer about a duel that has been played.
func (m *mind) notePlea(other match.Seat, move match.Move, duels int) {
	c := &m.contacts[other]
	switch move.(type) {
	case cycle.Deny, cycle.Confess:
	case cycle.Accuse:
		if !c.owed.betrayal {
			return
		}
	default:
		return
	}
	c.owed.betrayal = false
	if c.plea == nil && m.metBy(other, duels) {
		c.plea = move
	}
}

// answerCharge replies once to a player who asks or accuses.
func (m *mind) answerCharge(other match.Seat) {
	c := &m.contacts[other]
	accused := c.news.accused.Has(m.Seat) && !c.mine.denied && !c.mine.confessed.Has(other)
	switch {
	case c.owed.betrayal && c.plea != nil:
		m.do(c.plea)
	case c.owed.betrayal:
		m.do(m.pointAway(other, m.plead(other)))
	case accused && c.plea != nil:
		m.do(cycle.Deny{Target: other})
	case accused:
		m.do(m.plead(other))
	}
}

// plead draws a denial or a confession.
func (m *mind) plead(other match.Seat) cycle.Talk {
	if m.played(other) && m.chance(m.readinessToConfess(other)) {
		return cycle.Confess{Target: other}
	}
	return cycle.Deny{Target: other}
}

func (m *mind) readinessToConfess(other match.Seat) float64 {
	c := &m.contacts[other]
	grudge := m.spite > 0 && (c.wrongs > 0 || c.grounds > 0.5)
	if m.Own.Duels[other].Choice != cycle.Betray {
		if grudge {
			return tauntInSpite
		}
		return tauntInJest * m.talk * (1 - m.candour) * min(m.guilt, 1)
	}
	if grudge {
		return 1 // revenge is sweeter when it is known
	}
	// The more duels lie ahead, the more a bad name costs.
	stakes := float64(m.duelsLeft()) / float64(m.others.Len())
	return m.candour * (1 - stakes*(1-m.candour))
}

// pointAway may name another player in place of a denial: one whom the bot suspects, or a liar's scapegoat.
func (m *mind) pointAway(other match.Seat, plea cycle.Talk) cycle.Talk {
	if _, denies := plea.(cycle.Deny); !denies || !m.played(other) {
		return plea
	}
	rest := m.others.Without(other)
	named := m.best(rest, func(s match.Seat) float64 { return m.contacts[s].suspicion })
	urge := pointsAtSuspect * m.talk
	if m.contacts[named].suspicion < m.proof {
		urge = pointsAtScapegoat * (1 - m.candour)
		if m.Own.Duels[other].Choice != cycle.Betray && m.slander == 0 {
			urge /= 3
		}
		if rest.Has(m.Own.Target) && m.chance(m.rivalry/2) {
			named = m.Own.Target
		}
	}
	if m.chance(urge) {
		return cycle.Accuse{Target: other, About: named}
	}
	return plea
}
