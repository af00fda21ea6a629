// Package seatlink is the screen that a link in a host's message opens. It saves nothing and changes no match:
// picking a move there gives the line to send.
package seatlink

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/host/desk"
	"mainmatch/app/store/link"
	"mainmatch/app/table"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// Screen opens what follows "#/view/".
func Screen(packed string) h.Node {
	view, err := link.UnpackView(packed)
	if err != nil {
		return h.El("main", "page page-narrow stack", kit.PageHeader("This link can't be opened", "#/"),
			kit.Notice(kit.Bad, kit.Sentence(err.Error())), h.P("", "Copy the whole link, or ask the host to send it again."))
	}
	return &screen{parts: games.Find(view.Common().Game).Desk, linked: view}
}

type screen struct {
	app.Compo
	parts  *game.Desk
	linked match.View
	ctx    app.Context
	game   game.Screen

	// kept holds the moves that the screen goes on from, and picked those and the ones that the open dialog is about.
	kept, picked []match.Entry
	outcomes     []game.Outcome
	copied       string
}

func (s *screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.show(s.linked, nil)
}

func (s *screen) show(view match.View, kept []match.Entry) {
	frame := game.Frame{}
	if view.Common().Seat != match.NoSeat {
		frame = game.Frame{Send: s.pick, Ask: s.ask, After: device.After(s.ctx)}
	}
	if s.game == nil {
		s.game = games.Find(s.parts.Rules.ID).Play.Screen(frame)
	}
	s.kept = kept
	s.picked = nil
	s.outcomes = nil
	s.game.Show(table.Relayed(view))
}

// ask takes a move that friends would make on the shared screen. There is no table to grant anything else.
func (s *screen) ask(request table.Request) {
	if open, isMove := request.(table.Openly); isMove {
		s.pick(open.Move)
	}
}

func (s *screen) pick(moves ...match.Move) {
	if last := len(moves) - 1; last > 0 && moves[last] == (match.Pass{}) {
		moves = moves[:last]
	}
	s.picked = slices.Clone(s.kept)
	s.outcomes = nil
	s.copied = ""
	for _, move := range moves {
		s.picked = append(s.picked, match.Entry{Seat: s.linked.Common().Seat, Move: move})
	}
	if s.parts.Outcomes != nil {
		s.outcomes = s.parts.Outcomes(s.linked, moves[0])
	}
}

// supposer is a view that can show its own seat's moves as made.
type supposer interface {
	Supposing(moves ...match.Move) match.View
}

// keepPicked goes on from the moves so far, so that a later shortcut leaves them alone.
func (s *screen) keepPicked() {
	view, supposes := s.linked.(supposer)
	if !supposes {
		s.kept = s.picked
		s.picked = nil
		return
	}
	var moves []match.Move
	for _, e := range s.picked {
		moves = append(moves, e.Move)
	}
	s.show(view.Supposing(moves...), s.picked)
}

// Lines returns what a player sends for some entries, or "" if the desk does not take one of them.
func Lines(parts *game.Desk, view match.View, entries []match.Entry) string {
	// A desk of the same players spells their names as the host's will read them.
	setup := match.Setup{Settings: parts.Rules.DefaultSettings(len(view.Common().Players)), Seats: view.Common().GuessPlayers(0)}
	m, err := match.New(setup)
	if err != nil {
		return ""
	}
	d, err := desk.Open(m, desk.Config{Game: parts.Chat, Teller: parts.Teller})
	if err != nil {
		return ""
	}
	lines := make([]string, len(entries))
	for i, e := range entries {
		lines[i] = d.WriteForChat(e)
		if lines[i] == "" {
			return ""
		}
	}
	return strings.Join(lines, "\n")
}

func (s *screen) Render() app.UI {
	basics := s.linked.Common()
	title, advice := s.parts.Rules.Title, "This is what everyone knew when the host sent the link."
	if basics.Seat != match.NoSeat {
		title = basics.Name(basics.Seat) + "'s screen"
		advice = "Pick a move to get the line to send. Only what you send to the host counts."
	}
	return h.El("main", "page match stack", game.Faces(basics.Players),
		h.Header("match-header", kit.HomeLink(), h.H1("", "", kit.Name(title), kit.Landing("link"))),
		kit.Notice(kit.Info, s.parts.Phase(s.linked)+". "+advice+" It does not update: use the link in the latest message.",
			h.If(s.kept != nil, kit.Button("Start over", func() { s.show(s.linked, nil) }))),
		h.When(s.game != nil, func() h.Node { return s.game.Draw() }),
		h.When(s.picked != nil, s.lineDialog))
}

func (s *screen) lineDialog() h.Node {
	dismiss, lines := func() { s.picked = nil }, Lines(s.parts, s.linked, s.picked)
	if lines == "" {
		return kit.Dialog("Say it in the chat", dismiss, h.P("", "That is no move for the host. Talk and notes are between you and the other players."))
	}
	copyLines := func(ctx app.Context, _ app.Event) {
		browser.Copy(lines, func(err error) {
			ctx.Dispatch(func(app.Context) {
				s.copied = "Copied."
				if err != nil {
					s.copied = "The browser refused the clipboard, so copy it by hand."
				}
			})
		})
	}
	return kit.Dialog("Send this to the host", dismiss,
		h.If(s.outcomes != nil, h.P("label", "If you roll with the dice bot, what did it show?"), h.Div("row", h.Range(len(s.outcomes), func(i int) h.Node {
			o := s.outcomes[i]
			return kit.Button(cmp.Or(o.Label, "Go on to the claim"), func() {
				s.picked[len(s.kept)].Drawn = o.Drawn
				s.show(o.Then, s.picked[:len(s.kept)+1])
			})
		})), h.P("label", "Or have the host roll:")),
		h.El("pre", "line-to-send", h.Text(lines)),
		kit.Button("Copy the line", nil, h.On("click", copyLines), kit.Primary, kit.Icon(kit.IconCopy)),
		h.If(s.outcomes == nil, kit.Button("Add another move", s.keepPicked)), h.P("hint", s.copied, h.Role("status")))
}
