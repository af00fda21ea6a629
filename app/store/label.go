package store

import (
	"encoding/json"
	"strings"

	"mainmatch/rules/match"
)

// labelVersion is 2 since a label has a kind and an owner.
const labelVersion = 2

// Owner says whose a match is. It is kept beside the file and never in it, so that no file can claim to be the player's.
type Owner string

// The owners.
const (
	// Mine was begun in this browser or in one whose backup was restored, or the player has claimed it.
	Mine Owner = "me"
	// Guest came as a file or a link, and counts for nothing.
	Guest Owner = "guest"
)

// Custody is what a library knows of a save that its file does not say.
type Custody struct {
	Owner Owner `json:"owner"`
	// ForkOf is the id of the match of which this is another version, if it is.
	ForkOf string `json:"fork_of,omitempty"`
	// Renamed is when its title was last changed, in Unix milliseconds.
	Renamed int64 `json:"renamed,omitempty"`
}

// Family returns the id that all versions of the save with an id share.
func (c Custody) Family(id string) string {
	if c.ForkOf != "" {
		return c.ForkOf
	}
	return id
}

// Label is what the list shows of a save. It holds nothing secret.
type Label struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Title   string `json:"title,omitempty"`
	// Names are the humans' names, or in a record everyone's.
	Names []string `json:"names"`
	Bots  int      `json:"bots,omitempty"`
	// Record says that this is a read-only record: Viewer's, or without one the public's.
	Record bool       `json:"record,omitempty"`
	Viewer string     `json:"viewer,omitempty"`
	Hosted bool       `json:"hosted,omitempty"`
	Over   bool       `json:"over,omitempty"`
	Kind   match.Kind `json:"kind,omitempty"`
	Date   match.Date `json:"date,omitempty"`
	// Season and Episode place an episode, counting from 1.
	Season  string `json:"season,omitempty"`
	Episode int    `json:"episode,omitempty"`
	Custody
	Packed bool `json:"packed,omitempty"`
	// Updated is when it was last played, in Unix milliseconds.
	Updated int64 `json:"updated"`
	// Sum is the CRC-32 of all that follows the label's line.
	Sum uint32 `json:"sum"`
}

// Solo reports whether one human plays it against bots.
func (l Label) Solo() bool { return len(l.Names) == 1 && !l.Hosted && !l.Record }

// readLabel reads a save's first line. Without a label there, it returns the zero Label.
func readLabel(line string) (label Label) {
	line, found := strings.CutPrefix(line, labelStart)
	if !found || json.Unmarshal([]byte(strings.TrimSuffix(line, ",")), &label) != nil {
		return Label{}
	}
	return label
}

// Label returns what the list shows of the content.
func (c Content) Label() Label {
	label := Label{Version: labelVersion, Title: c.meta().Title, Custody: c.Custody}
	if c.Match == nil {
		basics := c.Record.Common()
		label.Game = basics.Game
		label.Over = basics.Phase == match.Over
		label.Record = true
		label.Viewer = basics.Name(basics.Seat)
		for _, player := range basics.Players {
			label.Names = append(label.Names, player.Name)
		}
		return label
	}
	m := c.Match
	label.Game = m.Game().ID
	label.Over = m.Phase() == match.Over
	label.Hosted = m.Mode == match.Host
	label.Kind = m.Kind
	label.Date = m.Date
	if m.Kind == match.KindEpisode && m.Series != nil {
		label.Season = m.Series.Season
		label.Episode = len(m.Series.Episodes) + 1
	}
	for _, seat := range m.Setup().Seats {
		if seat.Bot == "" {
			label.Names = append(label.Names, seat.Name)
		} else {
			label.Bots++
		}
	}
	return label
}
