package phones

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"mainmatch/app/party/codes"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

// Games finds the part of a game of the rules, by its id.
type Games func(id string) Game

// Unfit says why a match can't be played on phones, or is nil.
func Unfit(game Game, settings match.Settings, seats int) error {
	if seats > codes.MaxSeats {
		return fmt.Errorf("own phones are for tables of up to %d", codes.MaxSeats)
	}
	return game.Unfit(settings, seats)
}

// Place is a seat, and what is public about its match.
type Place struct {
	Settings match.Settings
	Players  []Player
	Seat     match.Seat
	// Garnets is the seat's own balance at the start.
	Garnets int
}

// Player is someone at the table.
type Player struct {
	Name     string `json:"name"`
	Portrait string `json:"portrait,omitempty"`
	Bot      bool   `json:"bot,omitempty"`
}

func placeOf(setup match.Setup, seat match.Seat) Place {
	place := Place{Settings: setup.Settings, Seat: seat, Garnets: setup.Seats[seat].Garnets}
	for _, p := range setup.Seats {
		place.Players = append(place.Players, Player{p.Name, p.Portrait, p.Bot != ""})
	}
	return place
}

// Profiles returns the players as a view has them.
func (p Place) Profiles() (profiles []match.Profile) {
	for _, player := range p.Players {
		profiles = append(profiles, match.Profile{Name: player.Name, Portrait: player.Portrait})
	}
	return profiles
}

func (p Place) game(games Games) Game { return games(p.Settings.Game().ID) }

// sequels lists the places that a phone can work out for the next match: a rematch, and each other game's party.
func (p Place) sequels(games Games) []Place {
	var friends []match.Player
	var own match.Seat
	for seat, player := range p.Players {
		if match.Seat(seat) == p.Seat {
			own = match.Seat(len(friends))
		}
		if !player.Bot {
			friends = append(friends, match.Player{Name: player.Name, Portrait: player.Portrait})
		}
	}
	places := []Place{p}
	for _, other := range rules.Games() {
		if other != p.Settings.Game() {
			places = append(places, placeOf(games(other.ID).Party(friends), own))
		}
	}
	return places
}

// text is the same for two places just if they are.
func (p Place) text() string { return string(mustJSON(p)) }

type writtenPlace struct {
	Game string `json:"game"`
	// Settings is left out for the party format's, which keeps a QR code small.
	Settings json.RawMessage `json:"settings,omitempty"`
	Players  []Player        `json:"players"`
	Seat     int             `json:"seat"`
	Garnets  int             `json:"garnets"`
}

// MarshalJSON implements [json.Marshaler].
func (p Place) MarshalJSON() ([]byte, error) {
	game := p.Settings.Game()
	written := writtenPlace{game.ID, mustJSON(p.Settings), p.Players, int(p.Seat), p.Garnets}
	if bytes.Equal(written.Settings, mustJSON(game.Tables[match.PartyTable].Settings(len(p.Players)))) {
		written.Settings = nil
	}
	return json.Marshal(written)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (p *Place) UnmarshalJSON(data []byte) error {
	var written writtenPlace
	if err := json.Unmarshal(data, &written); err != nil {
		return err
	}
	game, seats := rules.Find(written.Game), len(written.Players)
	if game == nil {
		return errors.New("there is no such game")
	}
	if err := game.CheckSeats(seats); err != nil {
		return err
	}
	if err := written.checkPlayers(); err != nil {
		return err
	}
	*p = Place{game.Tables[match.PartyTable].Settings(seats), written.Players, match.Seat(written.Seat), written.Garnets}
	if written.Settings == nil {
		return nil
	}
	var err error
	p.Settings, err = game.ReadSettings(written.Settings, seats)
	return err
}

func (w writtenPlace) checkPlayers() error {
	if w.Seat < 0 || w.Seat >= len(w.Players) {
		return errors.New("there is no such seat")
	}
	if w.Players[w.Seat].Bot {
		return errors.New("the seat is a bot's")
	}
	for _, p := range w.Players {
		if err := (match.Player{Name: p.Name, Portrait: p.Portrait}).Check(); err != nil {
			return err
		}
	}
	return nil
}

func mustJSON[T any](value T) []byte {
	data, _ := json.Marshal(value) // nothing here holds what JSON can't
	return data
}
