// Package store keeps saved matches, one to a key of a small storage interface.
//
// It never overwrites what it has not seen, and whatever storage will not take
// stays in memory until it does. A library is not safe for concurrent use.
package store

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"mainmatch/rules/match"
)

// KeyPrefix and an id make a save's key.
const KeyPrefix = "mainmatch/match/"

// NewID returns a match id that no other match has.
func NewID() string { return strconv.FormatUint(1<<60|rand.Uint64()>>4, 36) }

// Errors of a library's own. The storage's are passed on.
var (
	ErrNotFound = errors.New("there is no such match in this browser")
	ErrConflict = errors.New("the match was changed in another tab")
)

// Library is one tab's access to the saved matches.
type Library struct {
	storage Storage
	notes   *Notes
	old     evidence
	now     func() time.Time
	// seen holds what storage had under an id when this tab last read or wrote it.
	seen    map[string]string
	unsaved map[string]pending
	// listed is nil until the list is first asked for, and sorted whenever it has changed.
	listed  map[string]*listing
	sorted  []Stub
	deleted []Deleted
	// leftLoose holds the saves that PackNext has tried.
	leftLoose map[string]bool
	watcher   *func()
}

// pending is a save that storage does not hold, and why.
type pending struct {
	text string
	err  error
}

// New returns the library in a storage.
func New(storage Storage) *Library {
	notes := &Notes{storage: storage, waiting: map[string]waitingNote{}}
	return &Library{
		storage: storage, notes: notes, old: evidenceIn(notes.Get, notes.FirstLines), now: time.Now,
		seen: map[string]string{}, unsaved: map[string]pending{}, leftLoose: map[string]bool{},
	}
}

// UseClock makes the library date its saves by another clock than the system's.
func (l *Library) UseClock(now func() time.Time) { l.now = now }

// Watch calls f whenever this tab has deleted, brought back or restored something, in place of any earlier watcher.
func (l *Library) Watch(f func()) (stop func()) {
	l.watcher = &f
	return func() {
		if l.watcher == &f {
			l.watcher = nil
		}
	}
}

func (l *Library) tellWatcher() {
	if l.watcher != nil {
		(*l.watcher)()
	}
}

// Notes returns the storage for all that is kept beside the matches.
func (l *Library) Notes() *Notes { return l.notes }

// Save stores a match under its id, which it gives one if it has none. If that fails, the match
// still lists and loads until the page closes.
func (l *Library) Save(m *match.Match) error {
	if m.ID == "" {
		m.ID = NewID()
	}
	return l.save(Content{Match: m, Custody: l.Custody(m.ID)})
}

// Custody returns that of the save with an id, as this tab last saw it. A new match is the player's own.
func (l *Library) Custody(id string) Custody {
	text, seen := l.seen[id]
	if !seen || l.Unsaved(id) != nil {
		text, _ = l.Text(id)
	}
	return l.labelOf(id, text).Custody
}

func (l *Library) save(content Content) error {
	id := content.Match.ID
	text := content.stored(l.now().UnixMilli())
	if before := l.seen[id]; bodyOf(text) == bodyOf(before) && l.labelOf(id, before).Custody == content.Custody {
		text = before // a new date alone would interrupt another tab for nothing
	}
	err := l.put(id, text)
	if err == nil {
		l.Retry() // a match that has ended is packed, which makes room
	}
	return err
}

func (l *Library) put(id, text string) error {
	var err error
	if l.ChangedElsewhere(id) {
		err = ErrConflict
	} else if stored, found := l.seen[id]; !found || text != stored || text == "" {
		err = l.storage.Set(KeyPrefix+id, text)
	}
	if err == nil {
		l.seen[id] = text
		delete(l.unsaved, id)
	} else {
		l.unsaved[id] = pending{text, err}
	}
	l.relist(id)
	return err
}

// Unsaved returns why the latest state of a match is not in storage, or nil if it is.
func (l *Library) Unsaved(id string) error { return l.unsaved[id].err }

// AnyUnsaved reports whether closing the page would lose something.
func (l *Library) AnyUnsaved() bool { return len(l.unsaved)+len(l.notes.waiting) > 0 }

