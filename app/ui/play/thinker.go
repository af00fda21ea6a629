package play

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/jobs"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// pageHost is the [jobs.Host] of a mounted component. Its callbacks draw nothing by themselves.
type pageHost struct{ ctx app.Context }

func (p pageHost) StartWorker(onMessage func(string), onError func(error)) (jobs.Line, error) {
	worker, err := browser.StartWorker(
		func(message string) { p.dispatch(func() { onMessage(message) }) },
		func(err error) { p.dispatch(func() { onError(err) }) })
	if err != nil {
		return nil, err
	}
	return worker, nil
}

func (p pageHost) After(delay time.Duration, f func()) {
	time.AfterFunc(delay, func() { p.dispatch(f) })
}

func (p pageHost) dispatch(f func()) {
	p.ctx.Dispatch(func(ctx app.Context) {
		ctx.PreventUpdate()
		f()
	})
}

// startThinker gives the bots a worker, which is loaded when the first of them has to think.
func (l *live) startThinker(ctx app.Context) *jobs.Thinker {
	l.thinker = jobs.NewThinker(pageHost{ctx}, func(error) {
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
