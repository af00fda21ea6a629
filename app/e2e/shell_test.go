//go:build !js

package e2e

import (
	"os"
	"testing"
)

func TestMain(m *testing.M) { os.Exit(Main(m)) }

func TestLinksAndHistoryKeepTheSubPath(t *testing.T) {
	p := New(t, Options{Base: "/a b/repo/"})
	p.Go("#/nowhere/100%")
	p.WaitText("There is nothing here")
	p.Click("Go to the home screen")
	if got := Eval[string](p, "location.pathname + location.hash"); got != "/a%20b/repo/#/" {
		t.Errorf("the home screen is at %s", got)
	}
	if !Eval[bool](p, `document.activeElement.matches("h1")`) {
		t.Errorf("the focus is on %q, not on the new screen's heading", p.Focused())
	}
	p.Back()
	p.WaitText("There is nothing here")
}
