package store

import (
	"maps"
	"strings"
)

// Storage is a store of texts, which other tabs and other sites may share.
type Storage interface {
	Get(key string) (text string, found bool)
	// Set returns why the text is not stored, if it is not.
	Set(key, text string) error
	Remove(key string)
	// FirstLines returns the first line of each text whose key has the prefix, under the rest of that key.
	FirstLines(prefix string) map[string]string
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// Notes is the [Storage] for all that is not a match: results, days, presets, preferences.
// What the browser refuses is read back all the same, and is written again whenever there may be room.
type Notes struct {
	storage Storage
	waiting map[string]waitingNote
}

// waitingNote is a text that storage refused, and what it was to replace.
type waitingNote struct{ text, over string }

// Get implements [Storage].
func (n *Notes) Get(key string) (string, bool) {
	if note, waits := n.waiting[key]; waits {
		return note.text, true
	}
	return n.storage.Get(key)
}

// Set implements [Storage].
func (n *Notes) Set(key, text string) error {
	delete(n.waiting, key)
	err := n.storage.Set(key, text)
	if err != nil {
		over, _ := n.storage.Get(key)
		n.waiting[key] = waitingNote{text, over}
	}
	return err
}

// Remove implements [Storage].
func (n *Notes) Remove(key string) {
	delete(n.waiting, key)
	n.storage.Remove(key)
}

// FirstLines implements [Storage].
func (n *Notes) FirstLines(prefix string) map[string]string {
	lines := n.storage.FirstLines(prefix)
	for key, note := range n.waiting {
		if rest, found := strings.CutPrefix(key, prefix); found {
			lines[rest] = firstLine(note.text)
		}
	}
	return lines
}

// retry gives way to whatever another tab has written meanwhile, which is newer.
func (n *Notes) retry() {
	maps.DeleteFunc(n.waiting, func(key string, note waitingNote) bool {
		stored, _ := n.storage.Get(key)
		return stored != note.over || n.storage.Set(key, note.text) == nil
	})
}

// Write stores a note as JSON. A refusal is left to [Notes], which tries again.
func Write[T any](storage Storage, key string, note T) {
	_ = storage.Set(key, string(mustJSON(note)))
}
