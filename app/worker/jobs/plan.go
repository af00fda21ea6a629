package jobs

import (
	"encoding/json"
	"fmt"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// kindPlan asks a bot for its plan. The result is a list of entries.
const kindPlan Kind = "plan"

// planInput is a [bots.Question] whose view lacks the first Known events, which the worker has kept for that seat.
type planInput struct {
	Game  string          `json:"game"`
	Bot   string          `json:"bot"`
	Seed  uint64          `json:"seed,string"`
	Seat  match.Seat      `json:"seat"`
	Known int             `json:"known"`
	View  json.RawMessage `json:"view,omitempty"`
}

// planner answers questions in the worker.
type planner struct {
	histories [match.MaxSeats][]match.Event
}

func (p *planner) plan(input json.RawMessage, _ func(json.RawMessage)) (json.RawMessage, error) {
	var in planInput
	if err := json.Unmarshal(input, &in); err != nil {
		return nil, err
	}
	game := rules.Find(in.Game)
	if game == nil || in.Seat < 0 || in.Seat >= match.MaxSeats {
		return nil, fmt.Errorf("there is no seat %d in a game called %q", in.Seat, in.Game)
	}
	history := p.histories[in.Seat]
	if in.Known == 0 {
		history = nil
	}
	if in.Known != len(history) {
		return nil, fmt.Errorf("the worker has %d of seat %d's events, not %d", len(history), in.Seat, in.Known)
	}
	view, err := game.ReadNews(in.View, history)
	if err != nil {
		return nil, err
	}
	p.histories[in.Seat] = view.Common().History
	entries := []match.Entry{}
	for _, move := range (bots.Question{Bot: in.Bot, View: view, Seed: in.Seed}).Answer() {
		entries = append(entries, match.Entry{Seat: in.Seat, Move: move})
	}
	return json.Marshal(entries)
}

func readPlan(game *match.Game, output json.RawMessage) ([]match.Move, error) {
	var entries []json.RawMessage
	if err := json.Unmarshal(output, &entries); err != nil {
		return nil, err
	}
	var plan []match.Move
	for _, data := range entries {
		entry, err := game.ReadEntry(data)
		if err != nil {
			return nil, err
		}
		plan = append(plan, entry.Move)
	}
	return plan, nil
}
