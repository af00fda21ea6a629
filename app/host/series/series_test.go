package series_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/host/series"
	"mainmatch/app/internal/apptest"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// play has bots play a match, and returns it as it comes back from its file.
func play(t *testing.T, game *match.Game, seats []match.Player, carried *match.Series) *match.Match {
	t.Helper()
	return playSeed(t, game, seats, carried, 3)
}

// playForAToken plays Prisoner's Cycle until somebody wins one.
func playForAToken(t *testing.T, seats []match.Player, carried *match.Series) *match.Match {
	t.Helper()
	for seed := range uint64(50) {
		if m := playSeed(t, cycle.Game, seats, carried, seed); m.View(match.NoSeat).(*cycle.View).Result.Tokens != match.Nobody {
			return m
		}
	}
	t.Fatal("nobody wins a token")
	return nil
}

func playSeed(t *testing.T, game *match.Game, seats []match.Player, carried *match.Series, seed uint64) *match.Match {
	t.Helper()
	m, err := match.New(match.Setup{Settings: game.DefaultSettings(len(seats)), Seats: seats})
	apptest.Must(t, err)
	m.Series = carried
	apptest.Must(t, bots.Play(m, rand.New(rand.NewPCG(seed, 0))))
	m, err = rules.ReadMatch(m.Encode())
	apptest.Must(t, err)
	return m
}

func of(m *match.Match) series.Game { return games.Find(m.Game().ID).Play.Series }

func table(n int) (seats []match.Player) {
	for seat := range match.Seat(n) {
		seats = append(seats, match.Player{Name: seat.DefaultName(), Garnets: 500, Bot: bots.Easy})
	}
	return seats
}

func TestThreeMatchesOfASeries(t *testing.T) {
	first := play(t, dmer.Game, table(6), nil)
	seats, carried, err := of(first).Next(first, match.GroupOf(0), []match.Player{{Name: " Zed ", Garnets: 4, Bot: bots.Easy}})
	apptest.Must(t, err)
	ben := first.View(match.NoSeat).(*dmer.View).Racers[1].FinalGarnets
	if p := seats[0]; p.Name != "Ben" || p.Garnets != ben || p.Secret || !slices.Equal(p.History, []int{500}) || seats[5].Name != "Zed" {
		t.Errorf("after DMER the seats are %+v", seats)
	}

	second := playForAToken(t, seats, carried)
	seats, carried, _ = of(second).Next(second, match.Nobody, nil)
	if p := seats[0]; p.Garnets != second.View(0).(*cycle.View).Own.Garnets || !p.Secret || !slices.Equal(p.History, []int{ben, 500}) {
		t.Errorf("after Prisoner's Cycle Ben has %+v", p)
	}
	opals, tokens := 0, 0
	for _, m := range carried.Members {
		opals, tokens = opals+m.Opals+m.ClearOpals, tokens+m.Tokens
		if left := m.Name == "Ada"; (m.Garnets != nil) != left || (m.Left == 1) != left {
			t.Errorf("the standings have %+v", m)
		}
	}
	if won := second.View(match.NoSeat).(*cycle.View).Result.Tokens.Len(); opals != 2 || tokens != won || won == 0 {
		t.Errorf("%d opals and %d tokens came along", opals, tokens)
	}

	third := play(t, dmer.Game, seats, carried)
	standings := of(third).Standings(third)
	if last := series.Ranked(standings.Members)[6]; len(standings.Episodes) != 3 || len(standings.Episodes[2].Losers) != 2 || last.Name != "Ada" {
		t.Errorf("the standings are %+v", standings)
	}
	if seats, _, _ = of(third).Next(third, match.Nobody, nil); !seats[0].Secret {
		t.Error("a history with a secret total became public")
	}
}

func TestStandingsDoNotDependOnASecretBalance(t *testing.T) {
	m := play(t, cycle.Game, table(5), nil)
	log := slices.Insert(slices.Clone(m.Log()), 1, match.Entry{Seat: 0, Move: match.Give{Target: 1, Garnets: 77}})
	other, err := match.Replay(m.Setup(), log)
	apptest.Must(t, err)
	was, _ := json.Marshal(of(m).Standings(m))
	if is, _ := json.Marshal(of(other).Standings(other)); string(was) != string(is) {
		t.Errorf("a gift changed the standings from %s to %s", was, is)
	}
}

