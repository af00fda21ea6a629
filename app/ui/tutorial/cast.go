package tutorial

import (
	"mainmatch/app/table"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// The seats of every lesson. The learner is the one human.
const (
	learner match.Seat = iota
	ben
	cleo
	dev
	edda
	finn
)

// script plays the other seats, as a bot would.
type script func(view match.View) []match.Move

// Think implements [table.Thinker].
func (s script) Think(q table.Question, answer func([]match.Move)) { answer(s(q.View)) }

func seatCast(settings match.Settings, seats match.Seat) match.Setup {
	setup := match.Setup{Settings: settings}
	for seat := range seats {
		setup.Seats = append(setup.Seats, match.Player{Name: seat.DefaultName(), Garnets: settings.Game().Garnets, Bot: bots.Normal})
	}
	setup.Seats[learner].Name, setup.Seats[learner].Bot = "Apprentice", ""
	return setup
}

// startWith returns the start entry that draws the seats in this order.
func startWith(order ...match.Seat) match.Entry {
	start := match.Entry{Seat: match.NoSeat, Move: match.Start{}}
	for _, seat := range order {
		start.Drawn = append(start.Drawn, seat.Draw())
	}
	return start
}
