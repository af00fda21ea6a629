package store

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"sync"

	"mainmatch/rules/match"
)

// Releases 1 and 2 told a match's kind by the start of its id, and kept no owner. This file works both out.

// kindByID sets the kind that an id of release 2 stood for, and returns the season and number of an episode.
func kindByID(id string, meta *match.Meta) (season string, episode int) {
	mark, rest, _ := strings.Cut(id, "-")
	number, isStep := strings.CutPrefix(mark, "step")
	rung, err := strconv.Atoi(number)
	date := match.Date(rest[:min(len(rest), len("2030-03-05"))])
	switch {
	case rest == "":
	case mark == "practice":
		meta.Kind = match.KindPractice
	case isStep && err == nil:
		meta.Kind = match.KindFirst
		meta.Rung = rung
	case mark == "daily" && date.Valid():
		meta.Kind = match.KindDaily
		meta.Date = date
	case mark == "season":
		meta.Kind = match.KindEpisode
		season, number, _ = strings.Cut(rest, "-")
		episode, _ = strconv.Atoi(number)
	}
	return season, episode
}

// DateInID returns the date of a daily match that release 2 gave this id, or "".
func DateInID(id string) match.Date {
	var meta match.Meta
	kindByID(id, &meta)
	return meta.Date
}

// giveKind gives a file of release 2 its kind.
func giveKind(m *match.Match) {
	if m.Kind != match.KindFree {
		return
	}
	kindByID(m.ID, &m.Meta)
	// A copy of an episode had a plain id, and a series that followed a season was no part of it.
	inSeason := m.Series != nil && m.Series.Season != "" && m.Setup().Humans().Len() == 1
	if inSeason && m.Kind == match.KindFree {
		m.Kind = match.KindEpisode
	} else if !inSeason && m.Kind == match.KindEpisode {
		m.Kind = match.KindFree
	}
}

// evidence is what release 2 stored beside its matches, which tells whose they were.
type evidence struct {
	// note returns the text under a key.
	note func(key string) (string, bool)
	// results returns the ids of the matches that ended in that browser, with when the first did.
	results func() endedHere
}

type endedHere struct {
	ids, seasons map[string]bool
	first        int64 // in Unix seconds
}

const (
	oldResultPrefix = "mainmatch/result/"
	oldDayPrefix    = "mainmatch/daily/"
)

// evidenceIn takes how to read one note, and all that have a prefix.
func evidenceIn(note func(key string) (string, bool), notes func(prefix string) map[string]string) evidence {
	return evidence{note: note, results: sync.OnceValue(func() endedHere {
		ended := endedHere{ids: map[string]bool{}, seasons: map[string]bool{}, first: math.MaxInt64}
		for id, text := range notes(oldResultPrefix) {
			var result struct{ Ended int64 }
			if json.Unmarshal([]byte(text), &result) == nil {
				ended.first = min(ended.first, result.Ended)
			}
			ended.ids[id] = true
			if season, _ := kindByID(id, &match.Meta{}); season != "" {
				ended.seasons[season] = true
			}
		}
		return ended
	})}
}

// complete gives the label of an older release its kind and owner.
func (e evidence) complete(id string, label Label) Label {
	if label.Owner != "" {
		return label
	}
	var meta match.Meta
	label.Season, label.Episode = kindByID(id, &meta)
	label.Kind = meta.Kind
	label.Date = meta.Date
	label.Owner = Mine
	switch {
	case label.Kind == match.KindDaily:
		var day struct{ Match string }
		text, _ := e.note(oldDayPrefix + string(meta.Date))
		if json.Unmarshal([]byte(text), &day) == nil && day.Match != id {
			label.Kind = match.KindPractice
		} else if day.Match == "" && e.arrivedFinished(id, label) {
			label.Owner = Guest
		}
	case label.Kind != match.KindPractice && e.arrivedFinished(id, label):
		label.Owner = Guest
	}
	return label
}

// arrivedFinished holds for a solo match that left no result, at a time when others did. Where the results
// were cleared since, nothing tells, and the match stays the player's.
func (e evidence) arrivedFinished(id string, label Label) bool {
	if !label.Over || !label.Solo() {
		return false
	}
	ended := e.results()
	return !ended.ids[id] && !ended.seasons[label.Season] && ended.first < label.Updated/1000
}
