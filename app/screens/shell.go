// Package screens is the root of the page, and each folder under it has the pages of one topic.
// It shows the screen that the address's
// fragment names, so that one build works under any path of any static server.
package screens

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

const productName = "Main Match"

// Run shows the app and, in a browser, never returns.
func Run() {
	// go-app matches the unescaped path, and to it the whole app is one page.
	app.Route(app.Window().URL().Path, func() app.Composer { return &root{fragment: browser.Fragment()} })
	app.RunWhenOnBrowser()
}

type root struct {
	app.Compo
	fragment    string
	offerUpdate bool
}

func (r *root) OnMount(ctx app.Context) {
	browser.WarnOnLeaving(device.Library.AnyUnsaved)
	browser.OnNavigate(func() { ctx.Dispatch(r.navigate) })
	browser.OnUpdate(func() { ctx.Dispatch(func(app.Context) { r.offerUpdate = true }) })
	browser.OnSettle(func(done func()) {
		ctx.Dispatch(func(ctx app.Context) {
			ctx.PreventUpdate()
			ctx.Defer(func(app.Context) { done() })
		})
	})
	r.fragment = browser.Fragment()
	r.setTitle()
	ctx.Defer(func(app.Context) { browser.Ready() })
}

// navigate does for a new screen what a browser does for a new page.
func (r *root) navigate(ctx app.Context) {
	device.Library.Retry()
	r.fragment = browser.Fragment()
	r.setTitle()
	ctx.Defer(func(app.Context) {
		browser.ScrollToTop()
		_ = browser.FocusFirst("#screen [autofocus]") || browser.FocusFirst("#screen h1") || browser.FocusFirst("#screen")
	})
}

func (r *root) setTitle() {
	title := productName
	if found, _ := find(r.fragment); found.title != "" {
		title = found.title + " · " + productName
	}
	browser.SetTitle(title)
}

func (r *root) Render() app.UI {
	// Over a match, the offer would push its buttons from under a player's finger.
	playing := strings.HasPrefix(r.fragment, "#/match/") || r.fragment == "#/phone"
	return h.Div("", kit.Sprite(),
		h.When(r.offerUpdate && !playing, r.updateNotice),
		h.Div("", h.ID("screen"), &routed{Fragment: r.fragment}),
		h.When(r.offerUpdate && playing, r.updateNotice))
}

func (r *root) updateNotice() h.Node {
	later := kit.Button("Later", func() { r.offerUpdate = false }, kit.Quiet)
	notice := kit.Notice(kit.Info, "A new version of Main Match is ready. Saved matches carry over.", kit.Button("Update now", browser.Update), later)
	if device.Library.AnyUnsaved() {
		notice = kit.Notice(kit.Warn, "A new version is ready, but something here is not saved, and updating would lose it. Back up first.",
			saves.BackUpButton(), kit.Button("Update anyway", browser.Update, kit.Danger), later)
	}
	return h.El("aside", "page shell-notice", h.Aria("label", "New version"), notice)
}

// routed holds one screen. Its identity is the fragment, so that nothing of one
// screen's state or DOM is reused for the next.
type routed struct {
	app.Compo
	Fragment string
	screen   app.UI
}

func (r *routed) CompoID() string { return r.Fragment }

func (r *routed) OnInit() {
	found, rest := find(r.Fragment)
	r.screen = found.open(rest)
}

func (r *routed) Render() app.UI { return r.screen }

func find(fragment string) (found route, rest string) {
	path := strings.TrimPrefix(strings.TrimPrefix(fragment, "#"), "/")
	name, rest, _ := strings.Cut(path, "/")
	for _, r := range routes {
		if r.name == name {
			return r, rest
		}
	}
	return route{title: "Not found", open: notFound}, ""
}

func notFound(string) app.UI {
	return h.El("main", "boot",
		h.H1("", "There is nothing here"),
		h.P("muted", "The link may have been cut short or mistyped."),
		kit.LinkButton("Go to the home screen", "#/", kit.Primary))
}
