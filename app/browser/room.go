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

// WindowName returns a name that this tab keeps across reloads, and that no other tab inherits. The first caller's becomes that name.
func WindowName(ifNone string) string {
	if global().get("name").string() == "" {
		global().set("name", ifNone)
	}
	return global().get("name").string()
}

// StayAwake keeps the screen on while the page is in sight, where the browser allows it.
// The browser lets go whenever the page is hidden, and Safari grants a first lock only during a tap, so it asks again at both.
func StayAwake() Stop {
	var lock value
	stopped := false
	request := func() {
		if Hidden() || lock.truthy() && !lock.get("released").truthy() {
			return
		}
		global().get("navigator").get("wakeLock").call("request", "screen").await(func(granted value, refusal error) {
			if refusal != nil {
				return
			}
			lock.call("release") // two requests may have crossed
			lock = granted
			if stopped {
				lock.call("release")
			}
		})
	}
	request()
	stopWatching := OnVisibility(func(bool) { request() })
	stopListening := document().on("click", func(value) { request() })
	return func() {
		stopped = true
		stopWatching()
		stopListening()
		lock.call("release")
	}
}

// FitWindow keeps the page within the window's height, by shrinking the CSS variable --fit on which its text size rests.
func FitWindow() Stop {
	const step, least = 0.94, 0.4
	root := document().get("documentElement")
	fit := func(value) {
		for scale := 1.0; scale > least; scale *= step {
			root.get("style").call("setProperty", "--fit", scale)
			if root.get("scrollHeight").number() <= root.get("clientHeight").number() {
				return
			}
		}
	}
	onChange, release := callback(fit)
	observer := global().get("MutationObserver").construct(onChange)
	observer.call("observe", document().get("body"), map[string]any{"subtree": true, "childList": true, "attributes": true, "characterData": true})
	stopResizing := global().on("resize", fit)
	return func() {
		observer.call("disconnect")
		release()
		stopResizing()
	}
}
