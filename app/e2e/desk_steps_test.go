//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"mainmatch/app/host/discord"
)

// This file holds what a host does at the desk, for the tests that host a match.

// hostScript stands in for the clipboard, and lets a test turn the clock on.
const hostScript = `
globalThis.copied = [];
Object.defineProperty(navigator, "clipboard", {value: {writeText: async (text) => { copied.push(text) }, write: async (items) => { copied.push(items[0].types[0]) }}});
const realDate = Date;
globalThis.skipped = 0;
globalThis.Date = class extends realDate {
	constructor(...given) { given.length ? super(...given) : super(realDate.now() + skipped) }
	static now() { return realDate.now() + skipped }
};`

func newHostPage(t *testing.T, fragment string) *Page {
	p := New(t, Options{Script: hostScript, Width: 1280, Height: 800})
	p.Go(fragment)
	return p
}

func hostNewMatch(t *testing.T, game string) *Page {
	p := newHostPage(t, "#/new/"+game)
	p.Click("Host")
	p.Click("Start the match")
	p.Click("I'm the host")
	return p
}

func paste(p *Page, text string) {
	p.T.Helper()
	p.Type("Paste what players sent", text)
	confirmSenders(p)
	if refused := p.Texts(".desk-lines .tone-bad"); len(refused) > 0 {
		p.T.Fatalf("lines were refused: %q", refused)
	}
	p.Click("Apply")
}

func confirmSenders(p *Page) {
	p.T.Helper()
	for _, control := range p.Controls() {
		if strings.HasPrefix(control, "Confirm ") {
			p.Click(control)
		}
	}
}

// stampLater turns the page's clock on by a few minutes, and returns a stamp from among them.
func stampLater(p *Page) string { return strings.Replace(skipTime(p, 4*time.Minute), "T", " ", 1) }

// typedFirst joins submissions into a paste, with the host's own lines above the chat's messages.
func typedFirst(texts []string) string {
	var typed, messages []string
	for _, text := range texts {
		if strings.Contains(text, " — ") {
			messages = append(messages, text)
		} else {
			typed = append(typed, text)
		}
	}
	return strings.Join(append(typed, messages...), "\n\n")
}

func closePhase(p *Page) {
	p.T.Helper()
	// The button is found and pressed in one step, since the receipt or a notice may move it in between.
	p.WaitFor(`((control) => (control?.click(), control))(e2e.find("Close the phase"))`)
	p.Click("Close it")
}

func messagesTo(p *Page, to string) string {
	return Eval[string](p, `[...document.querySelectorAll('[data-to="`+to+`"]')].map((e) => e.textContent.replaceAll(location.origin, "")).join("\n")`)
}

// copyOutbox copies every message, and checks that the clipboard got just what the page shows.
func copyOutbox(p *Page) {
	p.T.Helper()
	shown := Eval[[]string](p, `copied.length = 0, [...document.querySelectorAll(".desk-message:not(.sent) [data-to]")].map((e) => e.textContent)`)
	for i, text := range shown {
		if n := len(utf16.Encode([]rune(text))); n > discord.MaxMessage {
			p.T.Errorf("a message has %d characters", n)
		}
		p.Click("css:.desk-message:not(.sent) .btn")
		p.WaitFor(fmt.Sprintf(`document.querySelectorAll(".desk-message:not(.sent)").length == %d`, len(shown)-i-1))
	}
	if copied := Eval[[]string](p, "copied"); len(shown) == 0 || !slices.Equal(copied, shown) {
		p.T.Fatalf("copied %q, but the outbox shows %q", copied, shown)
	}
}

func markSent(p *Page) {
	p.T.Helper()
	if p.Has("Mark all as sent") {
		p.Click("Mark all as sent")
	} else {
		copyOutbox(p)
	}
}

// skipTime turns the page's clock on, and returns a time field's value for the middle of what was skipped.
func skipTime(p *Page, d time.Duration) string {
	return Eval[string](p, fmt.Sprintf(`skipped += %d, new Date(Date.now() - %[1]d/2 - new Date().getTimezoneOffset()*60000).toISOString().slice(0, 16)`, d.Milliseconds()))
}

func setField(p *Page, field, value string) {
	p.Run(`{ const field = e2e.find(` + Quote(field) + `); field.value = ` + Quote(value) + `; field.dispatchEvent(new Event("input", {bubbles: true})) }`)
	p.Settle()
}
