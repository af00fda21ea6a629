//go:build !js

package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/browser"
	"mainmatch/app/store"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// dmerSteps are the controls that lead a match on, the most pressing first.
var dmerSteps = []string{
	"Do it anyway", "Seal the bid", "css:dialog .option", "Continue", "Start the race", "Skip the lesson", "Next claim", "I'm ", "Bid for", "Confirm my choices",
	"Throw the", "css:.claim.is-true", "Challenge nobody", "Done", "Show the verdicts", "Skip to the result", "Rematch",
}

// nextDMERStep waits for a control that leads the match on, and returns it.
func nextDMERStep(p *Page) string {
	p.T.Helper()
	steps, err := json.Marshal(dmerSteps)
	p.check(nil, err)
	step, err := evaluate[string](p, until("!document.querySelector('[data-busy]') && "+string(steps)+".find(e2e.find)"))
	p.check(nil, err)
	return step
}

// playDMERUntil takes the obvious step until the next one is stop.
func playDMERUntil(p *Page, stop string, use func(control string)) {
	p.T.Helper()
	for step := nextDMERStep(p); step != stop; step = nextDMERStep(p) {
		if step == "Rematch" {
			p.T.Fatalf("the match ended before %q was offered", stop)
		}
		use(step)
	}
}

// newDMER starts a match for importing. Seats past the humans are played by the plain bot.
func newDMER(t testing.TB, settings dmer.Settings, humans int) *match.Match {
	t.Helper()
	setup := match.Setup{Settings: settings}
	for seat := range match.Seat(len(settings.Prizes)) {
		player := match.Player{Name: seat.DefaultName(), Garnets: 40}
		if int(seat) >= humans {
			player.Bot = "plain"
		}
		setup.Seats = append(setup.Seats, player)
	}
	m, err := match.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	mustPlay(t, m, match.NoSeat, match.Start{})
	return m
}

func mustPlay(t testing.TB, m *match.Match, seat match.Seat, move match.Move, drawn ...match.Draw) {
	t.Helper()
	rng := rand.New(rand.NewPCG(uint64(len(m.Log())), 1))
	if err := m.Play(match.Entry{Seat: seat, Move: move, Drawn: drawn}, rng); err != nil {
		t.Fatal(err)
	}
}

func plainDMER(seats int) dmer.Settings {
	settings := dmer.DefaultSettings(seats, dmer.QuickRows)
	settings.Powers = false
	return settings
}

// openMatch returns the match on the screen, as it is stored.
func openMatch(p *Page) *match.Match {
	p.T.Helper()
	stored := storedTexts(p)[store.KeyPrefix+strings.TrimPrefix(p.Fragment(), "#/match/")]
	read, err := store.New(browser.Storage{}).Examine([]byte(stored))
	p.check(nil, err)
	return read.Match
}

func TestDMERPlaySoloReachesAMoveInOneClick(t *testing.T) {
	p := Open(t, "#/")
	p.Click("Play solo: DMER")
	if step := nextDMERStep(p); step != "Throw the" {
		t.Fatalf("after one click the next step is %q", step)
	}
}

