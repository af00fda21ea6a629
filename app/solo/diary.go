package solo

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"mainmatch/app/store"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

const dayPrefix = "mainmatch/daily/"

// Day is how a date's first attempt went. Each has a key of its own, so no clock or zone can make one overwrite another.
type Day struct {
	// Match is the id of the first attempt, which alone counts.
	Match string `json:"match"`
	Over  bool   `json:"over,omitempty"`
	Lost  bool   `json:"lost,omitempty"`
	// Unsaved says that storage had no room for the running attempt, so that losing it is not the player's doing.
	Unsaved bool `json:"unsaved,omitempty"`
	// At is when it ended or, until then, began, in Unix seconds.
	At int64 `json:"at,omitempty"`
	// Marks has a coloured square for each decision, and is empty until the coach has given an Accuracy.
	Marks    string `json:"marks,omitempty"`
	Accuracy int    `json:"accuracy,omitempty"`
}

// Diary holds the days beside a library's matches.
type Diary struct{ Library *store.Library }

// readDay takes what can't be read for a day that was not played.
func readDay(text string) (day Day) {
	_ = json.Unmarshal([]byte(text), &day)
	return day
}

// Day returns a date's, which has no Match if it was not played.
func (b Diary) Day(date match.Date) Day {
	text, _ := b.Library.Notes().Get(dayPrefix + string(date))
	day := readDay(text)
	if day.Unsaved && !b.Library.Owns(day.Match) {
		return Day{}
	}
	return day
}

func (b Diary) write(date match.Date, day Day) {
	store.Write(b.Library.Notes(), dayPrefix+string(date), day)
}

// Counts reports whether a match is the player's attempt at its day, with no other one finished before it.
func (b Diary) Counts(m *match.Match) bool {
	if m.Kind != match.KindDaily || b.Library.Custody(m.ID).Owner != store.Mine {
		return false
	}
	day := b.Day(m.Date)
	return !day.Over || day.Match == m.ID && m.Phase() == match.Over
}

// Note records that an attempt which counts has begun, or how it has ended.
func (b Diary) Note(m *match.Match, now time.Time) {
	if !b.Counts(m) {
		return
	}
	unsaved := b.Library.Unsaved(m.ID) != nil
	switch day := b.Day(m.Date); {
	case !day.Over && m.Phase() == match.Over:
		b.write(m.Date, Day{Match: m.ID, Over: true, Lost: study.Failed(m.View(match.NoSeat), 0), At: now.Unix()})
	case day.Match == "":
		b.write(m.Date, Day{Match: m.ID, Unsaved: unsaved, At: now.Unix()})
	case day.Match == m.ID && day.Unsaved && !unsaved:
		day.Unsaved = false
		b.write(m.Date, day)
	}
}

// Grade adds the coach's marks to the day of an attempt that counts.
func (b Diary) Grade(m *match.Match, marks string, accuracy int) {
	if day := b.Day(m.Date); day.Match == m.ID {
		day.Marks = marks
		day.Accuracy = accuracy
		b.write(m.Date, day)
	}
}

// Streak counts the days in a row that were played to the end, up to today or, if that is still open, yesterday.
func (b Diary) Streak(today match.Date) (days int) {
	texts := b.Library.Notes().FirstLines(dayPrefix)
	// Decoding years of days would hold up the home screen.
	over := func(day time.Time) bool { return strings.Contains(texts[string(match.DateOf(day))], `,"over":true`) }
	day := today.Midnight()
	if !over(day) {
		day = day.Add(-24 * time.Hour)
	}
	for ; over(day); day = day.Add(-24 * time.Hour) {
		days++
	}
	return days
}

// Merger adds a backup's days, after its results. The first attempt to finish stands or, with none finished, the first begun.
func (b Diary) Merger() store.Merger {
	return store.Merger{Prefix: dayPrefix, Merge: func(texts, idHere map[string]string) {
		for date, text := range texts {
			theirs, ours := readDay(text), b.Day(match.Date(date))
			if theirs.Match != "" && (ours.Match == "" || b.standsBefore(theirs, ours)) {
				theirs.Match = cmp.Or(idHere[theirs.Match], theirs.Match)
				b.write(match.Date(date), theirs)
			}
		}
	}}
}

func (b Diary) standsBefore(day, other Day) bool {
	if day.Over != other.Over {
		return day.Over
	}
	if result, noted := b.results().Find(day.Match); noted && day.Match == other.Match && day.Lost != other.Lost {
		return day.Lost == result.Lost // two endings of one match, and the results know the first
	}
	// At one time they are one attempt, which only one side may have graded.
	return cmp.Or(cmp.Compare(b.timeOf(day), b.timeOf(other)), cmp.Compare(other.Marks, day.Marks)) < 0
}

// timeOf asks the results about a day of release 2, which noted no time.
func (b Diary) timeOf(day Day) int64 {
	if day.At != 0 {
		return day.At
	}
	result, _ := b.results().Find(day.Match)
	return result.Ended
}

func (b Diary) results() Book { return Book(b) }
