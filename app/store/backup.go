package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"mainmatch/rules/match"
)

// MaxBackupSize is the largest backup that is read, in bytes. A full storage makes less than half of it.
const MaxBackupSize = 32 << 20

const (
	backupFormat  = "mainmatch-backup"
	backupVersion = 1
)

// appPrefix begins every key of the app.
const appPrefix = "mainmatch/"

// Backup holds all that the app has stored, as it is stored, so that damaged and newer saves survive too.
// The crash screen in web/loader.js writes the same form.
type Backup struct {
	Format  string       `json:"format"`
	Version int          `json:"version"`
	Saves   []backedSave `json:"saves"`
	// Others holds every other key under appPrefix, whatever it is for.
	Others map[string]string `json:"others,omitempty"`
}

type backedSave struct {
	ID   string  `json:"id"`
	Text *string `json:"text"`
}

// Backup returns everything, what is unsaved included.
func (l *Library) Backup() *Backup {
	all := &Backup{Format: backupFormat, Version: backupVersion, Saves: []backedSave{}, Others: map[string]string{}}
	for rest := range l.notes.FirstLines(appPrefix) {
		if key := appPrefix + rest; isOther(key) {
			all.Others[key], _ = l.notes.Get(key)
		}
	}
	l.Reread()
	for _, stub := range l.List() {
		text, _ := l.Text(stub.ID)
		all.Saves = append(all.Saves, backedSave{stub.ID, &text})
	}
	return all
}

// Encode returns the file.
func (b *Backup) Encode() []byte { return append(mustJSON(b), '\n') }

func (b *Backup) note(key string) (text string, found bool) {
	text, found = b.Others[key]
	return text, found
}

// notes returns those whose key has the prefix, under the rest of that key.
func (b *Backup) notes(prefix string) map[string]string {
	notes := map[string]string{}
	for key, text := range b.Others {
		if rest, found := strings.CutPrefix(key, prefix); found {
			notes[rest] = text
		}
	}
	return notes
}

func isOther(key string) bool {
	return strings.HasPrefix(key, appPrefix) && !strings.HasPrefix(key, KeyPrefix)
}

// IsBackup reports whether a file says that it is a backup, be it whole or not.
func IsBackup(data []byte) bool {
	text, _ := match.Text(data) // what is not text is no backup
	before, _, found := bytes.Cut(text, []byte(`"`+backupFormat+`"`))
	return found && bytes.HasSuffix(bytes.TrimRight(before, " :\t\r\n\u00a0"), []byte(`"format"`))
}

func readBackup(data []byte) (*Backup, error) {
	if len(data) > MaxBackupSize {
		return nil, errors.New("the backup is larger than the limit of 32 MB")
	}
	text, err := match.Clean(data)
	if err != nil {
		return nil, err
	}
	var all Backup
	if err := json.Unmarshal(text, &all); err != nil {
		return nil, fmt.Errorf("the backup is cut off or garbled: %w", err)
	}
	switch {
	case all.Version > backupVersion:
		return nil, fmt.Errorf("the backup has version %d: %w", all.Version, match.ErrNewerVersion)
	case all.Format != backupFormat || all.Version < 1 || all.Saves == nil:
		return nil, errors.New(`a backup needs "format", "version" and "saves"`)
	}
	for i, save := range all.Saves {
		if save.ID == "" || save.Text == nil {
			return nil, fmt.Errorf(`save %d of the backup needs "id" and "text"`, i)
		}
	}
	return &all, nil
}
