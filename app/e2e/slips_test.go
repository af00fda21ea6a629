//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestABidIsSealedOnlyAsItWasTyped(t *testing.T) {
	const field = "garnets to bid"
	p := New(t, Options{Width: 390, Height: 844})
	importMatch(p, newDMER(t, dmer.DefaultSettings(3, dmer.QuickRows), 3))
	p.UseTouch()
	p.Click("I'm Ada")
	p.Click("Bid for Dash")
	for _, typed := range []string{"2.5", "2,5", "99", "-1", "1e1", "ten", " "} {
		p.Type(field, typed)
		p.Click("Seal the bid")
		if !p.Has(field) || Eval[string](p, `e2e.find("garnets to bid").value`) != typed || p.Focused() != field {
			t.Fatalf("%q was not left to be mended: %s", typed, p.Text())
		}
		p.WaitText("Use a whole number from 0 to 40.")
	}
	p.Type(field, "99")
	p.Audit("bid-refused")
	p.Click("Close")
	p.Click("Bid for Dash")
	p.Type(field, "99")
	p.Type(field, "6")
	p.Press(kb.ArrowUp)
	p.Click("Seal the bid")
	p.WaitText("Pass to Ben")
	if !slices.ContainsFunc(openMatch(p).Log(), func(e match.Entry) bool { return e.Move == dmer.Bid{Power: dmer.Dash, Garnets: 7} }) {
		t.Errorf("the log is %v", openMatch(p).Log())
	}
}

func TestAGiftAndASetUpWaitForANumberThatFits(t *testing.T) {
	p := openPlainDMER(t, 1)
	p.Click(`css:.racer-card:not(.is-me)`)
	p.Type("garnets to give", "9")
	p.Press("9")
	p.Click("Give ")
	p.WaitText("Use a whole number from 1 to 40.")
	if purse := p.Texts(".purse .amount")[0]; !strings.HasPrefix(purse, "40") {
		t.Errorf("the purse holds %s", purse)
	}
	p.Go("#/new/cycle")
	p.Type("Starting garnets", "2.5")
	p.Click("Start the match")
	if p.Fragment() != "#/new/cycle" || p.Focused() != "Starting garnets" {
		t.Fatalf("the match began, at %s", p.Fragment())
	}
	p.Audit("setup-refused")
	p.Type("Starting garnets", "25")
	p.Click("Start the match")
	p.Wait("[data-phase=duels]")
	if got := openMatch(p).Setup().Seats[0].Garnets; got != 25 {
		t.Errorf("the match began with %d garnets", got)
	}
}

// closedShareSheet is an app on an iPhone's home screen, whose user closes the share sheet.
const closedShareSheet = `
navigator.standalone = true;
Object.defineProperty(navigator, "maxTouchPoints", {value: 5});
navigator.canShare = () => true;
navigator.share = async () => { throw new DOMException("", "AbortError") };`

func TestABackupThatWasNotSavedSaysSoAndIsStillDue(t *testing.T) {
	p := New(t, Options{Script: closedShareSheet})
	p.Go("#/host/dmer")
	for _, control := range []string{"Start the match", "I'm the host", "Close the phase", "Close it", "Menu", "Download a backup"} {
		p.Click(control)
	}
	p.WaitText("The file was not saved")
	p.Audit("not-saved")
	p.Click("OK")
	p.Click("Close")
	if p.Has("Yes, it is saved") {
		t.Error("the desk offers to note the backup")
	}
	p.Run(`navigator.share = async () => {}`)
	p.Click("Download a backup")
	p.Click("Yes, it is saved")
	if strings.Contains(p.Text(), "not saved") {
		t.Error("a shared file counts as not saved")
	}
}

func TestTheDeskFollowsAChangeOfTheClocks(t *testing.T) {
	p := New(t, Options{})
	p.SetZone("America/New_York")
	p.SetClock("2030-03-09T12:00:00-05:00")
	p.Go("#/host/cycle")
	for _, control := range []string{"Start the match", "I'm the host", "Deadline"} {
		p.Click(control)
	}
	p.Run(`{
		const field = e2e.find("This phase ends at");
		field.value = "2030-03-11T20:00";
		field.dispatchEvent(new Event("input", {bubbles: true}));
	}`)
	p.Click("Set the deadline")
	p.WaitText("until Mon 11 Mar, 20:00")
	if got := time.Unix(openMatch(p).Desk.Deadline, 0).UTC().Format(time.DateTime); got != "2030-03-12 00:00:00" {
		t.Errorf("the deadline is at %s UTC", got)
	}
	p.SetClock("2030-03-11T00:30:00-04:00")
	paste(p, "Ada: betray Ben")
	p.Go("#/matches")
	p.WaitText("today, 00:3")
	if name, _ := p.Download("Back up all"); !strings.Contains(name, "2030-03-11") {
		t.Errorf("the backup is called %s", name)
	}
}

func TestTheLabKeepsItsBoardAndPlaysItWithDealtPowers(t *testing.T) {
	p := Open(t, "#/lab/dmer")
	p.Click("Edit the board")
	p.Click("Decrease rows")
	p.Reload()
	p.Click("Edit the board")
	if rows := Eval[int](p, `Number(e2e.find("rows").value)`); rows != dmer.MaxRows-1 {
		t.Errorf("after a reload the board has %d rows", rows)
	}
	p.Click("Save as a preset")
	p.Type("Name", "Ours")
	p.Press(kb.Enter)
	for _, play := range []string{"Play these settings", "Play Ours"} {
		p.Go("#/lab/dmer")
		p.Click(play)
		p.Click("Start the match")
		p.Wait("[data-phase]")
		if phase := openMatch(p).Phase(); phase == dmer.PhaseDraft {
			t.Errorf("%q starts a draft", play)
		}
	}
}
