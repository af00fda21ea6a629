package games

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"mainmatch/app/cast"
	"mainmatch/app/library"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

// Solo starts one of a game's ladder of matches, for one human in the first seat.
func Solo(front *game.Front, rung int, name string) (*match.Match, error) {
	return alone(front.Ladder[rung], match.Meta{Kind: match.KindFirst, Rung: rung}, name)
}

// Trial starts a practice match, for one human in the first seat.
func Trial(r game.Rung, name string) (*match.Match, error) {
	return alone(r, match.Meta{Kind: match.KindPractice}, name)
}

func alone(r game.Rung, meta match.Meta, name string) (*match.Match, error) {
	plan := r.Plan()
	setup := match.NewSetup(plan.Settings, slices.Repeat([]string{r.Level}, r.Seats)...)
	setup.Seats[0].Bot, setup.Seats[0].Name = "", cmp.Or(name, cast.Nameless)
	for seat := 1; seat < len(setup.Seats); seat++ {
		if cast.Find(name).Name == setup.Seats[seat].Name {
			setup.Seats[seat].Name = cast.All[0].Name // whose seat the human has
		}
	}
	return plan.NewMatch(setup.Seats, meta)
}

// RungOf returns which rung of its game's ladder a match is, if any.
func RungOf(m *match.Match) (rung int, ok bool) {
	return m.Rung, m.Kind == match.KindFirst && m.Rung < len(Find(m.Game().ID).Ladder)
}

const soloKey = "mainmatch/solo/"

// lastSolo is what a player last played alone: a rung, or else the set-up in a file with no log.
type lastSolo struct {
	Rung    int               `json:"rung"`
	File    json.RawMessage   `json:"file,omitempty"`
	Entries []json.RawMessage `json:"entries,omitempty"`
	Closes  int               `json:"closes,omitempty"`
	// At is when a set-up was chosen, in Unix seconds.
	At int64 `json:"at,omitempty"`
}

// isBeyond takes a set-up of the player's own for a step past every rung.
func (s lastSolo) isBeyond(other lastSolo) bool {
	if (s.File == nil) != (other.File == nil) {
		return s.File != nil
	}
	return cmp.Or(cmp.Compare(s.Rung, other.Rung), cmp.Compare(s.At, other.At), bytes.Compare(s.File, other.File)) > 0
}

// LadderMerger takes, for each game, the further step of a backup's and this one. Of two set-ups it takes the later.
func LadderMerger(storage library.Storage) library.Merger {
	return library.Merger{Prefix: soloKey, Merge: func(texts, _ map[string]string) {
		for gameID, text := range texts {
			var theirs, ours lastSolo
			here, _ := storage.Get(soloKey + gameID)
			if json.Unmarshal([]byte(text), &theirs) == nil && (json.Unmarshal([]byte(here), &ours) != nil || theirs.isBeyond(ours)) {
				_ = storage.Set(soloKey+gameID, text) // it is tried again
			}
		}
	}}
}

// RememberRung makes a rung what "Play solo" starts.
func RememberRung(storage library.Storage, front *game.Front, rung int) {
	library.Write(storage, soloKey+front.Rules.ID, lastSolo{Rung: rung})
}

// RememberSetup makes a player's own set-up what "Play solo" starts.
func RememberSetup(storage library.Storage, plan table.Plan, seats []match.Player) {
	if m, err := match.New(match.Setup{Settings: plan.Settings, Seats: seats}); err == nil {
		last := lastSolo{File: m.Encode(), Closes: plan.HeadStart.Closes, At: time.Now().Unix()}
		for _, e := range plan.HeadStart.Entries {
			text, _ := e.MarshalJSON() // every move encodes
			last.Entries = append(last.Entries, text)
		}
		library.Write(storage, soloKey+m.Game().ID, last)
	}
}

// LastSolo starts a match like the player's last. Without one it is the first rung, or the last for someone who has played before.
func LastSolo(storage library.Storage, front *game.Front, name string, hasPlayed bool) (*match.Match, error) {
	var last lastSolo
	if text, _ := storage.Get(soloKey + front.Rules.ID); json.Unmarshal([]byte(text), &last) != nil && hasPlayed {
		last.Rung = len(front.Ladder) - 1
	}
	if file, err := rules.Read(last.File); err == nil {
		head := table.HeadStart{Closes: last.Closes}
		for _, text := range last.Entries {
			e, err := front.Rules.ReadEntry(text)
			if err != nil {
				return nil, err
			}
			head.Entries = append(head.Entries, e)
		}
		return table.Plan{Settings: file.Setup.Settings, HeadStart: head}.NewMatch(file.Setup.Seats, match.Meta{})
	}
	return Solo(front, min(max(last.Rung, 0), len(front.Ladder)-1), name)
}
