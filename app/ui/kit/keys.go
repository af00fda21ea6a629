package kit

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
)

// OnArrow calls f with -1 for the left arrow key and 1 for the right, unless the focus is within something
// that the selector except matches. f reports whether it used the key.
func OnArrow(except string, f func(by int) bool) h.Node {
	return h.On("keydown", func(ctx app.Context, e app.Event) {
		by := map[string]int{"ArrowLeft": -1, "ArrowRight": 1}[e.Get("key").String()]
		modified := e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy() || e.Get("metaKey").Truthy()
		if by != 0 && !modified && (except == "" || !e.Get("target").Call("closest", except).Truthy()) && f(by) {
			e.PreventDefault()
			return
		}
		ctx.PreventUpdate()
	})
}

// OnEscape calls f when Escape is pressed within an element.
func OnEscape(f func()) h.Node {
	return h.On("keydown", func(ctx app.Context, e app.Event) {
		if e.Get("key").String() == "Escape" {
			f()
		} else {
			ctx.PreventUpdate()
		}
	})
}
