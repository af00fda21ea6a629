package table_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/live"
	"mainmatch/app/solo"
	"mainmatch/app/table"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func routine(public match.View) table.Routine {
	b := public.Common()
	switch b.Phase {
	case dmer.PhaseBluff:
		challenges := func(m match.Move) bool { return m.Do() == "challenge" }
		return table.Routine{Together: true, Open: challenges, Alarms: func(_ match.View, m match.Move) bool { return challenges(m) }}
	case cycle.PhaseDuels:
		return table.Routine{Private: b.Deciding, Together: true, Leisurely: true}
	}
	return table.Routine{Private: b.Deciding}
}

// seat opens a table whose seats are played by these bots, or by humans for "".
func seat(t *testing.T, settings match.Settings, config table.Config, bots ...string) *table.Table {
	t.Helper()
	return reopen(t, newMatch(t, settings, bots...), config)
}

func newMatch(t *testing.T, settings match.Settings, bots ...string) *match.Match {
	t.Helper()
	m, err := match.New(match.NewSetup(settings, bots...))
	apptest.Must(t, err)
	return m
}

func reopen(t *testing.T, m *match.Match, config table.Config) *table.Table {
	t.Helper()
	config.Routine, config.Rand = routine, rand.New(rand.NewPCG(1, 1))
	if config.Thinker == nil {
		config.Thinker = apptest.AtOnce{}
	}
	opened, err := table.Open(m, config)
	apptest.Must(t, err)
	return opened
}

func plainDMER(seats int) dmer.Settings {
	settings := dmer.DefaultSettings(seats, dmer.QuickRows)
	settings.Powers = false
	return settings
}

func expectScreen(t *testing.T, tb *table.Table, phase match.Phase, viewer, next match.Seat) {
	t.Helper()
	s := tb.Screen()
	if b := s.View.Common(); b.Phase != phase || b.Seat != viewer || s.Next != next {
		t.Fatalf("the screen is seat %d's in %s with a cover for %d, want seat %d's in %s with one for %d", b.Seat, b.Phase, s.Next, viewer, phase, next)
	}
}

const nobody = match.NoSeat

func TestOneHumanNeverMeetsACover(t *testing.T) {
	tb := seat(t, plainDMER(3), table.Config{}, "plain", "", "plain")
	tb.Cover()
	expectScreen(t, tb, dmer.PhaseRoll, 1, nobody)
	apptest.Must(t, tb.Play(dmer.Coin.Throw(), match.Pass{}))
	expectScreen(t, tb, dmer.PhaseBluff, 1, nobody)
	apptest.Must(t, tb.Play(match.Pass{}))
	expectScreen(t, tb, dmer.PhaseRoll, 1, nobody)
}

func TestFriendsTakeTheDeviceInTurnAndChallengeTogether(t *testing.T) {
	tb := seat(t, plainDMER(3), table.Config{}, "", "plain", "")
	tb.Uncover(2)
	expectScreen(t, tb, dmer.PhaseRoll, nobody, 0)
	if tb.Play(dmer.Coin.Throw()) == nil || tb.PlayOpenly(0, dmer.Coin.Throw()) == nil {
		t.Error("a sealed move was made on the shared screen")
	}
	tb.Uncover(0)
	apptest.Must(t, tb.Play(dmer.Coin.Throw(), match.Give{Target: 2, Garnets: 1}, match.Pass{}))

	tb = reopen(t, tb.Match(), table.Config{})
	expectScreen(t, tb, dmer.PhaseRoll, nobody, 2)
	tb.Uncover(2)
	tb.Call(0)
	outOfTurn := tb.Screen().Called
	tb.Call(nobody)
	tb.Uncover(2)
	tb.Cover()
	expectScreen(t, tb, dmer.PhaseRoll, nobody, 2)
	if !outOfTurn || tb.Screen().Called {
		t.Error("only a look out of turn is one to cancel")
	}
	tb.Uncover(2)
	// A secret gift to someone who has passed must not bring the device back to them.
	apptest.Must(t, tb.Play(match.Give{Target: 0, Garnets: 1}, match.Pass{}))
	expectScreen(t, tb, dmer.PhaseBluff, nobody, nobody)
	apptest.Must(t, tb.PlayOpenly(2, dmer.Challenge{Target: 0}))
	tb.Close()
	expectScreen(t, tb, dmer.PhaseRoll, nobody, 0)
}