func TestDMERSoloDraftsByBiddingAndRacesToTheEnd(t *testing.T) {
	p := Open(t, "#/new/dmer")
	p.Click("Quick")
	p.Click("Remove Player 2")
	p.Click("Edit the board")
	p.Audit("dmer-setup")
	p.Click("Start the match")
	p.Click("Bid for Teleport")
	p.WaitText("does nothing unless another racer holds Receiver")
	p.WaitText("fall to Receiver")
	p.Click("Close")
	p.Click("Bid for Dash")
	p.Click("Increase garnets to bid")
	p.Audit("dmer-bid")
	p.Click("Seal the bid")
	p.WaitText("Round 1 of the draft")
	p.Audit("dmer-draft-reveal")
	p.Click("Continue")
	p.Audit("dmer-draft")
	playDMERUntil(p, "Start the race", p.Click)
	p.Audit("dmer-line-up")
	for range 3 {
		playDMERUntil(p, "Challenge nobody", p.Click)
		p.Click("Challenge nobody")
	}
	playDMERUntil(p, "Throw the", p.Click)
	p.Audit("dmer-throw")
	playDMERUntil(p, "css:.claim.is-true", p.Click)
	rolled := p.Texts(".rolled-title")
	p.Reload()
	p.Wait(".rolled-title")
	if again := p.Texts(".rolled-title"); !slices.Equal(again, rolled) {
		t.Errorf("before a reload the screen said %q, and after it %q", rolled, again)
	}
	p.Audit("dmer-claim")
	playDMERUntil(p, "Challenge nobody", p.Click)
	p.Audit("dmer-bluff")
	p.Click("css:.racer-card:not(.is-me)")
	p.Audit("dmer-stakes")
	p.Click("Talk")
	p.Audit("dmer-racer")
	p.Click("Close")
	playDMERUntil(p, "Rematch", p.Click)
	p.Audit("dmer-result")
	if places := p.Texts(".results tbody tr"); len(places) != 10 {
		t.Errorf("the result lists %d places", len(places))
	}
	ended := p.Fragment()
	p.Click("Rematch")
	p.WaitText("The draft: round 1")
	if p.Fragment() == ended {
		t.Error("the rematch replaced the match")
	}
}

func TestDMERSoloTurnTakesThreeTapsAndOneMoreToChallenge(t *testing.T) {
	p := New(t, Options{})
	importMatch(p, newDMER(t, plainDMER(10), 1))
	for turn, last := range [][]string{{"Challenge nobody"}, {"Challenge Ben,", "Challenge Ben"}} {
		p.Click("Throw the")
		p.Click("Claim 2")
		for _, control := range last {
			p.Click(control)
		}
		p.WaitText("Turn " + string(rune('2'+turn)))
		p.WaitText("Throw a roller")
	}
	p.WaitText("challenged in vain")
	p.Click("Buy a life")
	p.Click("css:.racer-card:not(.is-me)")
	p.Click("Give 1 garnet")
	if own := openMatch(p).View(0).(*dmer.View).Own; own.Garnets != 40-dmer.LifeCost-1 {
		t.Errorf("after a life and a gift the balance is %d", own.Garnets)
	}
}

func expectNoDMERSecret(p *Page) {
	p.T.Helper()
	html := p.HTML()
	for _, secret := range []string{"You rolled", "Lies this set", "Lotto balls left", `class="purse`, `class="claim `, "Secret.", "data-roller"} {
		if strings.Contains(html, secret) {
			p.T.Errorf("the shared screen holds %q", secret)
		}
	}
}

func TestDMERHotseatTakesOnePassEachATurn(t *testing.T) {
	p := New(t, Options{})
	importMatch(p, newDMER(t, plainDMER(4), 3))
	for _, name := range []string{"Ada", "Ben", "Cleo"} {
		p.WaitText("Pass to " + name)
		expectNoDMERSecret(p)
		p.Click("I'm " + name)
		p.Click("Throw the Coin")
		p.WaitText("You rolled")
		p.Click("Yours")
		p.WaitText("Lies this set")
		p.Click("Close")
		if name == "Ben" {
			p.Reload()
			p.WaitText("Pass to Ben")
			expectNoDMERSecret(p)
			p.Audit("dmer-cover")
			p.Click("I'm Ben")
		}
		p.Click("Claim 5")
	}
	p.Click("Show all")
	p.Click("Challenge Ada")
	p.Audit("dmer-challenger")
	p.Click("Ben")
	expectNoDMERSecret(p)
	p.Audit("dmer-together")
	p.Click("Show the verdicts")
	p.WaitText("Ada is caught lying by Ben")
	p.WaitText("Pass to Ada")

	p = exportAndImport(p)
	passes := map[string]int{}
	playDMERUntil(p, "Rematch", func(step string) {
		if step == "I'm " {
			expectNoDMERSecret(p)
			passes[p.Texts(".status-turn")[0]+": "+p.Texts("#cover-title")[0]]++
		}
		p.Click(step)
	})
	for pass, count := range passes {
		if count != 1 {
			t.Errorf("%s, %d times", pass, count)
		}
	}
	p.WaitText("Both lose")
}

