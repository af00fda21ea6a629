package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/jobs"
	"mainmatch/app/table"
	"mainmatch/app/ui/background"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/pace"
	"mainmatch/rules/match"
)

// startThinker gives the bots a worker, which is loaded when the first of them has to think.
func (l *live) startThinker(ctx app.Context) table.Thinker {
	l.thinker = jobs.NewThinker(background.Host(ctx), func(error) {
		ctx.Dispatch(func(app.Context) { l.workerLost = true })
	})
	return &politeThinker{thinker: l.thinker}
}

// politeThinker lets a tap be answered before it puts a question into words. It starts the worker only once
// the match is on the screen, since compiling that takes every core that a phone has.
type politeThinker struct {
	thinker *jobs.Thinker
	started bool
}

func (t *politeThinker) Think(q table.Question, answer func([]match.Move)) {
	wait := pace.Yield
	if !t.started {
		t.started, wait = true, pace.WhenDrawn
	}
	wait(func() { t.thinker.Think(q, answer) })
}

func (l *live) workerNotice() h.Node {
	return h.When(l.workerLost, func() h.Node {
		return kit.Notice(kit.Warn, "The bots' background worker has failed, so they now think in the page. "+
			"Play goes on, with any Expert playing as Normal. Reload to try the worker again.",
			kit.Button("OK", func() { l.workerLost = false }))
	})
}
