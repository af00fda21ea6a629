package browser

import "time"

// Fragment is the end of the page's address from "#" on, or "" without one.
func Fragment() string { return global().get("location").get("hash").string() }

// Address is the full address of a fragment such as "#/rules/dmer", for sharing.
func Address(fragment string) string {
	location := global().get("location")
	return location.get("origin").string() + location.get("pathname").string() + fragment
}

// Navigate goes to a fragment such as "#/match/abc", as a link would.
// go-app's own ctx.Navigate must not be used: it drops the site's sub-path.
func Navigate(fragment string) { global().get("location").set("hash", fragment) }

// Redirect is Navigate, except that Back skips the present screen.
func Redirect(fragment string) {
	location := global().get("location")
	location.call("replace", Address("")+location.get("search").string()+fragment)
}

// OnNavigate calls f whenever the fragment has changed, by Back and Forward too.
func OnNavigate(f func()) Stop { return global().on("hashchange", func(value) { f() }) }

// SetTitle names the tab.
func SetTitle(title string) { document().set("title", title) }

// SetPageFlag gives <html> the attribute data-<name>, or takes it away.
func SetPageFlag(name string, on bool) {
	document().get("documentElement").call("toggleAttribute", "data-"+name, on)
}

// Hidden reports whether the page is out of sight.
func Hidden() bool { return document().get("hidden").truthy() }

// OnVisibility calls f whenever the page goes out of sight or comes back.
func OnVisibility(f func(hidden bool)) Stop {
	return document().on("visibilitychange", func(value) { f(Hidden()) })
}

// ReducedMotion reports whether the user has asked for less animation.
func ReducedMotion() bool {
	return global().call("matchMedia", "(prefers-reduced-motion: reduce)").get("matches").truthy()
}

// FocusFirst focuses the first element that matches a CSS selector, without
// scrolling, and reports whether there is one.
func FocusFirst(selector string) bool {
	target := document().call("querySelector", selector)
	if !target.truthy() {
		return false
	}
	if target.get("tabIndex").number() < 0 {
		target.set("tabIndex", -1)
	}
	target.call("focus", map[string]any{"preventScroll": true})
	return true
}

// ScrollToFirst scrolls just far enough to show the first element that matches a CSS selector.
func ScrollToFirst(selector string) {
	document().call("querySelector", selector).call("scrollIntoView", map[string]any{"block": "nearest"})
}

// ScrollToTop scrolls to the top of the page.
func ScrollToTop() { global().call("scrollTo", 0, 0) }

// Copy puts text on the clipboard. Browsers allow that only just after a click or key press.
func Copy(text string, done func(error)) {
	global().get("navigator").get("clipboard").call("writeText", text).
		await(func(_ value, err error) { done(err) })
}

// DropFocus takes the focus from an element that is about to be removed. Removing it with the focus
// would make the browser lay out a half-drawn page.
func DropFocus() { document().get("activeElement").call("blur") }

// RememberFocus returns a function that gives the focus back to the element that has it now,
// without scrolling: after a touch that may be a heading far away.
func RememberFocus() (restore func()) {
	focused := document().get("activeElement")
	return func() { focused.call("focus", map[string]any{"preventScroll": true}) }
}

// After calls f in a task of its own, after a delay.
func After(delay time.Duration, f func()) { global().call("setTimeout", once(f), delay.Milliseconds()) }

// Every calls f again and again, with a delay between.
func Every(delay time.Duration, f func()) Stop {
	fn, release := callback(func(value) { f() })
	timer := global().call("setInterval", fn, delay.Milliseconds())
	return func() {
		global().call("clearInterval", timer)
		release()
	}
}

// once makes a JavaScript function that may be called one time.
func once(f func()) value {
	var release func()
	fn, release := callback(func(value) {
		release()
		f()
	})
	return fn
}

// WarnOnLeaving makes the browser ask before a reload or the tab's closing, whenever atRisk holds.
func WarnOnLeaving(atRisk func() bool) {
	global().on("beforeunload", func(event value) {
		if atRisk() {
			event.call("preventDefault")
			event.set("returnValue", "unsaved")
		}
	})
}
