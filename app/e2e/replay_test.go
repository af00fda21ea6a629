//go:build !js

package e2e

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// playedOut returns a finished match of normal bots, with the first seats then handed to humans.
func playedOut(t testing.TB, game *match.Game, seats, humans int) *match.Match {
	t.Helper()
	played := apptest.Played(t, game, bots.Normal, seats, 7, 7)
	setup := played.Setup()
	for seat := range humans {
		setup.Seats[seat].Bot = ""
	}
	m, err := match.Replay(setup, played.Log())
	apptest.Must(t, err)
	m.ID = "played"
	return m
}

// openSaved opens a route on a match that is in storage from the start.
func openSaved(t *testing.T, route string, m *match.Match) *Page {
	t.Helper()
	p := New(t, Options{Script: "localStorage[" + Quote(store.KeyPrefix+m.ID) + "] ??= " + Quote(string(m.Encode()))})
	p.Go("#/" + route + "/" + m.ID)
	return p
}

func viewpoints(p *Page) []string {
	p.T.Helper()
	p.Wait("[aria-label=Viewpoint]")
	return p.Texts("[aria-label=Viewpoint] option")
}

func expectCount(p *Page, selector string, want int) {
	p.T.Helper()
	if got := Eval[int](p, "document.querySelectorAll("+Quote(selector)+").length"); got != want {
		p.T.Errorf("%d of %s are in the page, want %d", got, selector, want)
	}
}

func TestDMERReplayFromEachViewpoint(t *testing.T) {
	p := openSaved(t, "replay", playedOut(t, dmer.Game, 10, 1))
	setField(p, "Step", "0")
	p.WaitText("The start")
	p.Click("Next step")
	for range 4 {
		p.Press(kb.ArrowRight)
	}
	p.WaitText("Turn 1: the claims")
	const rolls = ".turn-play .icon"
	expectCount(p, rolls, 1)
	expectCount(p, ".racer .amount", 1)

	p.Choose("Viewpoint", "As the public saw it")
	p.WaitText("Turn 1: the claims")
	expectCount(p, rolls+", .racer .amount, .plot-line .sign-ring", 0)
	p.Click("Garnets")
	p.WaitText("Garnets are secret")
	p.Click("Chart")

	p.Choose("Viewpoint", "As Ben saw it")
	p.WaitText("counts as opening the secrets")
	p.Audit("replay-open-secrets")
	p.Click("Keep them closed")
	expectCount(p, rolls, 0)
	p.Choose("Viewpoint", "All secrets")
	p.Click("Open all secrets")
	expectCount(p, rolls, 10)
	p.Wait(".plot-line .sign-ring")
	at := Eval[struct{ X, Y float64 }](p, `(e => (e.scrollIntoView({block: "center"}), e.getBoundingClientRect().toJSON()))(document.querySelector(".plot-touch"))`)
	p.Do(chromedp.MouseClickXY(at.X+150, at.Y+20))
	p.WaitText(": the moves")
	p.Audit("replay-dmer-open")
	p.Click("Story")
	p.WaitText(" walks ")
	p.Choose("Viewpoint", "As Ben saw it")
	p.Click("Garnets")
	p.WaitText("Starting garnets")
	p.Audit("replay-dmer-ledger")

	p.Reload()
	p.Choose("Viewpoint", "All secrets")
	p.WaitText("Open the secrets?")
}

func TestCycleReplayFromEachViewpoint(t *testing.T) {
	m := playedOut(t, cycle.Game, 16, 1)
	p := openSaved(t, "replay", m)
	duels := len(m.View(0).(*cycle.View).Own.Opponents)
	const deeds = ".deed-grid .is-done"
	expectCount(p, deeds, 2*duels)
	if below := Eval[float64](p, `document.querySelector(".transport").getBoundingClientRect().bottom - innerHeight`); below > 0 {
		t.Errorf("the replay's controls end %.0f px below the window", below)
	}
	setField(p, "Step", "0")
	p.Click("Next step")
	p.WaitText("Duel 1: Ada and")
	expectCount(p, deeds, 2)
	p.Click("Play")
	p.WaitFor("document.querySelector('[type=range]').value > 1")

	p.Choose("Viewpoint", "As the public saw it")
	p.WaitText("Every duel is private")
	setField(p, "Step", "999")
	p.WaitText("Each arrow points")
	expectCount(p, deeds+", .plot-line", 0)
	p.Audit("replay-cycle-public")

	p.Choose("Viewpoint", "All secrets")
	p.Click("Open all secrets")
	betrayals := 0
	for _, e := range m.Events() {
		if f, ok := e.Fact.(cycle.Scored); ok {
			betrayals += len(slices.DeleteFunc(f.Choices[:], func(c cycle.Choice) bool { return c != cycle.Betray }))
		}
	}
	expectCount(p, deeds+".tone-bad", betrayals)
	expectCount(p, ".plot-line", 16)
	p.Audit("replay-cycle-open")
	p.Click("Promises")
	p.Click("css:.pledge")
	p.WaitText("1 known to be broken")
	p.Click("Story")
	p.WaitText("betrayed (")
	setField(p, "Step", "999")
	p.Click("Promises")
	p.Audit("replay-cycle-promises")
}

