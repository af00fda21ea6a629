package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/jobs"
	"mainmatch/app/ui/background"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// startThinker gives the bots a worker, which is loaded when the first of them has to think.
func (l *live) startThinker(ctx app.Context) *jobs.Thinker {
	l.thinker = jobs.NewThinker(background.Host(ctx), func(error) {
		ctx.Dispatch(func(app.Context) { l.workerLost = true })
	})
	return l.thinker
}

func (l *live) workerNotice() h.Node {
	return h.When(l.workerLost, func() h.Node {
		return kit.Notice(kit.Warn, "The bots' background worker has failed, so they now think in the page. "+
			"Play goes on, with any Expert playing as Normal. Reload to try the worker again.",
			kit.Button("OK", func() { l.workerLost = false }))
	})
}
