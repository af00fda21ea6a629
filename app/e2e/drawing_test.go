//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"mainmatch/rules/dmer"
)

func openPlainDMER(t *testing.T, humans int) *Page {
	t.Helper()
	settings := dmer.DefaultSettings(dmer.Game.UsualSeats, dmer.MaxRows)
	settings.Powers = false
	p := Open(t, "#/")
	importMatch(p, newDMER(t, settings, humans))
	return p
}

// atAnswer clicks a control, and evaluates an expression as soon as the page shows text, before anything else runs.
func atAnswer[T any](p *Page, control, text, expression string) T {
	p.T.Helper()
	p.WaitFor("e2e.find(" + Quote(control) + ")")
	return Eval[T](p, `new Promise((resolve) => {
		const observer = new MutationObserver(() => {
			if (!document.body.textContent.includes(`+Quote(text)+`)) return;
			observer.disconnect();
			resolve(`+expression+`);
		});
		observer.observe(document.body, {subtree: true, childList: true, characterData: true});
		e2e.find(`+Quote(control)+`).click();
	})`)
}

// BenchmarkTap times the first frame after a tap's first change, which is the whole screen only if this holds.
func TestATapIsDrawnAtOnce(t *testing.T) {
	p := New(t, Options{})
	p.Go("#/")
	p.Run(`new MutationObserver(() => globalThis.drawings++).observe(document.body, {subtree: true, childList: true, attributes: true, characterData: true})`)
	tap := func(controls ...string) {
		for _, control := range controls {
			p.Aim(control)
			p.Run("globalThis.drawings = 0")
			p.Click(control)
			p.Settle()
			if drawings := Eval[int](p, "drawings"); drawings != 1 {
				t.Errorf("%s was drawn in %d tasks", control, drawings)
			}
		}
	}
	importMatch(p, newDMER(t, plainDMER(3), 3))
	tap("I'm Ada", "Throw the Dice", "Menu", "Close", "Claim 2")
	importCycle(p, 16, nil)
	tap("I'm Ada", "Talk to Dev", "More to say", "Accuse", "Ben", "Cooperate: Dev", "Close", "Notebook", "Close", "Done")
}

func TestAnOrdinaryTapMakesAtMostTwentyElements(t *testing.T) {
	p := Open(t, "#/")
	p.Run(`new MutationObserver((changes) => (globalThis.made += e2e.made(changes))).observe(document.body, {subtree: true, childList: true})`)
	tap := func(control string) {
		p.Run("globalThis.made = 0")
		p.Click(control)
		p.WaitFor(`!document.querySelector("[data-busy]")`)
		if made := Eval[int](p, "made"); made > 20 && control != "I'm " { // what is private is made afresh
			t.Errorf("%s made %d elements", control, made)
		}
	}
	settings := dmer.DefaultSettings(dmer.Game.UsualSeats, dmer.MaxRows)
	settings.Powers = false
	for _, humans := range []int{1, 2} {
		importMatch(p, newDMER(t, settings, humans))
		for range 9 {
			tap(nextDMERStep(p))
		}
	}
	importCycle(p, 16, nil)
	for _, control := range []string{"I'm Ada", "Talk to Ben", "More to say", "Close"} {
		p.Click(control)
	}
	for _, control := range []string{"Talk to Dev", "I'll cooperate if", "More to say", "Accuse", "Cooperate: Dev", "Next: ", "Close"} {
		tap(control)
	}
}

func TestAKeptConversationStartsAfreshForEachOpponent(t *testing.T) {
	p := New(t, Options{})
	importCycle(p, 16, nil)
	for _, control := range []string{"I'm Ada", "Talk to Dev", "More to say", "Accuse", "Cleo", "More to say", "Promise", "Cooperate: Dev", "Next: Ben"} {
		p.Click(control)
	}
	if said := p.Texts(".chat-mine"); p.Focused() != "Ben" || len(said) > 0 || p.Has("css:.composer-options *") {
		t.Errorf("with the focus on %q, Ben's conversation holds %q", p.Focused(), said)
	}
	for i, leave := range []func(){func() { p.Press(kb.Escape) }, func() { p.Click("Close") }} {
		leave()
		p.Wait(".talk[hidden]")
		if !strings.HasPrefix(p.Focused(), "Talk to "+[]string{"Ben", "Dev"}[i]) {
			t.Errorf("closing left the focus on %q", p.Focused())
		}
		p.Click("Talk to Dev")
		p.Wait(".talk:not([hidden]) .chat-mine")
	}
	p.SetHidden(true)
	p.WaitFor(`!document.querySelector(".talk")`)
}

