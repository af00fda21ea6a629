package solo

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"mainmatch/app/live"
	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

// Climb starts one of a game's ladder of matches, for one human in the first seat.
func (g *Game) Climb(rung int, me match.Profile) (*match.Match, error) {
	return alone(g.Ladder[rung], match.Meta{Kind: match.KindFirst, Rung: rung}, me)
}

// Try starts a practice match, for one human in the first seat.
func (r Rung) Try(me match.Profile) (*match.Match, error) {
	return alone(r, match.Meta{Kind: match.KindPractice}, me)
}

func alone(r Rung, meta match.Meta, me match.Profile) (*match.Match, error) {
	plan := r.Plan()
	setup := match.NewSetup(plan.Settings, slices.Repeat([]string{r.Level}, r.Seats)...)
	seatPlayer(setup.Seats, 0, me)
	return cast.NewMatch(plan, setup.Seats, meta)
}

// seatPlayer gives a seat to the player. A bot with their name or face is played by a character who is free.
func seatPlayer(seats []match.Player, seat match.Seat, me match.Profile) {
	seats[seat].Bot = ""
	seats[seat].Name = cmp.Or(me.Name, cast.Nameless)
	seats[seat].Portrait = me.Portrait
	for i, p := range seats {
		if p.Bot == "" || !strings.EqualFold(p.Name, me.Name) && !strings.EqualFold(p.Name, cmp.Or(me.Portrait, me.Name)) {
			continue
		}
		free := slices.IndexFunc(cast.All, func(c cast.Character) bool {
			return !slices.ContainsFunc(seats, func(p match.Player) bool { return c == cast.Find(p.Name) || c == cast.Find(p.Portrait) })
		})
		seats[i].Name = "Rival " + strconv.Itoa(i)
		if free >= 0 {
			seats[i].Name = cast.All[free].Name
		}
	}
}

// RungOf returns which rung of its game's ladder a match is, if any.
func (g *Game) RungOf(m *match.Match) (rung int, ok bool) {
	return m.Rung, m.Kind == match.KindFirst && m.Rung < len(g.Ladder)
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

// ladderMerger takes, for each game, the further step of a backup's and this one. Of two set-ups it takes the later.
func ladderMerger(storage store.Storage) store.Merger {
	return store.Merger{Prefix: soloKey, Merge: func(texts, _ map[string]string) {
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
func (g *Game) RememberRung(storage store.Storage, rung int) {
	store.Write(storage, soloKey+g.Rules.ID, lastSolo{Rung: rung})
}

// RememberStart puts a newcomer on the first rung, so that their first result is not taken for that of an old hand.
func (g *Game) RememberStart(storage store.Storage) {
	if _, known := storage.Get(soloKey + g.Rules.ID); !known {
		g.RememberRung(storage, 0)
	}
}

// RememberSetup makes a player's own set-up what "Play solo" starts.
func RememberSetup(storage store.Storage, plan live.Plan, seats []match.Player) {
	if m, err := match.New(match.Setup{Settings: plan.Settings, Seats: seats}); err == nil {
		last := lastSolo{File: m.Encode(), Closes: plan.HeadStart.Closes, At: time.Now().Unix()}
		for _, e := range plan.HeadStart.Entries {
			text, _ := e.MarshalJSON() // every move encodes
			last.Entries = append(last.Entries, text)
		}
		store.Write(storage, soloKey+m.Game().ID, last)
	}
}

// Again starts a match like the player's last. Without one it is the first rung, or the last for someone who has played before.
func (g *Game) Again(storage store.Storage, me match.Profile, hasPlayed bool) (*match.Match, error) {
	var last lastSolo
	if text, _ := storage.Get(soloKey + g.Rules.ID); json.Unmarshal([]byte(text), &last) != nil && hasPlayed {
		last.Rung = len(g.Ladder) - 1
	}
	if file, err := rules.Read(last.File); err == nil {
		head := live.HeadStart{Closes: last.Closes}
		for _, text := range last.Entries {
			e, err := g.Rules.ReadEntry(text)
			if err != nil {
				return nil, err
			}
			head.Entries = append(head.Entries, e)
		}
		if me.Name+me.Portrait != "" && file.Setup.Humans().Len() == 1 {
			seatPlayer(file.Setup.Seats, file.Setup.Humans().First(), me)
		}
		return cast.NewMatch(live.Plan{Settings: file.Setup.Settings, HeadStart: head}, file.Setup.Seats, match.Meta{})
	}
	return g.Climb(min(max(last.Rung, 0), len(g.Ladder)-1), me)
}
