package bots

import "mainmatch/rules/bots/internal/racer"

func dmerBots() []named {
	return []named{
		{Easy, bind(racer.Easy)},
		{Normal, bind(racer.Normal)},
		{Expert, bind(racer.Expert)},
		{"random", bind(racer.Random)},
		{"plain", bind(racer.Plain)},
	}
}
