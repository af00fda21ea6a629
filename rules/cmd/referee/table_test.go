package main

import (
	"bytes"
	"strings"
	"testing"

	"mainmatch/rules"
	"mainmatch/rules/match"
)

func output(t *testing.T, line string) string {
	t.Helper()
	var out, problem bytes.Buffer
	if code := run(strings.Fields(line), nil, &out, &problem); code != 0 {
		t.Fatalf("%s: %s", line, &problem)
	}
	return out.String()
}

func TestEveryGameHasEveryTableAtEverySize(t *testing.T) {
	for _, game := range rules.Games() {
		for _, name := range match.TableNames() {
			table, listed := game.Tables[name]
			if !listed || game.CheckSeats(table.Seats) != nil {
				t.Fatalf("%s has no %s table", game.ID, name)
			}
			for seats := game.MinSeats; seats <= game.MaxSeats; seats++ {
				if err := table.Settings(seats).Check(seats); err != nil {
					t.Errorf("%s, %s, %d seats: %v", game.ID, name, seats, err)
				}
			}
		}
	}
}

func TestATableIsShortForItsSeatsAndSettings(t *testing.T) {
	const board = `"rows":5,"collapse_every":2,"elevators":[[18,34],[19,35],[21,37]],"borders":[]`
	for short, long := range map[string]string{
		`play --game cycle --table party`:                                                          `play --game cycle --seats normal*6 --settings {"rounds":3,"report_every":2}`,
		`play --game dmer --table party --seats plain*4`:                                           `play --game dmer --seats plain*4 --settings {"powers":false,` + board + `}`,
		`play --game dmer --table first --seats plain*4 --settings {"powers":true}`:                `play --game dmer --seats plain*4 --settings {` + board + `}`,
		`play --game dmer --table episode --seats plain*4 --settings {"rows":5}`:                   `play --game dmer --seats plain*4 --settings {"rows":5} --deal`,
		`play --game dmer --table episode --seats plain*4 --deal=false`:                            `play --game dmer --seats plain*4 --settings {"rows":4}`,
		`exploit --game cycle --table episode --field cooperator --habits 1 --first 1 --matches 9`: `exploit --game cycle --seats 8 --settings {"report_every":2} --field cooperator --habits 1 --first 1 --matches 9`,
	} {
		if output(t, short) != output(t, long) {
			t.Errorf("%s differs from %s", short, long)
		}
	}
}
