package main

import (
	"errors"
	"fmt"
	"slices"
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
		seed, err = strconv.ParseUint(text, 10, 64)
		if err == nil {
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

// chosenTable is a game's named table, and the changes to its settings.
type chosenTable struct {
	match.Table
	game    *match.Game
	changes []byte
}

// at returns the table's settings for a number of seats, and whether they have powers that it deals.
func (t chosenTable) at(seats int) (settings match.Settings, dealt bool, err error) {
	if err := t.game.CheckSeats(seats); err != nil {
		return nil, false, err
	}
	settings, err = match.Amend(t.Settings(seats), t.changes, seats)
	if err != nil {
		return nil, false, err
	}
	return settings, t.Dealt && match.DealCloses(settings) > 0, nil
}

// parseTable adds --game, --table and --settings, and parses a call that takes no file.
func (c *call) parseTable(required ...string) (chosenTable, error) {
	var ids, names []string
	for _, game := range rules.Games() {
		ids = append(ids, game.ID)
	}
	for _, name := range match.TableNames() {
		names = append(names, string(name))
	}
	games, tables := strings.Join(ids, " or "), strings.Join(names, ", ")
	id := c.flags.String("game", "", games)
	name := c.flags.String("table", string(match.OriginalTable), "one of "+tables+" (default: original)")
	changes := c.flags.String("settings", "{}", "settings as in a match file; those left out are the table's")
	others, err := c.parse(append([]string{"game"}, required...)...)
	if err != nil {
		return chosenTable{}, err
	}
	if len(others) > 0 {
		return chosenTable{}, misuse(fmt.Sprintf("%.40q is not a flag, and this command takes no file", others[0]))
	}
	if !c.given("seats") && !c.given("table") && !c.given("field") {
		return chosenTable{}, misuse("--seats is missing, and there is no --table")
	}
	game := rules.Find(*id)
	if game == nil {
		return chosenTable{}, fmt.Errorf("there is no game %.40q: choose %s", *id, games)
	}
	table, known := game.Tables[match.TableName(*name)]
	if !known {
		return chosenTable{}, fmt.Errorf("there is no table %.40q: choose one of %s", *name, tables)
	}
	return chosenTable{table, game, []byte(*changes)}, nil
}

// series parses the call of a command that lets bots play, and returns the matches that it describes.
func (c *call) series() (*study.Sim, error) {
	deal := c.flags.Bool("deal", false, "deal the powers at random instead of drafting them (default: as the table does)")
	seed := c.seedFlag()
	seats := c.flags.String("seats", "", "a bot for each seat, with commas between; normal*9 stands for nine (default: normal in each of the --table's)")
	table, err := c.parseTable()
	if err != nil {
		return nil, err
	}
	names := slices.Repeat([]string{bots.Normal}, table.Seats)
	if c.given("seats") {
		names, err = readSeats(table.game, *seats)
		if err != nil {
			return nil, err
		}
	}
	settings, dealt, err := table.at(len(names))
	if err != nil {
		return nil, err
	}
	if c.given("deal") {
		dealt = *deal
	}
	if dealt {
		return study.NewDealtSim(match.NewSetup(settings, names...), *seed)
	}
	return study.NewSim(match.NewSetup(settings, names...), *seed)
}

func readSeats(game *match.Game, list string) ([]string, error) {
	var seats []string
	for item := range strings.SplitSeq(list, ",") {
		name, times, repeated := strings.Cut(item, "*")
		name = strings.TrimSpace(name)
		if _, err := bots.Find(game, name); err != nil {
			return nil, err
		}
		count := 1
		if repeated {
			var err error
			count, err = strconv.Atoi(strings.TrimSpace(times))
			if err != nil || count < 1 {
				return nil, fmt.Errorf("in %.40q, a number of seats from 1 must follow the *", item)
			}
		}
		if count > game.MaxSeats {
			return nil, game.CheckSeats(count)
		}
		seats = append(seats, slices.Repeat([]string{name}, count)...)
	}
	return seats, game.CheckSeats(len(seats))
}
