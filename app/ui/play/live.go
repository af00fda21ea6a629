// Package play is the frame around a live match: the heading, the cover, the clock and the menu.
// What is inside the frame is each game's own.
package play

import (
	"time"

	"mainmatch/app/daily"
	"mainmatch/app/progress"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/audience"
	"mainmatch/app/bookmarks"
	"mainmatch/app/browser"
	"mainmatch/app/evening"
	"mainmatch/app/jobs"
	"mainmatch/app/season"
	"mainmatch/app/table"
	"mainmatch/app/ui/background"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/local"
	"mainmatch/app/ui/part"
	"mainmatch/app/ui/party"
	"mainmatch/app/ui/saves"
	"mainmatch/app/ui/secondscreen"
	"mainmatch/rules/match"
)

// Live returns the screen on which a match is played.
func Live(front *game.Front, m *match.Match) h.Node { return &live{front: front, match: m} }

type live struct {
	app.Compo
	front *game.Front
	match *match.Match

	table    *table.Table
	now      table.Screen
	game     game.Screen
	refusal  error
	sheet    sheet
	stop     browser.Stop
	marks    *bookmarks.Marks
	sender   *secondscreen.Sender
	talkEnds time.Time // zero unless the talk is being timed

	thinker     *jobs.Thinker
	workerLost  bool
	seenRunning bool
	standing    progress.Standing
}

func (l *live) OnMount(ctx app.Context) {
	l.thinker = jobs.NewThinker(background.Host(ctx), func(error) { ctx.Dispatch(func(app.Context) { l.workerLost = true }) })
	l.marks = bookmarks.Of(local.Notes, l.match.ID)
	episode := season.Resume(l.match)
	l.game = l.front.Screen(game.Host{
		Send: l.send, Marks: l.marks, Sound: local.Play, After: background.After(ctx), Animates: func() bool { return !browser.ReducedMotion() },
		Episode: episode,
	})
	var seed uint64
	if l.match.Date != "" {
		seed = daily.Seed(l.match.Date)
	}
	l.readStanding()
	l.table, l.refusal = table.Open(l.match, table.Config{
		Routine: l.front.Routine, Thinker: l.thinker, Saver: saves.Saver, Seed: seed,
		Changed: func(now table.Screen) {
			l.show(now)
			ctx.Dispatch(nil)
		},
	})
	if l.table != nil {
		l.sender = secondscreen.Send(l.picture)
	}
	l.stop = browser.OnVisibility(func(hidden bool) {
		if hidden && l.table != nil {
			ctx.Dispatch(func(app.Context) { l.table.Cover() })
		}
	})
}

func (l *live) readStanding() { l.standing = saves.Progress.StandingOf(l.match) }

func (l *live) OnDismount() {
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

func (l *live) show(now table.Screen) {
	if l.now.View != nil && l.now.Viewer() != now.Viewer() {
		l.refusal, l.sheet = nil, noSheet // they were for the last holder's eyes
		l.talkEnds = time.Time{}
		browser.DropFocus()
		browser.ScrollToTop()
	}
	l.now = now
	l.game.Show(now)
	l.noteResult()
	l.sender.Update()
}

// picture is the message for a second screen.
func (l *live) picture() string {
	room := audience.Room{Turn: int(max(l.now.Viewer(), l.now.Next)), Scores: evening.Scores(l.front.Series, l.match)}
	if !l.talkEnds.IsZero() {
		room.TalkEnds = l.talkEnds.Unix()
	}
	return audience.Encode(l.match, room)
}

func (l *live) send(moves ...match.Move) {
	viewer := l.now.Viewer()
	if err := l.table.Send(moves...); l.now.Viewer() == viewer {
		l.refusal = err
	}
}

func (l *live) Render() app.UI {
	if l.table == nil {
		return h.El("main", "page stack", h.If(l.refusal != nil, kit.PageHeader("This match can't be opened", "#/")), l.refusalNotice())
	}
	basics, playing := l.now.View.Common(), l.game.Playing()
	return h.El("main", "page match stack",
		h.Data("phase", string(basics.Phase)), h.Int("data-stage", basics.Stage), h.Flag("data-busy", l.now.Busy), h.Flag("data-scene", playing),
		game.Faces(basics.Players), l.header(),
		h.When(l.now.Solo() && l.standing != progress.Counts, func() h.Node { return standingNote(l.match, l.standing, l.readStanding) }),
		l.teacher(),
		l.refusalNotice(),
		h.When(l.now.Stuck != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(l.now.Stuck.Error())) }),
		h.When(l.workerLost, l.workerNotice),
		h.If(!l.now.Solo(), part.Of(l.cover(playing), l.drawCover)),
		l.game.Draw(),
		h.When(!l.now.Solo() && !l.now.Private() && !playing, func() h.Node {
			return party.Summary(l.now, l.front, evening.Scores(l.front.Series, l.match))
		}),
		h.When(basics.Phase == match.Over && !playing, l.closingButtons),
		l.openSheet(),
	)
}

func (l *live) refusalNotice() h.Node {
	return h.When(l.refusal != nil, func() h.Node {
		return h.Div("match-refusal", kit.Notice(kit.Bad, kit.Sentence(l.refusal.Error()),
			h.If(l.table != nil, kit.Button("OK", func() { l.refusal = nil }))))
	})
}

func (l *live) workerNotice() h.Node {
	return kit.Notice(kit.Warn, "The bots' background worker has failed, so they now think in the page. "+
		"Play goes on, with any Expert playing as Normal. Reload to try the worker again.",
		kit.Button("OK", func() { l.workerLost = false }))
}
