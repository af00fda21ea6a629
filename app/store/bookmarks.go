package store

import (
	"encoding/json"
	"slices"
)

const (
	marksKey      = "mainmatch/bookmarks"
	markedMatches = 8
)

// Marks are one match's named numbers. A nil Marks remembers nothing, and the zero Marks stores nothing.
type Marks struct {
	storage Storage
	ID      string         `json:"id"`
	Numbers map[string]int `json:"numbers"`
}

func readMarks(storage Storage) (all []Marks) {
	text, _ := storage.Get(marksKey)
	_ = json.Unmarshal([]byte(text), &all) // what can't be read is forgotten
	return all
}

// MarksOf returns the marks of the match with an id.
func MarksOf(storage Storage, id string) *Marks {
	for _, m := range readMarks(storage) {
		if m.ID == id && m.Numbers != nil {
			return &Marks{storage, id, m.Numbers}
		}
	}
	return &Marks{storage, id, map[string]int{}}
}

// Get returns a number, or 0 if it was never set.
func (m *Marks) Get(name string) int {
	if m == nil {
		return 0
	}
	return m.Numbers[name]
}

// Set remembers a number.
func (m *Marks) Set(name string, n int) {
	if m == nil || m.Numbers[name] == n {
		return
	}
	if m.Numbers == nil {
		m.Numbers = map[string]int{}
	}
	m.Numbers[name] = n
	if m.storage == nil {
		return
	}
	all := append(slices.DeleteFunc(readMarks(m.storage), func(other Marks) bool { return other.ID == m.ID }), *m)
	text, _ := json.Marshal(all[max(len(all)-markedMatches, 0):]) // numbers and strings always encode
	_ = m.storage.Set(marksKey, string(text))                     // without storage they last until the page closes
}
