//go:build !js

package e2e

import (
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Click waits for a control that is shown, enabled and not covered, and clicks it with the mouse.
// A control is named by its accessible name, by the start of that, or by "css:" and a selector.
func (p *Page) Click(control string) {
	p.T.Helper()
	point, err := evaluate[struct{ X, Y float64 }](p, until("e2e.aim("+Quote(control)+")"))
	if err != nil {
		p.fail("clicking "+Quote(control), err)
	}
	for _, kind := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased} {
		p.Do(chromedp.MouseEvent(kind, point.X, point.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	p.Settle()
}

// Type replaces what a field holds with text, and leaves the focus in it.
func (p *Page) Type(field, text string) {
	p.T.Helper()
	p.WaitFor("e2e.find(" + Quote(field) + ")")
	p.Run("{ const field = e2e.find(" + Quote(field) + "); field.focus(); field.select() }")
	p.check(chromedp.Call(p.Ctx, input.InsertText, input.InsertTextParams{Text: text}))
	p.Settle()
}

// Choose picks the option with this text or value in a select.
func (p *Page) Choose(field, option string) {
	p.T.Helper()
	p.WaitFor("e2e.find(" + Quote(field) + ")")
	p.Run(`{
		const field = e2e.find(` + Quote(field) + `);
		field.value = [...field.options].find((o) => [o.text, o.value].includes(` + Quote(option) + `)).value;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));
	}`)
	p.Settle()
}

// Press presses keys, given as plain text or as constants of chromedp's kb package.
func (p *Page) Press(keys string, modifiers ...chromedp.Modifier) {
	p.T.Helper()
	p.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
	p.Settle()
}

// Upload picks a file in the page's first file input.
func (p *Page) Upload(name string, data []byte) {
	p.T.Helper()
	file := filepath.Join(p.T.TempDir(), name)
	p.check(nil, os.WriteFile(file, data, 0o644))
	p.Do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{file}))
	p.Settle()
}

// SetHidden makes the page believe that it has gone out of sight, or come back.
func (p *Page) SetHidden(hidden bool) {
	p.T.Helper()
	state := "visible"
	if hidden {
		state = "hidden"
	}
	p.Run(`{
		const state = ` + Quote(state) + `;
		Object.defineProperty(document, "visibilityState", {configurable: true, value: state});
		Object.defineProperty(document, "hidden", {configurable: true, value: state === "hidden"});
		document.dispatchEvent(new Event("visibilitychange"));
	}`)
	p.Settle()
}