func TestWhatCannotGoOn(t *testing.T) {
	m := play(t, cycle.Game, table(4), nil)
	if _, _, err := of(m).Next(m.Prefix(1), match.Nobody, nil); err == nil {
		t.Error("a series went on from an open match")
	}
	for _, name := range []string{"", "ben"} {
		if _, _, err := of(m).Next(m, match.Nobody, []match.Player{{Name: name}}); err == nil {
			t.Errorf("a newcomer may be called %q", name)
		}
	}
	for _, members := range []string{`{"name":"a"}`, `{"name":"a","seat":4}`, `{"name":"a","left":1}`, `{"name":"a","seat":0},{"name":"b","seat":0}`} {
		file := strings.Replace(string(m.Encode()), `"game":`, `"series":{"episodes":[],"members":[`+members+`]},"game":`, 1)
		if _, err := rules.Read([]byte(file)); err == nil {
			t.Errorf("the members %s were accepted", members)
		}
	}
}

func TestACorrectionReachesTheNextMatchAndNothingElseDoes(t *testing.T) {
	first := play(t, cycle.Game, table(5), nil)
	following := func(leaving match.Group, newcomers ...match.Player) *match.Match {
		seats, carried, err := of(first).Next(first, leaving, newcomers)
		apptest.Must(t, err)
		return play(t, cycle.Game, seats, carried)
	}
	second, rejoined := following(match.Nobody), following(match.GroupOf(0), table(1)[0])
	first.Title = "Renamed"
	for _, m := range []*match.Match{second, rejoined} {
		if fixed, err := of(first).Corrected(first, m); fixed != nil || err != nil {
			t.Errorf("with nothing corrected, the next match changes: %v", err)
		}
	}
	richer, err := match.Replay(first.Setup(), slices.Insert(slices.Clone(first.Log()), 1, match.Entry{Seat: 0, Move: match.Give{Target: 1, Garnets: 7}}))
	apptest.Must(t, err)
	fixed, err := of(first).Corrected(richer, second)
	if err != nil || fixed == nil || fixed.Setup().Seats[1].Garnets != second.Setup().Seats[1].Garnets+7 {
		t.Errorf("a gift of 7 did not reach the next match: %v", err)
	}
}

func TestAPlayerWhoSatAMatchOutReturnsWithTheirGarnets(t *testing.T) {
	for _, game := range rules.Games() {
		first := play(t, game, table(5), nil)
		seats, carried, err := of(first).Next(first, match.GroupOf(1), nil)
		apptest.Must(t, err)
		second := play(t, game, seats, carried)
		seats, carried, err = of(second).Next(second, match.Nobody, []match.Player{{Name: "ben", Garnets: 1}})
		apptest.Must(t, err)
		ben, secret := seats[4], game == cycle.Game
		if ben.Garnets != of(first).Balance(first.View(1)) || !slices.Equal(ben.History, []int{500}) || ben.Secret != secret {
			t.Errorf("%s: Ben returns as %+v", game.ID, ben)
		}
		if published := carried.Members[1].Garnets != nil; published == secret {
			t.Errorf("%s: the standings have %+v", game.ID, carried.Members[1])
		}
	}
}

func TestChatNamesFollowTheirPlayersToTheNextMatch(t *testing.T) {
	m := play(t, cycle.Game, table(4), nil)
	dice := match.Account{Name: "Genie", Role: match.RoleDice, Seat: match.NoSeat}
	m.Desk = &match.Desk{Deadline: 1, Accounts: []match.Account{
		{Name: "ada_99", Role: match.RolePlayer, Seat: 0}, {Name: "benji", Role: match.RolePlayer, Seat: 1}, {Name: "d3v", Role: match.RolePlayer, Seat: 3}, dice,
	}}
	want := []match.Account{{Name: "ada_99", Role: match.RolePlayer, Seat: 0}, {Name: "d3v", Role: match.RolePlayer, Seat: 2}, dice}
	if next := series.NextDesk(m, match.GroupOf(1)); !slices.Equal(next.Accounts, want) || next.Deadline != 0 {
		t.Errorf("the next desk is %+v", next)
	}
}
