//go:build !js

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/store"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

var phoneOwners = []string{"Ann", "Bob", "Cy", "Di", "Eve", "Flo"}

// evening is a table and a phone for each seat, with no storage and no server in common.
type evening struct {
	table, tv *Page
	phones    []*Page
	// rolls holds what each phone showed, turn by turn.
	rolls [6][]string
}

// hurry leaves the table's clock one second at the load after it is asked for.
const hurry = `if (sessionStorage.hurry) {
	delete sessionStorage.hurry;
	localStorage["mainmatch/bookmarks"] = localStorage["mainmatch/bookmarks"].replace(/("seconds left[^"]*"):\d+/g, "$1:1");
}`

func TestSixFriendsPlayBothGamesOnTheirOwnPhones(t *testing.T) {
	e := &evening{table: New(t, Options{Width: 390, Height: 844, Script: hurry})}
	e.setUp()
	e.race()
	e.table.Click("Play Prisoner's Cycle")
	e.table.Click("Skip the lesson")
	e.duel()
}

func (e *evening) setUp() {
	p := e.table
	p.Go("#/party/dmer")
	p.Click("Paste a list")
	p.Type("Names", strings.Join(phoneOwners, ", "))
	p.Click("Use these names")
	p.Click("Own phones")
	p.WaitText("no passes")
	p.Choose("Clock", "5 minutes")
	p.Screenshot("phones-setup")
	p.Click("Start the match")
	p.Click("Skip the lesson")
	p.Click("Show Ann")
	p.Reload() // before she has scanned it
	for seat := range phoneOwners {
		e.phones = append(e.phones, New(p.T, Options{Width: 360, Height: 740, ServiceWorker: seat == 0}))
		e.scan(seat)
		if seat == 0 {
			e.phones[0].WaitFor(underServiceWorker)
		}
		goOffline(e.phones[seat])
	}
}

// scan uncovers a friend's QR code, reads it from a screenshot and opens it on their phone.
func (e *evening) scan(seat int) (fragment string) {
	p := e.table
	p.WaitText(phoneOwners[seat] + ", get your phone's camera ready")
	if strings.Contains(p.HTML(), `class="qr"`) {
		p.T.Error("a QR code is in the page behind its cover")
	}
	p.Screenshot("phones-cover")
	p.Click("Show " + phoneOwners[seat])
	p.Wait(".qr")
	p.Screenshot("phones-qr")
	shot, err := chromedp.Run(p.Ctx, chromedp.FullScreenshot(100))
	p.check(nil, err)
	picture, err := png.Decode(bytes.NewReader(shot))
	p.check(nil, err)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	p.check(nil, err)
	read, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	p.check(nil, err)
	fragment, ours := strings.CutPrefix(read.GetText(), p.Server.URL)
	if !ours {
		p.T.Fatalf("the QR code holds %q", read.GetText())
	}
	e.open(seat, fragment)
	p.Click("Done")
	return fragment
}

func (e *evening) open(seat int, fragment string) {
	e.phones[seat].Go(fragment)
	e.phones[seat].WaitFor(`location.hash === "#/phone" && document.querySelector(".phone")`)
}

func digitsIn(p *Page, selector string) string {
	p.T.Helper()
	p.Wait(selector)
	return strings.ReplaceAll(p.Texts(selector)[0], " ", "")
}

func (e *evening) code(seat int) string { return digitsIn(e.phones[seat], ".phone-code") }

// say gives a phone's code to the table, with no key but its digits.
func (e *evening) say(seat int) {
	e.table.Type("Code", e.code(seat))
	if refusals := e.table.Texts(".keypad-advice.tone-bad"); len(refusals) > 0 {
		e.table.T.Fatalf("the code of seat %d is refused: %s", seat, refusals[0])
	}
}

func callerAt(seat int) string { return fmt.Sprintf(".caller[data-seat='%d']", seat) }

func (e *evening) awaits(seat int) bool { return e.table.Has("css:" + callerAt(seat)) }

