package game

import (
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Truth is an ended match with its cards turned over. It holds nothing that a next match would keep secret.
type Truth struct {
	Beats  []Beat
	Poster Poster
}

// Beat is one thing that the truth shows. It fits a phone.
type Beat struct {
	Title string
	Stage Stage
	// Says tells in a sentence or three what the stage shows.
	Says string
	// Deed is a bot's move that it is asked to explain, or nil.
	Deed *bots.Deed
}

// Stage is the picture of a beat: a model that can print itself.
type Stage interface{ Draw() h.Node }

// Poster is the picture that the truth ends on.
type Poster struct {
	Headline string
	Rows     []PosterRow
	// Key says what each tone of a mark stands for.
	Key []PosterKey
}

// PosterRow is one player, with a mark for each of their claims or duels.
type PosterRow struct {
	Seat  match.Seat
	Lost  bool
	Note  string
	Marks []kit.Tone
}

// PosterKey explains one tone.
type PosterKey struct {
	Tone    kit.Tone
	Meaning string
}

// Telling words names for whom the truth is told to: Me, or with NoSeat the table.
type Telling struct {
	Basics *match.Basics
	Me     match.Seat
}

// Subject names a player at the start of a sentence.
func (t Telling) Subject(seat match.Seat) string {
	if seat == t.Me {
		return "You"
	}
	return kit.Isolate(t.Basics.Name(seat))
}

// Object names a player within a sentence.
func (t Telling) Object(seat match.Seat) string {
	if seat == t.Me {
		return "you"
	}
	return t.Subject(seat)
}

// DeedAt returns a bot's move, made when it knew so many events. It is nil for a human's.
func DeedAt(m *match.Match, seat match.Seat, known int, move match.Move) *bots.Deed {
	bot := m.Setup().Seats[seat].Bot
	if bot == "" {
		return nil
	}
	return &bots.Deed{Bot: bot, View: m.View(seat).Rewind(known), Move: move}
}
