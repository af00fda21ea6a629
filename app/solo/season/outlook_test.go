package season_test

import (
	"slices"
	"testing"

	"mainmatch/app/solo/season"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// answers lists every way in which the human could finish a plea between two who are known.
func answers(c *season.Climax) (all []match.Plea) {
	opponent := c.Choices().Opponent
	if c.SideOf(c.Me) == nil {
		for _, side := range c.Sides {
			all = append(all, match.Plea{Backing: &match.Backing{Seat: side.Who, Garnets: c.MayAdd(c.Me)}})
		}
		return all
	}
	for backer := range c.Backers().All() {
		for _, stake := range match.Stakes {
			all = append(all, match.Plea{Opponent: opponent, Appeal: &backer, Stake: stake})
		}
	}
	return all
}

func TestNothingChangesADecidedPleaAndTheCastKeepsWhatItCan(t *testing.T) {
	decided, spared := 0, 0
	for seed := range uint64(20) {
		for _, m := range level(bots.Normal).play(t, seed) {
			c := show.Climax(m)
			if c.Decided && c.SideOf(c.Me) != nil {
				decided++
				if c.Choices().Appeal != nil || c.Choices().Stake != "" {
					t.Errorf("seed %d: a decided plea asked for %s", seed, mustJSON(t, c.Choices()))
				}
			}
			for _, choices := range answers(c) {
				season.Choose(m, choices)
				other := show.Climax(m)
				if c.Decided && other.Stays != c.Stays {
					t.Errorf("seed %d: %s changes a decided plea", seed, mustJSON(t, choices))
				}
				for i, side := range c.Sides {
					if side.Who != c.Me && other.Sides[i] != side {
						t.Errorf("seed %d: the cast's plea follows the human's answer", seed)
					}
				}
			}
			if c.Stays != c.Me && c.SideOf(c.Stays).Stake.Counts() < c.Held[c.Stays].Counts() {
				spared++
			}
		}
	}
	if decided == 0 || spared == 0 {
		t.Errorf("%d pleas were decided, and in %d the cast spared something", decided, spared)
	}
}

func TestAWholeJuryOutweighsTheRaceButNotASeasonsPrizes(t *testing.T) {
	jury := season.Episodes * season.BackerWeight
	if jury <= season.FinalLead {
		t.Errorf("a whole jury counts %d, and the middle of the race %d", jury, season.FinalLead)
	}
	if hoard := (season.Holding{Garnets: 40, Tokens: 3}); hoard.Counts() <= jury || hoard.Counts() != 3*season.TokenWorth {
		t.Errorf("a hoard counts %d, and a whole jury %d", hoard.Counts(), jury)
	}
}

func TestAFeelingIsExplainedByWhatIsFreshAndThenByWhatWeighs(t *testing.T) {
	kept, keptAgain := match.Deed{Kind: match.KeptWord, Episode: 1}, match.Deed{Kind: match.KeptWord, Episode: 4}
	opposed, betrayed := match.Deed{Kind: match.Opposed, Episode: 2}, match.Deed{Kind: match.Betrayed, Episode: 3}
	for _, c := range []struct{ deeds, want season.Deeds }{
		{nil, nil},
		{season.Deeds{kept, keptAgain}, season.Deeds{keptAgain}},
		{season.Deeds{kept, opposed}, season.Deeds{opposed, kept}},
		{season.Deeds{kept, opposed, betrayed}, season.Deeds{betrayed, kept}},
		{season.Deeds{kept, betrayed, keptAgain}, season.Deeds{keptAgain, betrayed}},
	} {
		if got := c.deeds.Reasons(); !slices.Equal(got, c.want) {
			t.Errorf("%v is explained by %v", c.deeds, got)
		}
	}
}

func TestAWholeSeasonHasHighlightsOfSeveralKindsInOrder(t *testing.T) {
	for seed := range uint64(10) {
		episodes := level(bots.Expert).play(t, seed)
		all := show.Standing(reloaded(t, episodes[len(episodes)-1])).Highlights
		kinds := map[match.HighlightKind]bool{}
		for _, h := range all {
			kinds[h.Kind] = true
		}
		inOrder := slices.IsSortedFunc(all, func(a, b match.Highlight) int { return a.Episode - b.Episode })
		if !inOrder || len(kinds) != len(all) || len(episodes) == season.Episodes && len(all) < 4 {
			t.Errorf("seed %d: %+v", seed, all)
		}
	}
}
