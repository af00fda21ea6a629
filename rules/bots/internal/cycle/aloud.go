package cycle

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// A bot hears a remark to the table as if it were made to its face. It speaks aloud only when something prompts it:
// to name a betrayer, to answer a charge, or to bear one out or dispute it. All bots have heard the same, so each
// keeps quiet once the table has had enough.

// floor is what has been said to the whole table.
type floor struct {
	// accusers holds, for each player, those who accused them aloud.
	accusers [match.MaxSeats]match.Group
	// accused and defended hold those who were spoken against and for, and unanswered those who have not replied since.
	accused, defended, unanswered match.Group
	// askedChoice says that someone has asked everyone what they will choose.
	askedChoice bool
}

// hear records a remark to the table, which may be the bot's own.
func (m *mind) hear(speaker match.Seat, said cycle.Announce, duels int) {
	m.floor.note(speaker, said)
	if speaker == m.Seat {
		m.spoke(said)
		return
	}
	c := &m.contacts[speaker]
	switch said.Says {
	case cycle.SaysDeny: // it is no answer to the bot's own charge
	case cycle.SaysConfess:
		c.theirs.confessed = c.theirs.confessed.With(speaker) // to whom, nobody knows
	case cycle.SaysShareReport:
		c.theirs.report = cycle.Report{Duels: said.Duels, Score: said.Score}
		c.reportedAloud = true
	case cycle.SaysAskChoice:
		c.owed.choice = c.owed.choice || !m.metBy(speaker, duels)
	case cycle.SaysAskBetrayal:
		if m.metBy(speaker, duels) {
			m.saw(speaker, said.To(m.Seat), duels)
		}
	default:
		m.saw(speaker, said.To(m.Seat), duels)
	}
}

func (f *floor) note(speaker match.Seat, said cycle.Announce) {
	switch said.Says {
	case cycle.SaysAccuse:
		// A charge that is answered already, or only borne out, asks for no new answer.
		if !f.accused.Has(said.About) {
			f.unanswered = f.unanswered.With(said.About)
		}
		f.accused = f.accused.With(said.About)
		f.accusers[said.About] = f.accusers[said.About].With(speaker)
	case cycle.SaysAskChoice:
		f.askedChoice = true
	case cycle.SaysVouch:
		f.defended = f.defended.With(said.About)
	case cycle.SaysDeny, cycle.SaysConfess:
		f.unanswered = f.unanswered.Without(speaker)
	}
}

// spoke records that everyone has heard the bot's opinion of a player, who may still get it to their face.
func (m *mind) spoke(said cycle.Announce) {
	for other := range m.others.Without(said.About).All() {
		m.contacts[other].mine.remarks.note(said.To(other))
	}
}

func (m *mind) announce(talk cycle.Talk) {
	said := cycle.Aloud(talk)
	m.plan = append(m.plan, said)
	m.hear(m.Seat, said, len(m.Own.Opponents))
}

// addressTable makes one remark aloud at most.
func (m *mind) addressTable() {
	if m.floor.unanswered.Has(m.Seat) {
		m.answerTable()
		return
	}
	for about := range m.around {
		if talk := m.remarkOn(about); talk != nil {
			m.announce(talk)
			return
		}
	}
}

// answerTable denies a charge, unless the bot has owned up to its accuser, or does so now.
func (m *mind) answerTable() {
	accuser := m.floor.accusers[m.Seat].First()
	c := &m.contacts[accuser]
	if c.plea == nil && m.played(accuser) {
		m.do(m.plead(accuser))
	}
	if _, confessed := c.plea.(cycle.Confess); confessed {
		m.announce(cycle.Confess{})
	} else {
		m.announce(cycle.Deny{})
	}
}

// remarkOn returns what the bot has to say of a player to the table, or nil.
func (m *mind) remarkOn(about match.Seat) cycle.Talk {
	accusers := m.floor.accusers[about]
	sure := m.blames(about) && m.contacts[about].suspicion > sureEnough
	switch {
	case accusers.Has(m.Seat), m.slip > 0:
	case m.shrewd && m.frames(about): // it does not care whether the table has had enough
		return cycle.Accuse{About: about}
	case accusers == match.Nobody:
		if m.floor.accused.Len() <= len(m.Players)/seatsPerCharge && m.duelsLeft() > 0 && (sure && m.outspoken || m.frames(about)) {
			return cycle.Accuse{About: about}
		}
	case accusers.Len() > 1, m.floor.defended.Has(about):
	case sure && m.book.Verdicts[about] == cycle.Betrayed: // a guess may rest on the very charge that it would bear out
		return cycle.Accuse{About: about}
	case m.clears(about) && m.outspoken:
		return cycle.Vouch{About: about}
	}
	return nil
}

// frames says whether the bot accuses its target, guilty or not. A schemer pins a report's betrayal on them.
// A shrewd bot does so in rounds, where everyone gets their first report together and may have cleared it.
func (m *mind) frames(about match.Seat) bool {
	if m.slander == 0 || about != m.Own.Target || m.harm() == 0 {
		return false
	}
	if m.shrewd {
		return m.Settings.Rounds > 0 && len(m.Own.Reports) > 0 && !m.guarded
	}
	return m.book.Verdicts[about] == cycle.Unclear
}

// heldAloud says whether the bot takes an accusation as grounds by itself. It was made before everyone,
// so the accused could answer, and by a player whom the bot has reason to trust.
func (m *mind) heldAloud(source, accused match.Seat) bool {
	s := &m.contacts[source]
	return m.floor.accusers[accused].Has(source) && s.credit > 1 && !(s.rash | s.plots).Has(accused) && !m.floor.defended.Has(accused)
}
