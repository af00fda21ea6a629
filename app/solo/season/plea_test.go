package season_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/internal/solotest"
	"mainmatch/app/solo/season"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

const tableSize = 5

// oneDuel returns an ended episode of the human and four bots, in which one seat betrays another and nobody else duels.
func oneDuel(t *testing.T, seed uint64, betrayer, victim match.Seat) *match.Match {
	t.Helper()
	m, err := match.New(apptest.Setup(cycle.Game, "", bots.Normal, bots.Normal, bots.Normal, bots.Normal))
	apptest.Must(t, err)
	m.Kind = match.KindEpisode
	m.Series = &match.Series{Season: "s", Plea: &match.Plea{}}
	for _, e := range []match.Entry{
		{Seat: match.NoSeat, Move: match.Start{}},
		{Seat: betrayer, Move: cycle.Submit{Target: victim, Choice: cycle.Betray}},
		{Seat: betrayer, Move: cycle.Agree{Target: victim}},
		{Seat: victim, Move: cycle.Submit{Target: betrayer, Choice: cycle.Cooperate}},
		{Seat: victim, Move: cycle.Agree{Target: betrayer}},
		{Seat: match.NoSeat, Move: match.Close{}},
	} {
		apptest.Must(t, m.Play(e, rand.New(rand.NewPCG(seed, 0))))
	}
	return m
}

func TestTheCastsPickAmongEqualsFavoursNoSeat(t *testing.T) {
	const episodes = 600
	var picked [tableSize]int
	for seed := range uint64(episodes) {
		picked[show.Climax(oneDuel(t, seed, 3, 4)).Sides[1].Who]++
	}
	for seat, want := range [tableSize]int{episodes / 3, episodes / 3, episodes / 3, 0, 0} {
		if got := picked[seat]; got < want*5/6 || got > want*7/6 {
			t.Errorf("seat %d was picked in %d of %d episodes, want about %d", seat, got, episodes, want)
		}
	}
}

func TestAChoiceThatTheRulesForbidCountsAsNotMade(t *testing.T) {
	const tokenHolder, nobody season.Who = 3, 100
	rival := show.Climax(oneDuel(t, 1, tokenHolder, 0)).Rivals[0]
	for _, c := range []struct {
		victim  match.Seat
		choices match.Plea
		asks    season.Question
	}{
		{0, match.Plea{Opponent: new(tokenHolder)}, season.AskOpponent},
		{0, match.Plea{Opponent: new(nobody)}, season.AskOpponent},
		{0, match.Plea{Opponent: &rival, Appeal: &rival}, season.AskAppeal},
		{0, match.Plea{Opponent: &rival, Appeal: new(nobody)}, season.AskAppeal},
		{0, match.Plea{Opponent: &rival, Appeal: new(tokenHolder)}, season.AskStake},
		{4, match.Plea{Backing: &match.Backing{Seat: nobody}}, season.AskBacking},
		{4, match.Plea{Backing: &match.Backing{Seat: 4, Garnets: season.MostAdded + 1}}, season.AskBacking},
		{4, match.Plea{Backing: &match.Backing{Seat: 4, Garnets: -1}}, season.AskBacking},
		{4, match.Plea{Backing: &match.Backing{Seat: match.NoSeat, Garnets: 1}}, season.AskBacking},
		{4, match.Plea{Backing: &match.Backing{Seat: match.NoSeat}}, season.Settled},
	} {
		betrayer := tokenHolder
		if c.victim != season.Human {
			betrayer = season.Human
		}
		m := oneDuel(t, 1, betrayer, c.victim)
		season.Choose(m, c.choices)
		if asks := show.Climax(reloaded(t, m)).Asks; asks != c.asks {
			t.Errorf("after %s it asks %d, want %d", mustJSON(t, c.choices), asks, c.asks)
		}
	}
}

func TestACandidateDrawnByLotIsNotSaidToHaveScoredLowest(t *testing.T) {
	m := oneDuel(t, 1, 3, 4).Prefix(1)
	for m.Phase() != match.Over {
		apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Close{}}, rand.New(rand.NewPCG(1, 0))))
	}
	if billing := show.Climax(m).Billing(); !strings.Contains(billing, "lost the draw when all scored the same") {
		t.Error(billing)
	}
}

