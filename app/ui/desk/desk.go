// Package desk is the screen of a hosted match. What is particular to a game is in the files named after it.
package desk

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/desk"
	"mainmatch/app/jobs"
	"mainmatch/app/ui/background"
	"mainmatch/app/ui/export"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/rulebook"
	"mainmatch/app/ui/saves"
	"mainmatch/rules/match"
)

// front is one game's part of the desk.
type front struct {
	game   *desk.Game
	teller desk.Teller
	// phase titles the open phase, and examples shows what may be pasted in it.
	phase    func(public match.View) string
	examples func(public match.View) string
	// deed names one of the game's moves, starting with a verb in its plain form.
	deed func(public match.View, move match.Move) string
	// drawn names something that was drawn.
	drawn func(public match.View, draw match.Draw) string
	// unplayed sums up what closing the phase would leave undone, or returns "". It may be nil.
	unplayed func(m *match.Match) string
	// panel shows where every player stands, and opens the forms for their entries.
	panel func(s *screen) h.Node
	// options draws the options that only this game has.
	options func(s *screen) h.Node
	// aside goes under the outbox, and attachments inside it. Both may be nil.
	aside, attachments func(s *screen) h.Node
}

func frontOf(game *match.Game) *front {
	return map[string]*front{"cycle": &cycleFront, "dmer": &dmerFront}[game.ID]
}

// Screen returns the desk of a match, behind its cover.
func Screen(m *match.Match) h.Node {
	return &screen{match: m, front: frontOf(m.Game())}
}

type screen struct {
	app.Compo
	match *match.Match
	front *front

	ctx     app.Context
	desk    *desk.Desk
	thinker *jobs.Thinker
	stop    browser.Stop

	uncovered, staysOpen bool
	tab                  int
	// sheet draws the dialog that is open, if any.
	sheet   func() h.Node
	problem error
	// done says what the host last did.
	done  string
	paste pasteBox
	log   logFilter
}

func (s *screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.thinker = jobs.NewThinker(background.Host(ctx), func(error) {
		ctx.Dispatch(func(app.Context) { s.problem = errWorkerLost })
	})
	s.desk, s.problem = desk.Open(s.match, desk.Config{
		Game: s.front.game, Teller: s.front.teller, Title: s.front.phase, Saver: saves.Saver, Thinker: s.thinker, Changed: func() { ctx.Dispatch(nil) },
	})
	s.stop = browser.OnVisibility(func(hidden bool) {
		if hidden && !s.staysOpen {
			ctx.Dispatch(func(app.Context) { s.uncovered = false })
		}
	})
}

func (s *screen) OnDismount() {
	if s.desk != nil {
		s.desk.Stop()
	}
	if s.stop != nil {
		s.stop()
		s.thinker.Close()
	}
}

func (s *screen) Render() app.UI {
	open := s.desk != nil && s.uncovered
	return h.El("main", "page match desk stack",
		h.Data("phase", string(s.match.Phase())), h.Int("data-stage", s.match.Stage()), h.Flag("data-busy", open && s.desk.Thinking()),
		h.Header("match-header",
			h.A("btn btn-quiet btn-icon", "#/", h.Attrs("aria-label", "Home", "title", "Home"), kit.Icon(kit.IconBack)),
			h.H1("", "", kit.Name(s.title())),
			h.When(open && s.desk.Undo() != nil, func() h.Node { return kit.IconButton(kit.IconUndo, "Undo "+s.desk.Undo().Label, s.undo) }),
			h.If(open, kit.IconButton(kit.IconEyeOff, "Cover the desk", func() { s.uncovered = false }),
				kit.IconButton(kit.IconMenu, "Menu", func() { s.open(s.menu) }))),
		h.When(s.problem != nil && s.sheet == nil && (open || s.desk == nil), func() h.Node {
			return h.Div("match-refusal", kit.Notice(kit.Bad, sentence(s.problem.Error()),
				h.If(open, kit.Button("OK", func() { s.problem = nil }))))
		}),
		h.When(s.desk != nil && !open, s.cover),
		h.When(open, s.surface),
		h.When(open && s.sheet != nil, s.sheet))
}

func (s *screen) title() string { return cmp.Or(s.match.Title, s.match.Game().Title) }

func (s *screen) cover() h.Node {
	return h.Section("felt desk-cover stack", kit.GameArt(s.match.Game().ID),
		h.H2("", "The host's desk", kit.Landing("cover")),
		h.P("muted", "It shows every secret of this match. Players, look away."),
		kit.Button("I'm the host", func() { s.uncovered = true }, kit.Primary, kit.Big, kit.Icon(kit.IconEye)),
		kit.Toggle("Stay open while I switch to the chat", s.staysOpen, func(on bool) { s.staysOpen = on }))
}

