package kit

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/rules/match"
)

// Today asks the browser for the local date.
func Today() match.Date { return match.DateOf(browser.Now()) }

// OnNewDay calls f, and draws the component again, whenever the date has changed under an open page.
func OnNewDay(ctx app.Context, f func()) browser.Stop {
	shown := Today()
	look := func() {
		if today := Today(); today != shown {
			shown = today
			ctx.Dispatch(func(app.Context) { f() })
		}
	}
	// No one timer finds midnight, since a device that sleeps stops its timers.
	stopTimer := browser.Every(2*time.Second, look)
	stopVisibility := browser.OnVisibility(func(bool) { look() })
	return func() {
		stopTimer()
		stopVisibility()
	}
}
