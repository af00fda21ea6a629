package library

import (
	"cmp"
	"maps"
	"slices"

	"mainmatch/app/order"
	"mainmatch/rules"
)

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

// listing spares the list a second look at a save whose first line has not changed.
type listing struct {
	line  string
	entry Entry
	// checked says that the rest has been read too, and damage what that found.
	checked bool
	damage  error
}

// List returns every save, the latest first. It reads their first lines alone, and those once,
// so it misses another tab's changes until Reread. The result must not be changed.
func (l *Library) List() []Entry {
	if l.listed == nil {
		l.Reread()
	}
	if l.sorted == nil {
		listings := slices.AppendSeq(make([]*listing, 0, len(l.listed)), maps.Values(l.listed))
		order.By(listings, func(a, b *listing) int { return LatestFirst(&a.entry, &b.entry) })
		l.sorted = make([]Entry, len(listings))
		for i, known := range listings {
			l.sorted[i] = known.entry
		}
	}
	return l.sorted
}

// LatestFirst is the order of the list.
func LatestFirst(a, b *Entry) int {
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
	for id := range l.listed {
		if _, found := lines[id]; !found {
			l.relist(id)
		}
	}
	for id, line := range lines {
		l.list(id, line)
		l.listed[id].checked = false
	}
}

func (l *Library) list(id, line string) {
	if known := l.listed[id]; known == nil || known.line != line {
		l.listed[id] = &listing{line: line, entry: Entry{id, l.old.complete(id, readLabel(line))}}
		l.sorted = nil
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
		l.list(id, firstLine(text))
	}
}

// Item looks at one save of the list. It replays only one that fails its checksum.
func (l *Library) Item(id string) Item {
	known := l.listed[id]
	if known == nil {
		text, _ := l.Text(id)
		return l.describe(id, text)
	}
	if !known.checked {
		text, _ := l.Text(id)
		item := l.describe(id, text)
		known.checked = true
		known.damage = item.Damage
		known.entry = item.Entry
	}
	return Item{Entry: known.entry, Damage: known.damage, Unsaved: l.Unsaved(id)}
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

// Owns reports whether a save with this id is here, and is the player's own.
func (l *Library) Owns(id string) bool {
	text, found := l.Text(id)
	return found && l.labelOf(id, text).Owner == Mine
}