func TestUndoTakesBackOnlyWhatDrewNothingAndShowedNobodyAnything(t *testing.T) {
	tb := seat(t, plainDMER(3), table.Config{}, "", "plain", "plain")
	for _, step := range []struct {
		move     match.Move
		undoable bool
	}{{dmer.Coin.Throw(), false}, {dmer.Claim{Value: 5}, true}, {dmer.BuyLife{}, false}, {match.Give{Target: 1, Garnets: 1}, false}, {dmer.Claim{Value: 6}, true}} {
		apptest.Must(t, tb.Play(step.move))
		if tb.Screen().CanUndo != step.undoable {
			t.Errorf("after %s, CanUndo is %t", step.move.Do(), !step.undoable)
		}
	}
	apptest.Must(t, tb.Undo())
	if claim := tb.Screen().View.(*dmer.View).Own.Turn.Claim; claim != 5 || tb.Undo() == nil {
		t.Errorf("after Undo the claim is %d, or a gift was undone too", claim)
	}
}

// slowThinker answers only when told to.
type slowThinker struct {
	asked   []bots.Question
	pending func()
}

func (s *slowThinker) Think(q bots.Question, answer func([]match.Move)) {
	s.asked, s.pending = append(s.asked, q), func() { answer(q.Answer()) }
}

func TestAnAnswerIsDroppedOnlyIfThatSeatsViewHasChanged(t *testing.T) {
	for _, c := range []struct {
		meanwhile match.Move
		kept      bool
	}{{dmer.Coin.Throw(), true}, {dmer.BuyLife{}, false}} {
		thinker := &slowThinker{}
		tb := seat(t, plainDMER(3), table.Config{Config: live.Config{Thinker: thinker}}, "", "plain", "plain")
		bot := thinker.asked[0].View.Common().Seat
		apptest.Must(t, tb.Play(c.meanwhile))
		thinker.pending()
		if threw := tb.Match().View(bot).(*dmer.View).Own.Turn.Threw(); threw != c.kept {
			t.Errorf("after the human's %s, the answer was kept: %t", c.meanwhile.Do(), threw)
		}
		apptest.Must(t, tb.Play(match.Pass{}))
		for tb.Screen().Busy {
			thinker.pending()
		}
		for _, e := range tb.Match().Events() {
			if threw, ok := e.Fact.(dmer.Threw); ok && threw.Seat == bot && threw.Forced {
				t.Error("the bot was not asked again")
			}
		}
	}
}

func TestLeisurelyBotsMoveOnlyBetweenAHumansMoves(t *testing.T) {
	tb := seat(t, cycle.Game.DefaultSettings(8), table.Config{}, "", "betrayer", "betrayer", "betrayer", "betrayer", "betrayer", "betrayer", "betrayer")
	const oneRound = 7 * 2
	if n := len(tb.Match().Log()); n != 1+oneRound {
		t.Fatalf("before the human moved, the log has %d entries", n)
	}
	apptest.Must(t, tb.Play(cycle.Note{Target: 1, Mark: cycle.Suspected}))
	apptest.Must(t, tb.Play(cycle.Agree{Target: 1}))
	if n := len(tb.Match().Log()); n != 3+2*oneRound {
		t.Fatalf("after a note and an offer, the log has %d entries", n)
	}
	tb.Close()
	if played := len(tb.Match().View(2).(*cycle.View).Own.Opponents); played != 6 {
		t.Errorf("a bot played %d of its 6 duels with bots before the close", played)
	}
}

func TestBotsAloneWaitToBeWatchedOrSkipped(t *testing.T) {
	tb := seat(t, plainDMER(3), table.Config{}, "plain", "plain", "plain")
	expectScreen(t, tb, dmer.PhaseBluff, nobody, nobody)
	apptest.Must(t, tb.Ask(table.SkipToResult{}))
	expectScreen(t, tb, match.Over, nobody, nobody)
}

type saver struct {
	entries, writes int
	err             error
}

func (s *saver) Save(m *match.Match) error {
	if s.err == nil {
		s.entries = len(m.Log())
		s.writes++
	}
	return s.err
}