func TestARunningHotseatReplayKeepsItsSecretsAndEndsOnTheCover(t *testing.T) {
	m := newDMER(t, plainDMER(4), 2)
	m.ID = "running"
	mustPlay(t, m, 0, dmer.Dice.Throw())
	p := openSaved(t, "match", m)
	p.Click("I'm Ada")
	p.Click("Menu")
	p.Click("Look back")
	if got, want := viewpoints(p), []string{"As the public saw it", "As Ada saw it", "As Ben saw it"}; !slices.Equal(got, want) {
		t.Errorf("the viewpoints are %q, want %q", got, want)
	}
	if p.Has("Share") || p.Has("Play on from here") || strings.Contains(p.HTML(), "rolled") {
		t.Errorf("the public's replay gives something away: %s", p.Text())
	}
	p.Choose("Viewpoint", "As Ada saw it")
	p.Click("I'm Ada")
	p.WaitText("rolled")
	p.SetHidden(true)
	p.SetHidden(false)
	p.WaitFor("!document.body.innerHTML.includes('rolled')")
	p.Choose("Viewpoint", "As Ada saw it")
	p.Click("I'm Ada")
	p.Click("Leave the replay")
	p.WaitText("Pass to Ada")
	expectNoDMERSecret(p)
}

func TestARecordCanBeReplayed(t *testing.T) {
	m := playedOut(t, dmer.Game, 4, 1)
	p := Open(t, "#/")
	p.Upload("record.json", match.EncodeRecord(m.Meta, m.Prefix(len(m.Log())/2).View(1)))
	p.Click("Look back")
	expectCount(p, ".racer", 0)
	p.Click("I'm Ben")
	expectCount(p, ".racer .amount", 1)
	if got := viewpoints(p); !slices.Equal(got, []string{"As Ben saw it"}) {
		t.Errorf("the viewpoints are %q", got)
	}
}

func TestPlayOnFromHereStartsAPracticeCopy(t *testing.T) {
	m := playedOut(t, dmer.Game, 4, 1)
	p := openSaved(t, "replay", m)
	setField(p, "Step", "8")
	p.WaitText("Turn 2: the moves")
	p.Click("Play on from here")
	p.Click("Start the practice")
	p.WaitText("DMER (practice)")
	if v := openMatch(p).View(0).(*dmer.View); v.Turn != 3 || v.Own.Turn.Threw() || len(storedTexts(p)) != 2 {
		t.Errorf("the copy is in turn %d with %+v, among %d saves", v.Turn, v.Own.Turn, len(storedTexts(p)))
	}
}

func TestAFinishedMatchTravelsAsALink(t *testing.T) {
	m := playedOut(t, dmer.Game, 10, 1)
	p := openSaved(t, "replay", m)
	p.Click("Share")
	expectCount(p, "dialog input", 0)
	p.Click("Open secrets and share")
	p.WaitText("too long for a chat message")
	p.Audit("replay-share")
	if _, file := p.Download("Download the file"); !bytes.Equal(file, m.Encode()) {
		t.Error("the file is not the match")
	}
	_, fragment, _ := strings.Cut(Eval[string](p, "document.querySelector('dialog input').value"), "#")

	friend := Open(t, "#"+fragment)
	friend.WaitText("Loses")
	expectCount(friend, ".racer .amount", 0)
	if len(storedTexts(friend)) != 0 {
		t.Error("opening a link saved something")
	}
	friend.Click("Save it in this browser")
	friend.Click("Leave the replay")
	if !bytes.Equal(openMatch(friend).Encode(), m.Encode()) {
		t.Error("another match arrived")
	}
	friend.Go("#" + fragment[:link.ChatLimit])
	friend.WaitText("cut short")

	friend.Go("#/shared/" + link.Pack(playedOut(t, cycle.Game, 3, 1)))
	friend.Click("Share")
	friend.Click("Open secrets and share")
	friend.WaitText("Nothing is uploaded")
	if strings.Contains(friend.Text(), "too long") {
		t.Error("a short link is called too long")
	}
}
