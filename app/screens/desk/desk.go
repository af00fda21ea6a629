// Package desk is the screen of a hosted match. A game's part of it is a [game.Desk].
package desk

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/host/desk"
	"mainmatch/app/host/discord"
	"mainmatch/app/party"
	"mainmatch/app/screens/room"
	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/rulebook"
	"mainmatch/rules/match"
)

// Screen returns the desk of a match, behind its cover.
func Screen(parts *game.Desk, m *match.Match) h.Node { return &screen{match: m, parts: parts} }

type screen struct {
	app.Compo
	match *match.Match
	parts *game.Desk

	ctx      app.Context
	desk     *desk.Desk
	thinker  *device.Thinker
	stop     browser.Stop
	stopDrop browser.Stop
	sender   *room.Sender

	uncovered, staysOpen bool
	tab                  int
	// sheet draws the dialog that is open, if any.
	sheet func() h.Node
	// sent is its field for the time.
	sent         timeInput
	problem      error
	downloadedIn int // the phase in which a backup was last handed to the browser
	// done says what the host last did.
	done string
	// copies counts the signs of a copy that are still to fade.
	copies int
	paste  pasteBox
	log    logFilter
}

func (s *screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.thinker = device.NewThinker(ctx)
	s.desk, s.problem = desk.Open(s.match, desk.Config{
		Game: s.parts.Chat, Teller: s.parts.Teller, Title: s.parts.Phase, Address: browser.Address, Saver: saves.Saver, Thinker: s.thinker,
		Zone: device.Zone, Changed: func() {
			s.sender.Update()
			ctx.Dispatch(nil)
		},
	})
	if s.desk != nil {
		notes := s.match.Desk
		s.paste.pasteInput = pasteInput{text: notes.Unapplied, pastedAt: notes.PastedAt, sent: timeInputAt(notes.SentAt)}
	}
	s.sender = room.Send(func() string { return party.EncodePicture(s.match, party.NoRoom) })
	s.stopDrop = browser.OnDropFiles(discord.MaxPaste, func(file browser.File) { ctx.Dispatch(func(app.Context) { s.receive(file) }) })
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
		s.stopDrop()
		s.thinker.Close()
		s.sender.Stop()
	}
}

func (s *screen) Render() app.UI {
	open := s.desk != nil && s.uncovered
	return h.El("main", "page match desk stack",
		h.Data("phase", string(s.match.Phase())), h.Int("data-stage", s.match.Stage()), h.Flag("data-busy", open && s.desk.Thinking()),
		game.Faces(s.Public().Common().Players),
		h.Header("match-header",
			kit.HomeLink(),
			h.H1("", "", kit.Name(s.Title())),
			h.When(open && s.desk.Undoable() != "", func() h.Node { return kit.IconButton(kit.IconUndo, "Undo "+s.desk.Undoable(), s.undo) }),
			h.If(open, kit.IconButton(kit.IconEyeOff, "Cover the desk", func() { s.uncovered = false }),
				kit.IconButton(kit.IconMenu, "Menu", func() { s.Open(s.menu) }))),
		h.When(open, func() h.Node { return s.thinker.Notice() }),
		h.When(s.problem != nil && s.sheet == nil && (open || s.desk == nil), func() h.Node {
			return h.Div("match-refusal", kit.Notice(kit.Bad, kit.Sentence(s.problem.Error()),
				h.If(open, kit.Button("OK", func() { s.problem = nil }))))
		}),
		h.When(s.desk != nil && !open, s.cover),
		h.When(open, s.surface),
		h.When(open && s.sheet != nil, s.sheet),
		h.When(s.sheet == nil, s.copiedSign))
}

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
		h.When(s.desk.BackupDue(), s.backupReminder),
		kit.Tabs("Parts of the desk", []string{"Desk", "Log", "Players", "Options"}, s.tab, func(i int) { s.tab = i }, panel()),
		saves.FragileNotice())
}

func (s *screen) work() h.Node {
	return h.Div("desk-work",
		h.Div("desk-column", s.pasteCard(), s.perVersion("panel", func() h.Node { return s.parts.Panel(s) })),
		h.Div("desk-column", s.outbox(), h.When(s.parts.Aside != nil, func() h.Node {
			return s.perVersion("aside", func() h.Node { return s.parts.Aside(s) })
		})))
}

// perVersion is drawn again only when the match changes, and not at each key typed elsewhere. A game's panel reads
// the whole match, so it has no plain model to give to part.Of.
type perVersion struct {
	app.Compo
	Version int
	name    string
	draw    func() h.Node
}

func (s *screen) perVersion(name string, draw func() h.Node) h.Node {
	return &perVersion{Version: s.desk.Version(), name: name, draw: draw}
}

func (p *perVersion) CompoID() string { return p.name }

func (p *perVersion) Render() app.UI { return p.draw() }

// backupReminder stays until the host has seen the file, since a page can't tell whether a download arrived.
func (s *screen) backupReminder() h.Node {
	if s.downloadedIn == s.match.Stage() {
		return kit.Notice(kit.Warn, "Did the backup reach your files?", kit.Button("Yes, it is saved", s.desk.BackedUp), kit.Button("Download it again", s.backUp))
	}
	return kit.Notice(kit.Warn, "A phase has closed since your last backup.", kit.Button("Download a backup", s.backUp, kit.Icon(kit.IconDownload)))
}

func (s *screen) backUp() {
	stage := s.match.Stage()
	backup := s.match.Prefix(len(s.match.Log()))
	backup.Desk = new(*s.match.Desk)
	backup.Desk.BackedUp = stage // whoever opens the file has it
	note := func(err error) {
		if err == nil {
			s.ctx.Dispatch(func(app.Context) { s.downloadedIn = stage })
		}
	}
	device.DownloadThen(note, backup.Encode(), s.Title(), s.parts.Phase(s.Public()), device.FullMark)
}

func (s *screen) closeSheet() { s.Open(nil) }

func (s *screen) menu() h.Node {
	return kit.Dialog("Menu", s.closeSheet,
		kit.Button("Rules", func() {
			s.Open(func() h.Node { return rulebook.Dialog(games.Find(s.parts.Rules.ID).Rulebook, s.closeSheet) })
		}, kit.Icon(kit.IconBook)),
		s.sender.Button(s.closeSheet),
		kit.Button("Download a backup", s.backUp, kit.Icon(kit.IconDownload)),
		kit.LinkButton("Look back", saves.Href("replay", s.match.ID), kit.Icon(kit.IconChart)),
		kit.Button("Export", func() { s.Open(func() h.Node { return device.ExportDialog(s.match, match.NoSeat, s.closeSheet) }) }, kit.Icon(kit.IconPeople)),
		h.If(s.match.Series != nil, kit.LinkButton("Series standings", saves.Href("series", s.match.ID), kit.Icon(kit.IconChart))),
		kit.LinkButton("Leave for now", "#/", kit.Icon(kit.IconHome)))
}

func (s *screen) seats() int { return len(s.Public().Common().Players) }

func (s *screen) author(e match.Entry) string { return cmp.Or(s.Name(e.Seat), "Host") }

func number[N ~int | ~int8](n N) string { return strconv.Itoa(int(n)) }