func (s *screen) surface() h.Node {
	panel := [...]func() h.Node{s.work, s.logTab, s.playersTab, s.optionsTab}[s.tab]
	return h.Div("stack", s.phaseBar(), kit.Live(s.done),
		h.When(s.desk.BackupDue(), func() h.Node {
			return kit.Notice(kit.Warn, "A phase has closed since your last backup.",
				kit.Button("Download a backup", s.backUp, kit.Icon(kit.IconDownload)))
		}),
		kit.Tabs("Parts of the desk", []string{"Desk", "Log", "Players", "Options"}, s.tab, func(i int) { s.tab = i }, panel()))
}

func (s *screen) work() h.Node {
	return h.Div("desk-work",
		h.Div("desk-column", s.pasteCard(), s.still("panel", func() h.Node { return s.front.panel(s) })),
		h.Div("desk-column", s.outbox(), h.When(s.front.aside != nil, func() h.Node {
			return s.still("aside", func() h.Node { return s.front.aside(s) })
		})))
}

// still is a part that is drawn again only when the match changes, and not at each key typed elsewhere.
type still struct {
	app.Compo
	Version int
	name    string
	draw    func() h.Node
}

func (s *screen) still(name string, draw func() h.Node) h.Node {
	return &still{Version: s.desk.Version(), name: name, draw: draw}
}

func (p *still) CompoID() string { return p.name }

func (p *still) Render() app.UI { return p.draw() }

func (s *screen) backUp() {
	s.desk.BackedUp()
	export.Download(s.match.Encode(), s.title(), s.front.phase(s.public()), export.FullMark)
}

func (s *screen) open(sheet func() h.Node) { s.sheet, s.problem = sheet, nil }

func (s *screen) closeSheet() { s.open(nil) }

// dialog is a sheet whose last node is its buttons. Any refusal shows just above them.
func (s *screen) dialog(title string, body h.Node, buttons ...h.Node) h.Node {
	return kit.Dialog(title, s.closeSheet, body,
		h.When(s.problem != nil, func() h.Node { return kit.Notice(kit.Bad, sentence(s.problem.Error())) }),
		kit.Actions(buttons...))
}

func (s *screen) menu() h.Node {
	return kit.Dialog("Menu", s.closeSheet,
		kit.Button("Rules", func() { s.open(func() h.Node { return rulebook.Dialog(s.match.Game().ID, s.closeSheet) }) }, kit.Icon(kit.IconBook)),
		kit.Button("Download a backup", s.backUp, kit.Icon(kit.IconDownload)),
		kit.LinkButton("Replay", saves.Href("replay", s.match.ID), kit.Icon(kit.IconChart)),
		kit.Button("Export", func() { s.open(func() h.Node { return export.Dialog(s.match, match.NoSeat, s.closeSheet) }) }, kit.Icon(kit.IconPeople)),
		h.If(s.match.Series != nil, kit.LinkButton("Series standings", saves.Href("series", s.match.ID), kit.Icon(kit.IconChart))),
		kit.LinkButton("Leave for now", "#/", kit.Icon(kit.IconHome)))
}

func (s *screen) public() match.View { return s.match.View(match.NoSeat) }

func (s *screen) seats() int { return len(s.public().Common().Players) }

func (s *screen) name(seat match.Seat) string { return kit.Isolate(s.public().Common().Name(seat)) }

func (s *screen) player(seat match.Seat) h.Node {
	return kit.Player(int(seat), s.public().Common().Name(seat))
}

// say puts an entry into words, with its draws if it has any.
func (s *screen) say(e match.Entry) string {
	var text string
	switch move := e.Move.(type) {
	case match.Start:
		return "start the match"
	case match.Close:
		text = "close the phase"
	case match.Pass:
		text = "pass"
	case match.Give:
		text = "give " + garnets(move.Garnets) + " to " + s.name(move.Target)
	case match.Adjust:
		text = "change " + s.name(move.Target) + "'s garnets by " + kit.Signed(move.Garnets) + ": " + kit.Isolate(move.Reason)
	default:
		text = s.front.deed(s.public(), move)
	}
	for i, draw := range e.Drawn {
		text += [...]string{" → ", ", "}[min(i, 1)] + s.front.drawn(s.public(), draw)
	}
	return text
}

func (s *screen) author(e match.Entry) string { return cmp.Or(s.name(e.Seat), "Host") }

var (
	errNothingChosen = errors.New("nothing has been chosen yet")
	errWorkerLost    = errors.New("the bots' background worker has failed, so they now think in the page, with any Expert playing as Normal")
)

func garnets(n int) string { return kit.Count(n, "garnet", "garnets") }

func number[N ~int | ~int8](n N) string { return strconv.Itoa(int(n)) }
