// Package play is the frame around a live match: the heading, the cover, the clock and the menu.
// What is inside the frame is each game's own.
package play

import (
	"time"

	"mainmatch/app/games"
	"mainmatch/app/live"
	"mainmatch/app/solo"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/party"
	"mainmatch/app/screens/phone"
	"mainmatch/app/screens/room"
	"mainmatch/app/screens/saves"
	"mainmatch/app/solo/season"
	"mainmatch/app/store"
	"mainmatch/app/table"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
)

// Live returns the screen on which a match is played.
func Live(parts *game.Play, m *match.Match) h.Node { return &frame{parts: parts, match: m} }

type frame struct {
	app.Compo
	parts *game.Play
	match *match.Match

	table    *table.Table
	now      table.Screen
	game     game.Screen
	refusal  error
	sheet    sheet
	stop     browser.Stop
	marks    *store.Marks
	sender   *room.Sender
	phones   *phone.Table
	lesson   int       // the number of the lesson that is showing, or 0
	talkEnds time.Time // zero unless the talk is being timed

	thinker     *device.Thinker
	seenRunning bool
	standing    solo.Standing
}

func (l *frame) OnMount(ctx app.Context) {
	l.thinker = device.NewThinker(ctx)
	l.marks = store.MarksOf(device.Notes, l.match.ID)
	episode := season.Resume(l.match)
	l.game = l.parts.Screen(game.Frame{
		Send: l.send, Ask: l.ask, Marks: l.marks, Sound: device.Play, After: device.After(ctx), Animates: func() bool { return !browser.ReducedMotion() },
		Episode: episode,
	})
	var seed uint64
	if l.match.Date != "" {
		seed = solo.DailySeed(l.match.Date)
	}
	l.readStanding()
	l.teachFirstParty()
	l.phones = phone.NewTable(l.match, phone.Frame{
		Ask:     func(r table.Request) error { return l.table.Ask(r) },
		After:   device.After(ctx),
		Changed: func() { l.sender.Update() },
	})
	l.table, l.refusal = table.Open(l.match, table.Config{
		Config:  live.Config{Thinker: l.thinker, Saver: saves.Saver, Seed: seed, Draws: l.phones.Chance},
		Remote:  l.phones.Remote(),
		Routine: l.parts.Routine,
		Changed: func(now table.Screen) {
			l.show(now)
			ctx.Dispatch(nil)
		},
	})
	if l.table != nil {
		l.sender = room.Send(l.picture)
	}
	l.stop = browser.OnVisibility(func(hidden bool) {
		if hidden && l.table != nil {
			ctx.Dispatch(func(app.Context) {
				l.table.Cover()
				l.phones.Hide()
			})
		}
	})
}

// home has the parts that the menu and the closing buttons lead on to.
func (l *frame) home() *game.Home { return games.Find(l.parts.Rules.ID) }

func (l *frame) readStanding() { l.standing = saves.Progress.StandingOf(l.match) }

func (l *frame) OnDismount() {
	if l.table != nil {
		l.table.Stop()
	}
	if l.thinker != nil {
		l.thinker.Close()
	}
	l.sender.Stop()
	if l.stop != nil {
		l.stop()
	}
}

func (l *frame) show(now table.Screen) {
	if l.now.View != nil && l.now.Viewer() != now.Viewer() {
		l.refusal, l.sheet = nil, noSheet // they were for the last holder's eyes
		l.talkEnds = time.Time{}
		browser.DropFocus()
		browser.ScrollToTop()
	}
	if now.Waiting != l.now.Waiting {
		l.talkEnds = time.Time{} // the first move ends the talk
	}
	l.now = now
	l.game.Show(now)
	l.phones.Show(now)
	l.noteResult()
	l.sender.Update()
}

// picture is the message for a second screen.
func (l *frame) picture() string {
	shared := party.Room{Turn: int(max(l.now.Viewer(), l.now.Next)), Scores: party.Scores(l.parts.Series, l.match)}
	shared.Lesson = l.lesson
	shared.Briefing = l.now.Briefing
	shared.Undeclared = l.now.Undeclared
	shared.Phones = l.phones.RollCall()
	if !l.talkEnds.IsZero() {
		shared.TalkEnds = l.talkEnds.Unix()
	}
	return party.EncodePicture(l.match, shared)
}

func (l *frame) send(moves ...match.Move) { l.showRefusal(l.now.Viewer(), l.table.Send(moves...)) }

func (l *frame) ask(request table.Request) { l.showRefusal(l.now.Viewer(), l.table.Ask(request)) }

// showRefusal keeps a refusal for the eyes of whoever it was given to.
func (l *frame) showRefusal(viewer match.Seat, refusal error) {
	if l.now.Viewer() == viewer {
		l.refusal = refusal
	}
}

func (l *frame) Render() app.UI {
	if l.table == nil {
		return h.El("main", "page stack", h.If(l.refusal != nil, kit.PageHeader("This match can't be opened", "#/")), l.refusalNotice())
	}
	basics, playing := l.now.View.Common(), l.game.Playing()
	if l.lesson > 0 {
		return h.El("main", "page match stack", game.Faces(basics.Players), l.header(), l.drawLesson(), l.openSheet())
	}
	if l.phones.Joining() && !playing {
		return h.El("main", "page match stack", game.Faces(basics.Players), l.header(), l.phones.DrawJoining(), l.openSheet())
	}
	return h.El("main", "page match stack",
		h.Data("phase", string(basics.Phase)), h.Int("data-stage", basics.Stage), h.Flag("data-busy", l.now.Busy), h.Flag("data-scene", playing),
		game.Faces(basics.Players), game.SeasonColours(l.match), l.header(),
		h.When(l.now.Solo() && l.standing != solo.Counts, func() h.Node { return standingNote(l.match, l.standing, l.readStanding) }),
		l.teacher(),
		l.refusalNotice(),
		h.When(l.now.Stuck != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(l.now.Stuck.Error())) }),
		l.thinker.Notice(),
		h.If(!l.now.Solo(), part.Of(l.cover(playing), l.drawCover)),
		h.When(!playing, l.phones.Draw),
		h.When(l.phones.Listening() && l.talksFirst(), l.talkTools),
		l.game.Draw(),
		h.When(!l.now.Solo() && !l.now.Private() && !playing, func() h.Node {
			return room.Summary(l.now, l.parts, party.Scores(l.parts.Series, l.match))
		}),
		h.When(basics.Phase == match.Over && !playing, l.closingButtons),
		l.openSheet(),
	)
}

func (l *frame) refusalNotice() h.Node {
	return h.When(l.refusal != nil, func() h.Node {
		return h.Div("match-refusal", kit.Notice(kit.Bad, kit.Sentence(l.refusal.Error()),
			h.If(l.table != nil, kit.Button("OK", func() { l.refusal = nil }))))
	})
}
