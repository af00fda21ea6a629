package device

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/host/zone"
	"mainmatch/rules/match"
)

// Zone is the device's time zone.
var Zone = zone.Zone(browser.ZoneOffset)

// Now is the present moment as the device's clock shows it.
func Now() time.Time { return Zone.Clock(time.Now()) }

// Today asks the browser for the local date.
func Today() match.Date { return match.DateOf(Now()) }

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