func TestEveryEntryIsSavedBeforeItIsShownAndPlayGoesOnIfItCannotBe(t *testing.T) {
	var tb *table.Table
	store := &saver{}
	tb = seat(t, plainDMER(3), table.Config{Config: live.Config{Saver: store}, Changed: func(table.Screen) {
		if tb != nil && store.err == nil && store.entries != len(tb.Match().Log()) {
			t.Error("an entry was shown before it was saved")
		}
	}}, "", "plain", "plain")
	apptest.Must(t, tb.Play(dmer.Coin.Throw()))
	store.err = errors.New("full")
	apptest.Must(t, tb.Play(match.Pass{}))
	if store.entries == len(tb.Match().Log()) {
		t.Error("play did not go on past the failed save")
	}
	store.err = nil
	apptest.Must(t, tb.Play(match.Pass{}))
	if store.entries != len(tb.Match().Log()) {
		t.Error("saving did not resume")
	}
}

func TestBotsUnseenMovesShareOneSaveButAThrowIsSavedAtOnce(t *testing.T) {
	store, thinker := &saver{}, &slowThinker{}
	tb := seat(t, plainDMER(5), table.Config{Config: live.Config{Saver: store, Thinker: thinker}}, "", "plain", "plain", "plain", "plain")
	thinker.pending()
	apptest.Must(t, tb.Play(dmer.Coin.Throw()))
	if store.entries != len(tb.Match().Log()) {
		t.Fatal("the human's throw was not saved while the bots were thinking")
	}
	entries, writes := store.entries, store.writes
	for tb.Screen().Thinking {
		thinker.pending()
	}
	if store.entries != len(tb.Match().Log()) || store.entries < entries+6 || store.writes != writes+1 {
		t.Errorf("%d saves took the log from %d to %d of its %d entries", store.writes-writes, entries, store.entries, len(tb.Match().Log()))
	}
}

func TestALeisurelyPhaseEndsByItselfOnlyWithoutHumans(t *testing.T) {
	settings := cycle.Game.DefaultSettings(3)
	alone := seat(t, settings, table.Config{}, "", "random", "random")
	apptest.Must(t, alone.Play(match.Pass{}))
	expectScreen(t, reopen(t, alone.Match(), table.Config{}), cycle.PhaseDuels, 0, nobody)
	expectScreen(t, seat(t, settings, table.Config{}, "random", "random", "random"), match.Over, nobody, nobody)
}

// challenger makes seat 1 challenge seat 0, but only when released.
type challenger struct{ release func() }

func (c *challenger) Think(q bots.Question, answer func([]match.Move)) {
	if move := (dmer.Challenge{Target: 0}); q.View.Common().Seat == 1 && q.View.Check(move) == nil {
		c.release = func() { answer([]match.Move{move, match.Pass{}}) }
	} else {
		answer(nil)
	}
}

func TestAHumanWhoPassedBeforeAnAlarmingMoveIsAskedAgain(t *testing.T) {
	bots := &challenger{}
	tb := seat(t, plainDMER(3), table.Config{Config: live.Config{Thinker: bots}}, "", "plain", "plain")
	apptest.Must(t, tb.Play(dmer.Coin.Throw(), match.Pass{}))
	apptest.Must(t, tb.Play(match.Pass{}))
	bots.release()
	expectScreen(t, tb, dmer.PhaseBluff, 0, nobody)
	apptest.Must(t, tb.Play(dmer.BuyLife{}, match.Pass{}))
	expectScreen(t, tb, dmer.PhaseRoll, 0, nobody)
}

func TestAPracticeCopyLetsItsHumanDecideAfresh(t *testing.T) {
	tb := seat(t, plainDMER(3), table.Config{}, "plain", "plain", "plain")
	apptest.Must(t, tb.Ask(table.SkipToResult{}))
	for events := 1; events < len(tb.Match().Events()); events += 7 {
		practice, err := solo.PracticeCopy(tb.Match(), events, 1)
		apptest.Must(t, err)
		if practice.View(1).Common().Passed {
			t.Fatalf("after %d events the human has already passed", events)
		}
	}
}

func TestAScreenIsStuckOnlyIfTheLogHasNoRoomForTheClose(t *testing.T) {
	// With no duel played all scores tie, so the vote takes a second close.
	for room, stuck := range map[int]bool{0: true, 2: false} {
		m := seat(t, cycle.Game.DefaultSettings(3), table.Config{}, "", "", "").Match()
		for len(m.Log()) < match.MaxEntries-room {
			apptest.Must(t, m.Apply(match.Entry{Seat: 0, Move: match.Pass{}}))
		}
		var shown table.Screen
		reopen(t, m, table.Config{Changed: func(now table.Screen) { shown = now }}).Close()
		if (shown.Stuck != nil) != stuck {
			t.Errorf("with room for %d entries, Stuck is %v", room, shown.Stuck)
		}
	}
}
