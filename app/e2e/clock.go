//go:build !js

package e2e

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// SetZone puts the device in a time zone such as "America/New_York".
func (p *Page) SetZone(name string) {
	p.T.Helper()
	p.check(chromedp.Call(p.Ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: name}))
}

// SetClock sets the device's clock to a moment in RFC 3339, from which it runs on, through reloads too. No timer fires for it.
func (p *Page) SetClock(moment string) {
	p.T.Helper()
	at, err := time.Parse(time.RFC3339, moment)
	p.check(nil, err)
	script := fmt.Sprintf(`{
		const real = (e2e.realDate ??= Date), now = () => real.now() + %d;
		globalThis.Date = class extends real {
			constructor(...given) { given.length ? super(...given) : super(now()) }
			static now = now;
		};
	}`, time.Until(at).Milliseconds())
	p.check(chromedp.Call(p.Ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
	p.Run("if (globalThis.e2e) " + script)
}
