package games_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// address is as long as a usual one on GitHub Pages.
const address = "https://someones-account.github.io/main-match/"

func TestAPartyMatchAndAnyViewEachFitInOneMessage(t *testing.T) {
	for _, front := range games.All() {
		longest := [2]int{}
		for seed := range uint64(10) {
			rng := rand.New(rand.NewPCG(seed, 0))
			m, err := cast.Begin(front.Setup.Plan(match.PartyTable, front.Setup.PartySeats()), apptest.Setup(front.Rules, slices.Repeat([]string{bots.Normal}, front.Setup.PartySeats())...).Seats, match.Meta{ID: store.NewID()}, rng)
			apptest.Must(t, err)
			apptest.Must(t, bots.Play(m, rng))
			back, err := link.Unpack(link.Pack(m))
			if apptest.Must(t, err); string(back.Encode()) != string(m.Encode()) {
				t.Fatalf("seed %d: the link changed the match", seed)
			}
			longest[0] = max(longest[0], len(address+"#/shared/"+link.Pack(m)))
		}
		full := apptest.Played(t, front.Rules, bots.Normal, front.Rules.UsualSeats, 1, 1)
		for n := 1; n < len(full.Log()); n += 97 {
			fragment := link.ViewFragment(full.Prefix(n).View(0))
			packed := strings.TrimPrefix(fragment, "#/view/")
			_, err := link.UnpackView(packed)
			if _, cut := link.UnpackView(packed[:len(packed)-9]); err != nil || cut == nil || !strings.Contains(cut.Error(), "cut short") {
				t.Errorf("whole: %v; cut: %v", err, cut)
			}
			longest[1] = max(longest[1], len(address+fragment))
		}
		if t.Logf("%s: a party match takes %d characters, and a view %d", front.Rules.ID, longest[0], longest[1]); longest[0] > link.ChatLimit || longest[1] > link.ChatLimit-100 {
			t.Error("that is too long")
		}
	}
}

func TestAViewsLinkIsTheSameForTwinsThatDifferInAnothersSecret(t *testing.T) {
	for rules, secrets := range map[*match.Game][]match.Move{
		dmer.Game:  {dmer.Bid{Power: dmer.Dash, Garnets: 3}, match.Give{Target: 2, Garnets: 1}, match.Pass{}},
		cycle.Game: {cycle.Submit{Target: 0, Choice: cycle.Betray}, cycle.Accuse{Target: 2, About: 0}, match.Pass{}},
	} {
		m, err := apptest.Started(apptest.Setup(rules, "", "", ""), match.Meta{})
		apptest.Must(t, err)
		before := [...]string{link.ViewFragment(m.View(0)), link.ViewFragment(m.View(match.NoSeat)), link.ViewFragment(m.View(1))}
		for _, move := range secrets {
			apptest.Must(t, m.Apply(match.Entry{Seat: 1, Move: move}))
		}
		if before[0] != link.ViewFragment(m.View(0)) || before[1] != link.ViewFragment(m.View(match.NoSeat)) || before[2] == link.ViewFragment(m.View(1)) {
			t.Errorf("%s: a secret changes the wrong links", rules.ID)
		}
	}
}

func TestACorrectionReachesTheNextMatchAndAReturningPlayerKeepsTheirHoldings(t *testing.T) {
	g := games.Find(dmer.Game.ID).Play.Series
	first := apptest.Played(t, dmer.Game, "plain", 4, 1, 1)
	follow := func(m *match.Match, leaving match.Group, newcomers ...match.Player) *match.Match {
		seats, s, err := g.Next(m, leaving, newcomers)
		apptest.Must(t, err)
		next, err := apptest.Started(match.Setup{Settings: dmer.DefaultSettings(len(seats), dmer.QuickRows), Seats: seats}, match.Meta{Series: s})
		apptest.Must(t, err)
		return next
	}
	runnerUp := first.View(match.NoSeat).(*dmer.View).Standings()[1]
	second := follow(first, match.GroupOf(runnerUp))
	if same, err := g.Corrected(first, second); same != nil || err != nil {
		t.Errorf("with no correction: %v, %v", same, err)
	}
	corrected := apptest.Played(t, dmer.Game, "plain", 4, 2, 2)
	if got, err := g.Corrected(corrected, second); err != nil || got == nil || !slices.Equal(got.Series.Episodes[0].Losers, g.Standings(corrected).Episodes[0].Losers) {
		t.Errorf("with a correction: %v, %v", got, err)
	}
	apptest.Must(t, bots.Play(second, rand.New(rand.NewPCG(1, 1))))
	third := follow(second, match.Nobody, match.Player{Name: runnerUp.DefaultName(), Garnets: 999})
	if back := third.Series.Members[runnerUp]; len(third.Series.Members) != 4 || back.Seat != 3 || back.ClearOpals != 1 || third.Setup().Seats[3].Garnets != g.Balance(first.View(runnerUp)) {
		t.Errorf("the members are %+v", third.Series.Members)
	}
}
