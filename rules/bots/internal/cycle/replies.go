package cycle

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// A bot answers every question, though not always truthfully. It also trades a report for a report, gives thanks for
// a gift once the giver has played fair, denies or owns up when accused, and says what it knows of a player who is talked about.

func (m *mind) reply() {
	for other := range m.others.All() {
		c := &m.contacts[other]
		m.answerCharge(other)
		if c.owed.choice {
			m.tellChoice(other)
		}
		if c.owed.target {
			m.tellTarget(other)
		}
		if c.gifts() > 0 && !c.mine.mentioned().Has(other) && m.clears(other) {
			m.do(cycle.Vouch{Target: other, About: other})
		}
		if c.mine.report.Duels == 0 && c.theirs.report.Duels > 0 && !c.reportedAloud {
			m.shareReport(other)
		}
		for about := range (c.news.mentioned() & m.others &^ c.mine.mentioned()).All() {
			if m.blames(about) {
				m.do(cycle.Accuse{Target: other, About: about})
			} else if m.clears(about) && c.news.accused.Has(about) {
				m.do(cycle.Vouch{Target: other, About: about})
			}
		}
	}
}

// tellChoice sticks to the story already told, if there is one. Asking is free, so it does not look at what it has sealed.
func (m *mind) tellChoice(other match.Seat) {
	said := m.contacts[other].mine.promise
	if said == cycle.NoChoice {
		actor, choice := m.pretending(), m.Own.Duels[other].Choice
		if !m.played(other) {
			choice = actor.decide(other).choice
		}
		said = actor.claim(other, choice)
	}
	m.do(cycle.Promise{Target: other, Choice: said})
}

// tellTarget names a target, true or false. A guarded bot first asks the other to name theirs.
func (m *mind) tellTarget(other match.Seat) {
	c := &m.contacts[other]
	if c.mine.target == match.NoSeat && c.theirs.target == match.NoSeat && !c.mine.asked.target && !m.chance(m.candour) {
		m.do(cycle.AskTarget{Target: other})
		return
	}
	// Whoever knows its target can put them on their guard, so the truth is for those who have played fair.
	if m.rivalry > 0 && !m.clears(other) {
		m.nameTarget(other, m.candour/4)
	} else {
		m.nameTarget(other, m.candour)
	}
}

// nameTarget tells the truth with a given chance, and then sticks to its story.
func (m *mind) nameTarget(other match.Seat, truthful float64) {
	named := m.contacts[other].mine.target
	switch {
	case named != match.NoSeat:
	case truthful == 1, other != m.Own.Target && m.chance(truthful):
		named = m.Own.Target
	default:
		named = m.anyOf(m.others.Without(other))
	}
	m.do(cycle.TellTarget{Target: other, About: named})
}

// shareReport tells the latest report, if there is one. A liar plays a good score down.
func (m *mind) shareReport(other match.Seat) {
	if len(m.Own.Reports) == 0 {
		return
	}
	report := m.Own.Reports[len(m.Own.Reports)-1]
	if p := m.Settings.Payoff; m.candour == 0 || m.incriminates(report) && !m.chance(m.candour) {
		report.Score = min(report.Score, (report.Duels-1)*p.BothCooperate+p.Betrayed)
	}
	m.do(cycle.ShareReport{Target: other, Duels: report.Duels, Score: report.Score})
}
