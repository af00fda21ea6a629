//go:build !js

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// These tests make Chromium stand in for other browsers. build/browsers drives the real ones.

func TestWithoutWebAssemblyThePageNamesTheCauseAndTheRemedy(t *testing.T) {
	p := New(t, Options{Script: `delete globalThis.WebAssembly`})
	p.Do(chromedp.Navigate(p.Server.URL))
	p.WaitText("Lockdown Mode")
	if text := p.Text(); strings.Contains(text, "connection") || !strings.Contains(text, "turn it off for this site") {
		t.Errorf("the page says:\n%s", text)
	}
}

func TestNoTextIsOfferedToATranslator(t *testing.T) {
	p := Open(t, "#/")
	if Eval[bool](p, `[...document.querySelectorAll("body *")].some((element) => element.translate)`) {
		t.Error("a translator may replace text that the app still writes to")
	}
}

func TestAHomeScreenAppSharesItsFiles(t *testing.T) {
	p := Open(t, "#/")
	p.Run(`HTMLAnchorElement.prototype.click = () => {};
		navigator.canShare = () => true;
		navigator.share = async ({ files }) => { globalThis.shared = files[0].name + await files[0].text() }`)
	for _, step := range []struct{ scene, want string }{
		{``, "downloaded"},
		{`navigator.standalone = true; Object.defineProperty(navigator, "maxTouchPoints", {value: 0, configurable: true})`, "downloaded"}, // a Mac's Dock
		{`Object.defineProperty(navigator, "maxTouchPoints", {value: 5})`, "shared"},
		{`navigator.share = () => Promise.reject(new DOMException("closed", "AbortError"))`, "failed"},
		{`navigator.canShare = undefined`, "failed"},
	} {
		p.Run(step.scene + `; globalThis.outcome = ""; mainmatch.download("a.json", "application/json", "{}").then((how) => (outcome = how))`)
		p.WaitFor(`outcome === ` + Quote(step.want))
	}
	p.WaitFor(`shared === "a.json{}"`)
}

func TestTheMeterCountsWideTextTwiceInWebKit(t *testing.T) {
	p := Open(t, "#/")
	p.Run(`localStorage.clear(); localStorage.a = "Zoë"; localStorage.b = "Zoë Ω"`)
	others := Eval[int](p, `mainmatch.storageUsed()`)
	p.Run(`Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })`)
	if webKit := Eval[int](p, `mainmatch.storageUsed()`); others != 10 || webKit != 15 {
		t.Errorf("WebKit uses %d and others %d, want 15 and 10", webKit, others)
	}
}

func TestSafariIsToldWhatCanBeSelected(t *testing.T) {
	p := Open(t, "#/")
	p.Run(`fetch(document.styleSheets[0].href).then(async (response) => (globalThis.css = await response.text()))`)
	p.WaitFor(`globalThis.css`)
	for rule := range strings.SplitSeq(Eval[string](p, "css"), "}") {
		if strings.Contains(rule, "user-select") && !strings.Contains(rule, "-webkit-user-select") {
			t.Errorf("-webkit-user-select is missing from %s}", rule)
		}
	}
}

// kept reads a file that an earlier release wrote.
func kept(p *Page, name string) string {
	data, err := os.ReadFile("../store/testdata/kept/" + name)
	p.check(nil, err)
	return string(data)
}

func TestABrowserThatRanRelease1KeepsItsNames(t *testing.T) {
	p := Open(t, "#/")
	p.Run(`Object.assign(localStorage, ` + kept(p, "v1-storage.json") + `)`)
	p.Reload()
	p.Go("#/new/dmer")
	p.WaitFor(`e2e.find("Player 1").value === "Zoë" && e2e.find("Player 2").value === "Kim"`)
}

// tour shows check each kind of screen, and some dialogs.
func tour(p *Page, check func(screen string)) {
	for _, screen := range []string{"", "new/cycle", "party/dmer", "rules/dmer", "lab", "season", "daily", "results"} {
		p.Go("#/" + screen)
		check(screen)
	}
	for _, game := range []string{"cycle", "dmer"} {
		p.Go("#/learn/" + game)
		p.Wait("main.match")
		check(game)
		p.Click("Menu")
		check(game + "-menu")
		p.Go("#/host/" + game)
		p.Click("Start the match")
		check(game + "-cover")
		p.Click("I'm the host")
		p.Wait(".desk-paste")
		check(game + "-desk")
	}
	for _, game := range []string{"cycle", "dmer"} {
		p.Go("#/shared/" + strings.TrimSpace(kept(p, "v1-"+game+"-link.txt")))
		p.Wait(".transport")
		check(game + "-replay")
	}
	p.Go("#/")
	check("saves")
}

// expectNone fails for the elements on show that meet a condition on e, its box and its style.
func expectNone(p *Page, fault, selector, condition string) {
	p.T.Helper()
	found := Eval[[]string](p, `[...document.querySelectorAll(`+Quote(selector)+`)].filter((e) => {
		const box = e.getBoundingClientRect(), style = getComputedStyle(e);
		return e.checkVisibility() && (`+condition+`);
	}).slice(0, 5).map((e) => e.parentElement.className + " > " + e.cloneNode().outerHTML)`)
	if len(found) > 0 {
		p.T.Errorf("%s:\n%s", fault, strings.Join(found, "\n"))
	}
}

func TestAPhoneNeitherZoomsInOnAFieldNorCoversAnything(t *testing.T) {
	p := New(t, Options{Width: 480, Height: 740})
	inset := new(int64(44))
	p.check(chromedp.Call(p.Ctx, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{Top: inset, Right: inset, Bottom: inset, Left: inset},
	}))
	tour(p, func(screen string) {
		expectNone(p, screen+" has a field under 16 px", "input:not([type=checkbox], [type=radio], [type=range], [type=file]), select, textarea",
			`parseFloat(style.fontSize) < 16`)
		expectNone(p, screen+" reaches under the notch", "main, dialog", `box.left < 44 || box.right > innerWidth - 44 || box.top + scrollY < 44`)
		expectNone(p, screen+" reaches under the home bar", "main *",
			`style.position === "sticky" && parseFloat(style.bottom) + parseFloat(style.paddingBottom) < 44`)
	})
}

func TestTheLayoutHoldsAtTwiceTheTextSize(t *testing.T) {
	p := New(t, Options{Width: 360, Height: 740})
	p.check(chromedp.Call(p.Ctx, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 32}}))
	tour(p, func(screen string) {
		p.WaitFor(`getComputedStyle(document.documentElement).fontSize === "32px"`)
		if Eval[bool](p, `[document.documentElement, ...document.querySelectorAll("dialog[open]")].some((e) => e.scrollWidth > e.clientWidth)`) {
			t.Errorf("#/%s scrolls sideways", screen)
			expectNone(p, "too wide", "main *:not(.scroll-x *, svg *)", `box.right > innerWidth && e.parentElement.getBoundingClientRect().right <= innerWidth`)
		}
	})
}
