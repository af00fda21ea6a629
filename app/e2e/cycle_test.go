//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// seatFriends starts a Cycle match for these humans and no bots, from the set-up screen.
func seatFriends(p *Page, names ...string) {
	p.T.Helper()
	p.Go("#/new/cycle")
	p.Click("Paste a list")
	p.Type("Names", strings.Join(names, "\n"))
	p.Click("Use these names")
	p.Click("No bots")
	p.Click("Start the match")
	p.WaitText("Pass to ")
}

// importCycle opens a match whose ring is in seat order. The seats that bots names are played by those bots.
func importCycle(p *Page, seats int, bots map[match.Seat]string, log ...match.Entry) {
	p.T.Helper()
	setup := match.Setup{Settings: cycle.Game.DefaultSettings(seats)}
	start := match.Entry{Seat: match.NoSeat, Move: match.Start{}}
	for seat := range match.Seat(seats) {
		setup.Seats = append(setup.Seats, match.Player{Name: seat.DefaultName(), Garnets: cycle.Game.Garnets, Bot: bots[seat]})
		start.Drawn = append(start.Drawn, seat.Draw())
	}
	m, err := match.Replay(setup, append([]match.Entry{start}, log...))
	p.check(nil, err)
	p.Go("#/")
	p.Upload("cycle.json", m.Encode())
	p.Wait("main.match")
	p.Settle()
}

// finishCycle votes for the first of those tied, for every human who has a vote, until the match is over.
func finishCycle(p *Page, use func(control string)) {
	p.T.Helper()
	for {
		p.WaitFor(`document.querySelector("[data-phase=over]") || e2e.find("Vote for") || e2e.find("I'm ")`)
		switch {
		case p.Has("Vote for"):
			use("Vote for")
			use("Cast my vote")
		case p.Has("I'm "):
			use("I'm ")
		default:
			p.WaitText("Standings")
			return
		}
	}
}

// endSoloCycle ends the duels, unless the last one has already been played, and goes on to the result.
func endSoloCycle(p *Page) {
	p.T.Helper()
	// Bots move meanwhile, so each button is found and pressed in one step.
	p.WaitFor(`(e2e.find("Reveal the ring") ?? e2e.find("End the duels"))?.click(), document.querySelector(".reveal")`)
	finishCycle(p, p.Click)
}

// awaitReport lets the bots move until a report arrives.
func awaitReport(p *Page) {
	p.T.Helper()
	p.WaitFor(`e2e.find("Report:") || e2e.find("Wait for answers")?.click()`)
}

func expectCover(p *Page, name string) {
	p.T.Helper()
	p.WaitText("Pass to " + name)
	html := p.HTML()
	for _, secret := range []string{"your target", "Report:", "data-with", "data-choice", "Wants to duel", "chat-", "Mark for", "Your secret vote"} {
		if strings.Contains(html, secret) {
			p.T.Errorf("%q is in the page at %s's cover", secret, name)
		}
	}
}

// startFullCycle starts a solo match at the original's table.
func startFullCycle(p *Page) {
	p.T.Helper()
	p.Go("#/more")
	p.Click("Pick the bots: Prisoner's Cycle")
	p.Click("Start the match")
}

// forAll makes one choice for everyone left, from under the table's menu.
func forAll(p *Page, shortcut string) {
	p.T.Helper()
	p.Click("More:")
	p.Click(shortcut)
}

// duel faces one opponent in the room, and makes a choice.
func duel(p *Page, choice, name string) {
	p.T.Helper()
	p.Click("Talk to " + name)
	p.Click(choice + ": " + name)
	p.Click("Close")
}

func TestAnAnswerDoesNotMoveTheDuelsDialog(t *testing.T) {
	p := New(t, Options{})
	startFullCycle(p)
	p.Click("Talk to Cleo")
	before := p.Aim("Close")
	p.Click("Betray: Cleo")
	p.WaitFor(`document.querySelectorAll(".chat > div > *").length > 3`)
	if after := p.Aim("Close"); after != before {
		t.Errorf("Close moved from %v to %v", before, after)
	}
}

func TestCycleSoloFromHomeToResult(t *testing.T) {
	p := New(t, Options{})
	startFullCycle(p)
	duel(p, "Cooperate", "Ben")
	duel(p, "Betray", "Cleo")
	target := p.Texts(".hand-target .name")
	p.Reload()
	if after := p.Texts(".hand-target .name"); len(target) != 1 || !slices.Equal(after, target) {
		t.Errorf("the target was %v before a reload and %v after", target, after)
	}
	forAll(p, "Cooperate with all")
	if p.Focused() == "" {
		t.Error("the focus went with the button")
	}
	endSoloCycle(p)
	if rows := p.Texts(".standings > li"); len(rows) != cycle.Game.UsualSeats {
		t.Errorf("the standings have %d rows", len(rows))
	}
}

