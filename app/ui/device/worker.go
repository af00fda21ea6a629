package device

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/worker/jobs"
)

// Page returns the [jobs.Page] of a mounted component. Its callbacks draw nothing by themselves.
func Page(ctx app.Context) jobs.Page { return page{ctx} }

type page struct{ ctx app.Context }

func (p page) StartWorker(onMessage func(string), onError func(error)) (jobs.Line, error) {
	worker, err := browser.StartWorker(
		func(message string) { p.dispatch(func() { onMessage(message) }) },
		func(err error) { p.dispatch(func() { onError(err) }) })
	if err != nil {
		return nil, err
	}
	return worker, nil
}

func (p page) After(delay time.Duration, f func()) {
	browser.After(delay, func() { p.dispatch(f) })
}

func (p page) dispatch(f func()) {
	p.ctx.Dispatch(func(ctx app.Context) {
		ctx.PreventUpdate()
		f()
	})
}

// After returns a timer whose callbacks draw the component again, unless it has gone by then.
func After(ctx app.Context) func(time.Duration, func()) {
	return func(delay time.Duration, f func()) { ctx.After(delay, func(app.Context) { f() }) }
}
