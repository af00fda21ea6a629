//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Point is a place in the window.
type Point struct{ X, Y float64 }

// Aim waits for a control that is shown, enabled and not covered, and returns its middle.
// A control is named by its accessible name, by the start of that, or by "css:" and a selector.
func (p *Page) Aim(control string) Point {
	p.T.Helper()
	point, err := evaluate[Point](p, until("e2e.aim("+Quote(control)+")"))
	if err != nil {
		p.fail("aiming at "+Quote(control), err)
	}
	return point
}

// Click aims at a control and clicks it with the mouse.
func (p *Page) Click(control string) {
	p.T.Helper()
	p.Tap(p.Aim(control), time.Second)
}

// Tap clicks a place or, after UseTouch, touches it. The page is told that this comes so long after the last tap,
// however much time has really passed, which keeps a test of double taps the same on any machine.
func (p *Page) Tap(at Point, after time.Duration) {
	p.T.Helper()
	if p.tappedAt += after.Seconds(); after >= time.Second {
		p.tappedAt = max(p.tappedAt, float64(time.Now().Unix()+1)) // Chromium's tab crashes on a tap from before its page was loaded
	}
	if p.touches {
		p.Touch("touchStart", p.tappedAt, at)
		p.Touch("touchEnd", p.tappedAt)
	} else {
		for _, kind := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased} {
			p.check(chromedp.Call(p.Ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: kind, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: input.TimeSinceEpoch(p.tappedAt),
			}))
		}
	}
	p.Settle()
}

// UseTouch makes the page a touch screen's.
func (p *Page) UseTouch() {
	p.T.Helper()
	p.touches = true
	p.check(chromedp.Call(p.Ctx, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true}))
}

// Touch sends one step of a touch, with the fingers that are on the glass after it. A time of 0 is now.
func (p *Page) Touch(kind input.DispatchTouchEventType, at float64, fingers ...Point) {
	p.T.Helper()
	points := []*input.TouchPoint{}
	for _, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.X, Y: finger.Y})
	}
	p.check(chromedp.Call(p.Ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points, Timestamp: input.TimeSinceEpoch(at)}))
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
	p.Wait("input[type=file]")
	field, err := chromedp.Call(p.Ctx, runtime.Evaluate, runtime.EvaluateParams{Expression: `document.querySelector("input[type=file]")`})
	p.check(nil, err)
	p.check(chromedp.Call(p.Ctx, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{file}, ObjectID: field.Result.ObjectID}))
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
