//go:build !js

package e2e

import (
	"context"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// Download clicks a control and returns the file that the browser then saves.
func (p *Page) Download(control string) (name string, data []byte) {
	p.T.Helper()
	dir := p.T.TempDir()
	ctx, cancel := context.WithTimeout(p.Ctx, patience)
	defer cancel()
	p.check(chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior:         browser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
		DownloadPath:     dir,
		EventsEnabled:    new(true),
	}))
	progress := chromedp.BrowserEvents(ctx, browser.DownloadProgress)
	p.Click(control)
	for event, err := range progress {
		if err != nil {
			p.fail("downloading by "+Quote(control), err)
		}
		if event.State == browser.DownloadProgressStateCompleted && filepath.Dir(event.FilePath) == dir {
			data, err := os.ReadFile(event.FilePath)
			p.check(nil, err)
			return filepath.Base(event.FilePath), data
		}
	}
	p.fail("downloading by "+Quote(control), ctx.Err())
	return "", nil
}

// Viewport sets the page's size in CSS pixels.
func (p *Page) Viewport(width, height int) {
	p.T.Helper()
	p.Do(chromedp.EmulateViewport(int64(width), int64(height)))
}

// Dark sets the system's colour scheme.
func (p *Page) Dark(dark bool) {
	p.T.Helper()
	scheme, motion := "light", "reduce"
	if dark {
		scheme = "dark"
	}
	if p.options.Motion {
		motion = "no-preference"
	}
	p.check(chromedp.Call(p.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: motion},
	}}))
}

// Screenshot writes the whole page to name.png in the folder that SCREENSHOTS
// names. Without that variable it does nothing.
func (p *Page) Screenshot(name string) {
	p.T.Helper()
	dir := os.Getenv("SCREENSHOTS")
	if dir == "" {
		return
	}
	image, err := chromedp.Run(p.Ctx, chromedp.FullScreenshot(100))
	p.check(nil, err)
	p.check(nil, os.MkdirAll(dir, 0o755))
	p.check(nil, os.WriteFile(filepath.Join(dir, name+".png"), image, 0o644))
}
