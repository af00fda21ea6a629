//go:build !js

package e2e

import (
	"testing"
	"time"

	"mainmatch/rules/dmer"
)

const doubleTapGap = 400 * time.Millisecond

func TestADoubleTapDoesOneThing(t *testing.T) {
	for _, pointer := range []string{"mouse", "touch"} {
		t.Run(pointer, func(t *testing.T) {
			// The warning comes whenever the browser answers, which would look like a tap's doing.
			p := New(t, Options{Width: 390, Height: 800, Script: `localStorage["mainmatch/warned-of-erasure"] = 1`})
			if pointer == "touch" {
				p.UseTouch()
			}
			const everything = `JSON.stringify([location.hash, {...localStorage}, document.body.innerText])`
			twice := func(controls ...string) {
				for _, control := range controls {
					at := p.Aim(control)
					p.Tap(at, time.Second)
					once := Eval[string](p, everything)
					p.Tap(Point{at.X + 20, at.Y + 20}, doubleTapGap)
					if again := Eval[string](p, everything); again != once {
						t.Fatalf("the second tap on %q made\n%s\nof\n%s", control, again, once)
					}
				}
			}

			p.Go("#/")
			twice("Play with friends: Prisoner's Cycle", "elara's original", "Paste a list")
			p.Type("Names", "Ann\nBob\nCy")
			twice("Use these names", "No bots", "Start the match", "I'm Ann", "Talk to Bob", "More to say", "Accuse", "Cy", "Close", "More:", "Betray all", "Done",
				"I'm Bob", "Cooperate: Ann", "Cooperate: Cy", "Done", "End the duels", "Reveal the ring")
			finishCycle(p, func(control string) { twice(control) })
			twice("Rematch", "Home", "Play with friends: DMER", "Zero's original", "No bots", "Quick", "Start the match", "I'm Ann", "Bid for Dash", "Seal the bid")

			importMatch(p, dawdle(t, newDMER(t, plainDMER(3), 3), 20, 1))
			twice("I'm Ada", "Menu", "Close", "Buy a life", "Throw the", "Claim 2")
			playDMERUntil(p, "Show the verdicts", func(control string) { twice(control) })
			twice("Challenge Ada", "Ben", "Show the verdicts", "Rematch")

			p.Go("#/more")
			twice("Host DMER", "Start the match", "I'm the host", "Close the phase", "Close it", "Close the phase", "Close it", "Undo")
		})
	}
}

func TestAQuickTapElsewhereOrOnAStepperCounts(t *testing.T) {
	p := openPlainDMER(t, 1)
	p.Click("css:.racer-card:not(.is-me)")
	p.Click("Increase garnets to give")
	p.Tap(p.Aim("Increase garnets to give"), doubleTapGap/4)
	p.Tap(p.Aim("Give 3 garnets"), doubleTapGap/4)
	if own := openMatch(p).View(0).(*dmer.View).Own; own.Garnets != 37 {
		t.Errorf("after a gift of 3 the balance is %d", own.Garnets)
	}
}
