package desk

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// key names some values briefly.
func key(values ...any) string {
	hash := fnv.New64a()
	fmt.Fprint(hash, values...)
	return strconv.FormatUint(hash.Sum64()>>23, 36)
}

func moveText(move match.Move) string {
	fields, _ := json.Marshal(move) // every move has a form
	return move.Do() + string(fields)
}

// entryKey names an entry of the log, wherever it stands and whatever was drawn for it.
func entryKey(e match.Entry) string { return key(e.At, int(e.Seat), moveText(e.Move)) }

// truthKey is the key that an entry has instead if it was sent as a claim of the truth, or "" if it can't have been.
func (d *Desk) truthKey(e match.Entry) string {
	truth := d.config.Game.Truth
	if truth == nil || e.Move.Do() != truth.Do() {
		return ""
	}
	e.Move = truth
	return entryKey(e)
}

// memory is what the desk has heard, tied to the log as it now stands.
type memory struct {
	// superseded and entries go by the index of what was heard: whether it has been edited since, and its entries' indexes.
	superseded map[int]bool
	entries    map[int][]int
	// fromChat and truths go by an entry's index: whether a line of the chat made it, and whether it claims the truth.
	fromChat, truths map[int]bool
}

func (d *Desk) memory() *memory {
	if d.remembered != nil {
		return d.remembered
	}
	m := &memory{superseded: map[int]bool{}, entries: map[int][]int{}, fromChat: map[int]bool{}, truths: map[int]bool{}}
	heard := d.match.Desk.Heard
	for _, h := range heard {
		for _, i := range h.Replaces {
			m.superseded[i] = true
		}
	}
	makers := map[string][]int{}
	for i, h := range heard {
		for made := range strings.FieldsSeq(h.Made) {
			if !m.superseded[i] {
				makers[made] = append(makers[made], i)
			}
		}
	}
	for index, e := range d.match.Log() {
		made := d.truthKey(e)
		m.truths[index] = len(makers[made]) > 0
		if !m.truths[index] {
			made = entryKey(e)
		}
		if by := makers[made]; len(by) > 0 {
			m.entries[by[0]] = append(m.entries[by[0]], index)
			m.fromChat[index] = heard[by[0]].Words != ""
			makers[made] = by[1:]
		}
	}
	d.remembered = m
	return m
}

// refusalKey names a line that may have neither a sender nor a meaning.
func (l *Line) refusalKey() string { return key(l.sent.At/60, letters.Tidy(l.Text)) }

// withdrawalKey names the taking back of something that was heard, so that the host is asked about it once.
func withdrawalKey(index int) string { return key("without", index) }

func (d *Desk) refusals() map[string]bool {
	keys := map[string]bool{}
	for _, h := range d.match.Desk.Heard {
		if h.Refused {
			keys[h.Words] = true
		}
	}
	return keys
}

// remember notes what a change has made of its lines and rolls.
func (d *Desk) remember(c *Change) {
	notes := d.match.Desk
	refused := d.refusals()
	notes.Heard = slices.Clip(notes.Heard)
	for _, line := range c.Lines {
		if line.leftOut {
			notes.Heard = append(notes.Heard, match.Heard{Seat: match.NoSeat, Words: string(line.ID()), Refused: true})
		}
		tooLate := line.Fate == PassedOver && line.Late
		if line.stamped && (line.Problem != nil && !line.Held() || tooLate) && !refused[line.refusalKey()] {
			notes.Heard = append(notes.Heard, match.Heard{Seat: match.NoSeat, Words: line.refusalKey(), Refused: true})
		}
		if line.Problem == nil && line.Fate != Old {
			notes.Heard = append(notes.Heard, line.heard()...)
		}
	}
	notes.Rolls = append(slices.Clip(notes.Rolls), c.rolls...)
}

// heard returns what is new to remember of a line that has been dealt with.
func (l *Line) heard() (heard []match.Heard) {
	for _, s := range l.sayings {
		if s.earlier == unheard || l.Fate == Fresh {
			heard = append(heard, s.Heard)
		}
	}
	switch {
	case l.Fate == PassedOver:
		for _, i := range l.supersedes { // they stay, though the chat no longer shows them
			heard = append(heard, match.Heard{Seat: match.NoSeat, Words: withdrawalKey(i)})
		}
	case heard != nil:
		heard[0].Made = strings.Join(l.made, " ")
		heard[0].Rolled = l.rolled
		heard[0].Replaces = l.supersedes
	case l.truth != "":
		heard = []match.Heard{{Seat: match.NoSeat, Made: l.truth}}
	}
	return heard
}
