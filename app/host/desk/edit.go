package desk

import (
	"errors"
	"slices"
	"strings"

	"mainmatch/app/host/discord"
	"mainmatch/rules/match"
)

var errRollStands = errors.New("it changes a throw that has been rolled for, and the first valid roll of a phase stands")

// findEdits ties each new line of an edited message to its earlier self, and takes back what the message no longer says.
func (g *recogniser) findEdits(within *stretch) {
	said := map[*discord.Message][]*saying{}
	for _, s := range within.sayings {
		said[s.message] = append(said[s.message], s)
	}
	// Lines that are plainly akin pair up first.
	for _, onlyKin := range [...]bool{true, false} {
		for _, s := range within.sayings {
			if s.earlier == unheard && s.line.pending() && (s.Edited || s.message.HidesEdits) && s.line.supersedes == nil {
				g.pair(s, onlyKin)
			}
		}
	}
	for _, line := range within.lines() {
		if !line.pending() {
			continue
		}
		for _, s := range line.sayings { // a result that comes in a later paste than its throw
			if s.earlier != unheard {
				g.supersede(line, s.earlier)
			}
		}
		if line.supersedes != nil {
			g.replace(line, g.meant(line))
		}
	}
	for _, m := range within.messages {
		if who := g.lex.Identify(m.From); who.Role == match.RolePlayer && (m.Edited > 0 || m.HidesEdits && m.Sent.Exact) {
			g.takeBack(m, who.Seat, said[m])
		}
	}
}

// missing lists the lines that were heard from a sender at a time, and that the present stretch does not show.
// Loosely, those count too that a group's heading may have given another minute.
func (g *recogniser) missing(now match.Heard, loosely bool) (indexes []int) {
	for i, h := range g.heard {
		grouped := underHeading(now, h) && h.Precision != match.HeadsGroup || underHeading(h, now) && now.Precision != match.HeadsGroup
		sameTime := together(h, now) || loosely && grouped
		if h.Seat == now.Seat && h.Sent != 0 && sameTime && !g.met[i] && !g.superseded[i] {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// pair finds a saying's earlier self. One with another kind of move must be the only one that is missing.
func (g *recogniser) pair(s *saying, onlyKin bool) {
	missing := g.missing(s.Heard, true)
	meant := g.meant(s.line)
	for _, i := range missing {
		var old []match.Entry
		if line := g.above[i]; line != nil {
			old = g.meant(line)
		}
		for _, index := range g.entries[i] {
			old = append(old, g.desk.match.Log()[index])
		}
		akin := slices.ContainsFunc(old, func(a match.Entry) bool {
			return slices.ContainsFunc(meant, func(b match.Entry) bool { return a.Move.Do() == b.Move.Do() })
		})
		sure := s.Precision == match.ToTheSecond && g.heard[i].Precision == match.ToTheSecond
		if akin || !onlyKin && (sure || s.Edited && len(missing) == 1 && together(g.heard[i], s.Heard)) {
			g.met[i] = true
			g.supersede(s.line, i)
			return
		}
	}
}

func (g *recogniser) supersede(line *Line, earlier int) {
	if above := g.above[earlier]; above != nil {
		above.passOver("A later copy of its message is further down.")
		return
	}
	line.supersedes = append(line.supersedes, earlier)
}

// replace works out what a line changes of the entries that its earlier selves made. Those that it repeats stay as they are.
func (g *recogniser) replace(line *Line, meant []match.Entry) {
	d := g.desk
	log := g.desk.match.Log()
	if meant == nil && line.tokens != nil {
		return // trying it tells why
	}
	for _, earlier := range line.supersedes {
		for _, i := range g.entries[earlier] {
			old := log[i]
			rolled := g.heard[earlier].Rolled
			k := slices.IndexFunc(meant, func(e match.Entry) bool { return g.repeats(e, i) })
			switch {
			case k >= 0 && g.truths[i]:
				line.made = append(line.made, d.truthKey(old))
			case k >= 0:
				line.made = append(line.made, entryKey(old))
				line.rolled = line.rolled || rolled
			case rolled && old.Drawn != nil:
				line.Problem = errRollStands
				return
			default:
				line.removes = append(line.removes, i)
				line.Replaced = append(line.Replaced, old)
			}
			if k >= 0 {
				meant = slices.Delete(meant, k, k+1)
			}
			line.stage = d.timeline().stages[i]
		}
	}
	line.Entries = append([]match.Entry{}, meant...)
}

// repeats reports whether an edited line's entry says just what one in the log does.
func (g *recogniser) repeats(e match.Entry, index int) bool {
	old := g.desk.match.Log()[index]
	if needed, ok := e.Move.(IfNeeded); ok {
		e.Move = needed.Move
	}
	if g.truths[index] {
		return g.desk.isTruth(e.Move)
	}
	return e.Seat == old.Seat && moveText(e.Move) == moveText(old.Move) && (e.Drawn == nil || slices.Equal(e.Drawn, old.Drawn))
}

// takeBack adds a line for each move that has been edited out of a message.
func (g *recogniser) takeBack(m *discord.Message, seat match.Seat, said []*saying) {
	// Unless the stamp is exact, what is missing may as well have been sent in another channel.
	surely := m.Sent.Exact
	for _, line := range g.lines {
		if line.message == m && line.Problem != nil {
			return // the host may have mended it into the line that is missing
		}
		surely = surely || line.message == m && (line.struckOut || line.supersedes != nil)
	}
	for _, s := range said {
		surely = surely || s.earlier != unheard && !g.heard[s.earlier].Edited
	}
	now := match.Heard{Seat: seat, Sent: m.Sent.At, Precision: m.Precision(0)}
	for _, i := range g.missing(now, false) {
		withdrawal := &saying{Heard: now, message: m, earlier: unheard}
		withdrawal.Words = withdrawalKey(i)
		if !surely || len(g.entries[i]) == 0 || slices.ContainsFunc(g.heard, func(h match.Heard) bool { return h.Words == withdrawal.Words }) {
			continue
		}
		line := g.newLine(m, 0, strings.Join(m.OwnWords(), "\n"))
		line.speaker = seat
		line.sayings = []*saying{withdrawal}
		line.supersedes = []int{i}
		g.met[i] = true
		g.heard = append(g.heard, withdrawal.Heard)
		g.met[len(g.heard)-1] = true
		g.replace(line, nil)
		g.lines = append(g.lines, line)
	}
}