func TestCycleSixFriendsNeedOnePassEachAndOneTapADuel(t *testing.T) {
	names := []string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo"}
	p := New(t, Options{})
	seatFriends(p, names...)
	for i, name := range names {
		expectCover(p, name)
		if i == 3 {
			p = exportAndImport(p)
		}
		p.Click("I'm " + name)
		for _, other := range names {
			switch {
			case other == name:
			case name == "Ann":
				p.Click("Betray: " + other)
			default:
				p.Click("Cooperate: " + other)
			}
		}
		if name != "Flo" { // her last tap plays the last duel
			p.Click("Done")
		}
	}
	finishCycle(p, p.Click)
	want := []string{"15 points", "6 points", "6 points", "6 points", "6 points", "6 points"}
	if scores := p.Texts(".standings .figure"); !slices.Equal(scores, want) {
		t.Errorf("the scores are %v", scores)
	}
}

// exportAndImport carries the match to a browser that has never seen it.
func exportAndImport(p *Page) *Page {
	p.T.Helper()
	p.Go("#/matches")
	p.Click("Export ")
	name, data := p.Download("Download full match")
	other := Open(p.T, "#/")
	other.Upload(name, data)
	other.Wait("main.match")
	return other
}

func TestAMarkStandsOnTheFace(t *testing.T) {
	p := Open(t, "#/")
	startFullCycle(p)
	p.Click("Talk to Cleo")
	p.Click("More to say")
	p.Choose("Mark for Cleo", "Suspect")
	p.Click("Close")
	p.WaitFor(`e2e.name(e2e.find("Talk to Cleo")).includes("Suspect")`)
	p.Audit("cycle-room-suspect")
}

func TestCycleLeavesNothingForTheNextPlayer(t *testing.T) {
	p := New(t, Options{})
	importCycle(p, 3, nil)
	p.Click("I'm Ada")
	p.Click("Talk to Cleo")
	p.Click("More to say")
	p.Choose("Mark for Cleo", "Suspect")
	p.Click("My score")
	p.Type("Points", "77")
	p.Press(kb.Tab)
	p.WaitText("77 points")
	p.SetHidden(true)
	p.SetHidden(false)
	expectCover(p, "Ada")
	p.Click("I'm Ada")
	p.Click("Insure: Cleo")
	p.Click("Talk to Ben")
	p.Click("Done")
	expectCover(p, "Ben")

	p.Click("I'm Ben")
	if pressed := p.Texts("[aria-pressed=true], dialog, .talk"); len(pressed) > 0 {
		t.Errorf("Ben finds %v", pressed)
	}
	p.Click("Talk to Cleo")
	p.Click("More to say")
	p.Click("My score")
	if left := Eval[[]string](p, `["Points", "Mark for Cleo"].map((name) => e2e.find(name).value)`); !slices.Equal(left, []string{"0", "0"}) {
		t.Errorf("Ben's fields hold %v", left)
	}
}

func TestCycleTalkReachesItsListenerAlone(t *testing.T) {
	p := New(t, Options{})
	importCycle(p, 3, nil)
	p.Click("I'm Ada")
	p.Click("Talk to Cleo")
	for _, remark := range [][2]string{
		{"Promise", "I'll cooperate."}, {"Ask", "What will you choose?"}, {"Ask", "Who is your target?"}, {"My target", "Ben"},
		{"My score", "I had"}, {"Accuse", "Ben"}, {"Vouch", "Cleo"}, {"Garnets", "I'll give you"}, {"Garnets", "Give 1 garnet now"},
	} {
		p.Click("More to say")
		p.Click(remark[0])
		p.Click(remark[1])
	}
	said := p.Texts(".chat-mine")
	p.Press(kb.Escape)
	p.Click("Done")
	p.Click("I'm Ben")
	if quotes := strings.Join(p.Texts(".duel-quote"), ""); quotes != "" {
		t.Errorf("Ben overhears %q", quotes)
	}
	p.Click("Done")
	p.Click("I'm Cleo")
	p.Click("Talk to Ada")
	heard := p.Texts(".chat-theirs")
	if len(said) != 8 || strings.ReplaceAll(strings.Join(heard, ""), "Ada: ", "You: ") != strings.Join(said, "") {
		t.Errorf("Ada said %q, and Cleo heard %q", said, heard)
	}
	p.WaitText("Ada gave 1 garnet.")
}

