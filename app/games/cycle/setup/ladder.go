package setup

import (
	"slices"
	"strconv"

	"mainmatch/app/games/cycle/play"
	"mainmatch/app/games/cycle/words"

	"mainmatch/app/live"
	"mainmatch/app/solo"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Ladder lists the solo matches from the first to the original.
var Ladder = []solo.Rung{
	{Title: "a first match", Seats: firstTable.Seats, Level: bots.Easy, Plan: planOf(firstTable, firstTable.Seats), Teach: teachRules},
	{Title: "talk and deals", Seats: talkSeats, Level: bots.Normal, Plan: planOf(cycle.Game.Tables[match.EpisodeTable], talkSeats), Teach: teachTalk},
	{Title: "the full table", Seats: originalTable.Seats, Level: bots.Normal, Plan: planOf(originalTable, originalTable.Seats)},
}

const talkSeats = 9

var (
	firstTable    = cycle.Game.Tables[match.FirstTable]
	originalTable = cycle.Game.Tables[match.OriginalTable]
)

func planOf(named match.Table, seats int) func() live.Plan {
	return func() live.Plan { return live.Plan{Settings: named.Settings(seats)} }
}

func teachRules(view match.View) solo.Advice {
	v := view.(*cycle.View)
	if v.Phase != cycle.PhaseDuels {
		return solo.Advise("The lowest score is tied.", "Those who beat their target vote on who goes.", "")
	}
	own, points, target := v.Own, v.Settings.Payoff, words.NameOf(v, v.Own.Target)
	threads := play.ThreadsOf(v)
	open := match.AllSeats(len(v.Players)).Without(v.Seat).Where(func(seat match.Seat) bool { return v.Meets(seat) && threads[seat].Standing() <= play.Untouched })
	switch {
	case open == match.Nobody:
		return solo.Advise("Your choices are sealed.", "Play the round. You won't see their cards, only a report of your total.", ".hand-exit")
	case open.Has(own.Target) && (v.Stage > 1 || open.Len() == 1):
		return solo.Advise("Now you meet "+target+".", "Cooperating gains you nothing on your target. Betraying gets "+kit.Signed(points.Betrayer)+" to their "+kit.Signed(points.Betrayed)+", unless they insure.",
			`[data-with="`+strconv.Itoa(int(own.Target))+`"]`)
	case v.Stage == 1:
		return solo.Advise("Score more than "+target+".", "That is your secret target. In each duel, cooperating pays both "+kit.Signed(points.BothCooperate)+"; a lone betrayer takes "+kit.Signed(points.Betrayer)+". Pick a choice for each.", "")
	case v.Stage == 2:
		if slices.Contains(v.Notebook().Verdicts, cycle.Betrayed) {
			return solo.Advise("Your report shows a betrayal.", "It may have been your hunter. Insure costs a garnet: it cooperates, but hits back at a betrayer.", "")
		}
	}
	return solo.Advise("Somebody is hunting you too.", "Insure costs a garnet: it cooperates, but hits back at a betrayer. Tap a face to talk first.", "")
}

func teachTalk(view match.View) solo.Advice {
	v := view.(*cycle.View)
	switch {
	case v.Phase != cycle.PhaseDuels:
		return teachRules(view)
	case v.Own.Asking != match.Nobody:
		return solo.Advise(words.NameOf(v, v.Own.Asking.First())+" offers a deal.", "Tap their face to answer. Nothing binds either of you, but they remember.", "")
	case len(v.Own.Opponents) == 0:
		return solo.Advise("Duel whom you like, when you like.", "Tap a face. Gold ones want a word with you.", "")
	case len(v.Deals()) == 0:
		return solo.Advise("You need not act alone.", "Tap a face: garnets may get someone to betray your target.", "")
	}
	return solo.Advise("Word gets round.", "Whoever you betray may work it out and warn the rest.", "")
}