func TestABadDeedOrStakeIsRefused(t *testing.T) {
	for field, says := range map[string]string{
		`"plea":{"stake":"house"}`:                                      `"stake"`,
		`"highlights":[{"kind":"best","episode":1,"who":40,"text":""}]`: "one of the members",
		`"deeds":[{"did":"smiled","by":0,"to":1}]`:                      "no kind of deed",
		`"deeds":[{"did":"caught","by":0,"to":40}]`:                     "two of the members",
	} {
		file := strings.Replace(string(oneDuel(t, 1, 3, 4).Encode()), `"plea":{}`, field, 1)
		if _, err := rules.ReadMatch([]byte(file)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: the error is %v", field, err)
		}
	}
}

func TestAPromiseKeptInEpisode1CanSaveTheHumanInEpisode4(t *testing.T) {
	for seed := range uint64(1500) {
		episodes := level(bots.Normal).play(t, seed)
		if len(episodes) < 5 {
			continue
		}
		m := reloaded(t, episodes[3])
		c := show.Climax(m)
		deed, _ := c.DecidingDeed()
		if c.Stays != c.Me || deed.Kind != match.KeptWord || deed.Episode != 1 {
			continue
		}
		t.Log("seed", seed)
		if want := "You kept a promise to " + c.Players[deed.To].Name + " in episode 1. That saved you."; !strings.HasSuffix(c.Story(), want) {
			t.Errorf("the story is %q", c.Story())
		}
		m.Series.Deeds = slices.DeleteFunc(m.Series.Deeds, func(other match.Deed) bool { return other == deed })
		if solotest.Settle(show, m).Leaves != c.Me {
			t.Error("they would have stayed without it")
		}
		return
	}
	t.Error("it never did")
}

func TestWhatIsPutUpOrAddedIsSpentAndAllElseCarriesOver(t *testing.T) {
	for seed := range uint64(10) {
		episodes := anyChoices(seed).play(t, seed)
		for i, next := range episodes[1:] {
			c, after := show.Climax(episodes[i]), show.Standing(episodes[i])
			for who, member := range next.Series.Members {
				if member.Seat == match.NoSeat {
					continue
				}
				spent := spentBy(c, season.Who(who))
				held := season.PrizesOf(member)
				held.Garnets = next.Setup().Seats[member.Seat].Garnets
				if held.Worth() != c.Held[who].Worth()-spent {
					t.Errorf("seed %d: %s had %+v, spent %d and has %+v", seed, member.Name, c.Held[who], spent, held)
				}
				shown := after.Members[who]
				secret := season.Who(who) != c.Me && episodes[i].Game() == cycle.Game
				if season.PrizesOf(shown) != season.PrizesOf(member) || (shown.Garnets == nil) != secret || !secret && *shown.Garnets != held.Garnets {
					t.Errorf("seed %d: %s has %+v, and is shown with %s", seed, member.Name, held, mustJSON(t, shown))
				}
			}
		}
	}
}

func spentBy(c *season.Climax, who season.Who) int {
	if side := c.SideOf(who); side != nil {
		return side.Stake.Worth()
	}
	return c.BackingOf(who).Garnets
}

// anyChoices plays well, but answers a climax at random.
func anyChoices(seed uint64) habit {
	rng := rand.New(rand.NewPCG(seed, 1))
	return expertWho(func(c *season.Climax, choices *match.Plea) {
		switch c.Asks {
		case season.AskOpponent:
			choices.Opponent = &c.Rivals[rng.IntN(len(c.Rivals))]
		case season.AskAppeal:
			choices.Appeal = &c.Backers().Seats()[rng.IntN(c.Backers().Len())]
		case season.AskStake:
			choices.Stake = match.Stakes[rng.IntN(len(match.Stakes))]
		case season.AskBacking:
			choices.Backing = &match.Backing{Seat: c.Sides[rng.IntN(2)].Who, Garnets: rng.IntN(c.MayAdd(c.Me) + 1)}
		}
	})
}

// BenchmarkGoesOn is what the home screen pays to read a stored episode.
func BenchmarkGoesOn(b *testing.B) {
	file := level(bots.Expert).play(b, 1)[0].Encode()
	for b.Loop() {
		m, err := rules.ReadMatch(file)
		apptest.Must(b, err)
		show.GoesOn(m)
	}
}
