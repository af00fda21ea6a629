package store

import (
	"bytes"
	"errors"
	"slices"

	"mainmatch/rules/match"
)

// Relation says how a file stands to the saved match with the same id.
type Relation int

// The relations.
const (
	Unknown Relation = iota // no saved match has its id
	Same                    // the same set-up and entries
	Ahead                   // the file continues the saved match
	Behind                  // the saved match continues the file
	Apart                   // neither continues the other
)

// Import is a file that has been read, and has changed nothing yet.
type Import struct {
	Content
	Relation Relation
	// Saved is the saved match that Relation speaks of.
	Saved Item
}

// Examine reads a match file or a record, or a save that was downloaded as it is.
// If an entry is refused, Match holds a copy of the valid part, unless that is empty.
func (l *Library) Examine(data []byte) (Import, error) {
	content, err := readSave(string(data))
	if err != nil {
		var refused *match.EntryError
		if !errors.As(err, &refused) || refused.Index == 0 {
			return Import{}, err
		}
		markCopy(content.Match)
		return Import{Content: content}, err
	}
	in := Import{Content: content}
	if content.Match == nil {
		if id, found := l.twin(content); found {
			in.Relation = Same
			in.Saved = l.Item(id)
		}
		return in, nil
	}
	if text, found := l.Text(content.Match.ID); found {
		in.Relation = Apart
		in.Saved = l.describe(content.Match.ID, text)
		if saved, err := readSave(text); err == nil {
			in.Relation = relateContents(content, saved)
		}
	}
	return in, nil
}

// twin finds a save of the same record.
func (l *Library) twin(record Content) (id string, found bool) {
	l.Reread()
	for _, stub := range l.List() {
		entry := l.Entry(stub.ID)
		if !entry.Record {
			continue
		}
		text, _ := l.Text(entry.ID)
		if saved, err := readSave(text); err == nil && saved.Meta.ID == record.Meta.ID && relateContents(record, saved) == Same {
			return entry.ID, true
		}
	}
	return "", false
}

func equal[T any](a, b T) bool { return bytes.Equal(mustJSON(a), mustJSON(b)) }

func relate(file, saved *match.Match) Relation {
	if file.Game() != saved.Game() || !equal(file.Setup(), saved.Setup()) {
		return Apart
	}
	shared := 0
	for shared < min(len(file.Log()), len(saved.Log())) && equal(file.Log()[shared], saved.Log()[shared]) {
		shared++
	}
	theirs, ours := file.Log()[shared:], saved.Log()[shared:]
	switch {
	case len(theirs) == 0 && len(ours) == 0:
		return relateBesideLogs(file, saved)
	case len(ours) == 0:
		return Ahead
	case len(theirs) == 0:
		return Behind
	case onlyLookedAt(file, theirs) && onlyLookedAt(saved, ours):
		// Either would do, but every device must pick the same.
		if bytes.Compare(mustJSON(theirs), mustJSON(ours)) > 0 {
			return Ahead
		}
		return Behind
	case onlyLookedAt(saved, ours):
		return Ahead
	case onlyLookedAt(file, theirs):
		return Behind
	}
	return Apart
}

// onlyLookedAt reports whether the end of a log is just what bots do when a match is opened. That is no fork.
func onlyLookedAt(m *match.Match, end []match.Entry) bool {
	humans := m.Setup().Humans()
	return m.Phase() != match.Over && m.Mode != match.Host && !slices.ContainsFunc(end, func(e match.Entry) bool {
		return e.Seat == match.NoSeat || humans.Has(e.Seat)
	})
}

// relateBesideLogs compares what two matches with one log keep beside it. Two pleas are no fork: the one that stands replaces the other.
func relateBesideLogs(file, saved *match.Match) Relation {
	if file.Series == nil || saved.Series == nil {
		return relateDesks(file, saved)
	}
	switch theirs, ours := file.Series.Plea, saved.Series.Plea; {
	case theirs.StandsBefore(ours):
		return Ahead
	case ours.StandsBefore(theirs):
		return Behind
	}
	return relateDesks(file, saved)
}

func relateDesks(file, saved *match.Match) Relation {
	switch {
	case file.Desk == nil:
		return Same
	case saved.Desk == nil:
		return Ahead
	}
	// With one log, two hosts may still have sent other messages or moved the deadline.
	theirs, ours := *file.Desk, *saved.Desk
	theirs.Revision = ours.Revision
	theirs.BackedUp = ours.BackedUp
	switch {
	case equal(theirs, ours):
		return Same
	case file.Desk.Revision > ours.Revision:
		return Ahead
	case file.Desk.Revision < ours.Revision:
		return Behind
	}
	return Apart
}

// Keep stores an import as a guest's, without touching any other save, and returns the id to open it by.
// A failure to store it shows in Unsaved.
func (l *Library) Keep(in Import) string {
	if in.Relation == Same {
		return in.Saved.ID
	}
	in.Custody = Custody{Owner: Guest}
	if in.Match == nil {
		return l.add(Entry{ID: NewID()}, in.stored(l.now().UnixMilli()))
	}
	if unplayed(in.Match) {
		in.Owner = Mine
	}
	if _, taken := l.take(in.Match.ID); taken {
		in.ForkOf = l.Custody(in.Match.ID).Family(in.Match.ID)
		markCopy(in.Match)
	}
	if in.Match.ID == "" {
		in.Match.ID = NewID()
	}
	_ = l.save(in.Content)
	return in.Match.ID
}

// unplayed holds for a file that is only a set-up: whoever imports it makes all of the humans' moves.
func unplayed(m *match.Match) bool {
	humans := m.Setup().Humans()
	return m.Kind == match.KindFree && m.Phase() != match.Over &&
		!slices.ContainsFunc(m.Log(), func(e match.Entry) bool { return e.Seat != match.NoSeat && humans.Has(e.Seat) })
}

// Replace stores an imported match over the saved one with its id, which joins Deleted. It keeps its owner.
func (l *Library) Replace(in Import) string {
	l.setAside(in.Match.ID, true)
	l.take(in.Match.ID)
	_ = l.Save(in.Match) // Unsaved tells of a failure
	return in.Match.ID
}
