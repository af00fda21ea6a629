package bots

import (
	cyclebots "mainmatch/rules/bots/internal/cycle"
	dmerbots "mainmatch/rules/bots/internal/dmer"
	"mainmatch/rules/bots/internal/habit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Names lists a game's bots. It stands apart from them, so that a program which only checks a name carries no bot.
func Names(game *match.Game) []string {
	names := []string{Easy, Normal, Expert, "random"}
	switch game {
	case cycle.Game:
		return append(names, "cooperator", "betrayer", "insurer")
	case dmer.Game:
		return append(names, "plain")
	}
	return nil
}

func botsOf(game *match.Game) map[string]Bot {
	switch game {
	case cycle.Game:
		return map[string]Bot{
			Easy:         bind(cyclebots.Easy.Play),
			Normal:       bind(cyclebots.Normal.Play),
			Expert:       bind(cyclebots.Expert.Play),
			"random":     bind(cyclebots.Random),
			"cooperator": bind(cyclebots.Always(cycle.Cooperate)),
			"betrayer":   bind(cyclebots.Always(cycle.Betray)),
			"insurer":    bind(cyclebots.Always(cycle.Insure)),
		}
	case dmer.Game:
		return map[string]Bot{
			Easy:     bind(dmerbots.Easy),
			Normal:   bind(dmerbots.Normal),
			Expert:   bind(dmerbots.Expert),
			"random": bind(dmerbots.Random),
			"plain":  bind(dmerbots.Plain),
		}
	}
	return nil
}

func habitsOf(game *match.Game) habit.Family {
	switch game {
	case cycle.Game:
		return cyclebots.Habits()
	case dmer.Game:
		return dmerbots.Habits()
	}
	return habit.Family{}
}
