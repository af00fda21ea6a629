package dmer

import "mainmatch/rules/match"

const usualSeats = 10

var tables = map[match.TableName]match.Table{
	match.FirstTable:    {Seats: 6, Settings: shortRace},
	match.PartyTable:    {Seats: 6, Settings: shortRace},
	match.EpisodeTable:  {Seats: 8, Settings: onDefaultBoard(QuickRows), Dealt: true},
	match.OriginalTable: {Seats: usualSeats, Settings: onDefaultBoard(MaxRows)},
}

// shortRace has the board of docs/party.md, which was picked in the lab for few ties and little waiting by the finish.
func shortRace(seats int) match.Settings {
	s := DefaultSettings(seats, 5)
	s.Powers = false
	s.CollapseEvery = 2
	s.Elevators = []Elevator{{18, 34}, {19, 35}, {21, 37}}
	s.Borders = []Square{}
	return s
}

// ThreeRowRace returns the short race of version 2, on which the earliest daily matches are played.
func ThreeRowRace(seats int) Settings {
	s := DefaultSettings(seats, MinRows)
	s.Powers = false
	s.CollapseEvery = 3
	s.Elevators = []Elevator{{5, 21}, {9, 24}, {10, 23}, {15, 18}}
	s.Borders = []Square{9}
	return s
}

func onDefaultBoard(rows int) func(seats int) match.Settings {
	return func(seats int) match.Settings { return DefaultSettings(seats, rows) }
}

func draftPhases(settings match.Settings) int {
	if s := settings.(Settings); s.Powers {
		return s.PowersEach
	}
	return 0
}
