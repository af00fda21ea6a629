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
	return politeThinker{l.thinker}
}

// politeThinker lets a tap be answered before it puts a question into words for the worker.
type politeThinker struct{ table.Thinker }

func (t politeThinker) Think(q table.Question, answer func([]match.Move)) {
	pace.Yield(func() { t.Thinker.Think(q, answer) })
}

func (l *live) workerNotice() h.Node {
	return h.When(l.workerLost, func() h.Node {
		return kit.Notice(kit.Warn, "The bots' background worker has failed, so they now think in the page. "+
			"Play goes on, with any Expert playing as Normal. Reload to try the worker again.",
			kit.Button("OK", func() { l.workerLost = false }))
	})
}
