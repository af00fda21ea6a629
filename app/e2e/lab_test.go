//go:build !js

package e2e

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"mainmatch/rules/cycle"
	"mainmatch/rules/study"
)

// expectRefereeAgrees runs the commands that the lab shows, and holds their figures against its CSV file.
func expectRefereeAgrees(p *Page) {
	p.T.Helper()
	_, file := p.Download("Export as CSV")
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	p.check(nil, err)
	rows = rows[1:]
	for _, line := range Eval[[]string](p, "[...document.querySelectorAll('.lab-command')].map(e => e.textContent)") {
		words := strings.Fields(strings.ReplaceAll(line, "'", "") + " --json")
		referee := exec.Command(words[0], words[1:]...)
		referee.Dir = repository
		output, err := referee.Output()
		p.check(nil, err)
		var report study.Report
		p.check(nil, json.Unmarshal(output, &report))
		for _, table := range append([]study.Chart{{ID: "figures", Figures: report.Figures}}, report.Charts...) {
			for _, f := range table.Figures {
				if want := []string{table.ID, f.ID, f.Label, strconv.FormatFloat(f.Value, 'f', 6, 64)}; !slices.Equal(rows[0][4:8], want) {
					p.T.Fatalf("the lab has %q, and the referee %q", rows[0], want)
				}
				rows = rows[1:]
			}
		}
	}
	if len(rows) > 0 {
		p.T.Errorf("the referee gave nothing for %d rows", len(rows))
	}
}

func TestALabRunCanBeCancelledAndKeepsWhatItHas(t *testing.T) {
	p := Open(t, "#/")
	p.Click("Rules, hosting and the lab")
	p.Click("Balance lab")
	p.Choose("Matches", "50000")
	p.Click("Run 50000 matches")
	p.WaitFor("document.querySelector('[role=progressbar]')?.ariaValueNow > 5")
	p.Click("Cancel")
	p.WaitText("Stopped after")
	stopped := p.Texts("#lab-results .card .hint")[0]
	expectCount(p, "[data-table=loss_by_power] .bar", 36)
	expectCount(p, "[data-table=loss_by_seat] .bar", 10)
	expectCount(p, ".heat", 64)
	p.Audit("lab-dmer")
	expectRefereeAgrees(p)
	if now := p.Texts("#lab-results .card .hint")[0]; now != stopped {
		t.Errorf("%q became %q", stopped, now)
	}
}

func TestTheLabComparesTwoSettingsAndItsPresetsTravel(t *testing.T) {
	p := Open(t, "#/lab/cycle")
	p.Type("normal bots", "3")
	p.Press(kb.Enter)
	p.Choose("Matches", "100")
	p.Click("Ambidex")
	p.Click("Save as a preset")
	p.Type("Name", "=True <table>")
	p.Press(kb.Enter)
	p.Click("House")
	p.Click("Compare =True")
	p.Type("Seed", "x")
	p.Click("Run 100 matches")
	p.WaitText("The seed must be a whole number")
	p.Type("Seed", "7")
	p.Click("Run 100 matches")
	p.WaitText("All 200 matches are played")
	expectCount(p, "[data-table=token_by_bot] .bar", 12)
	p.Audit("lab-cycle")
	expectRefereeAgrees(p)
	name, preset := p.Download("Export =True")

	friend := Open(t, "#/lab")
	friend.Upload("match.json", []byte("{}"))
	friend.WaitText("not a preset")
	friend.Upload(name, preset)
	friend.Click("Delete =True")
	friend.Click("Undo")
	friend.Click("Play =True")
	friend.Click("Start the match")
	friend.Wait("[data-phase=duels]")
	if setup := openMatch(friend).Setup(); len(setup.Seats) != 8 || setup.Settings != (cycle.Settings{Payoff: cycle.AmbidexPayoff()}) {
		t.Errorf("the match has %d seats and %+v", len(setup.Seats), setup.Settings)
	}
}