// Retry tries again to store whatever is unsaved. The notes go first, since they are small and outlive the matches.
func (l *Library) Retry() {
	l.notes.retry()
	waiting := slices.Collect(maps.Keys(l.unsaved))
	slices.SortStableFunc(waiting, cmp.Compare)
	for _, id := range waiting {
		_ = l.put(id, l.unsaved[id].text) // Unsaved tells of a failure
	}
}

// ChangedElsewhere reports whether another tab has changed or deleted a match since this one loaded or saved it.
func (l *Library) ChangedElsewhere(id string) bool {
	stored, _ := l.storage.Get(KeyPrefix + id)
	return stored != l.seen[id]
}

// Text returns a save exactly as it is kept.
func (l *Library) Text(id string) (text string, found bool) {
	if waiting, ok := l.unsaved[id]; ok {
		return waiting.text, true
	}
	return l.storage.Get(KeyPrefix + id)
}

// File returns a save's file without judging it, unpacked if need be.
func (l *Library) File(id string) []byte {
	text, _ := l.Text(id)
	if file, err := fileOf(text); err == nil {
		return file
	}
	return []byte(text)
}

// take returns a save that this tab is about to change.
func (l *Library) take(id string) (text string, found bool) {
	text, found = l.Text(id)
	if l.Unsaved(id) == nil {
		l.seen[id] = text
	}
	return text, found
}

// Load reads and replays a save, which this tab may then save over.
func (l *Library) Load(id string) (Content, error) {
	text, found := l.take(id)
	if !found {
		return Content{}, ErrNotFound
	}
	return l.old.read(id, text)
}

// Salvage returns the valid part of a save that does not load, with no id, or nil if there is none.
func (l *Library) Salvage(id string) *match.Match {
	text, _ := l.Text(id)
	file, _ := fileOf(text)
	m := salvage(file)
	if m != nil {
		markCopy(m)
	}
	return m
}

// markCopy makes a match one that will be saved beside its original.
func markCopy(m *match.Match) {
	const mark = " (copy)"
	title := []rune(cmp.Or(m.Title, m.Game().Title))
	m.ID = ""
	m.Title = string(title[:min(len(title), match.MaxTitleLength-len(mark))]) + mark
}

// Yield forgets this tab's version of a match, so that Load and List give the one in storage.
func (l *Library) Yield(id string) {
	delete(l.unsaved, id)
	l.relist(id)
}

// Fork yields a match, and saves this tab's version as a copy with a new id.
func (l *Library) Fork(m *match.Match) error {
	original := m.ID
	markCopy(m)
	err := l.SaveCopy(m, original)
	l.Yield(original)
	return err
}

// SaveCopy saves a match without an id as another version of the save with one.
func (l *Library) SaveCopy(m *match.Match, original string) error {
	custody := l.Custody(original)
	m.ID = NewID()
	return l.save(Content{Match: m, Custody: Custody{Owner: custody.Owner, ForkOf: custody.Family(original)}})
}

// Rename sets a save's title, and leaves its place in the list. It fails only if nothing has changed.
func (l *Library) Rename(id, title string) error {
	return l.amend(id, func(content *Content) error {
		content.meta().Title = strings.TrimSpace(title)
		content.Renamed = l.now().UnixMilli()
		return content.meta().Check()
	})
}

// Claim makes a guest's match the player's own. It fails only if nothing has changed.
func (l *Library) Claim(id string) error {
	return l.amend(id, func(content *Content) error {
		content.Owner = Mine
		return nil
	})
}

// Annotate saves what a finished match has gained beside its log. It keeps its date, which tells which of two versions ended first.
func (l *Library) Annotate(m *match.Match) error {
	text, _ := l.Text(m.ID)
	return l.put(m.ID, Content{Match: m, Custody: l.Custody(m.ID)}.stored(l.labelOf(m.ID, text).Updated))
}

func (l *Library) amend(id string, change func(*Content) error) error {
	content, err := l.Load(id)
	if err != nil {
		return err
	}
	if err := change(&content); err != nil {
		return err
	}
	text, _ := l.Text(id)
	_ = l.put(id, content.stored(l.labelOf(id, text).Updated)) // Unsaved tells of a failure
	return nil
}
