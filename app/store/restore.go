package store

import (
	"bytes"
	"slices"
	"strings"
)

// Restored counts what became of a backup's saves.
type Restored struct {
	// Added were not here. Known were, as they are or played further.
	Added, Known int
	// Continued were played further there, and have replaced the ones here.
	Continued int
	// Forked went another way there than here, so both versions are kept.
	Forked int
	// Unsaved counts the matches that storage did not take, and UnsavedNotes all else that it did not.
	Unsaved, UnsavedNotes int
}

// Merger joins the notes under one prefix with those of a backup.
type Merger struct {
	Prefix string
	// Merge gets the backup's notes under the rest of their keys, and for each of its saves the id that it has here.
	Merge func(theirs, idHere map[string]string)
}

// Restore joins a backup with what is here, and loses no move of either. It changes nothing if it fails.
// A note that no merger knows is added if it is missing.
func (l *Library) Restore(data []byte, mergers ...Merger) (Restored, error) {
	backup, err := readBackup(data)
	if err != nil {
		return Restored{}, err
	}
	l.Reread()
	r := restoration{library: l, theirs: evidenceIn(backup.note, backup.notes), families: map[string][]string{}, sums: map[uint32][]string{}}
	for _, stub := range l.List() {
		entry := l.Entry(stub.ID)
		family := entry.Family(entry.ID)
		r.families[family] = append(r.families[family], entry.ID)
		r.sums[entry.Sum] = append(r.sums[entry.Sum], entry.ID)
	}
	idHere := map[string]string{}
	for _, save := range backup.Saves {
		id := r.restore(save.ID, *save.Text)
		idHere[save.ID] = id
		if l.Unsaved(id) != nil {
			r.count.Unsaved++
		}
	}
	for key, text := range backup.Others {
		merged := slices.ContainsFunc(mergers, func(m Merger) bool { return strings.HasPrefix(key, m.Prefix) })
		if _, taken := l.notes.Get(key); isOther(key) && !merged && !taken {
			_ = l.notes.Set(key, text) // counted below
		}
	}
	for _, m := range mergers {
		m.Merge(backup.notes(m.Prefix), idHere)
	}
	l.old = evidenceIn(l.notes.Get, l.notes.FirstLines)
	l.listed = nil // the notes that came may tell more of older saves
	l.sorted = nil
	r.count.UnsavedNotes = len(l.notes.waiting)
	l.tellWatcher()
	return r.count, nil
}

type restoration struct {
	library *Library
	theirs  evidence
	// families and sums hold the ids that were here before, by their match and by their checksum.
	families map[string][]string
	sums     map[uint32][]string
	count    Restored
}

// version is one of the saves of a match.
type version struct {
	Content
	id      string
	updated int64
}

// restore returns the id that the save has here.
func (r *restoration) restore(id, text string) string {
	l := r.library
	entry := Entry{id, r.theirs.complete(id, readLabel(firstLine(text)))}
	for _, other := range r.sums[entry.Sum] {
		here, _ := l.Text(other)
		if here == text || entry.Record && bodyOf(here) == bodyOf(text) {
			r.count.Known++
			return other
		}
	}
	relatives := r.families[entry.Family(id)]
	if len(relatives) == 0 {
		r.count.Added++
		return l.add(entry, text)
	}
	if content, err := r.theirs.read(id, text); err == nil {
		if joined, found := r.join(version{content, id, entry.Updated}, relatives); found {
			return joined
		}
	}
	r.count.Forked++
	return l.add(entry, text)
}

// join finds the version here that holds all of theirs or, failing that, one that theirs continues.
func (r *restoration) join(theirs version, relatives []string) (id string, found bool) {
	l := r.library
	var shorter *version
	for _, id := range relatives {
		text, _ := l.take(id)
		content, err := l.old.read(id, text)
		if err != nil {
			continue
		}
		ours := version{content, id, l.labelOf(id, text).Updated}
		// A guest's further moves never become the player's.
		switch relation := relateContents(theirs.Content, content); {
		case relation == Same, relation == Behind && (ours.Owner == Mine || theirs.Owner == Guest):
			r.count.Known++
			r.keep(ours, ours, theirs)
			return id, true
		case relation == Ahead && (theirs.Owner == Mine || ours.Owner == Guest):
			shorter = &ours
		}
	}
	if shorter == nil {
		return "", false
	}
	r.count.Continued++
	r.keep(theirs, *shorter, theirs)
	return shorter.id, true
}

// keep stores the longer of two versions in the place of ours, with the later title.
func (r *restoration) keep(longer, ours, theirs version) {
	content := longer.Content
	content.Custody = ours.Custody
	title := ours.meta().Title
	if theirs.Renamed > ours.Renamed {
		title = theirs.meta().Title
		content.Renamed = theirs.Renamed
	}
	if theirs.Owner == Mine {
		content.Owner = Mine
	}
	if longer.Match == ours.Match && content.Custody == ours.Custody {
		return
	}
	content.meta().Title = title
	if content.Match != nil {
		content.Match.ID = ours.id
	}
	_ = r.library.put(ours.id, content.stored(longer.updated)) // Unsaved tells of a failure
}

func relateContents(file, saved Content) Relation {
	switch {
	case file.Match != nil && saved.Match != nil:
		return relate(file.Match, saved.Match)
	case file.Match == nil && saved.Match == nil && bytes.Equal(mustJSON(file.Record), mustJSON(saved.Record)):
		return Same
	}
	return Apart
}
