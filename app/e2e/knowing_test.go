//go:build !js

package e2e

import (
	"strconv"
	"testing"

	"mainmatch/rules"
)

// expectFits looks at a screen on a wide window and on the narrowest phone.
func expectFits(p *Page, name string) {
	p.T.Helper()
	for _, width := range []int{1280, 320} {
		p.Viewport(width, 720)
		p.Settle()
		p.Screenshot(name + "-" + strconv.Itoa(width))
		if Eval[int](p, "document.documentElement.scrollWidth") > width {
			p.T.Errorf("%s overflows %d px: %v", name, width, Eval[[]string](p,
				"[...document.querySelectorAll('main *')].filter(e => e.getBoundingClientRect().right > "+strconv.Itoa(width)+").slice(0, 6).map(e => e.tagName + '.' + e.className)"))
		}
	}
}

func TestAPowerIsTriedWithTheCards(t *testing.T) {
	p := Open(t, "#/rules/dmer")
	p.Click("Try this power: Bandit")
	p.Click("Start the race")
	p.Click("Throw the Dice")
	p.Run("document.querySelector('.claim.is-true').click()")
	p.Wait(".racer-card.is-open")
	expectFits(p, "bluff")
	expectCount(p, ".racer-card.is-open", 5)
	p.Click("css:.racer-card.is-open")
	p.WaitText("If it is a lie")
	expectFits(p, "stakes")
}

func TestPowersAreHandedOutAndTheDraftQuotesTheLab(t *testing.T) {
	p := Open(t, "#/solo/dmer")
	p.Click("Hand out powers")
	p.Choose("Column 3 power", "Spy")
	p.Choose("Player to hand powers", p.Texts("[aria-label='Player to hand powers'] option")[1])
	p.Choose("Column 3 power", "Spy")
	p.WaitText("has Spy already")
	expectFits(p, "handout")
	p.Click("Start the match")
	p.Wait(".match")
	p.Go("#/solo/dmer")
	p.Click("Start the match")
	p.WaitText("In the lab its holder loses")
	expectFits(p, "draft")
}

func TestTheReplayAndTheLabFitAPhone(t *testing.T) {
	for _, game := range rules.Games() {
		expectFits(openSaved(t, "replay", playedOut(t, game, game.UsualSeats, 1)), "replay-"+game.ID)
	}
	p := Open(t, "#/lab/dmer")
	p.Choose("Matches", "100")
	p.Reload()
	p.Click("Run 100 matches")
	p.Wait(".heat")
	p.Click("Cancel")
	p.Viewport(320, 720)
	p.Run("document.querySelector('.heat-map').scrollIntoView()")
	p.Screenshot("heat")
}
