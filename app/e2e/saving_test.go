//go:build !js

package e2e

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/store"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

const notSaved = "This match is not saved"

// hotseatCycle returns a match of humans, in which the first has sealed a choice against so many others.
func hotseatCycle(t testing.TB, id string, seats, choices int) *match.Match {
	t.Helper()
	log := []match.Entry{{Seat: match.NoSeat, Move: match.Start{}}}
	for seat := range match.Seat(seats) {
		log[0].Drawn = append(log[0].Drawn, seat.Draw())
	}
	for other := range match.Seat(choices) {
		log = append(log, match.Entry{Seat: 0, Move: cycle.Submit{Target: other + 1, Choice: cycle.Betray}})
	}
	m, err := match.Replay(apptest.Setup(cycle.Game, make([]string, seats)...), log)
	apptest.Must(t, err)
	m.ID, m.Title = id, id
	return m
}

func importMatch(p *Page, m *match.Match) {
	p.T.Helper()
	p.Go("#/")
	p.Upload("match.json", m.Encode())
	p.Wait("main.match")
	p.Settle()
}

func storedTexts(p *Page) map[string]string {
	p.T.Helper()
	return Eval[map[string]string](p, "({...localStorage})")
}

// choicesIn counts the sealed choices in a match file.
func choicesIn(t testing.TB, data []byte) (n int) {
	t.Helper()
	file, err := store.New(apptest.Storage{}).Examine(data)
	apptest.Must(t, err)
	for _, entry := range file.Match.Log() {
		if _, sealed := entry.Move.(cycle.Submit); sealed {
			n++
		}
	}
	return n
}

func expectStoredChoices(p *Page, id string, want int) {
	p.T.Helper()
	if got := choicesIn(p.T, []byte(storedTexts(p)[store.KeyPrefix+id])); got != want {
		p.T.Errorf("%s is stored with %d choices, want %d", id, got, want)
	}
}

func expectDownloadedChoices(p *Page, control string, want int) {
	p.T.Helper()
	if _, data := p.Download(control); choicesIn(p.T, data) != want {
		p.T.Errorf("%s gives %d choices, want %d", control, choicesIn(p.T, data), want)
	}
}

// progress is what a private Cycle screen shows of its player's moves: the duels played and the choices sealed.
func progress(p *Page) string {
	p.T.Helper()
	return Eval[string](p, `document.body.innerText.match(/\d+ of \d+ duels played/)[0] +
		[...document.querySelectorAll(".room button")].map(e2e.name).sort()`)
}

func TestFiftyReloadsLoseNoEntry(t *testing.T) {
	const seats, reloads = 8, 50
	const choices = seats * (seats - 1)
	p := openSaved(t, "match", hotseatCycle(t, "m", seats, 0))
	points := rand.New(rand.NewPCG(1, 2)).Perm(choices - 1)[:reloads]
	made := 0
	for seat := range match.Seat(seats) {
		uncover := "I'm " + seat.DefaultName()
		p.Click(uncover)
		for other := range match.Seat(seats) {
			if other == seat {
				continue
			}
			p.Click("Talk to " + other.DefaultName())
			p.Click("css:.talk [data-choice=cooperate]")
			if p.Has("Close") {
				p.Click("Close")
			}
			if slices.Contains(points, made) {
				shown := progress(p)
				p.Reload()
				p.Click(uncover)
				if again := progress(p); again != shown {
					t.Fatalf("after choice %d the page showed %q, and after a reload %q", made, shown, again)
				}
				expectStoredChoices(p, "m", made+1)
			}
			made++
		}
		if made < choices {
			p.Click("Done")
		}
	}
	p.WaitText("Standings")
	expectStoredChoices(p, "m", choices)
}

func TestAThrowIsStoredForGoodAndAReloadNeverDrawsItAgain(t *testing.T) {
	p := New(t, Options{Script: `navigator.storage.persist = async () => window.askedToPersist = true`})
	p.Go("#/")
	p.Upload("race.json", []byte(`{"format": "mainmatch", "version": 1, "game": "dmer", "settings": {"powers": false},
		"seats": [{"name": "Ada"}, {"name": "Ben"}, {"name": "Cleo"}], "log": [{"do": "start", "drawn": [0, 1, 2]}]}`))
	claims := func() []string {
		p.WaitFor(`e2e.find("Claim ")`)
		return slices.DeleteFunc(p.Controls(), func(name string) bool { return !strings.HasPrefix(name, "Claim ") })
	}
	p.Click("I'm Ada")
	p.Click("css:[data-roller=dice]")
	shown, stored := claims(), storedTexts(p) // each claim's name says whether it is the truth
	p.WaitFor("window.askedToPersist")
	p.Reload()
	p.Click("I'm Ada")
	if again := claims(); !slices.Equal(again, shown) || p.Has("css:[data-roller]") || !maps.Equal(storedTexts(p), stored) {
		t.Errorf("Ada could claim %q, and after a reload has %q", shown, p.Controls())
	}
}

