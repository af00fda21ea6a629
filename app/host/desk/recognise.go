package desk

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/grammar"
	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// groupMinutes is how long Discord goes on showing a sender's messages under one heading.
const groupMinutes = 7

const unheard = -1

var errRepeat = errors.New("it seems to be in already, from a copy that gave it another minute. If it is new, put it at the top and " + errNameless.Error())

// saying is the identity of one line of the chat: who sent it, when, and what it means.
type saying struct {
	match.Heard
	line    *Line
	message *discord.Message
	// readings holds each moment that its stamp may name.
	readings []int64
	// stamp and meaning are the texts from which version 2 made its keys.
	stamp, meaning string
	// earlier is the index of the same line among what has been heard, or unheard.
	earlier int
}

// stretch is a part of a paste in which time runs forward. Equal lines within one were each sent; in two, they are copies.
type stretch struct {
	messages []*discord.Message
	sayings  []*saying
	latest   int64
}

// passTime returns the stretch that something sent at an instant belongs to.
func (r *reader) passTime(sent discord.Instant) *stretch {
	if sent.At != 0 && sent.At/60 < r.stretches[len(r.stretches)-1].latest/60 {
		r.stretches = append(r.stretches, &stretch{})
	}
	s := r.stretches[len(r.stretches)-1]
	s.latest = cmp.Or(sent.At, s.latest)
	return s
}

// identify gives a stamped line its identity.
func (r *reader) identify(line *Line, stamp *discord.Stamp) {
	s := &saying{line: line, message: line.message, readings: line.sent.Readings, stamp: letters.Tidy(stamp.Text), earlier: unheard}
	for _, t := range grammar.Without(line.tokens, grammar.Pause, grammar.Colon) {
		s.meaning += fmt.Sprint(" ", t.Word, t.Value, int(t.Seat))
	}
	s.Heard = match.Heard{Seat: line.speaker, Sent: line.sent.At, Words: key(s.meaning), Edited: line.edited()}
	switch {
	case line.posted():
		s.Precision = line.message.Precision(line.index)
	case line.sent.Exact:
		s.Precision = match.ToTheSecond
	}
	if len(s.readings) == 0 {
		s.Words = key(s.stamp, s.meaning)
		s.readings = []int64{0}
	} else if s.Sent == 0 {
		s.Sent = s.readings[0]
	}
	line.sayings = []*saying{s}
	line.within = r.passTime(line.sent)
	line.within.sayings = append(line.within.sayings, s)
}

// together reports whether two stamps name the same moment, as far as the vaguer of them tells.
func together(a, b match.Heard) bool {
	if a.Precision == match.ToTheSecond && b.Precision == match.ToTheSecond {
		return a.Sent == b.Sent
	}
	return a.Sent/60 == b.Sent/60
}

// underHeading reports whether a plain copy, which gives a whole group its heading's minute, would show own as grouped.
func underHeading(grouped, own match.Heard) bool {
	minutes := own.Sent/60 - grouped.Sent/60
	return grouped.Precision == match.InGroup && own.Precision != match.InGroup && minutes > 0 && minutes <= groupMinutes
}

// recogniser finds out which lines of a paste the desk has met before, as they are or before an edit.
type recogniser struct {
	*reader
	*memory
	// heard is the desk's list, and then the new lines of the stretches above, which above finds by their index.
	heard []match.Heard
	above map[int]*Line
	// met marks what the present stretch has shown again, and taken the entries of the log that lines have been matched to.
	met, taken map[int]bool
}

func (r *reader) recognise() {
	if !slices.ContainsFunc(r.lines, func(l *Line) bool { return l.stamped }) && len(r.desk.match.Desk.Heard) == 0 {
		return
	}
	g := &recogniser{reader: r, memory: r.desk.memory(), heard: slices.Clone(r.desk.match.Desk.Heard), above: map[int]*Line{}}
	g.taken = maps.Clone(g.fromChat)
	for _, within := range r.stretches {
		g.met = map[int]bool{}
		g.findCopies(within)
		g.findOldKeys(within)
		g.findEdits(within)
		g.findByHand(within)
		for _, s := range within.sayings {
			if s.earlier == unheard {
				g.above[len(g.heard)] = s.line
				g.heard = append(g.heard, s.Heard)
			}
		}
	}
}

// find returns the first line with a saying's sender and words that passes a test and has not been met, or unheard.
// What has since been edited counts last, and only against a copy from before the edit.
func (g *recogniser) find(s *saying, test func(h match.Heard) bool) int {
	found := unheard
	for i, h := range g.heard {
		switch {
		case h.Words != s.Words || h.Seat != s.Seat || g.met[i] || !test(h):
		case !g.superseded[i]:
			return i
		case !s.Edited:
			found = i
		}
	}
	return found
}

func (g *recogniser) meet(s *saying, index int) {
	if index != unheard {
		s.earlier = index
		g.met[index] = true
	}
}

// findCopies marks the lines that have been heard before.
func (g *recogniser) findCopies(within *stretch) {
	for _, s := range within.sayings {
		g.meet(s, g.find(s, func(h match.Heard) bool {
			return slices.ContainsFunc(s.readings, func(at int64) bool { return together(h, match.Heard{Sent: at, Precision: s.Precision}) })
		}))
	}
	for _, s := range within.sayings {
		if s.earlier != unheard {
			continue
		}
		i := g.find(s, func(h match.Heard) bool {
			return underHeading(s.Heard, h) || underHeading(h, s.Heard) && s.Precision != match.HeadsGroup
		})
		if i == unheard {
			continue
		}
		h := g.heard[i]
		showsHeading := slices.ContainsFunc(within.messages, func(m *discord.Message) bool { return m.Sent.At/60 == h.Sent/60 })
		if h.Precision == match.HeadsGroup || h.Precision == match.InGroup && !showsHeading {
			s.line.Problem = errRepeat
		} else {
			g.meet(s, i)
		}
	}
	for _, line := range within.lines() {
		if !slices.ContainsFunc(line.sayings, func(s *saying) bool { return s.earlier == unheard }) {
			line.know()
		}
	}
}

