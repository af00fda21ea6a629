//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"mainmatch/app/store/link"
	"mainmatch/rules"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

// awaitReview waits for the last verdict, for as long as others keep coming.
func awaitReview(p *Page) {
	p.T.Helper()
	const state = `(document.querySelector(".review-tally")?.textContent ?? "")`
	for seen := ""; seen == "" || strings.Contains(seen, "weighed"); seen = Eval[string](p, state) {
		p.WaitFor(state + " !== " + Quote(seen))
	}
}

// expectMoments walks the turning points, and holds their costs against those that the referee would print for seat 0.
func expectMoments(p *Page, m *match.Match) {
	p.T.Helper()
	var verdicts []study.Verdict
	for _, d := range study.Decisions(m, 0) {
		verdict, err := study.Judge(m.View(0), d)
		p.check(nil, err)
		verdicts = append(verdicts, verdict)
	}
	var shown []string
	setField(p, "Step", "0")
	for p.Has(`css:.transport-next[aria-disabled=false]`) {
		p.Click("Next turning point")
		shown = append(shown, p.Texts(".moment > .row > .badge")...)
	}
	costliest := slices.DeleteFunc(verdicts, func(v study.Verdict) bool { return v.Cost < 0.03 })
	if len(costliest) == 0 {
		p.T.Fatal("the match has no costly decision")
	}
	for _, v := range costliest {
		cost := fmt.Sprintf("+%.1f%%", 100*v.Cost)
		if !slices.ContainsFunc(shown, func(badge string) bool { return strings.HasPrefix(badge, cost) }) {
			p.T.Errorf("no turning point costs %s, among %q", cost, shown)
		}
	}
}

func TestLookingBackLeadsThroughTheTurningPointsToAnotherTry(t *testing.T) {
	m := playedOut(t, dmer.Game, 5, 1)
	p := openSaved(t, "review", m)
	awaitReview(p)
	expectMoments(p, m)
	for !p.Has("Try it again") {
		p.Click("Previous turning point")
	}
	p.Audit("review-dmer")
	step := p.Texts(".transport-title")[0]
	p.Click("Try it again")
	p.WaitText("What would you do now?")
	p.Click("Back to the review")
	p.WaitText(step)

	p.Go("#/results")
	p.Click("DMER, ")
	p.WaitText("What would you do now?")
	p.Click("Back to the review")
	p.Wait(".moment")
}

func TestAHotseatReviewAsksWhoseItIs(t *testing.T) {
	m := playedOut(t, cycle.Game, 16, 2)
	p := openSaved(t, "review", m)
	p.Click("Review Ada")
	expectCount(p, ".review-tally", 0)
	p.Click("I'm Ada")
	awaitReview(p)
	expectMoments(p, m)
	p.Click("Coach")
	p.Click("Show the sound ones too")
	expectCount(p, ".decisions > li", len(study.Decisions(m, 0)))
	p.Audit("review-cycle")
	p.SetHidden(true)
	p.SetHidden(false)
	p.WaitText("Whose decisions")
}

func TestSoloPlayGivesHintsAndKeepsItsResult(t *testing.T) {
	p := Open(t, "#/")
	importMatch(p, newDMER(t, plainDMER(4), 1))
	p.Click("Throw the")
	p.Click("Hint")
	p.WaitText("The expert would")
	expectCount(p, ".advice-options > li", 4)
	p.Audit("hint-dmer")
	p.Click("Close")

	importCycle(p, 3, map[match.Seat]string{1: "easy", 2: "easy"})
	p.Click("Hint")
	p.WaitText("your chance of winning no token")
	p.Click("Close")
	endSoloCycle(p)
	p.Wait("[data-phase=over]")
	want := "1 of 1"
	if study.Failed(openMatch(p).View(0), 0) {
		want = "0 of 1"
	}
	p.Go("#/matches")
	p.Click("My solo results")
	if easy := p.Texts("[data-game=cycle] tbody tr")[0]; !strings.Contains(easy, want) {
		t.Errorf("the row for easy bots reads %q, want %q", easy, want)
	}
	p.Audit("solo-results")
	p.Click("Clear my results")
	p.Click("Clear them")
	expectCount(p, ".form", 0)
}

// pageSeconds returns how much processor time the browser's pages and workers have used.
func pageSeconds(p *Page) (seconds float64) {
	info, err := chromedp.CallBrowser(p.Ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	p.check(nil, err)
	for _, process := range info.ProcessInfo {
		if process.Type == "renderer" {
			seconds += process.CPUTime
		}
	}
	return seconds
}

// BenchmarkReview times a whole review at a table of the original size, from the click to the first verdict and to the last.
// It also reports the processor time, which other work on the machine does not stretch.
func BenchmarkReview(b *testing.B) {
	for _, game := range rules.Games() {
		b.Run(game.ID, func(b *testing.B) {
			p, used := Open(b, "#/shared/"+link.Pack(playedOut(b, game, game.UsualSeats, 1))), 0.0
			var first time.Duration
			for b.Loop() {
				b.StopTimer()
				p.Click("Review Ada")
				used -= pageSeconds(p)
				b.StartTimer()
				asked := time.Now()
				p.Click("Open all secrets")
				p.WaitFor(`/^[1-9N]/.test(document.querySelector(".review-tally")?.textContent ?? "")`)
				first += time.Since(asked)
				awaitReview(p)
				b.StopTimer()
				used += pageSeconds(p)
				p.Reload()
				b.StartTimer()
			}
			b.ReportMetric(first.Seconds()/float64(b.N), "first-verdict-s/op")
			b.ReportMetric(used/float64(b.N), "cpu-s/op")
		})
	}
}
