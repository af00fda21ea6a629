package store

import "time"

// idleAfter is how long a running match is left alone before it is packed like a finished one.
const idleAfter = 7 * 24 * time.Hour

// PackNext packs one save that an older release left loose, or that has long been idle, and reports whether there was one.
// Each takes a replay, so a screen asks for one at a time.
func (l *Library) PackNext() bool {
	idleSince := l.now().Add(-idleAfter).UnixMilli()
	for _, stub := range l.List() {
		if stub.Packed || stub.Updated == 0 || l.leftLoose[stub.ID] || !stub.Over && stub.Updated > idleSince {
			continue
		}
		l.leftLoose[stub.ID] = true
		l.pack(stub.ID)
		return true
	}
	return false
}

func (l *Library) pack(id string) {
	text, _ := l.take(id)
	content, err := l.old.read(id, text)
	if err != nil {
		return // what is damaged is kept just as it is
	}
	if packed := content.storedAs(l.labelOf(id, text).Updated, true); len(packed) < len(text) {
		_ = l.put(id, packed) // Unsaved tells of a failure
		l.Retry()
	}
}
