package home

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/ui/device"
)

// watcher keeps a page abreast of what is stored, whichever tab changes it.
type watcher struct {
	stops []browser.Stop
}

func reread() {
	device.Library.Retry()
	device.Library.Reread()
}

// watch calls refresh now, and after each change.
func (w *watcher) watch(ctx app.Context, refresh func()) {
	w.stops = []browser.Stop{
		browser.Storage{}.OnChange(func(string) {
			ctx.Dispatch(func(app.Context) {
				reread()
				refresh()
			})
		}),
		device.Library.Watch(refresh),
		device.OnNewDay(ctx, refresh),
	}
	refresh()
	packLooseSaves(ctx, false, refresh)
}

func (w *watcher) stop() {
	for _, stop := range w.stops {
		stop()
	}
}

// inTurn runs each task apart from the next, so that taps come in between.
func inTurn(ctx app.Context, tasks ...func()) {
	if len(tasks) > 0 {
		ctx.After(time.Millisecond, func(ctx app.Context) {
			tasks[0]()
			ctx.Defer(func(ctx app.Context) { inTurn(ctx, tasks[1:]...) })
		})
	}
}

// packLooseSaves packs one save a task, and calls done if there were any.
func packLooseSaves(ctx app.Context, begun bool, done func()) {
	ctx.After(time.Second/60, func(ctx app.Context) {
		ctx.PreventUpdate()
		if device.Library.PackNext() {
			packLooseSaves(ctx, true, done)
		} else if begun {
			done()
		}
	})
}