// fillStorage stores junk until not one more character fits.
const fillStorage = `for (let size = 1 << 22, junk = ""; size >= 1; ) {
	try { localStorage.setItem("junk", junk + "x".repeat(size)); junk += "x".repeat(size) } catch { size >>= 1 }
}`

func TestFullStorageSaysSoAndSavingResumes(t *testing.T) {
	p := Open(t, "#/")
	importMatch(p, hotseatCycle(t, "old", 16, 15))
	importMatch(p, hotseatCycle(t, "live", 4, 0))
	p.Run(fillStorage)
	before := storedTexts(p)

	p.Click("I'm Ada")
	p.Click("Cooperate: Ben")
	p.WaitText(notSaved)
	p.Click("Cooperate: Cleo")
	p.WaitText("storage is full")
	p.Audit("not-saved")
	if !maps.Equal(storedTexts(p), before) {
		t.Error("storage has changed")
	}
	p.Click("Export")
	expectDownloadedChoices(p, "Download full match", 2)
	p.Press(kb.Escape)

	p.Click("Make room")
	p.Audit("make-room")
	p.Click("Delete old")
	p.WaitText("There is room again")
	if strings.Contains(p.Text(), notSaved) {
		t.Error("the notice stays")
	}
	expectStoredChoices(p, "live", 2)
}

func TestBlockedStorageStillPlays(t *testing.T) {
	p := New(t, Options{ServiceWorker: true, Script: `
		for (const name of ["localStorage", "sessionStorage", "caches"]) {
			Object.defineProperty(window, name, {configurable: true, get() { throw new DOMException("denied", "SecurityError") }});
		}
		navigator.serviceWorker.register = () => Promise.reject(new DOMException("denied", "NotSupportedError"));`})
	p.Go("#/")
	p.Click("Play solo: Prisoner's Cycle")
	p.WaitText(notSaved + ": the browser blocks")
	p.Click("Cooperate: Ben")
	p.Click("Home")
	p.WaitText("Not saved")
	p.Click("Continue")
	p.WaitText(notSaved)
	p.Click("Export")
	if _, data := p.Download("Download full match"); !bytes.Contains(data, []byte(`{"seat":0,"do":"submit","target":1`)) {
		t.Errorf("the export lacks the move that was made:\n%s", data)
	}
}

func TestADamagedOrNewerSaveIsKeptAndSalvaged(t *testing.T) {
	p := Open(t, "#/")
	for _, id := range []string{"cut", "newer", "sound"} {
		importMatch(p, hotseatCycle(t, id, 6, 4))
	}
	p.Run(`{
		const edit = (id, change) => localStorage["mainmatch/match/" + id] = change(localStorage["mainmatch/match/" + id]);
		edit("cut", (text) => text.slice(0, -20));
		edit("newer", (text) => text.replaceAll('"version":3', '"version":99'));
	}`)
	before := storedTexts(p)
	p.Go("#/matches")
	p.Audit("home-with-saves")
	p.Click("sound In progress")
	p.WaitText("Pass to Ada")

	for _, c := range []struct {
		id, row, heading string
		choices          int
	}{{"cut", "cut Damaged", "is damaged", 3}, {"newer", "newer Newer version", "from a newer version", 4}} {
		p.Go("#/matches")
		p.Click(c.row)
		p.WaitText(c.heading)
		p.Audit("save-" + c.id)
		key := store.KeyPrefix + c.id
		if _, data := p.Download("Download it as it is"); string(data) != before[key] {
			t.Errorf("%s: the download differs from the save", c.id)
		}
		p.Click("Open the valid part as a copy")
		p.WaitText("Pass to Ada")
		expectStoredChoices(p, strings.TrimPrefix(p.Fragment(), "#/match/"), c.choices)
		if storedTexts(p)[key] != before[key] {
			t.Errorf("%s was changed", c.id)
		}
	}
}

func TestTwoTabsHoldOneMatch(t *testing.T) {
	first := openSaved(t, "match", hotseatCycle(t, "m", 5, 0))
	second := first.NewTab("#/match/m")
	second.Click("I'm Ada")
	second.Click("Cooperate: Ben")
	first.WaitText("changed in another tab")
	first.Audit("two-tabs")
	first.Click("Continue with the saved version")

	// A tab that missed the news, as one does while the browser has it frozen, finds out when it saves.
	deaf := newPage(t, first.Ctx, first.Server, Options{Script: `addEventListener("storage", (event) => event.stopImmediatePropagation())`})
	deaf.Go("#/match/m")
	first.Click("I'm Ada")
	first.Click("Cooperate: Cleo")
	first.Click("Cooperate: Dev")
	deaf.WaitFor(`localStorage["mainmatch/match/m"].includes('"submit","target":3')`)
	deaf.Click("I'm Ada")
	deaf.Click("Betray: Edda")
	deaf.WaitText("last moves made here are not in the saved version")
	deaf.Click("Keep this tab's version as a copy")
	deaf.WaitText("m (copy)")
	expectStoredChoices(deaf, "m", 3)
	expectStoredChoices(deaf, strings.TrimPrefix(deaf.Fragment(), "#/match/"), 2)
}