func TestDMERLeavesNothingForTheNextPlayer(t *testing.T) {
	p := New(t, Options{})
	importMatch(p, newDMER(t, dmer.DefaultSettings(3, dmer.QuickRows), 3))
	p.Click("I'm Ada")
	p.Click("Bid for Dash")
	p.Type("garnets to bid", "37")
	p.SetHidden(true)
	p.SetHidden(false)
	p.WaitText("Pass to Ada")
	p.Click("I'm Ada")
	p.Click("Bid for Dash")
	p.Type("garnets to bid", "37")
	p.Click("Seal the bid")
	p.WaitText("Pass to Ben")
	if text := p.Text(); strings.Contains(text, "37") || strings.Contains(text, "Sealed") {
		t.Error("the cover shows Ada's bid")
	}
	p.Click("I'm Ben")
	p.Click("Bid for Dash")
	if bid := Eval[string](p, `e2e.find("garnets to bid").value`); bid != "0" {
		t.Errorf("Ben's bid starts at %s", bid)
	}
	playDMERUntil(p, "Continue", p.Click)
	if left := p.Texts(".amount"); len(left) > 0 {
		t.Errorf("the round's result hides the garnets %q", left)
	}
}

func TestDMERByKeyboardAlone(t *testing.T) {
	p := New(t, Options{})
	importMatch(p, newDMER(t, dmer.DefaultSettings(3, dmer.QuickRows), 1))
	playDMERUntil(p, "Rematch", func(step string) {
		tabTo(p, Eval[string](p, "e2e.name(e2e.find("+Quote(step)+"))"))
	})
	if heard := strings.Join(p.Texts(".dmer > [role=status]"), ""); !strings.Contains(heard, "last, which loses") {
		t.Errorf("a screen reader hears %q", heard)
	}
}

// adaChallenged returns a first turn in which all have thrown and claimed the same, and Ben has challenged Ada.
func adaChallenged(t *testing.T, seats, humans int, roller dmer.Roller, claim dmer.Face) *match.Match {
	t.Helper()
	m := newDMER(t, plainDMER(seats), humans)
	for seat := range match.Seat(seats) {
		mustPlay(t, m, seat, roller.Throw())
		mustPlay(t, m, seat, dmer.Claim{Value: claim})
	}
	mustPlay(t, m, match.NoSeat, match.Close{})
	mustPlay(t, m, 1, dmer.Challenge{Target: 0})
	return m
}

func TestDMERSceneShowsTheTurnAndCanBeSkipped(t *testing.T) {
	p := New(t, Options{Motion: true, Width: 360, Height: 740})
	importMatch(p, adaChallenged(t, 10, 2, dmer.Coin, 6))
	p.Click("Show the verdicts")
	p.WaitText("Ada is caught lying by Ben")
	if p.Has("I'm Ada") {
		t.Error("the cover is offered while the scene plays")
	}
	p.WaitText("Everyone moves")
	p.Click("Skip")
	p.WaitText("Pass to Ada")
	p.Screenshot("dmer-crowd")
}

func TestTheBoardEditorExplainsWhatIsInvalidAndItsBoardIsPlayed(t *testing.T) {
	p := Open(t, "#/new/dmer")
	p.Click("Edit the board")
	add := func(from, to string) {
		p.Choose("From square", from)
		p.Choose("To square", to)
		p.Click("Add an elevator")
	}
	add("1", "2")
	p.WaitText("must join two squares of one column")
	add("10", "39")
	p.WaitText("share square 10")
	p.Click("Remove the elevator 23→7")
	add("10", "39")
	p.Click("Deal at random")
	p.Click("Start the match")
	p.Wait("main.match")
	v := openMatch(p).View(match.NoSeat).(*dmer.View)
	if !slices.Contains(v.Shafts, dmer.Elevator{10, 39}) || slices.Contains(v.Shafts, dmer.Elevator{23, 7}) {
		t.Errorf("the elevators are %v", v.Shafts)
	}
	if v.Racers[0].Drafted.Len() != dmer.Columns {
		t.Errorf("Ada was dealt %v", v.Racers[0].Drafted.List())
	}
}
