package truth

import (
	"slices"
	"strconv"

	"mainmatch/app/games/cycle/board"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

type player struct {
	Seat match.Seat
	Name string
}

// ring closes link by link around a card, which turns over to a hunter.
type ring struct {
	Links  []board.Link
	Hunter player
}

// Draw implements [game.Stage].
func (r ring) Draw() h.Node {
	card := recap.Flip("?", kit.Bad, 0, kit.Piece(int(r.Hunter.Seat), kit.Sly.Face()), kit.Name(r.Hunter.Name))
	return h.Div("truth-ring playing", h.Style("--links", strconv.Itoa(len(r.Links))), board.Ring(r.Links, card))
}

// tiles sets what each of some players said beside a card with what they did.
type tiles []tile

type tile struct {
	player
	Said, Note string
	Did        outcome
}

type outcome struct {
	Word string
	Icon kit.IconName
	Tone kit.Tone
}

var promiseWords = [...]string{
	cycle.NoChoice: "No promise", cycle.Cooperate: "“I'll cooperate”", cycle.Betray: "“I'll betray”", cycle.Insure: "“I'll insure”",
}

var fair = outcome{"Fair", kit.IconCooperate, kit.Good}

func outcomeOf(s *side) outcome {
	if s.betrayed {
		return outcome{"Betrayed", kit.IconBetray, kit.Bad}
	}
	return fair
}

// crowd lays a list of players out in as many columns as a phone's height calls for.
func crowd(n int) h.Node {
	size := "many"
	switch {
	case n <= 7:
		size = "few"
	case n <= 16:
		size = "some"
	}
	return h.Group(h.Data("crowd", size), h.Style("--cards", strconv.Itoa(n)))
}

// Draw implements [game.Stage].
func (all tiles) Draw() h.Node {
	explains := slices.ContainsFunc(all, func(t tile) bool { return t.Did == fair })
	return h.Group(all.drawList(), h.If(explains, h.P("truth-key", "Fair is Cooperate or Insure: garnets stay secret.")))
}

func (all tiles) drawList() h.Node {
	return h.Ul("truth-tiles", crowd(len(all)), h.Range(len(all), func(i int) h.Node {
		t := all[i]
		return h.Li("", kit.Piece(int(t.Seat)), kit.Name(t.Name), h.Span("truth-said", t.Said), h.Span("truth-note", t.Note),
			recap.Flip("?", t.Did.Tone, i, kit.Icon(t.Did.Icon), h.Span("card-word", t.Did.Word)))
	}))
}

// victims lists everyone beside a card with the faces of those whom they betrayed.
type victims []betrayer

type betrayer struct {
	player
	Played  bool
	Victims []player
}

// Draw implements [game.Stage].
func (all victims) Draw() h.Node {
	return h.Group(h.Ul("truth-victims", crowd(len(all)), h.Range(len(all), func(i int) h.Node {
		return h.Li("", kit.Player(int(all[i].Seat), all[i].Name), all[i].drawCard(i))
	})), h.P("truth-key", "Each card shows whom that player betrayed."))
}

func (b betrayer) drawCard(order int) h.Node {
	switch {
	case !b.Played:
		return recap.Flip("?", kit.Neutral, order, h.Text("No duel"))
	case b.Victims == nil:
		return recap.Flip("?", kit.Good, order, h.Text("Nobody"))
	}
	return recap.Flip("?", kit.Bad, order, kit.Hidden("betrayed "), h.ClassIf(len(b.Victims) > 2, "faces-only"), h.Range(len(b.Victims), func(i int) h.Node {
		return kit.Player(int(b.Victims[i].Seat), b.Victims[i].Name)
	}))
}