// move throws the first roller in a phone's hand, and claims what ends the race soonest: a ride that the table names, or else 8.
func (e *evening) move(seat int) {
	phone := e.phones[seat]
	if phone.Has("Start turn") {
		phone.Click("Start turn")
	}
	e.giveSign(seat)
	if phone.Has("Throw the") {
		phone.Click("Throw the")
	}
	e.rolls[seat] = append(e.rolls[seat], Eval[string](phone, `document.querySelector(".is-true").dataset.claim`))
	claim := "8"
	if ride := rideInNote.FindStringSubmatch(e.table.Texts(callerAt(seat))[0]); ride != nil {
		claim = ride[1]
	}
	phone.Click("Claim " + claim)
}

var rideInNote = regexp.MustCompile(`(\d)[\s\x{a0}]▲`)

// giveSign taps the table's sign on a phone that asks for it.
func (e *evening) giveSign(seat int) {
	if e.phones[seat].Has("css:.signs button") {
		e.table.Wait(".turn-sign")
		e.phones[seat].Click(e.table.Texts(".turn-sign strong")[0])
	}
}

func (e *evening) relink(seat int) string {
	e.table.Wait(callerAt(seat) + " .tone-warn")
	e.table.Click("css:" + callerAt(seat))
	e.table.Screenshot("phones-help")
	e.table.Click("Scan a new link")
	return e.scan(seat)
}

// verdicts goes through a turn's shared part, and reports whether another turn follows.
func (e *evening) verdicts() bool {
	p := e.table
	for {
		step := Eval[string](p, until(`!document.querySelector("[data-busy]") && ["css:.keypad input", "Show the verdicts", "Show all", "Skip", "Rematch"].find(e2e.find)`))
		if step == "css:.keypad input" || step == "Rematch" {
			return step != "Rematch"
		}
		p.Click(step)
	}
}

func (e *evening) race() {
	p := e.table
	e.firstTurn()

	// In turn 2 Cy makes one move at the table, and Di runs out of time.
	p.Click("css:" + callerAt(2))
	p.Click("Make this move here")
	p.WaitFor(`document.querySelector(".caller .hint").checkVisibility()`)
	p.Screenshot("phones-under-cover")
	p.Click("I'm Cy")
	p.Click("Throw the")
	p.Click("css:.claim.is-true")
	p.WaitText("threw at the table")
	p.Screenshot("phones-threw-here")
	for _, seat := range []int{0, 1, 4, 5} {
		e.move(seat)
		e.say(seat)
	}
	p.WaitFor(`document.querySelector("[role=timer]").textContent !== "15:00"`)
	p.Run(`sessionStorage.hurry = true`)
	p.Reload()
	p.WaitText("No code came from Di")
	p.Click("Go on")
	e.verdicts()
	p.Screenshot("phones-out-of-step")
	e.tv = p.NewTab("#/screen")
	e.tv.Viewport(1280, 720)
	e.tv.Wait(".awaited .turn-sign")
	e.tv.WaitText("Out of step")
	e.tv.WaitText(p.Texts(".caller .hint")[0])
	e.tv.Screenshot("phones-tv-race")
	e.tv.Go("#/phone") // it rests until the next game
	e.rolls[2] = append(e.rolls[2], "")
	e.rolls[3] = append(e.rolls[3], "")
	e.relink(2)
	link := e.relink(3)

	e.giveSign(3)
	e.phones[3].Click("Throw the")
	thrown := e.phones[3].Text()
	e.open(3, link)
	if again := e.phones[3].Text(); again != thrown {
		p.T.Errorf("after a second scan the phone shows %q, and before it %q", again, thrown)
	}
	e.expectOwnSecretsOnly()
	for more := true; more; more = e.verdicts() {
		p.Screenshot("phones-table-late")
		for seat := range e.phones {
			if e.awaits(seat) {
				e.move(seat)
				e.say(seat)
			}
		}
	}
	e.expectRollsInLog()
}

