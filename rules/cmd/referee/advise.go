package main

import (
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

func advise(c *call) error {
	name := c.flags.String("bot", "", "the bot to ask; \"referee help\" lists them")
	seat := c.flags.Int("seat", 0, "the seat that it plays, counted from 0")
	seed := c.seedFlag()
	source, err := c.open("bot", "seat")
	if err != nil {
		return err
	}
	bot, err := bots.Find(source.Game, *name)
	if err != nil {
		return err
	}
	known, err := source.view(seat)
	if err != nil {
		return err
	}
	entries := []match.Entry{}
	for _, move := range bot(known, study.Rand(*seed, 0)) {
		if _, passes := move.(match.Pass); passes {
			break
		}
		entries = append(entries, match.Entry{Seat: known.Common().Seat, Move: move})
	}
	return c.printJSON(entries)
}
