package setup

import (
	"slices"

	"mainmatch/app/games/dmer/words"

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

// teachWith lets a rung's own advice go before that on the basic rules, which the first rung alone gets.
func teachWith(first func(*dmer.View) solo.Advice) func(match.View) solo.Advice {
	return func(view match.View) solo.Advice {
		v := view.(*dmer.View)
		if !v.Me().Racing() {
			return solo.Advise("You are over the line.", "The race goes on until one racer is left.", "")
		}
		teach := first
		if first == nil {
			teach = teachRules
		}
		if a := teach(v); a.Title != "" {
			a.Opening = v.Turn <= 1
			return a
		}
		return teachPlace(v)
	}
}

func teachRules(v *dmer.View) solo.Advice {
	turn, me := &v.Own.Turn, v.Me()
	rides := slices.ContainsFunc(v.Claims(), func(claim dmer.Face) bool { trip := v.Course(dmer.Claim{Value: claim}); return trip.End != trip.Stop })
	owesLie := v.Own.Lies == 0
	switch bluff := v.Phase == dmer.PhaseBluff; {
	case v.Own.Asking != match.Nobody && v.Turn > 2 && !turn.Threw():
		return teachDeals(v)
	case bluff && v.Challengers(v.Seat) != match.Nobody && turn.Lying():
		return solo.Advise("You are challenged, and you lied.", "So you will "+words.Penalty(v.Table, v.Seat)+".", "")
	case bluff && v.Challengers(v.Seat) != match.Nobody:
		return solo.Advise("You are challenged, but told the truth.", "So the penalty is your challenger's.", "")
	case bluff && v.Turn == 1:
		return solo.Advise("Who is lying?", "You may challenge one claim. A liar loses a life and their move; if it was true, you do.", "")
	case bluff && v.Turn == 2:
		return solo.Advise("Look for handy numbers.", "A claim that lands on just the right square is worth a doubt. No roller shows 7 or 8.", "")
	case bluff && me.Lives == 0 && v.Turn < v.Settings.LastTurn():
		return solo.Advise("You have no life left.", "A penalty now makes you "+words.Penalty(v.Table, v.Seat)+", so challenge with care.", "")
	case bluff:
	case v.Turn == 1 && !turn.Threw():
		return solo.Advise("Race for the middle.", "First and last both lose. Throw any roller: only you see what it shows.", ".roller")
	case v.Turn == 1:
		return solo.Advise("You walk what you claim,", "true or not. Green is the truth, and each claim shows where it lands you.", ".claim.is-true")
	case v.Turn == 2 && !turn.Threw():
		return solo.Advise("Each roller is thrown once.", "When all four are used they come back. That is a set, and it must hold exactly one lie.", "")
	case turn.Threw() && owesLie && v.Own.Hand.Len() == 0:
		return solo.Advise("You owe a lie.", "This is the set's last throw. Claim anything but the truth, or be fined.", "")
	case turn.Threw() && rides && v.Turn <= 5:
		return solo.Advise("▲ is an elevator.", "Stop on its foot and ride it. But mind how far ahead it takes you.", "")
	}
	return solo.Advice{}
}

func teachDeals(v *dmer.View) solo.Advice {
	switch ledger := v.Deals(); {
	case v.Own.Asking != match.Nobody:
		return solo.Advise("A deal is on offer.", "Tap it to answer, or just play on. Nothing binds either of you, but they remember.", ".speech")
	case len(ledger) == 0 && v.Turn <= 3:
		return solo.Advise("Rivals can be bargained with.", "Tap anyone's piece and offer a truce, so you can lie with one doubter fewer. If they say no, garnets may help.", "")
	}
	return solo.Advice{}
}

func teachPower(v *dmer.View) solo.Advice {
	if p := v.Me().Powers.First(); v.Turn <= 2 {
		return solo.Advise("You hold "+p.Name()+".", p.Text(), "")
	}
	return solo.Advice{}
}

// teachPlace says what matters from where the viewer stands.
func teachPlace(v *dmer.View) solo.Advice {
	order := v.Standings()
	switch falls := v.NextCollapse() == v.Turn; {
	case v.Turn == v.Settings.LastTurn():
		return solo.Advise("The last turn.", "The last row falls, and the pieces are placed as they stand. End between the others.", "")
	case v.Flipped && len(v.Elevators(v.Seat)) == 0:
		return solo.Advise("First place is taken.", "So just don't be last: run for the finish.", "")
	case v.Flipped:
		return solo.Advise("First place is taken.", "So just don't be last: run for the finish. Elevators now go the other way.", "")
	case falls && v.Me().Square < v.Lowest()+dmer.RowLength:
		return solo.Advise("Your row falls after this turn.", "Anyone still on it is lifted to the next, and fined "+words.Garnets(dmer.LiftFine)+".", "")
	case v.Racers[order[0]].Square == 0:
	case order[0] == v.Seat:
		return solo.Advise("You are in front, which loses.", "The Coin and low claims let the others pass.", "")
	case order[len(order)-1] == v.Seat:
		return solo.Advise("You are last, which loses.", "The Lotto, the Spinner or a bold claim will catch you up.", "")
	}
	return solo.Advise("You are in the pack.", "That is the place to be. Stay there, and keep clear of the finish.", "")
}
