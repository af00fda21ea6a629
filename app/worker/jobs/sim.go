package jobs

import (
	"encoding/json"
	"fmt"
	"time"

	"mainmatch/rules"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// kindSim plays a series of matches. Its progress and its result are each a [study.Report].
const kindSim Kind = "sim"

// batchTime is about how long the worker plays between two reports. It changes no figure.
const batchTime = 700 * time.Millisecond

// Series describes matches between bots, as the referee's flags do.
type Series struct {
	Game     string          `json:"game"`
	Bots     []string        `json:"bots"`
	Settings json.RawMessage `json:"settings"`
	Deal     bool            `json:"deal"`
	Matches  int             `json:"matches"`
	Seed     uint64          `json:"seed,string"`
}

// Simulate plays a series. It calls report with the figures so far, and done once at the end.
func (c *Client) Simulate(series Series, report func(study.Report), done func(error)) {
	c.follow(kindSim, series, func(output json.RawMessage) error {
		var figures study.Report
		err := json.Unmarshal(output, &figures)
		if err == nil {
			report(figures)
		}
		return err
	}, done)
}

// follow starts a job whose result has the same form as its progress.
func (c *Client) follow(kind Kind, input any, read func(json.RawMessage) error, done func(error)) {
	var failure error
	take := func(output json.RawMessage) {
		if failure == nil {
			failure = read(output)
		}
	}
	c.Start(kind, json.RawMessage(encode(input)), take, func(output json.RawMessage, err error) {
		if err == nil {
			take(output)
			err = failure
		}
		done(err)
	})
}

func findGame(id string) (*match.Game, error) {
	if game := rules.Find(id); game != nil {
		return game, nil
	}
	return nil, fmt.Errorf("there is no game called %q", id)
}

func (s Series) sim() (*study.Sim, error) {
	game, err := findGame(s.Game)
	if err != nil {
		return nil, err
	}
	settings, err := game.ReadSettings(s.Settings, len(s.Bots))
	if err != nil {
		return nil, err
	}
	setup := match.NewSetup(settings, s.Bots...)
	if s.Deal {
		return study.NewDealtSim(setup, s.Seed)
	}
	return study.NewSim(setup, s.Seed)
}

func simulate(input json.RawMessage, progress func(json.RawMessage)) (json.RawMessage, error) {
	var series Series
	if err := json.Unmarshal(input, &series); err != nil {
		return nil, err
	}
	sim, err := series.sim()
	if err != nil {
		return nil, err
	}
	tally, reported := sim.NewTally(), time.Now()
	for i := range series.Matches {
		if time.Since(reported) >= batchTime {
			progress(json.RawMessage(encode(tally.Report())))
			reported = time.Now()
		}
		if err := sim.Play(tally, i, i+1); err != nil {
			return nil, err
		}
	}
	return json.Marshal(tally.Report())
}
