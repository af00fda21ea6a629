package game

import (
	"time"

	"mainmatch/app/live"
	"mainmatch/app/ui/h"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// Setup is a game's part in setting a match up, and in the lab.
type Setup struct {
	live.Planner
	// Pitch says in one line what the game is.
	Pitch string
	// Settings draws the editor of the game's settings.
	Settings func(plan live.Plan, seats int, change func(live.Plan)) h.Node
	// Resize fits a plan to another table size. It is nil if none of its settings depends on the size.
	Resize func(plan live.Plan, seats int) live.Plan
	// Rematch returns the plan for another match like an ended one. It is nil if the same settings are all of it.
	Rematch func(final match.View) live.Plan
	// Handout draws the editor of what each of the named seats starts with. It may be nil.
	Handout func(plan live.Plan, names []string, change func(live.Plan)) h.Node
	// Length estimates a match that so many humans play around one screen.
	Length func(plan live.Plan, seats, humans int) Length
	Party  Party

	// Lineup names the bots that the lab seats at first.
	Lineup []string
	// Chart draws some of the lab's figures in the game's own way, or returns nil to leave them to the lab. It may be nil.
	Chart func(figures study.Chart, settings match.Settings) h.Node
}

// Party is a game's short format for friends around one screen. It is a house ruling.
type Party struct {
	// Pitch says how it differs from the original.
	Pitch string
	// Options draws the few settings that a party is asked about. It may be nil.
	Options func(plan live.Plan, change func(live.Plan)) h.Node
}

// SeatParty seats friends for a party match, with bots in any empty seats.
func (f *Setup) SeatParty(friends []match.Player) (live.Plan, []match.Player) {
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
	Passes int
	// Briefings counts those of the passes that only show a secret, which a phone does by itself.
	Briefings int
	Together  time.Duration
	// Choosing is the part of Together that players spend on their own, one after another.
	Choosing time.Duration
}

// Minutes returns about how long the match takes.
func (l Length) Minutes() int {
	return int((time.Duration(l.Passes)*PassTime + l.Together).Round(time.Minute).Minutes())
}

// What is assumed on own phones. A move is a pass less the handing on, and all make theirs at once.
// Joining, and saying and typing a code, go one friend after another.
const (
	moveTime = 10 * time.Second
	goOnTime = 2 * time.Second
	codeTime = 4 * time.Second
	joinTime = 15 * time.Second
)

// MinutesOnPhones returns about how long the match takes if so many friends have a phone each, joining included.
func (l Length) MinutesOnPhones(friends int) int {
	laps := (l.Passes - l.Briefings) / friends
	lap := goOnTime + moveTime + time.Duration(friends)*codeTime
	together := l.Together - l.Choosing + l.Choosing/time.Duration(friends)
	total := time.Duration(friends)*joinTime + time.Duration(laps)*lap + together
	return int(total.Round(time.Minute).Minutes())
}
