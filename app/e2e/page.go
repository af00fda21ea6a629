//go:build !js

package e2e

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

//go:embed page.js
var pageScript string

// patience bounds every wait. It is long because it only matters to a failing test.
const patience = 40 * time.Second

// Options are the circumstances in which a page opens.
type Options struct {
	Base          string // the site's path, with both slashes; "/" by default
	Width, Height int    // 1280 by 800 by default
	Dark          bool
	Motion        bool   // animations run; by default the page is asked for reduced motion
	ServiceWorker bool   // the service worker installs; off by default, as it costs time
	Script        string // JavaScript to run before the site's own, at every load
}

// Page is one tab. Its methods fail the test if they cannot do their job.
type Page struct {
	T      testing.TB
	Ctx    context.Context // for whatever else chromedp can do
	Server *Server

	options  Options
	touches  bool
	tappedAt float64 // in seconds since 1970
	mu       sync.Mutex
	errors   []string
	allowed  []string
}

// Open shows a fragment such as "#/" in a browser profile of its own, and waits until the app is ready.
func Open(t testing.TB, fragment string) *Page {
	t.Helper()
	p := New(t, Options{})
	p.Go(fragment)
	return p
}

// New opens an empty tab in a browser profile of its own. Go loads the site into it.
func New(t testing.TB, options Options) *Page {
	t.Helper()
	browser := needBrowser(t)
	return newPage(t, browser, newServer(t, cmp.Or(options.Base, "/")), options, chromedp.WithNewBrowserContext())
}

// NewTab opens a fragment in a second tab, which shares this one's storage.
func (p *Page) NewTab(fragment string) *Page {
	p.T.Helper()
	tab := newPage(p.T, p.Ctx, p.Server, p.options)
	tab.Go(fragment)
	return tab
}

func newPage(t testing.TB, parent context.Context, server *Server, options Options, how ...chromedp.ContextOption) *Page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, how...)
	t.Cleanup(closeTab)
	p := &Page{T: t, Ctx: ctx, Server: server, options: options}
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			p.note(message)
		}
	}()
	t.Cleanup(p.reportErrors)

	// chromedp turns on the inspector's views of the page, which work at every change. No player has them open.
	for _, off := range []cdp.Command[cdp.Empty, cdp.Empty]{css.Disable, dom.Disable, network.Disable} {
		p.check(chromedp.Call(ctx, off, cdp.Empty{}))
	}
	script := pageScript + options.Script
	if !options.ServiceWorker {
		script += "\n;delete Navigator.prototype.serviceWorker;"
	}
	p.check(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
	p.check(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	p.Viewport(cmp.Or(options.Width, 1280), cmp.Or(options.Height, 800))
	p.Dark(options.Dark)
	return p
}

func (p *Page) note(message chromedp.ConsoleMessage) {
	panicked := strings.HasPrefix(message.Text, "panic:") || strings.HasPrefix(message.Text, "fatal error:")
	if panicked || message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleException {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.errors = append(p.errors, message.Text+" "+message.URL)
	}
}

// AllowErrors keeps console errors that contain any of these texts from failing the test.
func (p *Page) AllowErrors(texts ...string) { p.allowed = append(p.allowed, texts...) }

func (p *Page) reportErrors() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, text := range p.errors {
		allowed := false
		for _, part := range p.allowed {
			allowed = allowed || strings.Contains(text, part)
		}
		if !allowed {
			p.T.Errorf("browser console: %s", text)
		}
	}
}

func (p *Page) check(_ any, err error) {
	p.T.Helper()
	if err != nil {
		p.T.Fatal(err)
	}
}

// Do runs chromedp actions in this tab.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.T.Helper()
	ctx, cancel := context.WithTimeout(p.Ctx, patience)
	defer cancel()
	p.check(nil, chromedp.Do(ctx, actions...))
}

func evaluate[T any](p *Page, script string) (T, error) {
	ctx, cancel := context.WithTimeout(p.Ctx, patience+5*time.Second)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Eval returns the value of a JavaScript expression, awaiting it if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.T.Helper()
	result, err := evaluate[T](p, expression)
	if err != nil {
		p.fail(expression, err)
	}
	return result
}

// Run runs JavaScript for its effect.
func (p *Page) Run(script string) {
	p.T.Helper()
	Eval[chromedp.Void](p, script)
}

