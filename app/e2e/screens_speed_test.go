//go:build !js

package e2e

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/internal/solotest"
	"mainmatch/app/store"
	"mainmatch/rules/dmer"
)

// reportLongestTask reports the most processor time that one task of the page's main thread takes while act runs.
// Unlike time on the clock, that is not stretched by waiting for a core that the workers hold.
func reportLongestTask(b *testing.B, p *Page, name string, act func()) {
	b.Helper()
	p.check(chromedp.Call(p.Ctx, tracing.Start, tracing.StartParams{
		TraceConfig: &tracing.TraceConfig{IncludedCategories: []string{"disabled-by-default-devtools.timeline", "blink.user_timing"}},
	}))
	act()
	p.Run(`new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() => void performance.mark("end"))`)
	batches, complete := chromedp.Events(p.Ctx, tracing.DataCollected), chromedp.Events(p.Ctx, tracing.TracingComplete)
	p.check(chromedp.Call(p.Ctx, tracing.End, cdp.Empty{}))
	for _, err := range complete {
		p.check(nil, err)
		break
	}
	longest := map[int]float64{} // by thread
	for batch, err := range batches {
		p.check(nil, err)
		for _, data := range batch.Value {
			var event struct {
				Name   string
				Thread int     `json:"tid"`
				Micros float64 `json:"tdur"`
			}
			p.check(nil, json.Unmarshal(data, &event))
			longest[event.Thread] = max(longest[event.Thread], event.Micros/1000)
			if event.Name == "end" {
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(longest[event.Thread], name+"-ms")
				return
			}
		}
	}
}

// BenchmarkLab compares two DMER boards, which have the largest charts, from the click until all is drawn.
func BenchmarkLab(b *testing.B) {
	p := Open(b, "#/lab/dmer")
	// Plain bots are quick. They take over in steps, since the table has its limits.
	for _, step := range [][2]string{{"plain bots", "2"}, {"normal bots", "1"}, {"plain bots", "10"}, {"normal bots", "0"}} {
		p.Type(step[0], step[1])
		p.Press(kb.Enter)
	}
	p.Choose("Matches", "500")
	p.Click("Compare with others")
	reportLongestTask(b, p, "comparison", func() {
		p.Click("Run 500 matches")
		p.WaitText("All 1000 matches are played")
	})
}

// BenchmarkManySaves works on a list of 250 saves.
func BenchmarkManySaves(b *testing.B) {
	p, m := Open(b, "#/"), playedOut(b, dmer.Game, 4, 1)
	importMatch(p, m)
	p.Run(`for (let i = 1; i < 250; i++) localStorage[` + Quote(store.KeyPrefix) + ` + i] = localStorage[` + Quote(store.KeyPrefix+m.ID) + `]`)
	p.Go("#/results")
	p.Reload()
	reportLongestTask(b, p, "first-home", func() { p.Go("#/") })
	p.Go("#/results")
	reportLongestTask(b, p, "home", func() { p.Go("#/") })
	reportListTasks(b, p)
}

func reportListTasks(b *testing.B, p *Page) {
	b.Helper()
	reportLongestTask(b, p, "matches", func() {
		p.Go("#/matches")
		p.WaitText("Storage is")
	})
	// Finding a control by its name would take longer than the app does.
	click := func(selector string) {
		p.Run("document.querySelector(" + Quote(selector) + ").click()")
		p.Settle()
	}
	reportLongestTask(b, p, "show-all", func() {
		click(".saves + .btn")
		p.Wait(".save:nth-child(250)")
	})
	reportLongestTask(b, p, "delete", func() { click("[aria-label^=Delete]") })
	reportLongestTask(b, p, "undo", func() { click("[aria-label^=Undo]") })
	reportLongestTask(b, p, "rename", func() {
		click("[aria-label^=Rename]")
		p.Type("Title", "Friday")
		p.Click("Save")
	})
}

// BenchmarkFiveYears works on the home screen of someone who has played a daily match and a season a month for five years.
func BenchmarkFiveYears(b *testing.B) {
	world, storage := solotest.NewWorld(b, 1), apptest.Storage{}
	world.Open(storage).PlayYears(5)
	p := New(b, Options{})
	p.SetClock(world.Now.Format(time.RFC3339))
	p.Go("#/rules")
	fillWith(p, storage)
	p.Reload()
	goHome := func() {
		p.Go("#/")
		p.WaitText("Streak: 1826")
	}
	reportLongestTask(b, p, "first-home", goHome)
	p.Go("#/rules")
	reportLongestTask(b, p, "home", goHome)
	reportListTasks(b, p)
	var backup []byte
	p.Go("#/rules")
	p.Go("#/matches")
	reportLongestTask(b, p, "back-up", func() { _, backup = p.Download("Back up all") })
	reportLongestTask(b, p, "restore", func() {
		p.Upload("backup.json", backup)
		p.WaitText("were here already")
	})
}
