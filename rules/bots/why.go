package bots

import (
	cyclebots "mainmatch/rules/bots/internal/cycle"
	dmerbots "mainmatch/rules/bots/internal/dmer"
	"mainmatch/rules/bots/motive"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Deed is a move that a bot made, with its view just before.
type Deed struct {
	Bot  string
	View match.View
	Move match.Move
}

// Why has the bot think a lie or a betrayal through again, and returns what tipped it. Only the three levels have motives.
func (d Deed) Why() motive.Motive {
	if d.View.Check(d.Move) != nil {
		return motive.None
	}
	switch move := d.Move.(type) {
	case cycle.Submit:
		levels := map[string]cyclebots.Level{Easy: cyclebots.Easy, Normal: cyclebots.Normal, Expert: cyclebots.Expert}
		if level, known := levels[d.Bot]; known && move.Choice == cycle.Betray {
			return level.Why(d.View.(*cycle.View), move.Target)
		}
	case dmer.Claim:
		levels := map[string]func(*dmer.View, dmer.Face) motive.Motive{Easy: dmerbots.WhyEasy, Normal: dmerbots.WhyNormal, Expert: dmerbots.WhyExpert}
		if why, known := levels[d.Bot]; known {
			return why(d.View.(*dmer.View), move.Value)
		}
	}
	return motive.None
}
