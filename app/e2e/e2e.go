//go:build !js

// Package e2e tests the built site in a real browser. This file and those
// beside it that are not tests are the harness; docs/testing.md describes it.
package e2e

import (
	"context"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"mainmatch/build/chrome"
	"mainmatch/build/site"
)

const repository = "../.."

var siteParts = sync.OnceValues(func() (site.Files, error) {
	// go test reuses a result until a file that the test itself looked at changes,
	// and cannot see what the compiler reads.
	for _, dir := range []string{"app", "rules"} {
		_ = filepath.Walk(filepath.Join(repository, dir), func(string, fs.FileInfo, error) error { return nil })
	}
	return site.Parts(repository)
})

var stopBrowser = func() {}

var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	path, err := chrome.Find()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton"), // each window would load these pages
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to sandbox as root
	)
	if flag.Lookup("test.bench").Value.String() == "" {
		// A test's page is closed before optimising its WebAssembly has paid off. Benchmarks run as a player's browser does.
		options = append(options, chromedp.Flag("js-flags", "--liftoff-only --wasm-lazy-validation"))
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	stopBrowser = func() {
		stop()
		stopAllocator()
	}
	return ctx, chromedp.Do(ctx)
})

// parallel holds the tests that already run beside the others.
var parallel sync.Map

// needBrowser lets the test run beside others. It skips it if there is no browser, except in CI.
func needBrowser(t testing.TB) context.Context {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		if _, already := parallel.LoadOrStore(t, true); !already {
			test.Parallel()
		}
	}
	ctx, err := sharedBrowser()
	if chrome.MaySkip(err) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return ctx
}

// Main runs the tests, and then closes the browser that they shared.
func Main(m *testing.M) int {
	defer func() { stopBrowser() }()
	return m.Run()
}
