//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"mainmatch/rules/match"
)

// playSoloOut hurries through a solo match of either game, by the page's own clicks, until a control is offered.
func playSoloOut(p *Page, end string) {
	p.T.Helper()
	p.WaitFor(`e2e.find(` + Quote(end) + `) || !document.querySelector("[data-busy]") && [
		"Do it anyway", "css:dialog .option", "Start the race", "Confirm my choices", "Throw the", "css:.claim.is-true", "Challenge nobody",
		"Skip to the result", "Cooperate with all", "css:dialog[aria-label^=Payoffs] [aria-label=Close]",
		"css:.hand:has(.guest:not(.duelled) > .guest-status:empty) [aria-label^='More:']", "css:[data-choice=cooperate][aria-pressed=false]", "Play the round", "Reveal the ring", "End the duels",
		"css:.seat-choices [aria-pressed=false]:not(:has(~ [aria-pressed=true]), [aria-pressed=true] ~ *)", "Cast my vote", "Done",
	].map(e2e.find).find(Boolean)?.click()`)
}

func TestTwoBrowsersGetTheSameDailyMatch(t *testing.T) {
	var played []string
	for range 2 {
		p := New(t, Options{Width: 360, Height: 740})
		p.SetClock("2030-03-06T12:00:00Z")
		p.Go("#/daily")
		p.Click("Play today's match")
		playSoloOut(p, "See my day")
		m := openMatch(p)
		played = append(played, fmt.Sprint(m.Title, m.Setup().Seats, string(m.Summary()), m.View(match.NoSeat).Common().History))
		if len(played) == 1 {
			p.Click("See my day")
			p.Wait(".daily-marks:not([hidden])")
			p.Audit("daily")
			p.Click("Look back")
			awaitReview(p)
			p.Audit("daily-review")
		}
	}
	if played[0] != played[1] {
		t.Errorf("one browser played\n%.900s\nand the other\n%.900s", played[0], played[1])
	}
}
