// Package e2e tests the built site in a real browser. This file and those
// beside it that are not tests are the harness; docs/testing.md describes it.
package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"mainmatch/build/site"
)

var browserNames = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
}

var errNoBrowser = errors.New("no Chrome or Chromium was found: install one, or set CHROME to its path")

func findBrowser() (string, error) {
	if named := os.Getenv("CHROME"); named != "" {
		path, err := exec.LookPath(named)
		if err != nil {
			return "", fmt.Errorf("CHROME does not name a browser: %w", err)
		}
		return path, nil
	}
	for _, name := range browserNames {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errNoBrowser
}

var builtSite = sync.OnceValues(func() (site.Files, error) { return site.Build("../..") })

var stopBrowser = func() {}

var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	path, err := findBrowser()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to sandbox as root
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	stopBrowser = func() {
		stop()
		stopAllocator()
	}
	return ctx, chromedp.Do(ctx)
})

// needBrowser skips the test if there is no browser, except in CI.
func needBrowser(t testing.TB) context.Context {
	t.Helper()
	ctx, err := sharedBrowser()
	if errors.Is(err, errNoBrowser) && os.Getenv("CI") == "" {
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
