package setup

import (
	"mainmatch/app/live"
	"mainmatch/app/solo"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

var ladderSeats = dmer.Game.Tables[match.FirstTable].Seats

// Ladder lists the solo matches from the first to the original.
var Ladder = []solo.Rung{
	{Title: "a first race", Seats: ladderSeats, Level: bots.Easy, Plan: firstRace, Teach: teachWith(nil)},
	{Title: "deals", Seats: ladderSeats, Level: bots.Normal, Plan: firstRace, Teach: teachWith(teachDeals)},
	{Title: "one power each", Seats: ladderSeats, Level: bots.Normal, Plan: onePowerEach, Teach: teachWith(teachPower)},
	{Title: "the draft", Seats: ladderSeats, Level: bots.Normal, Plan: func() live.Plan {
		return planFor(settingsAt(match.EpisodeTable, ladderSeats), false)
	}},
	{Title: "the full table", Seats: dmer.Game.UsualSeats, Level: bots.Normal, Plan: func() live.Plan {
		return planFor(settingsAt(match.OriginalTable, dmer.Game.UsualSeats), true)
	}},
}

func firstRace() live.Plan { return live.Plan{Settings: settingsAt(match.FirstTable, ladderSeats)} }

func onePowerSettings() dmer.Settings {
	s := settingsAt(match.FirstTable, ladderSeats)
	s.Powers = true
	s.PowersEach = 1
	return s
}

// onePowerEach deals powers that need no choice and show on the board.
func onePowerEach() live.Plan {
	powers := []dmer.Power{dmer.SpinnerPlus, dmer.DicePlus, dmer.Leap, dmer.Slow, dmer.Shove, dmer.Reverse, dmer.One}
	live.NewRand().Shuffle(len(powers), func(i, j int) { powers[i], powers[j] = powers[j], powers[i] })
	s := onePowerSettings()
	s.HandedOut = true
	head := live.HeadStart{Closes: 2} // the draft and the choices
	for seat := range match.Seat(ladderSeats) {
		head.Entries = append(head.Entries, match.Entry{Seat: seat, Move: dmer.Bid{Power: powers[seat]}})
	}
	return live.Plan{Settings: s, HeadStart: head}
}
