//go:build !js

package e2e

import (
	"bytes"
	"compress/gzip"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"mainmatch/build/site"
)

// tapWhenReady taps the home screen's first link as soon as the app takes input, and notes when that has had its effect.
const tapWhenReady = `new MutationObserver((_, observer) => {
	if (!document.documentElement?.hasAttribute("data-ready")) return;
	observer.disconnect();
	requestAnimationFrame(() => setTimeout(() => {
		addEventListener("hashchange", () => (globalThis.tapWorked = performance.now()), { once: true });
		document.querySelector("main a[href^='#/']").click();
	}));
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });`

func gzipped(files site.Files) site.Files {
	packed := site.Files{}
	for name, data := range files {
		var buffer bytes.Buffer
		writer := gzip.NewWriter(&buffer)
		_, _ = writer.Write(data) // a buffer takes every write
		_ = writer.Close()
		packed[name] = buffer.Bytes()
	}
	return packed
}

// BenchmarkFirstVisit times a first visit at 9 Mbit/s, 60 ms of latency and 4x throttle, until a first tap works.
func BenchmarkFirstVisit(b *testing.B) {
	var files site.Files
	var times []float64
	for range 5 {
		p := New(b, Options{Width: 390, Height: 844, ServiceWorker: true, Script: tapWhenReady})
		if files == nil {
			files = gzipped(linkedSite())
		}
		p.Server.Gzipped = files
		p.check(chromedp.Call(p.Ctx, network.Enable, network.EnableParams{}))
		p.check(chromedp.Call(p.Ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Latency: 60, DownloadThroughput: 9e6 / 8, UploadThroughput: 9e6 / 8}},
		}))
		p.check(chromedp.Call(p.Ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4}))
		p.Go("#/")
		p.WaitFor("globalThis.tapWorked")
		times = append(times, Eval[float64](p, "tapWorked"))
		p.Do(chromedp.Navigate("about:blank")) // a throttled page keeps a core busy
		p.check(chromedp.Call(p.Ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1}))
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "first-tap-ms")
}