func TestTheBoardStaysAndNothingPrivateOutlastsTheTapThatPassesTheDevice(t *testing.T) {
	const private = `document.querySelectorAll(".purse, .claim, .mark, .set-line, .rolled-title").length`
	p := openPlainDMER(t, 2)
	playDMERUntil(p, "Show the verdicts", p.Click)
	for _, control := range []string{"Show the verdicts", "I'm Ada", "Throw the"} {
		p.Click(control)
	}
	p.Wait(".mark")
	p.Run(`globalThis.board = document.querySelector(".ground")`)
	if left := atAnswer[int](p, "css:.claim.is-true", "The racers are rolling", private); left > 0 {
		t.Errorf("%d private parts were left on the shared screen", left)
	}
	p.Click("I'm Ben")
	if !Eval[bool](p, "board.isConnected") {
		t.Error("the board was drawn afresh")
	}
}

func TestADialogIsModalAndLeavesNothingBehind(t *testing.T) {
	p := openPlainDMER(t, 1)
	p.Click("Menu")
	p.Wait("dialog:modal")
	p.Click("Close")
	if left := p.Texts("dialog"); len(left) > 0 || p.Focused() != "Menu" {
		t.Errorf("closing left %q, with the focus on %q", left, p.Focused())
	}
}

func TestThePageDoesNotScrollBehindADialog(t *testing.T) {
	p := openPlainDMER(t, 1)
	for _, step := range []struct{ control, overflow string }{{"Menu", "hidden"}, {"Export", "hidden"}, {"Close", "visible"}} {
		p.Click(step.control)
		if got := Eval[string](p, "getComputedStyle(document.documentElement).overflow"); got != step.overflow {
			t.Errorf("after %s the page's overflow is %s", step.control, got)
		}
	}
}

func TestOneTouchEndsTheTypingAndActsOnIt(t *testing.T) {
	p := openPlainDMER(t, 1)
	p.UseTouch()
	p.Click(`css:.racer-card:not(.is-me)`)
	p.Type("css:dialog input", "7")
	p.Click("Give 7 garnets")
	p.WaitFor(`document.querySelector(".purse .amount").textContent.startsWith("33")`)
}

func TestClosingADialogByTouchKeepsThePlaceOnThePage(t *testing.T) {
	p := openPlainDMER(t, 1)
	p.Viewport(360, 320)
	p.UseTouch()
	p.Aim("The whole story")
	before := Eval[float64](p, "scrollY")
	p.Run(`e2e.find("The whole story").click()`) // as on an iPhone, where a tap leaves the focus on the heading
	p.Wait("dialog:modal")
	p.Click("Close")
	p.WaitFor(`!document.querySelector("dialog")`)
	if after := Eval[float64](p, "scrollY"); before == 0 || after != before {
		t.Errorf("the page went from %v to %v", before, after)
	}
}

func TestNoAnimationTakesATapFromAControl(t *testing.T) {
	p := New(t, Options{Width: 360, Height: 740, Motion: true})
	p.Go("#/")
	p.Run(`addEventListener("animationstart", ({target}) => {
		if (target.matches("dialog")) return;
		globalThis.seen = (globalThis.seen ?? "") + " " + target.getAttribute("class");
		for (const animation of target.getAnimations()) animation.currentTime = 0;
		for (const control of e2e.controls().filter((control) => !target.contains(control) && !control.contains(target))) {
			const {x, y, width, height} = control.getBoundingClientRect();
			if (target.contains(document.elementFromPoint(x + width / 2, y + height / 2))) console.error(target.outerHTML, "covers", e2e.name(control));
		}
	})`)
	importMatch(p, adaChallenged(t, 3, 3, dmer.Dice, 2))
	p.Click("Show the verdicts")
	p.WaitFor(`/stamp tone/.test(globalThis.seen)`)
	playDMERUntil(p, "css:.claim.is-true", p.Click)
	p.WaitFor(`/icon/.test(seen)`)
}
