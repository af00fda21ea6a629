package browser

import (
	"time"

	"mainmatch/app/zone"
)

// Zone is the device's time zone. It asks the browser each time, since Go's time.Local is
// only the offset at start-up, and so goes wrong when the clocks change or the device travels.
var Zone zone.Zone = func(at time.Time) int {
	minutesBehind := global().get("Date").construct(at.UnixMilli()).call("getTimezoneOffset").number()
	return -60 * minutesBehind
}

// Now is the present moment as the device's clock shows it.
func Now() time.Time { return Zone.Clock(time.Now()) }
