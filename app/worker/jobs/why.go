package jobs

import (
	"encoding/json"

	"mainmatch/rules/bots"
	"mainmatch/rules/bots/motive"
	"mainmatch/rules/match"
)

// kindWhy asks a bot why it made a move. The result is a motive.
const kindWhy Kind = "why"

// whyInput is a [bots.Deed].
type whyInput struct {
	Game  string          `json:"game"`
	Bot   string          `json:"bot"`
	View  json.RawMessage `json:"view"`
	Entry json.RawMessage `json:"entry"`
}

// Why asks for a deed's motive, and calls done once: with none if the worker fails.
func (c *Client) Why(deed bots.Deed, done func(motive.Motive)) {
	basics := deed.View.Common()
	entry := match.Entry{Seat: basics.Seat, Move: deed.Move}
	input := whyInput{Game: basics.Game, Bot: deed.Bot, View: json.RawMessage(encode(deed.View)), Entry: json.RawMessage(encode(entry))}
	var found motive.Motive
	c.follow(kindWhy, input, func(output json.RawMessage) error { return json.Unmarshal(output, &found) }, func(error) { done(found) })
}

func why(input json.RawMessage, _ func(json.RawMessage)) (json.RawMessage, error) {
	var in whyInput
	if err := json.Unmarshal(input, &in); err != nil {
		return nil, err
	}
	game, err := findGame(in.Game)
	if err != nil {
		return nil, err
	}
	view, err := game.ReadView(in.View)
	if err != nil {
		return nil, err
	}
	entry, err := game.ReadEntry(in.Entry)
	if err != nil {
		return nil, err
	}
	return json.Marshal(bots.Deed{Bot: in.Bot, View: view, Move: entry.Move}.Why())
}