// firstTurn has a reload with no network, and a code that is mistyped on the table's own keys.
func (e *evening) firstTurn() {
	p, ann := e.table, e.phones[0]
	p.Audit("phones-table")
	ann.Screenshot("phones-sign")
	wrong := "Book"
	if p.Texts(".turn-sign strong")[0] == wrong {
		wrong = "Flag"
	}
	ann.Click(wrong)
	ann.Screenshot("phones-throw")
	ann.Click("Throw the Lotto")
	ann.Click("css:.claim.is-true")
	p.Type("Code", e.code(0))
	p.WaitText("seems to have another sign")
	p.Screenshot("phones-wrong-sign")
	ann.Click("Wrong sign?")
	e.giveSign(0)
	thrown := ann.Text()
	ann.Reload()
	ann.WaitText(thrown)
	ann.Screenshot("phones-claim")
	e.move(0)
	ann.Click("Show my move")
	ann.WaitText("The Lotto rolled")
	ann.Screenshot("phones-code")
	code := e.code(0)
	for _, digit := range code[:4] + string('0'+(code[4]-'0'+1)%10) {
		p.Click(string(digit))
	}
	p.Wait(".roll-call .tone-bad")
	p.Screenshot("phones-mistyped")
	if !e.awaits(0) {
		p.T.Fatal("a mistyped code was taken")
	}
	for _, digit := range code {
		p.Click(string(digit))
	}
	p.WaitText("Ann is in.")
	if Eval[bool](p, `document.documentElement.scrollHeight > innerHeight`) {
		p.T.Error("the table's screen scrolls")
	}
	for _, seat := range []int{5, 3, 1, 2, 4} {
		e.move(seat)
		e.say(seat)
	}
	e.verdicts()
}

func (e *evening) matchID() string { return strings.TrimPrefix(e.table.Fragment(), "#/match/") }

// saved returns the match as the table has stored it.
func (e *evening) saved() *match.Match {
	text := Eval[string](e.table, "localStorage["+Quote(store.KeyPrefix+e.matchID())+"]")
	content, err := store.New(apptest.Storage{store.KeyPrefix + e.matchID(): text}).Load(e.matchID())
	e.table.check(nil, err)
	return content.Match
}

func (e *evening) expectRollsInLog() {
	var turns [6]int
	for _, event := range e.saved().Events() {
		if threw, ok := event.Fact.(dmer.Threw); ok {
			if shown := e.rolls[threw.Seat][turns[threw.Seat]]; shown != "" && shown != threw.Roll().Draw().String() {
				e.table.T.Errorf("seat %d saw %s in turn %d, and the log has %v", threw.Seat, shown, turns[threw.Seat]+1, threw.Roll())
			}
			turns[threw.Seat]++
		}
	}
}

// expectOwnSecretsOnly looks for every key in every page and storage. A phone stores one seat, and no match.
func (e *evening) expectOwnSecretsOnly() {
	t := e.table.T
	var ring struct{ Friends []struct{ Key string } }
	e.table.check(nil, json.Unmarshal([]byte(Eval[string](e.table, "localStorage["+Quote(store.KeysPrefix+e.matchID())+"]")), &ring))
	if len(ring.Friends) != len(e.phones) {
		t.Fatalf("the table has %d keys", len(ring.Friends))
	}
	for seat, phone := range e.phones {
		stored := Eval[string](phone, `Object.entries(localStorage).concat(Object.entries(sessionStorage)).join("\n")`)
		for other, friend := range ring.Friends {
			if holds := strings.Contains(stored+phone.HTML(), friend.Key); holds != (other == seat) || strings.Contains(e.table.HTML(), friend.Key) {
				t.Errorf("phone %d holds key %d: %v", seat, other, holds)
			}
		}
		if strings.Count(stored, `"target"`) > 1 || strings.Count(stored, `"drum"`) > 1 || strings.Contains(stored, store.KeyPrefix) {
			t.Errorf("phone %d stores more than one hand: %s", seat, stored)
		}
	}
}

