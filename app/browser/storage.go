package browser

import (
	"errors"
	"net/url"
	"strings"
)

// The two ways in which storage fails.
var (
	ErrStorageFull    = errors.New("the browser's storage is full")
	ErrStorageBlocked = errors.New("the browser blocks this site's storage")
)

// Storage is the origin's localStorage. Other sites may share it, so every key
// of the app starts with "mainmatch/".
type Storage struct{}

func (Storage) area() value { return loader().get("storage") }

// written is the last text stored, as a Go and a JavaScript string. Every save reads the last one back to look for
// another tab's changes, and comparing it in the browser is far quicker than copying it over.
var written struct {
	text string
	js   value
}

// Get returns the text under key, and whether there is any.
func (s Storage) Get(key string) (string, bool) {
	stored := s.area().call("getItem", key)
	if stored.equal(written.js) {
		return written.text, true
	}
	return stored.text()
}

// Set stores text under key. If it fails, what the key held is still there.
func (Storage) Set(key, text string) error {
	written.text = text
	written.js = textValue(text)
	switch loader().call("store", key, written.js).string() {
	case "stored":
		return nil
	case "QuotaExceededError":
		return ErrStorageFull
	default:
		return ErrStorageBlocked
	}
}

// Remove deletes key.
func (s Storage) Remove(key string) { s.area().call("removeItem", key) }

// FirstLines returns the first line of each text whose key has the prefix, under the rest of that key.
func (Storage) FirstLines(prefix string) map[string]string {
	all := loader().call("firstLines", prefix).string()
	lines := make(map[string]string, strings.Count(all, "\n"))
	for pair := range strings.Lines(all) {
		escaped, line, _ := strings.Cut(strings.TrimSuffix(pair, "\n"), " ")
		if key, err := url.PathUnescape(escaped); err == nil {
			lines[key] = line
		}
	}
	return lines
}

// Used counts the characters that the origin has stored, as the quota does.
func (Storage) Used() int { return loader().call("storageUsed").number() }

// OnChange calls f when another tab has changed a key, with "" if it cleared them all.
func (Storage) OnChange(f func(key string)) Stop {
	return global().on("storage", func(event value) { f(event.get("key").string()) })
}

// Persist asks the browser not to erase the storage when the disk runs low, and passes on its answer.
func (Storage) Persist(answer func(granted bool)) {
	global().get("navigator").get("storage").call("persist").await(func(granted value, err error) { answer(err == nil && granted.truthy()) })
}
