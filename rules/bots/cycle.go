package bots

import (
	"mainmatch/rules/bots/internal/duelist"
	"mainmatch/rules/cycle"
)

func cycleBots() []named {
	return []named{
		{"random", bind(duelist.Random)},
		{"cooperator", bind(duelist.Always(cycle.Cooperate))},
		{"betrayer", bind(duelist.Always(cycle.Betray))},
		{"insurer", bind(duelist.Always(cycle.Insure))},
	}
}
