package game

import (
	"time"

	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Party is a game's short format for friends around one screen. It is a house ruling.
type Party struct {
	// Pitch says how it differs from the original.
	Pitch string
	// Options draws the few settings that a party is asked about. It may be nil.
	Options func(plan table.Plan, change func(table.Plan)) h.Node
	// Talks reports whether the table is to talk before the device goes round. It may be nil.
	Talks func(public match.View) bool
}

// PartySeats returns the size to which bots fill a party, unless the friends would rather play without.
func (f *Front) PartySeats() int { return f.Rules.Tables[match.PartyTable].Seats }

// SeatParty seats friends for a party match, with bots in any empty seats.
func (f *Front) SeatParty(friends []match.Player) (table.Plan, []match.Player) {
	var seats []match.Player
	taken := map[string]bool{}
	for _, friend := range friends {
		seats = append(seats, match.Player{Name: friend.Name, Portrait: friend.Portrait, Garnets: f.Rules.Garnets})
		taken[friend.Name] = true
	}
	for stock := match.Seat(len(friends)); len(seats) < f.PartySeats(); stock++ {
		if !taken[stock.DefaultName()] {
			seats = append(seats, match.Player{Name: stock.DefaultName(), Garnets: f.Rules.Garnets, Bot: bots.Normal})
		}
	}
	return f.Plan(match.PartyTable, len(seats)), seats
}

// PassTime is what is assumed for handing the device on and making a move.
const PassTime = 15 * time.Second

// Length is how often the device is passed in a match, and how long everything else takes.
type Length struct {
	Passes   int
	Together time.Duration
}

// Minutes returns about how long the match takes.
func (l Length) Minutes() int {
	return int((time.Duration(l.Passes)*PassTime + l.Together).Round(time.Minute).Minutes())
}
