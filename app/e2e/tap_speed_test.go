//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// A player takes aim, rests a finger on the glass, and looks at what happens.
const (
	aimTime   = 150 * time.Millisecond
	pressTime = 70 * time.Millisecond
	lookTime  = 400 * time.Millisecond
)

// The targets for one tap. Passing the device may take twice as long.
const targetMilliseconds, targetElements = 150, 20

// tapper times taps on a slow phone.
type tapper struct {
	*Page
	taps, passes []float64
	mostElements int // made by a tap that neither passes the device nor mounts a dialog
	missed       int
	slow         []string
}

func newTapper(b *testing.B) *tapper {
	p := timedPage(b)
	p.UseTouch()
	return &tapper{Page: p}
}

// tap touches a control, and leaves the page alone until it has been painted.
// A touch that reaches nothing, as when a scene has just ended by itself, is counted as missed.
func (t *tapper) tap(control string) {
	t.T.Helper()
	target := Quote(control)
	t.WaitFor("!e2e.find(" + target + ") || e2e.aim(" + target + ")")
	point := Eval[*Point](t.Page, "speed.expectTap(), e2e.aim("+target+") ?? null")
	if point == nil {
		t.missed++
		return
	}
	time.Sleep(aimTime)
	t.Touch("touchStart", 0, *point)
	time.Sleep(pressTime)
	t.Touch("touchEnd", 0)
	time.Sleep(lookTime)
	tap := Eval[*struct {
		Painted                    float64
		Elements                   int
		PassesDevice, MountsDialog bool
	}](t.Page, "Promise.race([speed.tap, new Promise((end) => setTimeout(end, 5000, null))])")
	if tap == nil {
		t.missed++
		return
	}
	times, limit := &t.taps, float64(targetMilliseconds)
	if tap.PassesDevice {
		times, limit = &t.passes, 2*limit
	}
	*times = append(*times, tap.Painted)
	ordinary := !tap.PassesDevice && !tap.MountsDialog
	if ordinary {
		t.mostElements = max(t.mostElements, tap.Elements)
	}
	if tap.Painted > limit || ordinary && tap.Elements > targetElements {
		t.slow = append(t.slow, fmt.Sprintf("%s: %.0f ms, %d elements", control, tap.Painted, tap.Elements))
	}
}

// slowly plays at a quarter of the processor's speed, once the bots are at rest.
func (t *tapper) slowly(play func()) {
	t.T.Helper()
	t.WaitFor("speed.lastAnswer && speed.quiet()")
	t.throttle(4)
	play()
	t.throttle(1)
}

func (t *tapper) report(b *testing.B) {
	b.Helper()
	reportSpread(b, "tap", t.taps)
	if len(t.passes) > 0 {
		reportSpread(b, "pass", t.passes)
	}
	b.ReportMetric(float64(t.mostElements), "most-elements")
	b.ReportMetric(float64(t.missed), "missed")
	if len(t.slow) > 0 {
		b.Logf("over a target: %s", strings.Join(t.slow, "; "))
	}
}

const timedMatches, tapsEach = 5, 16

// BenchmarkTap measures how soon after a tap the whole screen is painted.
func BenchmarkTap(b *testing.B) {
	b.Run("bare", timeBarePage)
	b.Run("DMER/draft", timeDMER(0, 1, takeStep))
	b.Run("DMER/turn=1", timeDMER(1, 1, takeStep))
	b.Run("DMER/turn=30", timeDMER(30, 1, takeStep))
	b.Run("DMER/hurried", timeDMER(1, 1, takeStepAtOnce))
	b.Run("DMER/friends", timeDMER(1, 3, takeStep))
	b.Run("Cycle/alone", timeCycleAlone)
	b.Run("Cycle/friends", timeCycleFriends)
}

// timeBarePage measures what the browser alone takes on this machine.
func timeBarePage(b *testing.B) {
	t := newTapper(b)
	t.Run(`document.body.innerHTML = '<button class="btn" onclick="this.firstChild.data = 1 - this.innerText" aria-label="Flip">0</button>'`)
	t.throttle(4)
	for range timedMatches * tapsEach / 2 {
		t.tap("Flip")
	}
	t.report(b)
}

func timeDMER(turn, humans int, step func(*Page, func(string)) bool) func(*testing.B) {
	return func(b *testing.B) {
		t := newTapper(b)
		for seed := range uint64(timedMatches) {
			openTimed(t.Page, dmerAtTurn(b, turn, humans, bots.Normal, seed))
			t.slowly(func() {
				for i := 0; i < tapsEach && step(t.Page, t.tap); i++ {
				}
			})
		}
		t.report(b)
	}
}

// tapAtRest is tap for a player who first lets the bots finish.
func (t *tapper) tapAtRest(controls ...string) {
	t.T.Helper()
	for _, control := range controls {
		t.WaitFor("speed.quiet()")
		t.Settle()
		t.tap(control)
	}
}

func timeCycleAlone(b *testing.B) {
	t := newTapper(b)
	for range timedMatches {
		startFullCycle(t.Page)
		t.slowly(func() {
			for seat := range match.AllSeats(cycle.Game.UsualSeats).Without(0).All() {
				if seat <= tapsEach/3 {
					t.tapAtRest("Talk to "+seat.DefaultName(), "css:.reply", "Cooperate: "+seat.DefaultName(), "Close")
				}
			}
		})
	}
	t.report(b)
}

// timeCycleFriends has two friends take the device in turn, each to talk to a bot and seal a choice.
func timeCycleFriends(b *testing.B) {
	const humans = 2
	setup := match.Setup{Settings: cycle.Game.DefaultSettings(cycle.Game.UsualSeats)}
	for seat := range match.Seat(cycle.Game.UsualSeats) {
		setup.Seats = append(setup.Seats, match.Player{Name: seat.DefaultName(), Garnets: cycle.Game.Garnets})
		if seat >= humans {
			setup.Seats[seat].Bot = bots.Normal
		}
	}
	t := newTapper(b)
	for range timedMatches {
		m, err := apptest.Started(setup, match.Meta{})
		t.check(nil, err)
		openTimed(t.Page, m)
		t.slowly(func() {
			for range humans {
				t.tapAtRest("I'm ", "Talk to Dev", "More to say", "Accuse", "Promise", "css:.composer-options .btn", "Cooperate: Dev", "Close", "Done: pass it on")
			}
		})
	}
	t.report(b)
}
