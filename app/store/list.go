package store

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mainmatch/rules"
	"mainmatch/rules/match"
)

// Stub is just enough of a save to find it among years of them.
type Stub struct {
	ID string
	// Updated, Over, Packed and Season are as in its [Label].
	Updated      int64
	Over, Packed bool
	Season       string
}

// stubOf picks fields out of a label, since decoding thousands of them would hold up the home screen.
// A title can't pass for one: JSON escapes its quotes.
func stubOf(id, line string) Stub {
	stub := Stub{ID: id}
	if !strings.HasPrefix(line, labelStart) {
		return stub
	}
	field := func(start, end string) string {
		_, rest, _ := strings.Cut(line, start)
		value, _, _ := strings.Cut(rest, end)
		return value
	}
	stub.Updated, _ = strconv.ParseInt(field(`,"updated":`, ","), 10, 64)
	stub.Over = field(`,"over":`, ",") == "true"
	stub.Packed = field(`,"packed":`, ",") == "true"
	stub.Season = field(`,"season":"`, `"`)
	if stub.Season == "" {
		stub.Season, _ = kindByID(id, &match.Meta{})
	}
	return stub
}

// Entry is a save as its first line describes it.
type Entry struct {
	ID string
	Label
}

// Item is a save that has been looked at whole.
type Item struct {
	Entry
	// Damage says why it cannot be opened. Label then holds whatever could be read.
	Damage error
	// Unsaved says why its latest state is only in memory.
	Unsaved error
}

// listing spares the list a second look at a save that has not changed.
type listing struct {
	line string
	stub Stub
	// item is nil until it is asked for.
	item *Item
}

// List returns every save, the latest first. It reads their first lines alone, and those once,
// so it misses another tab's changes until Reread. The result must not be changed.
func (l *Library) List() []Stub {
	if l.listed == nil {
		l.Reread()
	}
	if l.sorted == nil {
		l.sorted = make([]Stub, 0, len(l.listed))
		for known := range maps.Values(l.listed) {
			l.sorted = append(l.sorted, known.stub)
		}
		slices.SortFunc(l.sorted, LatestFirst)
	}
	return l.sorted
}

// LatestFirst is the order of the list.
func LatestFirst(a, b Stub) int {
	if a.Updated != b.Updated {
		return cmp.Compare(b.Updated, a.Updated)
	}
	return cmp.Compare(a.ID, b.ID)
}

// Reread makes List notice what other tabs have changed.
func (l *Library) Reread() {
	lines := l.storage.FirstLines(KeyPrefix)
	for id, waiting := range l.unsaved {
		lines[id] = firstLine(waiting.text)
	}
	if l.listed == nil {
		l.listed = make(map[string]*listing, len(lines))
	}
	for id, known := range l.listed {
		known.item = nil
		if _, found := lines[id]; !found {
			l.relist(id)
		}
	}
	for id, line := range lines {
		if known := l.listed[id]; known == nil || known.line != line {
			l.listed[id] = &listing{line: line, stub: stubOf(id, line)}
			l.sorted = nil
		}
	}
}

// relist follows a change that this tab has made or seen.
func (l *Library) relist(id string) {
	if l.listed == nil {
		return
	}
	delete(l.listed, id)
	l.sorted = nil
	if text, found := l.Text(id); found {
		l.listed[id] = &listing{line: firstLine(text), stub: stubOf(id, firstLine(text))}
	}
}

// Entry reads the label of one save.
func (l *Library) Entry(id string) Entry {
	text, _ := l.Text(id)
	return Entry{id, l.labelOf(id, text)}
}

// Owns reports whether a save with this id is here, and is the player's own.
func (l *Library) Owns(id string) bool {
	text, found := l.Text(id)
	return found && l.labelOf(id, text).Owner == Mine
}

// Item looks at one save. It replays only one that fails its checksum.
func (l *Library) Item(id string) Item {
	known := cmp.Or(l.listed[id], &listing{})
	if known.item == nil {
		text, _ := l.Text(id)
		known.item = new(l.describe(id, text))
	}
	item := *known.item
	item.Unsaved = l.Unsaved(id)
	return item
}

func (l *Library) describe(id, text string) Item {
	label := l.labelOf(id, text)
	item := Item{Entry: Entry{id, label}}
	if label.Version <= labelVersion && rules.Find(label.Game) != nil && label.Sum == checksum(bodyOf(text)) {
		return item
	}
	content, err := l.old.read(id, text)
	item.Damage = err
	if err == nil {
		item.Label = content.Label()
		item.Updated = label.Updated
	}
	return item
}

func (l *Library) labelOf(id, text string) Label {
	return l.old.complete(id, readLabel(firstLine(text)))
}
