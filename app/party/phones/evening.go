package phones

import (
	"encoding/json"
	"slices"

	"mainmatch/app/store"
	"mainmatch/rules/match"
)

// evening numbers the matches that share one set of keys. It outlasts their saves, so that no two meet the same luck.
type evening struct {
	// Begun is the number of the newest match, and Played the highest that has taken a code.
	Begun  int `json:"begun"`
	Played int `json:"played"`
}

// updateEvening changes the record of the keyring's evening, and returns it.
func (k *Keyring) updateEvening(change func(*evening)) evening {
	var all map[int]evening
	text, _ := k.storage.Get(store.EveningsKey)
	if json.Unmarshal([]byte(text), &all) != nil || all == nil {
		all = map[int]evening{}
	}
	first := k.kept.Friends[0]
	record := all[first.Evening]
	record.Begun = max(record.Begun, first.Match)
	change(&record)
	if record != all[first.Evening] {
		all[first.Evening] = record
		store.Write(k.storage, store.EveningsKey, all)
	}
	return record
}

// Carry gives the keys to a next match of the same friends, in the same order. A nil keyring has none to give.
// Only a phone that can't work out its new place needs a link again.
func (k *Keyring) Carry(next *match.Match) {
	if k == nil {
		return
	}
	ring, setup := ringOf(k.storage, k.games, next), next.Setup()
	if Unfit(ring.game, setup.Settings, len(setup.Seats)) != nil {
		return
	}
	record := k.updateEvening(func(e *evening) { e.Begun++ })
	for i, seat := range setup.Humans().Seats() {
		old := k.kept.Friends[i]
		f := &friend{ticket: ticket{Key: old.Key, Evening: old.Evening, Match: record.Begun}, AtTable: old.AtTable}
		ring.seat(f, seat)
		seated := old.Joined && !old.Scanning && !old.Carried
		foreseen := slices.ContainsFunc(old.Place.sequels(k.games), func(p Place) bool { return p.text() == f.Place.text() })
		withinReach := f.Match-max(old.Match, record.Played) <= matchesAhead
		f.Carried = seated && foreseen && withinReach
		f.Joined = f.Carried
	}
	ring.save()
}
