package party

import (
	"encoding/json"
	"fmt"

	"mainmatch/app/table"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

// Room is what is happening around the device. A hosted match has none.
type Room struct {
	// Turn is who has the device or is to get it, or NoSeat.
	Turn int `json:"turn"`
	// TalkEnds is when the talk's timer runs out, in Unix seconds, or 0.
	TalkEnds int64   `json:"talk_ends"`
	Scores   []Score `json:"scores"`
	// Lesson is the number of the lesson that is showing, or 0.
	Lesson int `json:"lesson"`
	// Briefing and Undeclared are as in [table.Screen].
	Briefing   bool        `json:"briefing"`
	Undeclared match.Group `json:"undeclared"`
	Phones     RollCall    `json:"phones"`
}

// NoRoom is the room of a hosted match.
var NoRoom = Room{Turn: int(match.NoSeat)}

// Picture is one message to a second screen.
type Picture struct {
	Room
	ID    string          `json:"id"`
	Title string          `json:"title"`
	Game  string          `json:"game"`
	Bots  []string        `json:"bots"`
	Party *match.Party    `json:"party"`
	View  json.RawMessage `json:"view"`
}

// EncodePicture returns the message for a match.
func EncodePicture(m *match.Match, room Room) string {
	p := Picture{Room: room, ID: m.ID, Title: m.Title, Game: m.Game().ID, Party: m.Party, View: match.EncodeNews(m.View(match.NoSeat), 0)}
	for _, seat := range m.Setup().Seats {
		p.Bots = append(p.Bots, seat.Bot)
	}
	message, _ := json.Marshal(p) // it holds nothing that JSON can't
	return string(message)
}

// DecodePicture reads a message, and returns it with what a game's screen needs.
func DecodePicture(message string) (p Picture, screen table.Screen, err error) {
	if err := json.Unmarshal([]byte(message), &p); err != nil {
		return p, screen, err
	}
	game := rules.Find(p.Game)
	if game == nil {
		return p, screen, fmt.Errorf("there is no game called %.40q", p.Game)
	}
	view, err := game.ReadView(p.View)
	if err != nil {
		return p, screen, err
	}
	screen = table.Alone(view)
	copy(screen.Bots, p.Bots)
	screen.Briefing = p.Briefing
	screen.Undeclared = p.Undeclared
	if p.Party != nil {
		screen.Party = *p.Party
	}
	return p, screen, nil
}
