package jobs

import (
	"encoding/json"
	"math/rand/v2"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// kindFinish plays a match between bots to its end. The result is its file.
const kindFinish Kind = "finish"

type unfinished struct {
	File json.RawMessage `json:"file"`
	Seed uint64          `json:"seed,string"`
}

// Finish has the bots of a match without humans play it out. The same seed gives the same end.
func (c *Client) Finish(m *match.Match, seed uint64, done func(ended *match.Match, err error)) {
	var ended *match.Match
	c.follow(kindFinish, unfinished{m.Encode(), seed}, func(file json.RawMessage) (err error) {
		ended, err = rules.ReadMatch(file)
		return err
	}, func(err error) { done(ended, err) })
}

func finish(input json.RawMessage, _ func(json.RawMessage)) (json.RawMessage, error) {
	var job unfinished
	if err := json.Unmarshal(input, &job); err != nil {
		return nil, err
	}
	m, err := rules.ReadMatch(job.File)
	if err != nil {
		return nil, err
	}
	if err := bots.Play(m, rand.New(rand.NewPCG(job.Seed, 0))); err != nil {
		return nil, err
	}
	return m.Encode(), nil
}
