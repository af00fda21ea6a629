package match

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
)

// TableName names a way to play that every game has.
type TableName string

// The named tables. All but the original are house rulings.
const (
	// FirstTable is a newcomer's first match.
	FirstTable TableName = "first"
	// PartyTable is a short match for friends around one screen.
	PartyTable TableName = "party"
	// EpisodeTable is one match of a season.
	EpisodeTable TableName = "episode"
	// OriginalTable is the designer's own game.
	OriginalTable TableName = "original"
)

// TableNames lists the named tables, the shortest first.
func TableNames() []TableName {
	return []TableName{FirstTable, PartyTable, EpisodeTable, OriginalTable}
}

// Table is a game's seats and settings under one of the [TableNames].
type Table struct {
	// Seats is its usual size.
	Seats int
	// Settings returns its settings at any size.
	Settings func(seats int) Settings
	// Dealt says that its powers are dealt at random instead of drafted.
	Dealt bool
}

// DealCloses returns how many phases to close after the start for powers to be dealt, or 0 if there are none.
func DealCloses(settings Settings) int {
	if phases := settings.Game().DraftPhases; phases != nil {
		return phases(settings)
	}
	return 0
}

// Deal plays the moves that start a match and close its draft without a bid.
func Deal(settings Settings, play func(Move) error) error {
	if err := play(Start{}); err != nil {
		return err
	}
	for range DealCloses(settings) {
		if err := play(Close{}); err != nil {
			return err
		}
	}
	return nil
}

// Amend returns settings as changed by some of a file's "settings". Whatever stood at its default follows
// the change, as a default board follows its number of rows.
func Amend(settings Settings, changes []byte, seats int) (Settings, error) {
	given, err := parse(changes)
	if err != nil {
		return nil, fmt.Errorf("settings: %w", err)
	}
	if given == nil {
		return settings, settings.Check(seats)
	}
	return settings.Game().decodeSettings(overlay(withoutDefaults(settings, seats), given), seats)
}

// withoutDefaults returns the fields that a file must have to give these settings.
func withoutDefaults(settings Settings, seats int) object {
	written := mustJSON(settings)
	root, _ := parse(written) // it was just written
	fields, _ := root.(object)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		fewer := maps.Clone(fields)
		delete(fewer, key)
		read, err := settings.Game().decodeSettings(fewer, seats)
		if err == nil && bytes.Equal(mustJSON(read), written) {
			fields = fewer
		}
	}
	return fields
}

// overlay returns base with the changes in place of its own values, at any depth.
func overlay(base, changes node) node {
	fields, isObject := base.(object)
	changed, changesObject := changes.(object)
	if !isObject || !changesObject {
		return changes
	}
	for key, value := range changed {
		fields[key] = overlay(fields[key], value)
	}
	return fields
}
