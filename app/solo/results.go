package solo

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"mainmatch/app/store"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

const resultPrefix = "mainmatch/result/"

// Mixed is the level of a table whose bots differ.
const Mixed = "mixed"

// Result is how one solo match ended.
type Result struct {
	// ID is the one that all versions of the match share, so that it counts once.
	ID   string `json:"-"`
	Game string `json:"game"`
	// Level names the bot in all the other seats, or is Mixed.
	Level string `json:"level"`
	Seats int    `json:"seats"`
	// Lost is as the coach counts it.
	Lost bool `json:"lost"`
	// Ended is in Unix seconds.
	Ended int64 `json:"ended"`
	// Date is set for a daily match.
	Date match.Date `json:"date,omitempty"`
}

// Book holds the results and drills beside a library's matches.
type Book struct{ Library *store.Library }

// Note records a finished solo match of the player's own, once. It leaves out any other match, and practice.
func (b Book) Note(m *match.Match, now time.Time) {
	custody, humans := b.Library.Custody(m.ID), m.Setup().Humans()
	if m.Phase() != match.Over || m.Mode == match.Host || m.Kind == match.KindPractice || custody.Owner != store.Mine || humans.Len() != 1 {
		return
	}
	id := custody.Family(m.ID)
	if _, noted := b.Find(id); noted {
		return
	}
	seats := m.Setup().Seats
	result := Result{Game: m.Game().ID, Seats: len(seats), Lost: study.Failed(m.View(match.NoSeat), humans.First()), Ended: now.Unix(), Date: m.Date}
	for _, seat := range seats {
		switch {
		case seat.Bot == "":
		case result.Level == "":
			result.Level = seat.Bot
		case result.Level != seat.Bot:
			result.Level = Mixed
		}
	}
	store.Write(b.Library.Notes(), resultPrefix+id, result)
}

func readResult(id, text string) (Result, bool) {
	result := Result{ID: id, Date: store.DateInID(id)}
	err := json.Unmarshal([]byte(text), &result)
	return result, err == nil
}

// Find returns the result with an id.
func (b Book) Find(id string) (Result, bool) {
	text, _ := b.Library.Notes().Get(resultPrefix + id)
	return readResult(id, text)
}

// List returns every result that can be read, the oldest first. Of two devices' attempts at one daily match, it has the first to end.
func (b Book) List() []Result {
	var list []Result
	for id, text := range b.Library.Notes().FirstLines(resultPrefix) {
		if result, ok := readResult(id, text); ok {
			list = append(list, result)
		}
	}
	slices.SortFunc(list, func(a, b Result) int { return cmp.Or(cmp.Compare(a.Ended, b.Ended), cmp.Compare(a.ID, b.ID)) })
	counted := map[match.Date]bool{}
	return slices.DeleteFunc(list, func(r Result) bool {
		again := counted[r.Date]
		counted[r.Date] = r.Date != ""
		return again
	})
}

// Clear forgets every result.
func (b Book) Clear() {
	for id := range b.Library.Notes().FirstLines(resultPrefix) {
		b.Library.Notes().Remove(resultPrefix + id)
	}
}

// Merger adds a backup's results. Of a match that has ended on both sides, the first ending stands.
func (b Book) Merger() store.Merger {
	return store.Merger{Prefix: resultPrefix, Merge: func(theirs, _ map[string]string) {
		for id, text := range theirs {
			result, readable := readResult(id, text)
			if ours, noted := b.Find(id); !noted || readable && result.Ended < ours.Ended {
				_ = b.Library.Notes().Set(resultPrefix+id, text) // it is tried again
			}
		}
	}}
}
