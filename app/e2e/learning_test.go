//go:build !js

package e2e

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"mainmatch/app/games"
	"mainmatch/rules/match"
)

func TestAFirstCycleMatchTeachesAndLeadsOn(t *testing.T) {
	p := New(t, Options{Width: 360, Height: 740})
	p.Go("#/")
	p.Click("Play solo: Prisoner's Cycle")
	p.WaitText("That is your secret target")
	p.Audit("first-cycle")
	const play = `["css:[data-choice=cooperate]:not([aria-pressed=true])", "Play the round"].map(e2e.find).find(Boolean)?.click(), `
	p.WaitFor(`document.querySelector("[data-stage='2']") || (` + play + `false)`)
	p.Click("Talk to ") // in a later round as in the first
	p.Click("Close")
	p.WaitFor(play + `document.querySelector("main").dataset.phase !== "duels"`)
	finishCycle(p, p.Click)
	p.Audit("first-cycle-result")
	p.Click("Next: talk and deals")
	p.Click("Talk to Ben")
	p.Click("More to say")
	p.Click("Deal")
	p.Audit("cycle-deal")
	p.Click("Propose: ")
	p.WaitFor(`document.querySelectorAll(".chat-theirs").length > 1`)
	p.Go("#/")
	p.Click("Play solo: Prisoner's Cycle")
	p.WaitText("0 of 8 duels played")
}

func TestAFirstRaceTeachesAndLeadsOn(t *testing.T) {
	p := New(t, Options{Width: 360, Height: 740})
	p.Go("#/learn/dmer")
	p.WaitText("Race for the middle")
	p.Audit("first-dmer")
	playDMERUntil(p, "Rematch", p.Click)
	p.Audit("first-dmer-result")
	p.Click("Next: deals")
	p.WaitText("Throw a roller")
	p.Click("Racers")
	p.Click("css:.racer-card:not(.is-me)")
	p.Click("Propose: ")
	p.WaitFor(`document.querySelectorAll(".chat-theirs").length > 1`)
	p.Audit("dmer-deal")
}

func TestANameAndPortraitAreChosenOnceForEverySoloMatch(t *testing.T) {
	p := New(t, Options{Script: `localStorage["mainmatch/names"] ??= "Zoë"`})
	p.Go("#/learn/dmer")
	p.Click("Menu")
	p.Click("Your name and portrait")
	p.WaitFor(`e2e.find("Your name").value === "Zoë"`)
	p.Type("Your name", "Cleo")
	p.Click("Ben's portrait")
	p.Audit("name-and-portrait")
	p.Click("Save")
	for _, game := range []string{"Prisoner's Cycle", "DMER"} {
		p.Go("#/")
		p.Click("Play solo: " + game)
		p.Wait("main.match")
		seats := openMatch(p).Setup().Seats
		twin := slices.ContainsFunc(seats[1:], func(bot match.Player) bool { return bot.Name == "Ben" || bot.Name == "Cleo" })
		if seats[0].Name != "Cleo" || seats[0].Portrait != "ben" || twin {
			t.Errorf("%s seats %v", game, seats)
		}
	}
}

func TestTheTeacherSpeaksAtTheLineUp(t *testing.T) {
	const onePowerEach = 2
	p := Open(t, "#/")
	m, err := games.Find("dmer").Solo.Climb(onePowerEach, match.Profile{Name: "Ada"})
	p.check(nil, err)
	importMatch(p, m)
	p.WaitText("The line-up")
	p.WaitText("You hold ")
}

func TestRulesOpenOverAMatchWithoutLosingThePlace(t *testing.T) {
	p := New(t, Options{})
	importCycle(p, 3, nil)
	p.Click("I'm Ada")
	p.Click("Talk to Ben")
	p.Click("Menu")
	p.Click("Rules")
	p.WaitText("Designed by elara")
	p.Press(kb.Escape)
	p.WaitFor(`!document.querySelector("dialog")`)
	if open := p.Texts(".talk:not([hidden]) h2"); !slices.Equal(open, []string{"Ben"}) || p.Focused() != "Menu" {
		t.Errorf("the rules closed onto the conversation %v, with the focus on %q", open, p.Focused())
	}
}

func TestSetUpKeepsWhatWasChosenAndRemembersNames(t *testing.T) {
	p := Open(t, "#/new/cycle")
	p.Type("Player 1", "Sam")
	p.Type("Player 2", "sam")
	p.Click("Start the match")
	p.WaitText("Seats A and B are both called")
	p.Type("Player 2", "Kim")
	p.Type("Seats", "1")
	p.Press(kb.Enter)
	p.WaitText("Use a whole number from 3 to")
	p.Type("Seats", "3")
	p.Click("Increase Seats")
	p.Click("Easy")
	p.Click("Seat by seat")
	p.Choose("Who plays seat D", "Expert bot")
	p.Click("Increase Garnets of seat B")
	p.Click("Ambidex")
	p.Choose("Clock", "5 minutes")
	p.Click("Start the match")
	p.WaitText("Pass to Sam")

	p.Go("#/matches")
	p.Click("Export ")
	_, data := p.Download("Download full match")
	got := Eval[string](p, "{ const m = "+string(data)+`;
		[m.seats.map((s) => [s.name, s.garnets, s.bot]), m.settings.payoff.both_betray, m.clock].join(" ") }`)
	if want := "Sam,3,,Kim,4,,Cleo,3,easy,Dev,3,expert 0 300"; got != want {
		t.Errorf("the match was set up as %s, want %s", got, want)
	}
	p.Go("#/new/dmer")
	p.WaitFor(`e2e.find("Player 1").value === "Sam" && e2e.find("Player 2").value === "Kim"`)
}