func (l *Line) know() {
	l.Fate = Known
	l.Problem = nil
}

func (s *stretch) lines() (lines []*Line) {
	for _, said := range s.sayings {
		if said == said.line.sayings[0] {
			lines = append(lines, said.line)
		}
	}
	return lines
}

// findOldKeys marks the lines that version 2 entered. Its key counts equal lines, and has a twin for a grouped one.
func (g *recogniser) findOldKeys(within *stretch) {
	entered := map[string]bool{}
	for old := range strings.FieldsSeq(g.desk.match.Desk.Entered) {
		entered[old] = true
	}
	if len(entered) == 0 {
		return
	}
	equal := map[string]int{}
	found := map[*saying]bool{}
	take := func(s *saying, count int, at int64, words string) {
		old := key(count, fmt.Sprint(int(s.Seat), at/60)+words)
		if entered[old] && !found[s] {
			found[s] = true
			delete(entered, old)
			delete(entered, key(-count, fmt.Sprint(int(s.Seat), at/60)+words))
		}
	}
	counts := map[*saying]int{}
	for _, s := range within.sayings {
		same := fmt.Sprint(s.Seat, s.Sent/60, s.meaning)
		equal[same]++
		counts[s] = equal[same]
		take(s, counts[s], s.Sent, s.meaning)
	}
	offset := func(at int64) int64 { return int64(g.clock.Zone(time.Unix(at, 0))) }
	for _, s := range within.sayings {
		take(s, counts[s], 0, s.stamp+s.meaning)
		// It read every stamp with the offset that the clocks had on the day of the paste.
		for _, pasted := range [...]int64{g.clock.Since, g.clock.Now.Unix()} {
			take(s, counts[s], s.Sent+offset(s.Sent)-offset(pasted), s.meaning)
		}
		for shift := int64(60); shift <= groupMinutes*60; shift += 60 {
			if s.Precision == match.InGroup {
				take(s, counts[s], s.Sent+shift, s.meaning)
			} else if s.Precision != match.HeadsGroup {
				take(s, -counts[s], s.Sent-shift, s.meaning)
			}
		}
	}
	for _, line := range within.lines() {
		if line.Fate == Fresh && !slices.ContainsFunc(line.sayings, func(s *saying) bool { return !found[s] }) {
			line.know()
			g.takeEntries(line, true)
		}
	}
}

// findByHand marks the lines whose moves got into the log some other way after they were sent: typed, or pasted in version 1.
func (g *recogniser) findByHand(within *stretch) {
	for _, line := range within.lines() {
		if !line.pending() || line.supersedes != nil {
			continue
		}
		if g.takeEntries(line, false) {
			line.know()
		} else if line.edited() && slices.ContainsFunc(g.meant(line), func(e match.Entry) bool { return g.mayRepeatGift(line, e) }) {
			line.Problem = errors.New("it has been edited, and a gift in the log may be what it said before: correct that one there, or type this one at the top")
		}
	}
}

func (g *recogniser) mayRepeatGift(line *Line, e match.Entry) bool {
	_, gift := e.Move.(match.Give)
	return gift && g.loose(line, false, func(old match.Entry) bool { return old.Seat == e.Seat && old.Move.Do() == e.Move.Do() }) != noEntry
}

// meant returns a line's entries as its own phase reads them, or nil.
func (g *recogniser) meant(line *Line) []match.Entry {
	entries, err := g.desk.understand(line, g.desk.timeline().phases[line.stage].phase)
	if err != nil {
		return nil
	}
	return entries
}

// loose finds an entry that passes a test, that no line accounts for, and that was made since a line was sent.
func (g *recogniser) loose(line *Line, anyPhase bool, test func(old match.Entry) bool) int {
	t := g.desk.timeline()
	for i, old := range t.log {
		if old.At >= line.sayings[0].Sent && (anyPhase || t.stages[i] == line.stage) && !g.taken[i] && test(old) {
			return i
		}
	}
	return noEntry
}

// takeEntries ties a line to loose entries, if there is one for each of its moves.
func (g *recogniser) takeEntries(line *Line, anyPhase bool) bool {
	var found []int
	for _, e := range g.meant(line) {
		move := e.Move
		optional := false
		if needed, ok := move.(IfNeeded); ok {
			move = needed.Move
			optional = true
		}
		i := g.loose(line, anyPhase, func(old match.Entry) bool {
			return old.Seat == e.Seat && old.Move.Do() == move.Do() && (g.desk.isTruth(move) || moveText(old.Move) == moveText(move))
		})
		if i == noEntry && !optional {
			for _, i := range found {
				g.taken[i] = false
			}
			return false
		}
		if i != noEntry {
			g.taken[i] = true
			found = append(found, i)
		}
	}
	for _, i := range found {
		old := g.desk.match.Log()[i]
		line.made = append(line.made, entryKey(old))
		line.rolled = line.rolled || old.Drawn != nil && g.game.Awaits(line.tokens)
	}
	return found != nil
}
