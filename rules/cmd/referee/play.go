package main

import (
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

func play(c *call) error {
	seed := c.seedFlag()
	setup, err := c.lineup()
	if err != nil {
		return err
	}
	m, err := match.New(setup)
	if err != nil {
		return err
	}
	if err := bots.Play(m, study.Rand(*seed, 0)); err != nil {
		return err
	}
	_, err = c.stdout.Write(m.Encode())
	return err
}
