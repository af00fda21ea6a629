package store

import (
	"slices"
)

// Deleted is a save that was deleted or replaced in this tab, and can be brought back until the page closes.
type Deleted struct {
	Item
	// Replaced says that an import took its place.
	Replaced bool
	text     string
}

// Stub returns the one that it had in the list.
func (d Deleted) Stub() Stub { return stubOf(d.ID, firstLine(d.text)) }

// Delete removes a save from storage, which may make room for what is unsaved.
func (l *Library) Delete(id string) {
	l.setAside(id, false)
	l.remove(id)
	l.Retry()
	l.tellWatcher()
}

func (l *Library) remove(id string) {
	l.storage.Remove(KeyPrefix + id)
	l.notes.Remove(KeysPrefix + id)
	delete(l.seen, id)
	l.Yield(id)
}

// Clear removes for good those of the saves that a backup holds just as they are now, and returns how many that were.
func (l *Library) Clear(ids []string, held *Backup) (cleared int) {
	texts := map[string]string{}
	for _, save := range held.Saves {
		texts[save.ID] = *save.Text
	}
	for _, id := range ids {
		if text, found := l.Text(id); found && text == texts[id] {
			l.remove(id)
			cleared++
		}
	}
	l.Retry()
	l.tellWatcher()
	return cleared
}

func (l *Library) setAside(id string, replaced bool) {
	if text, found := l.Text(id); found {
		l.deleted = append(l.deleted, Deleted{l.describe(id, text), replaced, text})
	}
	l.Yield(id)
}

// Deleted lists what Undo can bring back, the oldest first.
func (l *Library) Deleted() []Deleted { return slices.Clone(l.deleted) }

// Undo brings back one of Deleted, by its index. If its id has been taken meanwhile, it gets a new one.
func (l *Library) Undo(index int) {
	save := l.deleted[index]
	l.deleted = slices.Delete(l.deleted, index, index+1)
	l.add(save.Entry, save.text)
	l.tellWatcher()
}

// add stores a save under its id and returns that. If the id is taken, the save becomes a fork with a new one.
func (l *Library) add(save Entry, text string) string {
	id := save.ID
	if _, taken := l.take(id); taken {
		id = NewID()
		if content, err := readSave(text); err == nil && content.Match != nil {
			save.apply(&content)
			content.ForkOf = save.Family(save.ID)
			content.Match.ID = id
			text = content.stored(save.Updated)
		}
	}
	_ = l.put(id, text) // Unsaved tells of a failure
	return id
}
