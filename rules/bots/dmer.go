package bots

import "mainmatch/rules/bots/internal/racer"

func dmerBots() []named {
	return []named{
		{Easy, bind(racer.Plain)},
		{Normal, bind(racer.Plain)},
		{Expert, bind(racer.Plain)},
		{"random", bind(racer.Random)},
		{"plain", bind(racer.Plain)},
	}
}