func TestCycleReportNamesACertainBetrayer(t *testing.T) {
	p := New(t, Options{})
	importCycle(p, 6, map[match.Seat]string{1: "cooperator", 2: "betrayer", 3: "cooperator", 4: "cooperator", 5: "cooperator"})
	for _, control := range []string{"Cooperate: Ben", "Insure: Cleo", "Cooperate: Dev", "Cooperate: Edda"} {
		p.Click(control)
	}
	awaitReport(p)
	p.WaitText("Report: 5 points after 4 duels. Cleo betrayed you.")
	p.Click("Report:")
	p.WaitText("Cleo Betrayed you You insured.")
}

// tabTo presses Tab until a control has the focus, and then Enter.
func tabTo(p *Page, control string) {
	p.T.Helper()
	p.WaitFor("e2e.find(" + Quote(control) + ")")
	for range 60 {
		if strings.HasPrefix(p.Focused(), control) {
			p.Press(kb.Enter)
			p.WaitFor("document.activeElement !== document.body")
			return
		}
		p.Press(kb.Tab)
	}
	p.T.Fatalf("Tab never reaches %q", control)
}

func TestCycleByKeyboardAlone(t *testing.T) {
	p := New(t, Options{})
	importCycle(p, 3, nil)
	for _, control := range []string{
		"I'm Ada", "Talk to Ben", "More to say", "Promise", "I'll cooperate", "Close", "Betray: Ben", "Betray: Cleo", "Done",
		"I'm Ben", "Cooperate: Ada", "Cooperate: Cleo", "Done",
		"I'm Cleo", "Cooperate: Ada",
	} {
		tabTo(p, control)
	}
	if news := strings.Join(p.Texts(".hand [role=status]"), ""); news != "Your duel with Ada was played." {
		t.Errorf("a screen reader hears %q", news)
	}
	tabTo(p, "Cooperate: Ben")
	finishCycle(p, func(control string) { tabTo(p, control) })
	if candidate := p.Texts(".ring-centre .name"); !slices.Equal(candidate, []string{"Ben"}) {
		t.Errorf("the Candidate is %v, though the only vote was for Ben", candidate)
	}
}

func TestCycleRevealHoldsBackTheResultUntilSkipped(t *testing.T) {
	p := New(t, Options{Motion: true})
	importCycle(p, 3, map[match.Seat]string{1: "cooperator", 2: "betrayer"})
	p.Run(`document.head.insertAdjacentHTML("beforeend", "<style>.playing * { animation-play-state: paused !important }</style>")`)
	p.Click("End the duels")
	p.Click("Reveal the ring")
	p.Wait("[data-scene]")
	opacity := `getComputedStyle(document.querySelector(".ring-centre")).opacity`
	if p.Has("Rematch") || Eval[string](p, opacity) != "0" {
		t.Error("the result shows before the scene has played")
	}
	p.Click("Skip")
	p.WaitFor(opacity + ` === "1"`)
}

func TestCycleRevealEndsByItself(t *testing.T) {
	p := New(t, Options{Motion: true})
	importCycle(p, 3, nil)
	p.Click("End the duels")
	p.Click("Reveal the ring")
	p.Wait("[data-scene]")
	p.WaitFor(`e2e.find("Rematch")`)
}

// A player who says only what is offered strikes deals and confronts a suspect, and nothing scrolls on a phone.
func TestTheFullTableIsPlayedByRepliesAndFitsAPhone(t *testing.T) {
	p := New(t, Options{Width: 390, Height: 844})
	seats := map[match.Seat]string{}
	for seat := range match.Seat(15) {
		seats[seat+1] = "cooperator"
	}
	seats[2] = "betrayer"
	importCycle(p, 16, seats)
	expectFit := func(what string) {
		t.Helper()
		if height := Eval[int](p, "document.documentElement.scrollHeight"); height > 844 {
			t.Errorf("%s is %d px high", what, height)
		}
	}
	expectFit("the table")
	for seat := range match.Seat(4) {
		name := (seat + 1).DefaultName()
		p.Click("Talk to " + name)
		p.Click("I'll cooperate if you do")
		if controls := Eval[int](p, `e2e.controls().filter((e) => e.closest(".talk")).length`); controls > 9 {
			t.Errorf("the conversation has %q", p.Controls())
		}
		p.WaitFor(`(({scrollHeight, clientHeight}) => scrollHeight <= clientHeight)(document.querySelector(".talk"))`)
		p.Click("Cooperate: " + name)
		p.Click("Close")
	}
	awaitReport(p)
	p.WaitText("One of ")
	expectFit("a report")
	p.Audit("cycle-report")
	p.Click("Confront")
	expectCount(p, ".answers > li", 4)
	expectFit("a confrontation")
	p.Click("Suspect Cleo")
	p.Click("Warn the table about Cleo")
	p.Audit("cycle-confrontation")
	p.Click("Let it go")
	p.WaitText("Ada: Everyone: don't trust Cleo.")
	p.Click("Say to all")
	p.Audit("cycle-to-all")
}