// duel plays Prisoner's Cycle with no new scan. Ann betrays all, and from round 2 Flo plays at the table.
func (e *evening) duel() {
	p := e.table
	for round := 1; round <= 3; round++ {
		p.WaitText(fmt.Sprintf("Round %d of 3", round))
		playing := e.phones
		if round == 2 {
			p.Click("Time the talk")
			p.Audit("phones-reports")
			e.tv.Go("#/screen")
			e.tv.WaitText(p.Texts(".caller-news")[0])
			e.tv.Screenshot("phones-tv")
			p.Click("css:" + callerAt(5))
			p.Click("Play here from now on")
			p.Screenshot("phones-mixed")
		}
		if round >= 2 {
			playing = e.phones[:5]
			p.Click("I'm Flo")
			forAll(p, "Cooperate with all")
			p.Click("Done")
		}
		for seat := range playing {
			e.choose(seat, round)
		}
		e.expectOwnSecretsOnly()
		for seat := range playing {
			e.say(seat)
		}
	}
	p.Wait("[data-phase=vote]")
	e.phones[0].Click("The table has my code")
	e.phones[0].Screenshot("phones-vote")
	p.Screenshot("phones-vote-table")
	for seat, phone := range e.phones[:5] {
		if e.awaits(seat) {
			if seat > 0 {
				phone.Click("The table has my code")
			}
			phone.Click("There is a vote")
			phone.Click("Vote for Bob")
			e.say(seat)
		}
	}
	p.Wait("[data-phase=over]")
	if result := e.saved().View(match.NoSeat).(*cycle.View).Result; !slices.Equal(result.Scores, []int{15, 6, 6, 6, 6, 6}) || result.Candidate != 1 {
		p.T.Errorf("the scores are %v, and seat %d is out", result.Scores, result.Candidate)
	}
}

func (e *evening) choose(seat, round int) {
	phone, shot := e.phones[seat], func(string) {}
	if seat == 1 {
		shot = phone.Screenshot
	}
	if round == 1 {
		phone.Click("New match")
	} else {
		phone.Click("Start round")
	}
	shot("phones-listen")
	phone.Type("Your number", digitsIn(e.table, callerAt(seat)+" .caller-news"))
	own := e.saved().View(match.Seat(seat)).(*cycle.View).Own
	phone.WaitText("Outscore " + phoneOwners[own.Target])
	if round > 1 {
		report := own.Reports[len(own.Reports)-1]
		phone.WaitText(fmt.Sprintf("%d after %d duels", report.Score, report.Duels))
	}
	shot("phones-brief")
	if seat == 1 && round == 3 {
		phone.Audit("phones-report")
	}
	phone.Click("Choose")
	choice := "Cooperate"
	if seat == 0 {
		choice = "Betray"
	}
	for phone.Has(choice) {
		shot("phones-choice")
		phone.Click(choice)
	}
	if seat == 1 && round == 1 {
		phone.Click("Show my move")
		phone.WaitText(": Cooperate.")
		shot("phones-recap")
	}
}

func TestTwelvePhonesAreCalledAFewAtATimeOnBothScreens(t *testing.T) {
	p := Open(t, "#/party/dmer")
	names := append(slices.Clone(phoneOwners), "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")
	p.Click("Paste a list")
	p.Type("Names", strings.Join(names, ", "))
	p.Click("Use these names")
	p.Click("Own phones")
	p.Click("Start the match")
	p.Click("Skip the lesson")
	tv := p.NewTab("#/screen")
	tv.Viewport(1280, 720)
	for _, name := range names {
		p.Click("Show " + name)
		p.Click("Done")
	}
	p.WaitText("Lou At the start Say your code later")
	p.Screenshot("phones-twelve")
	tv.WaitText("Say your code later")
	tv.Screenshot("phones-twelve-tv")
	if hidden := Eval[[]string](tv, cutOff); len(hidden) > 0 {
		t.Errorf("the second screen cuts off %q", hidden)
	}
}
