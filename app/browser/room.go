package browser

// Channel carries texts between this site's windows, with no network.
type Channel struct {
	js   value
	stop Stop
}

// OpenChannel joins the channel with a name. A window does not hear its own messages.
func OpenChannel(name string, onMessage func(string)) Channel {
	js := global().get("BroadcastChannel").construct(name)
	return Channel{js, js.on("message", func(event value) { onMessage(event.get("data").string()) })}
}

// Post sends a text to the other windows.
func (c Channel) Post(message string) { c.js.call("postMessage", message) }

// Close leaves the channel.
func (c Channel) Close() {
	c.stop()
	c.js.call("close")
}

// OpenWindow shows a fragment in the window with a name, and reports whether the browser allowed it.
func OpenWindow(fragment, name string) bool {
	return global().call("open", Address(fragment), name, "popup,width=1280,height=720").truthy()
}

// FillScreen asks for the full screen. Browsers allow that only just after a click.
func FillScreen() {
	document().get("documentElement").call("requestFullscreen").await(func(value, error) {})
}

// StayAwake keeps the screen on while the page is in sight, where the browser allows it.
func StayAwake() Stop {
	var lock value
	stopped := false
	request := func(hidden bool) { // the browser lets go whenever the page is hidden
		if !hidden {
			global().get("navigator").get("wakeLock").call("request", "screen").await(func(granted value, _ error) {
				lock = granted
				if stopped {
					lock.call("release")
				}
			})
		}
	}
	request(Hidden())
	stop := OnVisibility(request)
	return func() {
		stopped = true
		stop()
		lock.call("release")
	}
}