func TestRenameDeleteAndUndo(t *testing.T) {
	const id, title = "a/b #%?é", `<b>100% "ours"</b> ../x`
	p := Open(t, "#/")
	importMatch(p, hotseatCycle(t, id, 4, 2))
	p.Go("#/matches")
	p.Click("Rename")
	p.Type("Title", title)
	p.Audit("rename")
	p.Press(kb.Enter)
	before := storedTexts(p)

	p.Click("Delete " + title)
	if left := storedTexts(p); len(left) != 0 || p.Has("css:.save") {
		t.Errorf("deleting leaves %v", left)
	}
	p.Audit("deleted")
	p.Press(kb.Enter) // the focus is on Undo
	if !maps.Equal(storedTexts(p), before) {
		t.Error("undo did not bring the match back as it was")
	}
	p.Go("#/")
	p.Click("Continue " + title)
	p.Click("Menu")
	p.Click("Export")
	if name, _ := p.Download("Download full match"); name != "b-100-ours-b-x-full-match.json" {
		t.Errorf("the file is called %s", name)
	}
}

func TestALongListKeepsItsRowsAroundADeletion(t *testing.T) {
	p := Open(t, "#/results")
	var titles []string
	for i := range 40 {
		titles = append(titles, strconv.Itoa(100+i))
		p.Run("localStorage[" + Quote(store.KeyPrefix+titles[i]) + "] = " + Quote(string(hotseatCycle(t, titles[i], 3, 0).Encode())))
	}
	expectRows := func(want []string) {
		t.Helper()
		p.WaitFor(`[...document.querySelectorAll(".save .name")].map((e) => e.textContent).join() === ` + Quote(strings.Join(want, ",")))
	}
	p.Go("#/matches")
	p.Click("Delete 100")
	expectRows(titles[1:9])
	p.Click("Show all 39")
	expectRows(titles[1:])
	p.Run(`window.last = document.querySelector(".save:last-child")`)
	p.Click("Delete 120")
	expectRows(slices.Concat(titles[1:20], titles[21:]))
	p.WaitFor(`last.isConnected && last.textContent.includes("139")`)
	p.Click("Undo deleting 120")
	expectRows(titles[1:])
	p.WaitFor(`document.activeElement.matches(".save-open[href$='/120']")`)
}

func TestAPanicOffersTheMatch(t *testing.T) {
	p := Open(t, "#/")
	p.AllowErrors("panic:", "Go program has already exited")
	importMatch(p, hotseatCycle(t, "m", 4, 0))
	p.Click("I'm Ada")
	p.Click("Cooperate: Ben")
	p.Run(`document.createTextNode = () => { throw new Error("planted fault") }`)
	p.Click("Menu")
	p.WaitText("Main Match has crashed")
	p.Run("delete document.createTextNode")
	p.Audit("crash")
	if html := p.HTML(); strings.Contains(html, "data-with") || !strings.Contains(html, "planted fault") {
		t.Error("the crash screen keeps the private screen, or lacks the cause")
	}
	expectDownloadedChoices(p, "Export the match", 1)
	name, backup := p.Download("Back up all matches")
	p.Click("Reload")
	p.WaitText("Pass to Ada")

	other := Open(t, "#/")
	other.Upload(name, backup)
	other.WaitText("Added 1 match")
}

func TestAnUpdateIsOfferedInMidMatchAndNeverMixed(t *testing.T) {
	p := openInstalled(t)
	importMatch(p, hotseatCycle(t, "m", 4, 0))
	p.Server.Deploy(secondVersion)
	p.Reload()
	p.WaitText("A new version")
	p.Click("I'm Ada")
	p.Click("Cooperate: Ben")
	p.Audit("update")
	p.Reload()
	other := p.NewTab("#/")
	if got := versionOf(p); got != "first" {
		t.Fatalf("running the %s version unasked", got)
	}

	p.Click("Update now")
	p.WaitFor("window.second")
	p.WaitText("Pass to Ada")
	expectStoredChoices(p, "m", 1)
	goOffline(p)
	if here, there := versionOf(p), versionOf(other); here != "second" || there != "first" {
		t.Errorf("the tab that updated runs the %s version, and the other the %s", here, there)
	}
	if !Eval[bool](other, `fetch(document.querySelector("link[rel=stylesheet]").href).then((response) => response.ok)`) {
		t.Error("the other tab has lost its version's files")
	}
}

func TestBotsPlayOfflineUnderASubPath(t *testing.T) {
	p := openInstalled(t)
	goOffline(p)
	offline := p.NewTab("index.html?from=chat#/")
	offline.AllowErrors("net::ERR_", "fetching the script")
	importCycle(offline, 3, map[match.Seat]string{1: "cooperator", 2: "betrayer"})
	forAll(offline, "Cooperate with all")
	offline.WaitText("Standings")
	for _, name := range p.Server.Names() {
		if name != "sw.js" && name != "icons/preview.png" && !Eval[bool](offline, "fetch("+Quote(name)+").then((response) => response.ok, () => false)") {
			t.Errorf("%s is not there offline", name)
		}
	}
}