// fail stops the test, saying what the page shows instead of what was wanted.
func (p *Page) fail(wanted string, err error) {
	p.T.Helper()
	shown, silent := evaluate[string](p, `location.hash + "\n" + document.body.innerText.slice(0, 2000) +
		(document.getElementById("crash-trace")?.textContent ?? "") + "\ncontrols: " + e2e.controls().map(e2e.name).join(" | ")`)
	if silent != nil {
		shown = "nothing, for it does not answer: " + silent.Error()
	}
	p.T.Fatalf("%s: %v\nthe page shows: %s", wanted, err, shown)
}

// Quote writes text as a JavaScript string.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

func until(condition string) string {
	return fmt.Sprintf("e2e.until(async () => (%s), %d)", condition, patience.Milliseconds())
}

// WaitFor waits until a JavaScript expression is truthy, through any reload of the page.
func (p *Page) WaitFor(condition string) {
	p.T.Helper()
	for end := time.Now().Add(patience); ; {
		_, err := evaluate[bool](p, until(condition)+".then(() => true)")
		if err == nil {
			return
		}
		reloaded := strings.Contains(err.Error(), "navigated") || strings.Contains(err.Error(), "context")
		if !reloaded || p.Ctx.Err() != nil || time.Now().After(end) {
			p.fail("waiting for "+condition, err)
		}
	}
}

// Wait waits until an element matches a CSS selector.
func (p *Page) Wait(selector string) {
	p.T.Helper()
	p.WaitFor("document.querySelector(" + Quote(selector) + ")")
}

// WaitText waits until the page shows text.
func (p *Page) WaitText(text string) {
	p.T.Helper()
	p.WaitFor("e2e.tidy(document.body?.innerText).includes(" + Quote(text) + ")")
}

// WaitReady waits until the app takes input.
func (p *Page) WaitReady() {
	p.T.Helper()
	p.Wait("html[data-ready]")
	p.Settle()
}

// Settle waits until the app has drawn what the last input set off. Every input method ends with it.
func (p *Page) Settle() {
	p.T.Helper()
	p.WaitFor("await e2e.settle(), true")
}

// Go shows a fragment, loading the site first if this tab has not yet.
func (p *Page) Go(fragment string) {
	p.T.Helper()
	if Eval[bool](p, `"mainmatch" in window`) {
		p.Run("location.hash = " + Quote(fragment))
	} else {
		p.Do(chromedp.Navigate(p.Server.URL + fragment))
	}
	p.WaitReady()
}

// Reload loads the page afresh and waits until the app is ready.
func (p *Page) Reload() {
	p.T.Helper()
	p.Do(chromedp.Reload())
	p.WaitReady()
}

// Back presses the browser's Back button.
func (p *Page) Back() {
	p.T.Helper()
	p.Run(`new Promise((done) => { addEventListener("hashchange", () => done(), {once: true}); history.back() })`)
	p.Settle()
}

// Fragment is the end of the address, from "#" on.
func (p *Page) Fragment() string { p.T.Helper(); return Eval[string](p, "location.hash") }

// Text is what the page shows, with every run of white space as one space.
func (p *Page) Text() string {
	p.T.Helper()
	return Eval[string](p, "e2e.tidy(document.body?.innerText)")
}

// Texts is the text of each element that matches a CSS selector, shown or not.
func (p *Page) Texts(selector string) []string {
	p.T.Helper()
	return Eval[[]string](p, "[...document.querySelectorAll("+Quote(selector)+")].map((e) => e2e.tidy(e.textContent))")
}

// HTML is the whole DOM, for showing that a secret is nowhere in it.
func (p *Page) HTML() string {
	p.T.Helper()
	return Eval[string](p, "document.documentElement.outerHTML")
}

// Controls lists the names of the controls that can be operated now.
func (p *Page) Controls() []string {
	p.T.Helper()
	return Eval[[]string](p, "e2e.controls().map(e2e.name)")
}

// Has reports, without waiting, whether Click would find this control.
func (p *Page) Has(control string) bool {
	p.T.Helper()
	return Eval[bool](p, "!!e2e.find("+Quote(control)+")")
}

// Focused is the name of the element that has the focus, or "" if none has.
func (p *Page) Focused() string {
	p.T.Helper()
	return Eval[string](p, `document.activeElement === document.body ? "" : e2e.name(document.activeElement)`)
}
