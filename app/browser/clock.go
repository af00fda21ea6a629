package browser

import "time"

// ZoneOffset returns the seconds by which the device's clock is ahead of UTC at a moment. It asks the browser each time,
// since Go's time.Local is only the offset at start-up, and so goes wrong when the clocks change or the device travels.
func ZoneOffset(at time.Time) int {
	minutesBehind := global().get("Date").construct(at.UnixMilli()).call("getTimezoneOffset").number()
	return -60 * minutesBehind
}
