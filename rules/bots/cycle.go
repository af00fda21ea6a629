package bots

import (
	"mainmatch/rules/bots/internal/duelist"
	"mainmatch/rules/cycle"
)

func cycleBots() []named {
	return []named{
		{Easy, bind(duelist.Easy.Play)},
		{Normal, bind(duelist.Normal.Play)},
		{Expert, bind(duelist.Expert.Play)},
		{"random", bind(duelist.Random)},
		{"cooperator", bind(duelist.Always(cycle.Cooperate))},
		{"betrayer", bind(duelist.Always(cycle.Betray))},
		{"insurer", bind(duelist.Always(cycle.Insure))},
	}
}
