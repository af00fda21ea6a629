package solo

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"mainmatch/app/store"
)

const (
	drillPrefix = "mainmatch/drill/"
	// Only the costliest drills are listed. Enough of the others are kept to take their places as they are solved.
	listedDrills, keptDrills = 8, 200
)

// Drill is a past mistake to try again: the decision that a solo match's human made knowing so many events.
type Drill struct {
	Match string  `json:"match"`
	Known int     `json:"known"`
	Title string  `json:"title"`
	Cost  float64 `json:"cost"`
	// Solved keeps it from coming back with the next review.
	Solved bool `json:"solved,omitempty"`
}

func (d Drill) key() string { return drillPrefix + d.Match + "/" + strconv.Itoa(d.Known) }

// AddDrills stores those that are new, if their match is the player's own.
func (b Book) AddDrills(drills ...Drill) {
	for _, d := range drills {
		if _, known := b.Library.Notes().Get(d.key()); !known && b.Library.Owns(d.Match) {
			store.Write(b.Library.Notes(), d.key(), d)
		}
	}
	unsolved := b.unsolved()
	for _, d := range unsolved[min(len(unsolved), keptDrills):] {
		b.Library.Notes().Remove(d.key())
	}
}

// SolveDrill notes that a sound move was found, if that decision is a drill.
func (b Book) SolveDrill(matchID string, known int) {
	solved := Drill{Match: matchID, Known: known, Solved: true}
	if _, isDrill := b.Library.Notes().Get(solved.key()); isDrill {
		store.Write(b.Library.Notes(), solved.key(), solved)
	}
}

// Drills returns the costliest that are unsolved, in the player's matches that are still saved.
func (b Book) Drills() []Drill {
	drills := slices.DeleteFunc(b.unsolved(), func(d Drill) bool { return !b.Library.Owns(d.Match) })
	return drills[:min(len(drills), listedDrills)]
}

// unsolved returns the costliest first, and last those whose match is gone.
func (b Book) unsolved() []Drill {
	var playable, gone []Drill
	for _, text := range b.Library.Notes().FirstLines(drillPrefix) {
		var d Drill
		switch {
		case json.Unmarshal([]byte(text), &d) != nil || d.Solved:
		case b.Library.Owns(d.Match):
			playable = append(playable, d)
		default:
			gone = append(gone, d)
		}
	}
	slices.SortFunc(playable, func(a, b Drill) int { return cmp.Or(cmp.Compare(b.Cost, a.Cost), cmp.Compare(a.key(), b.key())) })
	return append(playable, gone...)
}

// DrillMerger adds a backup's drills. One that is solved on either side is solved.
func (b Book) DrillMerger() store.Merger {
	return store.Merger{Prefix: drillPrefix, Merge: func(theirs, idHere map[string]string) {
		var unsolved []Drill
		for _, text := range theirs {
			var d Drill
			if json.Unmarshal([]byte(text), &d) != nil {
				continue
			}
			id, hasMatch := idHere[d.Match]
			d.Match = cmp.Or(id, d.Match)
			if d.Solved {
				store.Write(b.Library.Notes(), d.key(), d)
			} else if hasMatch {
				unsolved = append(unsolved, d)
			}
		}
		b.AddDrills(unsolved...)
	}}
}
