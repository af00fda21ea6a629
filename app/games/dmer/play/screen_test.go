package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/live"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// tableless is seat 0's screen of a match with no table behind it: what it gives back goes straight to the rules.
type tableless struct {
	*screen
	t      *testing.T
	match  *match.Match
	rng    *rand.Rand
	timers []func()
}

// dmerWith starts a race of three in which seat 0 holds a power, if it is given one.
func dmerWith(t *testing.T, power dmer.Power) *tableless {
	t.Helper()
	settings := dmer.DefaultSettings(3, dmer.QuickRows)
	settings.Powers = power != dmer.NoPower
	m, err := match.New(match.Setup{Settings: settings, Seats: []match.Player{{Name: "Ada", Garnets: 9}, {Name: "Ben"}, {Name: "Cleo"}}})
	apptest.Must(t, err)
	r := &tableless{t: t, match: m, rng: rand.New(rand.NewPCG(1, 1))}
	r.screen = NewScreen(game.Frame{
		Send:  func(moves ...match.Move) { r.enter(0, moves...) },
		After: func(_ time.Duration, f func()) { r.timers = append(r.timers, f) },
	}).(*screen)
	r.enter(match.NoSeat, match.Start{})
	mine := []dmer.Power{dmer.Reserve, dmer.Reverse, dmer.Powered}
	mine[power.Column()] = power
	for i := 0; m.Phase() != dmer.PhaseRoll; i++ {
		if i < len(mine) {
			r.enter(0, dmer.Bid{Power: mine[i]})
		}
		r.enter(match.NoSeat, match.Close{})
	}
	r.do(action{Read: true})
	return r
}

func (r *tableless) enter(seat match.Seat, moves ...match.Move) {
	r.t.Helper()
	for _, move := range moves {
		apptest.Must(r.t, r.match.Play(match.Entry{Seat: seat, Move: move}, r.rng))
	}
	r.Show(table.Alone(r.match.View(0)))
}

// turn has seat 0 throw and claim, and closes so many phases.
func (r *tableless) turn(roller dmer.Roller, claim dmer.Face, closes int) {
	r.enter(0, roller.Throw(), dmer.Claim{Value: claim})
	r.enter(match.NoSeat, slices.Repeat([]match.Move{match.Close{}}, closes)...)
}

func TestEveryWayToThrowIsOffered(t *testing.T) {
	for _, c := range []struct {
		power       dmer.Power
		roller      dmer.Roller
		pick, entry string
	}{
		{dmer.Reserve, dmer.RollerKinds, "The spare Dice", `"rollers":["dice"],"spare":true`},
		{dmer.Double, dmer.RollerKinds, "The Spinner and the Dice", `"rollers":["spinner","dice"]`},
		{dmer.CoinPlus, dmer.Coin, "The Coin, calling 0", `"call":0`},
		{dmer.SpinnerPlus, dmer.Spinner, "The Spinner, picking 3", `"pick":3`},
		{dmer.DicePlus, dmer.Dice, "The Dice, taking the lower", `"take":"low"`},
	} {
		r := dmerWith(t, c.power)
		if step := r.page().Panel; c.roller < dmer.RollerKinds {
			r.do(step.Rollers[c.roller].Does)
		} else {
			r.do(open(step.Ready[0].Opens))
		}
		options := r.sheet.(throwSheet).menu(r.now).Options
		r.do(options[slices.IndexFunc(options, func(o option) bool { return strings.HasPrefix(o.Label, c.pick) })].Does)
		if file := string(r.match.Encode()); !strings.Contains(file, c.entry) || r.page().Panel.Claims == nil || r.sheet != nil {
			t.Errorf("%s led to %+v and the file %s", c.pick, r.page().Panel, file)
		}
	}
}

func TestAPowerThatCannotBeUsedSaysWhy(t *testing.T) {
	r := dmerWith(t, dmer.Leap)
	r.turn(dmer.Coin, 4, 1)
	if step := r.page().Panel; step.Ready != nil || !slices.Equal(step.Idle, []powerRow{{Power: dmer.Leap, Text: "Not now: it needs a true claim"}}) {
		t.Errorf("the ready powers are %v, and the idle %v", step.Ready, step.Idle)
	}
}

func TestAMoveIntoFirstPlaceIsAskedAboutFirst(t *testing.T) {
	r := dmerWith(t, dmer.NoPower)
	for roller := range dmer.RollerKinds {
		r.turn(roller, 8, 2)
	}
	r.do(r.page().Panel.Rollers[dmer.Coin].Does)
	claims := r.page().Panel.Claims
	if _, asks := claims[1].Does.Opens.(firstPlaceSheet); !asks || claims[1].Does.Moves != nil || claims[1].Lands.Text != "first!" {
		t.Errorf("one square short of the finish, claiming 1 is %+v", claims[1])
	}
	if r.do(claims[0].Does); !r.now.view.Own.Turn.Claimed || r.sheet != nil {
		t.Error("claiming 0 was not simply done")
	}
}

