package setup

import (
	"slices"

	"mainmatch/app/games/dmer/play"

	"mainmatch/app/live"
	"mainmatch/app/solo"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// handout holds, for each cycle of the draft, the power chosen for each seat. NoPower is left to the deal.
type handout [dmer.Columns][dmer.MaxSeats]dmer.Power

func handoutOf(plan live.Plan) (given handout) {
	cycle := 0
	for _, e := range plan.HeadStart.Entries {
		if bid, ok := e.Move.(dmer.Bid); ok {
			given[cycle][e.Seat] = bid.Power
		} else {
			cycle++
		}
	}
	return given
}

// join is planFor with the chosen powers, which are uncontested bids and so cost nothing. The choices stay open.
func (given handout) join(s dmer.Settings, deal bool) live.Plan {
	var entries []match.Entry
	for _, powers := range given[:s.PowersEach] {
		for seat, p := range powers[:len(s.Prizes)] {
			if p != dmer.NoPower {
				entries = append(entries, match.Entry{Seat: match.Seat(seat), Move: dmer.Bid{Power: p}})
			}
		}
		entries = append(entries, match.Entry{Seat: match.NoSeat, Move: match.Close{}})
	}
	if !deal || !s.Powers || len(entries) == s.PowersEach {
		return planFor(s, deal)
	}
	s.HandedOut = true
	return live.Plan{Settings: s, HeadStart: live.HeadStart{Entries: entries}}
}

// rematch hands out the same chosen powers, and deals or drafts the others afresh.
func rematch(final match.View) live.Plan {
	v := final.(*dmer.View)
	var given handout
	var cycle [dmer.MaxSeats]int
	handed := v.Settings.HandedOut
	for _, e := range v.History {
		if f, ok := e.Fact.(dmer.Drafted); ok {
			given[cycle[f.Seat]][f.Seat] = f.Wanted
			cycle[f.Seat]++
			handed = handed && (f.Wanted == dmer.NoPower || f.Wanted == f.Power)
		}
	}
	s := v.Settings
	s.HandedOut = false // join sets it again
	return given.join(s, handed || play.Dealt(v))
}

// Trial is a short race in which the first seat holds the power with an id, and its rivals one each that shows on the board.
func Trial(id string) (solo.Rung, bool) {
	var p dmer.Power
	err := p.UnmarshalText([]byte(id))
	return solo.Rung{Seats: ladderSeats, Level: bots.Normal, Plan: func() live.Plan {
		powers := []dmer.Power{p.Partner(), dmer.Leap, dmer.Slow, dmer.Shove, dmer.SpinnerPlus, dmer.DicePlus, dmer.One}
		var given handout
		given[0][0] = p
		copy(given[0][1:], slices.DeleteFunc(powers, func(other dmer.Power) bool { return other == p || other == dmer.NoPower }))
		return given.join(onePowerSettings(), true)
	}}, err == nil
}

// give hands a seat a power of a column, or NoPower. It returns who has it already, and then changes nothing.
func (given *handout) give(seat, column int, p dmer.Power) (holder int) {
	if holder = slices.Index(given[column][:], p); p != dmer.NoPower && holder >= 0 && holder != seat {
		return holder
	}
	given[column][seat] = p
	return -1
}
