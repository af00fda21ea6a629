package cycle

import (
	"slices"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// A bot who believes that it was betrayed says so to the culprit's face, and warns others. One who can't tell who did it
// shows its report to the likeliest suspect. It thanks those who played fair, and puts in a word for them as it meets
// others. Rumours that it believes are passed on, and a liar adds its own about its target. A player who seems to be hounded is warned
// of whoever is after them.

func (m *mind) gossip() {
	m.reactToReport()
	warnings := 0
	for about := range m.around {
		if prey := m.hounded(about).Without(m.Own.Target).First(); prey != match.NoSeat && m.tipsOff(prey, about) {
			m.do(cycle.Accuse{Target: prey, About: about})
		}
		reach := m.reachAbout(about)
		if m.blames(about) && !m.contacts[about].mine.accused.Has(about) {
			m.do(cycle.Accuse{Target: about, About: about})
		}
		if reach == 0 {
			continue
		}
		warned := m.those(func(s match.Seat, c *contact) bool { return s != about && c.mine.accused.Has(about) })
		for told := warned.Len(); told < reach && warnings < warningsPerTurn; told++ {
			listener := m.anyOf(m.listeners(about))
			if listener == match.NoSeat {
				break
			}
			m.do(cycle.Accuse{Target: listener, About: about})
			warnings++
		}
	}
}

// tipsOff says whether the bot has yet to warn a player of their hunter. It does not if it has taken the hunter's side.
func (m *mind) tipsOff(prey, hunter match.Seat) bool {
	return !m.floor.accusers[prey].Has(hunter) && m.reach > 2 && m.slip == 0 && !m.contacts[prey].mine.mentioned().Has(hunter) && len(m.ledger.Between(m.Seat, hunter)) == 0
}

// reachAbout returns how many players the bot wants to have warned of one.
func (m *mind) reachAbout(about match.Seat) int {
	c := &m.contacts[about]
	switch {
	case m.blames(about) && m.book.Verdicts[about] == cycle.Unclear && c.accusers.Len() == 1 && about != m.Own.Target:
		return 0 // to pass on one voice as its own would make it sound like two
	case m.blames(about) && m.duelsLeft() == 0:
		return 1 // most duels are over, so a warning is of little use
	case m.blames(about):
		return max(int(float64(m.reach)*c.suspicion+0.5), 1)
	case m.duelsLeft() == 0 || m.harm() == 0:
		return 0
	case about == m.Own.Target && len(m.Own.Reports) > 0: // any sooner, and nobody would believe it
		return m.slander
	case m.cheatedBy(about):
		return rumourReach
	case m.credulity > 1 && !m.reported(about) && c.accusers.Len() >= 2 && c.suspicion > 0.5:
		return rumourReach
	}
	return 0
}

// cheatedBy says whether a player is known to have broken a deal with the bot in this match.
func (m *mind) cheatedBy(other match.Seat) bool {
	return m.contacts[other].wrongs > 0 && slices.ContainsFunc(m.ledger.Between(other, m.Seat), func(p deal.Promise) bool { return p.Fate == deal.Broken })
}

// listeners returns those whom the bot would tell about a player: people it trusts, who have not heard it all yet.
func (m *mind) listeners(about match.Seat) match.Group {
	return m.those(func(s match.Seat, c *contact) bool {
		return s != about && (!m.shrewd || m.meeting(about, s) > len(m.Own.Opponents)+patience) && c.suspicion < 0.5 && (s != m.Own.Target || m.rivalry < 1) &&
			c.mine.mentioned().Without(s).Len() < mostTopics && !(c.mine.mentioned() | c.theirs.accused).Has(about)
	})
}

// reactToReport speaks to one of the players that a new report covers.
func (m *mind) reactToReport() {
	if !m.hasNewReport() || len(m.book.Pages) == 0 || m.harm() == 0 {
		return
	}
	page := m.book.Pages[len(m.book.Pages)-1]
	if slices.ContainsFunc(page.Opponents, m.blames) {
		return
	}
	covered := m.those(func(s match.Seat, _ *contact) bool {
		return slices.Contains(page.Opponents, s) && m.Own.Duels[s].Choice != cycle.Betray
	})
	other := m.best(covered, func(s match.Seat) float64 { return m.contacts[s].suspicion })
	switch {
	case other == match.NoSeat:
	case m.contacts[other].suspicion > 0:
		m.shareReport(other)
		if m.Settings.Rounds == 0 && m.chance(m.curiosity) {
			m.do(cycle.AskBetrayal{Target: other})
		}
	case m.clears(other) && !m.contacts[other].mine.praised.Has(other) && m.chance(m.talk):
		m.do(cycle.Vouch{Target: other, About: other})
	}
}

// hasNewReport says whether a report has come since the bot last did anything.
func (m *mind) hasNewReport() bool {
	for _, e := range slices.Backward(m.History) {
		switch fact := e.Fact.(type) {
		case cycle.Reported:
			return true
		case match.Acted:
			if _, spoke := fact.Move.(cycle.Talk); spoke && fact.Seat == m.Seat {
				return false
			}
		case cycle.Played:
			return false
		}
	}
	return false
}

// smallTalk is what a bot may add as it settles a duel: a good word for someone, or a question.
func (m *mind) smallTalk(other match.Seat) {
	c := &m.contacts[other]
	if m.Settings.Rounds == 0 && m.chance(m.curiosity/4) && !c.mine.asked.target && c.theirs.target == match.NoSeat {
		m.do(cycle.AskTarget{Target: other})
	} else if m.chance(m.talk / 2) {
		friend := m.anyOf(m.those(func(s match.Seat, _ *contact) bool { return m.clears(s) }))
		if friend != match.NoSeat && m.listeners(friend).Has(other) {
			m.do(cycle.Vouch{Target: other, About: friend})
		}
	}
}
