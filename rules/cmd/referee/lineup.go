package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// seedFlag adds --seed. A negative seed stands for the one with the same bits.
func (c *call) seedFlag() *uint64 {
	seed := uint64(1)
	c.flags.Func("seed", "a whole number: the same one gives the same output (default: 1)", func(text string) (err error) {
		if seed, err = strconv.ParseUint(text, 10, 64); err == nil {
			return nil
		}
		signed, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return errors.New("it must be a whole number of at most 64 bits")
		}
		seed = uint64(signed)
		return nil
	})
	return &seed
}

// series parses the call of a command that lets bots play, and returns the matches that it describes.
func (c *call) series() (*study.Sim, error) {
	deal := c.flags.Bool("deal", false, "deal the powers at random instead of drafting them")
	seed := c.seedFlag()
	setup, err := c.lineup()
	switch {
	case err != nil:
		return nil, err
	case *deal:
		return study.NewDealtSim(setup, *seed)
	}
	return study.NewSim(setup, *seed)
}

// lineup parses the call of a command that seats bots, and returns the table that it describes.
func (c *call) lineup() (match.Setup, error) {
	var ids []string
	for _, game := range rules.Games() {
		ids = append(ids, game.ID)
	}
	games := strings.Join(ids, " or ")
	id := c.flags.String("game", "", games)
	seats := c.flags.String("seats", "", "a bot for each seat, with commas between; normal*9 stands for nine")
	settings := c.flags.String("settings", "{}", "the settings as in a match file; those left out take their defaults")
	others, err := c.parse("game", "seats")
	if err != nil {
		return match.Setup{}, err
	}
	if len(others) > 0 {
		return match.Setup{}, misuse(fmt.Sprintf("%.40q is not a flag, and this command takes no file", others[0]))
	}
	game := rules.Find(*id)
	if game == nil {
		return match.Setup{}, fmt.Errorf("there is no game %.40q: choose %s", *id, games)
	}
	var setup match.Setup
	if setup.Seats, err = readSeats(game, *seats); err != nil {
		return setup, err
	}
	setup.Settings, err = game.ReadSettings([]byte(*settings), len(setup.Seats))
	return setup, err
}

func readSeats(game *match.Game, list string) ([]match.Player, error) {
	var seats []match.Player
	for item := range strings.SplitSeq(list, ",") {
		name, times, repeated := strings.Cut(item, "*")
		name = strings.TrimSpace(name)
		if _, err := bots.Find(game, name); err != nil {
			return nil, err
		}
		count := 1
		if repeated {
			var err error
			if count, err = strconv.Atoi(strings.TrimSpace(times)); err != nil || count < 1 {
				return nil, fmt.Errorf("in %.40q, a number of seats from 1 must follow the *", item)
			}
		}
		if count > game.MaxSeats {
			return nil, game.CheckSeats(count)
		}
		for range count {
			seats = append(seats, match.Player{Name: match.Seat(len(seats)).DefaultName(), Garnets: game.Garnets, Bot: name})
		}
	}
	return seats, game.CheckSeats(len(seats))
}
