package play

import (
	"math/rand/v2"
	"strings"
	"testing"

	"mainmatch/app/games/cycle/words"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func started(t *testing.T, seats int, bot string, rng *rand.Rand) *match.Match {
	t.Helper()
	setup := match.Setup{Settings: cycle.Game.DefaultSettings(seats)}
	for seat := range match.Seat(seats) {
		setup.Seats = append(setup.Seats, match.Player{Name: seat.DefaultName(), Garnets: 4, Bot: bot})
	}
	m, err := match.New(setup)
	apptest.Must(t, err)
	apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rng))
	return m
}

func TestAReportIsReadAsFarAsItProves(t *testing.T) {
	const c, b, i = cycle.Cooperate, cycle.Betray, cycle.Insure
	for _, test := range []struct {
		mine, theirs [4]cycle.Choice
		want         string
	}{
		{[4]cycle.Choice{c, c, c, c}, [4]cycle.Choice{c, i, c, c}, "Ben, Cleo, Dev and Edda did not betray you."},
		{[4]cycle.Choice{c, c, c, c}, [4]cycle.Choice{b, c, b, c}, "Two of Ben, Cleo, Dev and Edda betrayed you."},
		{[4]cycle.Choice{c, c, c, i}, [4]cycle.Choice{c, c, c, b}, "Edda betrayed you."},
		{[4]cycle.Choice{c, c, c, i}, [4]cycle.Choice{b, c, c, b}, "Edda betrayed you. One of Ben, Cleo and Dev betrayed you."},
		{[4]cycle.Choice{b, i, i, i}, [4]cycle.Choice{i, c, c, c}, "Ben betrayed you or insured."},
	} {
		m := started(t, 6, "", rand.New(rand.NewPCG(1, 1)))
		for n := range test.mine {
			other := match.Seat(n + 1)
			for _, e := range []match.Entry{
				{Seat: 0, Move: cycle.Submit{Target: other, Choice: test.mine[n]}}, {Seat: 0, Move: cycle.Agree{Target: other}},
				{Seat: other, Move: cycle.Submit{Target: 0, Choice: test.theirs[n]}}, {Seat: other, Move: cycle.Agree{Target: 0}},
			} {
				apptest.Must(t, m.Apply(e))
			}
		}
		v := m.View(0).(*cycle.View)
		if _, got := ReadPage(v, v.Notebook().Pages[0]); got != test.want {
			t.Errorf("%v against %v reads %q, want %q", test.mine, test.theirs, got, test.want)
		}
	}
}

func TestEveryKindOfTalkHasWords(t *testing.T) {
	v := started(t, 3, "", rand.New(rand.NewPCG(1, 1))).View(0).(*cycle.View)
	for _, move := range cycle.Game.Moves {
		if talk, ok := move.(cycle.Talk); ok && words.Quote(v, 1, talk) == "" {
			t.Errorf("%s has no words", move.Do())
		}
	}
}

func TestEveryMomentCanBeDrawnReadOnly(t *testing.T) {
	for seed, bot := range []string{"random", bots.Normal} {
		rng := rand.New(rand.NewPCG(uint64(seed), 1))
		m := started(t, 6, bot, rng)
		apptest.Must(t, bots.Play(m, rng))
		for _, seat := range []match.Seat{match.NoSeat, 2} {
			view := m.View(seat)
			for n := range len(view.Common().History) + 1 {
				then := view.Rewind(n).(*cycle.View)
				screen := NewScreen(game.Frame{})
				screen.Show(table.Alone(then))
				html := app.HTMLString(screen.Draw())
				if strings.Contains(html, "data-choice") || strings.Contains(html, "Standings") != (then.Result != nil) {
					t.Fatalf("%s, seat %d, after %d events:\n%s", bot, seat, n, html)
				}
			}
		}
	}
}

func TestALapsedOfferAndARumourAreNotWordedAsWorse(t *testing.T) {
	m := started(t, 4, "", rand.New(rand.NewPCG(1, 1)))
	for _, e := range []match.Entry{
		{Seat: 1, Move: cycle.Agree{Target: 0}}, {Seat: 1, Move: cycle.Decline{Target: 0}},
		{Seat: 0, Move: cycle.Agree{Target: 2}}, {Seat: 2, Move: cycle.Accuse{Target: 0, About: 0}}, {Seat: 2, Move: cycle.Decline{Target: 0}},
	} {
		apptest.Must(t, m.Apply(e))
	}
	threads := ThreadsOf(m.View(0).(*cycle.View))
	if threads[1].Standing() != Untouched || threads[2].Standing() != refused {
		t.Errorf("the standings are %v after a lapse and %v after a refusal", threads[1].Standing(), threads[2].Standing())
	}
	if heard := threads[2].lastHeard(); !strings.Contains(heard, "I hear") {
		t.Errorf("a stranger's accusation reads %s", heard)
	}
}