func TestOnlyTimersAndSkipAdvanceAScene(t *testing.T) {
	r := dmerWith(t, dmer.NoPower)
	r.frame.Animates = func() bool { return true }
	r.turn(dmer.Coin, 8, 1)
	r.enter(1, dmer.Challenge{Target: 0})
	r.enter(match.NoSeat, match.Close{})
	expect := func(title string, playing bool) {
		t.Helper()
		r.Draw()
		if got := r.page().Panel.Title; got != title || r.Playing() != playing {
			t.Errorf("the panel says %q, want %q; Playing is %t", got, title, r.Playing())
		}
	}
	expect("Showdown", true)
	expect("Showdown", true)
	r.timers[0]()
	expect("The verdicts", true)
	r.timers[1]()
	expect("Everyone moves", true)
	r.scene.stop()
	r.timers[2]()
	expect("Throw a roller", false)
}

// Friends play whole matches by tapping at random on whatever the model offers.
func TestEveryControlIsLegalAndTheSharedScreenHasNoPrivatePart(t *testing.T) {
	for seed := range uint64(20) {
		rng, m := rand.New(rand.NewPCG(seed, 0)), dmerWith(t, dmer.Reserve).match
		m, _ = match.Replay(m.Setup(), nil)
		var seated *table.Table
		c := NewScreen(game.Frame{Send: func(moves ...match.Move) {
			if err := seated.Send(moves...); err != nil {
				t.Fatalf("seed %d: %v was offered, and refused: %v", seed, moves, err)
			}
		}, Ask: func(request table.Request) { apptest.Must(t, seated.Ask(request)) }}).(*screen)
		seated, _ = table.Open(m, table.Config{Routine: Routine, Config: live.Config{Thinker: apptest.AtOnce{}, Rand: rng}, Changed: c.Show})
		for m.Phase() != match.Over {
			p := c.page()
			if p.Viewer == match.NoSeat && (p.Purse != nil || p.Marks != nil || p.Choices != nil || p.Draft != nil && p.Draft.Garnets != nil) {
				t.Fatalf("seed %d: the shared screen is %+v", seed, p)
			}
			if c.now.Next != match.NoSeat && !c.Playing() {
				seated.Uncover(c.now.Next)
			} else {
				offered := offeredBy(c, p)
				c.do(offered[rng.IntN(len(offered))])
			}
		}
	}
}

func offeredBy(c *screen, p page) (offered []action) {
	switch sh := c.sheet.(type) {
	case firstPlaceSheet:
		return []action{sh.GoAhead}
	case stakesSheet:
		for _, friend := range sh.stakes(c.now).Friends {
			offered = append(offered, friend.Does)
		}
		return append(offered, action{})
	case interface{ menu(situation) menu }:
		m := sh.menu(c.now)
		for _, t := range m.Targets {
			offered = append(offered, t.Does)
		}
		for _, o := range m.Options {
			offered = append(offered, o.Does)
		}
		return append(offered, action{})
	}
	if p.Drafting {
		return []action{finish()}
	} else if p.Choices != nil {
		return []action{p.Choices.Confirm}
	}
	for _, key := range p.Panel.Rollers {
		offered = append(offered, key.Does)
	}
	for _, key := range p.Panel.Claims {
		offered = append(offered, key.Does)
	}
	for _, card := range p.Cards {
		if card.Open {
			offered = append(offered, card.Does)
		}
	}
	for _, row := range p.Panel.Ready {
		offered = append(offered, open(row.Opens))
	}
	return append(offered, p.Panel.Next.Does)
}

func TestTheResultSaysWhatBrokeATie(t *testing.T) {
	for power, want := range map[dmer.Power]string{dmer.NoPower: "the random tie order put", dmer.Reserve: "column 1 put"} {
		r := dmerWith(t, power)
		for r.match.Phase() != match.Over {
			v := r.match.View(match.NoSeat).(*dmer.View)
			for seat := range v.Deciding.All() {
				if v.Phase == dmer.PhaseRoll {
					r.enter(seat, r.match.View(seat).(*dmer.View).Own.Hand.List()[0].Throw(), dmer.Claim{Value: 0})
				}
			}
			r.enter(match.NoSeat, match.Close{})
		}
		if lead := resultPanel(r.now).Lead; !strings.Contains(lead, want) || strings.Count(lead, " before ") != 2 {
			t.Errorf("all three ended level, and the result says %q", lead)
		}
	}
}
