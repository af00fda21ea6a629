package solo_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"
	"time"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/live"
	"mainmatch/app/solo"
	"mainmatch/app/store"
	"mainmatch/app/table"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// laggard answers only when it is told to.
type laggard struct{ pending func() }

func (l *laggard) Think(q bots.Question, answer func([]match.Move)) {
	l.pending = func() { answer(q.Answer()) }
}

func (l *laggard) answer(most int) {
	for ; most > 0 && l.pending != nil; most-- {
		next := l.pending
		l.pending = nil
		next()
	}
}

// race plays a date's race by first throws and true claims. The human moves after at most so many answers of the bots.
func race(t *testing.T, patience int, first dmer.Roller) *match.Match {
	t.Helper()
	date := match.Date("2030-03-05")
	if games.Solo().Daily(date).Rules != dmer.Game {
		date = "2030-03-04"
	}
	m, err := games.Solo().DailyMatch(date, match.KindDaily, match.Profile{})
	apptest.Must(t, err)
	slow := &laggard{}
	seated, err := table.Open(m, table.Config{Routine: games.Find("dmer").Play.Routine, Config: live.Config{Thinker: slow, Seed: solo.DailySeed(date)}})
	apptest.Must(t, err)
	for m.Phase() != match.Over {
		slow.answer(patience)
		v := seated.Screen().View.(*dmer.View)
		move, known := match.Move(match.Pass{}), len(m.Log())
		if throws := v.Throws(); v.Turn == 1 && len(throws) > 0 {
			move = first.Throw()
		} else if len(throws) > 0 {
			move = throws[0]
		}
		if !v.Me().Racing() {
			apptest.Must(t, seated.Ask(table.SkipToResult{}))
			slow.answer(1 << 20)
			continue
		}
		apptest.Must(t, seated.Send(move))
		for stage := m.Stage(); slow.pending != nil && stage == m.Stage() && (move == match.Pass{} || !movedSince(m, known)); {
			slow.answer(1)
		}
	}
	return m
}

func movedSince(m *match.Match, n int) bool {
	for _, e := range m.Log()[n:] {
		if e.Seat == 0 {
			return true
		}
	}
	return false
}

func TestTheSameMovesMeetTheSameLuckAtAnySpeed(t *testing.T) {
	if hasty, patient := race(t, 0, dmer.Coin), race(t, 1000, dmer.Coin); fmt.Sprint(hasty.Log()) != fmt.Sprint(patient.Log()) {
		t.Errorf("in haste the match is\n%s\nand with patience\n%s", hasty.Summary(), patient.Summary())
	}
}

func TestADifferentMoveLeavesTheOthersRollsAlone(t *testing.T) {
	rolls := func(m *match.Match) map[string]string {
		all, turn := map[string]string{}, 0
		for _, e := range m.Log() {
			if throw, ok := e.Move.(dmer.Throw); ok && e.Seat > 0 && throw.Rollers[0] != dmer.Lotto {
				all[fmt.Sprint(turn, e.Seat, throw.Rollers)] = fmt.Sprint(e.Drawn)
			} else if e.Move == (match.Close{}) {
				turn++
			}
		}
		return all
	}
	shared, others := 0, rolls(race(t, 1000, dmer.Spinner))
	for throw, drawn := range rolls(race(t, 1000, dmer.Coin)) {
		if other, made := others[throw]; made {
			if shared++; other != drawn {
				t.Errorf("%s shows %s or %s", throw, drawn, other)
			}
		}
	}
	if shared < 10 {
		t.Errorf("only %d throws are the same", shared)
	}
}

func TestOnlyAFirstAttemptCountsAndAWrongClockLosesNothing(t *testing.T) {
	diary, ended := solo.Diary{Library: store.New(apptest.Storage{})}, race(t, 1000, dmer.Coin)
	for _, date := range []match.Date{"2030-02-28", "2030-03-01", "1999-01-01", "2030-03-02"} {
		for _, id := range []string{"first", "second"} {
			ended.ID, ended.Date = id, date
			diary.Note(ended, time.Unix(1, 0))
		}
	}
	if diary.Day("2030-03-01").Match != "first" || diary.Streak("2030-03-02") != 3 || diary.Streak("2030-03-03") != 3 || diary.Streak("2030-03-04") != 0 {
		t.Errorf("the diary is %v", diary.Library.Notes().FirstLines(""))
	}
}

// If the party table changes, the dates before that change must keep these.
func TestPastDatesKeepTheirTable(t *testing.T) {
	want := map[string]string{
		"dmer":  `{"powers":false,"rows":3,"elevators":[[5,21],[9,24],[10,23],[15,18]],"borders":[9],"prizes":[0,3,3,3,3,0],"collapse_every":3}`,
		"cycle": `{"payoff":{"both_cooperate":2,"both_betray":-1,"betrayer":3,"betrayed":-2},"report_every":2,"rounds":3}`,
	}
	for _, date := range []match.Date{"2026-12-29", "2026-12-30", "2026-12-31", "2027-01-01"} {
		m, err := games.Solo().DailyMatch(date, match.KindDaily, match.Profile{})
		apptest.Must(t, err)
		settings, err := json.Marshal(m.Setup().Settings)
		apptest.Must(t, err)
		if string(settings) != want[m.Game().ID] || len(m.Setup().Seats) != 6 {
			t.Errorf("%s is played by %d with %s", date, len(m.Setup().Seats), settings)
		}
	}
}

func TestLaterDatesAreAtThePartyTable(t *testing.T) {
	for _, date := range []match.Date{"2027-01-02", "2027-01-03"} {
		m, err := games.Solo().DailyMatch(date, match.KindDaily, match.Profile{})
		apptest.Must(t, err)
		if got := m.Setup().Settings; !reflect.DeepEqual(got, m.Game().Tables[match.PartyTable].Settings(6)) {
			t.Errorf("%s is played with %+v", date, got)
		}
	}
}
