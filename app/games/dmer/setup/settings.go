package setup

import (
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/live"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// preset is a ready-made board.
type preset struct {
	name  string
	board dmer.Settings
}

var presets = []preset{
	{"Original", settingsAt(match.OriginalTable, 0)}, {"Quick", settingsAt(match.EpisodeTable, 0)}, {"Party", settingsAt(match.PartyTable, 0)},
}

func settingsAt(name match.TableName, seats int) dmer.Settings {
	return dmer.Game.Tables[name].Settings(seats).(dmer.Settings)
}

// splitPlan undoes planFor.
func splitPlan(plan live.Plan) (s dmer.Settings, deal bool) {
	s = plan.Settings.(dmer.Settings)
	s.HandedOut = false // handout.join sets it again
	return s, plan.HeadStart.Any()
}

// planFor deals the powers if asked to, which is no rule: it is a draft with no bids.
// In a short race the choices take their defaults too.
func planFor(s dmer.Settings, deal bool) live.Plan {
	plan := live.Plan{Settings: s}
	if deal && s.Powers {
		plan.HeadStart.Closes = match.DealCloses(s)
		if words.IsShort(s) {
			plan.HeadStart.Closes++
		}
	}
	return plan
}

func dealPowers(settings match.Settings) live.Plan {
	s, _ := splitPlan(live.Plan{Settings: settings})
	return planFor(s, true)
}

func resize(plan live.Plan, seats int) live.Plan {
	s, deal := splitPlan(plan)
	s.Prizes = fitPrizes(s.Prizes, seats)
	return handoutOf(plan).join(s, deal)
}

// fitPrizes keeps edited prizes: the last place's stays last, and the places before it are cut or added.
func fitPrizes(prizes []int, seats int) []int {
	fitted := dmer.DefaultPrizes(seats)
	if last := len(prizes) - 1; last >= 0 && !slices.Equal(prizes, dmer.DefaultPrizes(last+1)) {
		copy(fitted, prizes[:last])
		fitted[seats-1] = prizes[last]
	}
	return fitted
}

// withRows returns the settings on the default board of another height.
func withRows(s dmer.Settings, rows int) dmer.Settings {
	board := dmer.DefaultSettings(len(s.Prizes), rows)
	board.CollapseEvery = s.CollapseEvery
	return onBoard(s, board)
}

func onBoard(s, board dmer.Settings) dmer.Settings {
	board.Powers, board.Prizes = s.Powers, s.Prizes
	return board
}

func sameBoard(a, b dmer.Settings) bool {
	return a.Rows == b.Rows && a.RowTurns() == b.RowTurns() && slices.Equal(a.Elevators, b.Elevators) && slices.Equal(a.Borders, b.Borders)
}

func isDefaultBoard(s dmer.Settings) bool {
	return sameBoard(s, withRows(s, s.Rows))
}

var powerWays = []struct{ name, note string }{
	{"Draft", "Three rounds of sealed bids, as in the original."},
	{"Deal at random", "A quick start: three rounds with no bids."},
	{"None", "The plain race, and the easiest way in."},
}

func settingsEditor(plan live.Plan, _ int, change func(live.Plan)) h.Node {
	s, deal := splitPlan(plan)
	given := handoutOf(plan)
	edit := func(edited dmer.Settings) { change(given.join(edited, deal)) }
	board, boards := -1, []string{}
	for i, p := range presets {
		boards = append(boards, p.name+", about "+words.Number(usualTurns(p.board))+" turns")
		if sameBoard(s, p.board) {
			board = i
		}
	}
	way := 0
	switch {
	case !s.Powers:
		way = 2
	case deal:
		way = 1
	}
	return h.Div("stack",
		kit.Setting("Board", kit.Segmented("Board", boards, board, func(i int) { edit(onBoard(s, presets[i].board)) }),
			h.If(board != 0, kit.HouseRuling())),
		kit.Setting("Powers",
			kit.Segmented("Powers", []string{powerWays[0].name, powerWays[1].name, powerWays[2].name}, way, func(i int) {
				s.Powers = i != 2
				change(given.join(s, i == 1))
			}),
			h.If(way == 2, kit.HouseRuling()), h.P("hint", powerWays[way].note)),
		kit.Disclosure("Edit the board", &boardEditor{Settings: s, Edit: edit}),
		kit.Disclosure("Edit the prizes", h.P("hint", "Garnets for each place. ", words.PrizeSource(s)),
			h.Range(len(s.Prizes), func(i int) h.Node {
				label := "Prize for " + words.Ordinal(i+1)
				return kit.Setting(label, kit.Stepper(label, s.Prizes[i], 0, match.MaxGarnets, func(n int) {
					s.Prizes = slices.Clone(s.Prizes)
					s.Prizes[i] = n
					edit(s)
				}))
			})))
}
