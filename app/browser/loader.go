package browser

// Ready tells the loader that the app takes input, which sets data-ready on the page.
func Ready() { loader().call("ready") }

// OnSettle serves mainmatch.settle(done), by which a browser test or benchmark
// waits until what it has set off is drawn.
func OnSettle(f func(done func())) {
	fn, _ := callback(func(done value) { f(func() { done.invoke() }) })
	loader().set("settle", fn)
}

// SetRescue leaves a file with the loader, which offers it should the app crash.
func SetRescue(name, text string) {
	loader().set("rescue", map[string]any{"name": name, "text": text})
}

// SetStoredRescue is SetRescue for a file that storage holds under key.
func SetStoredRescue(name, key string) {
	loader().set("rescue", map[string]any{"name": name, "key": key})
}

// OnUpdate calls f once a new version of the site has been downloaded.
func OnUpdate(f func()) {
	fn, _ := callback(func(value) { f() })
	loader().get("offline").set("onUpdate", fn)
}

// Update reloads the page into the new version.
func Update() { loader().get("offline").call("update") }
