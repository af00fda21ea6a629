package study

import (
	"slices"
	"testing"

	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// TestCycleBotsMeetTheirTargets is a quick guard. docs/bots-cycle.md has the figures from longer runs.
func TestCycleBotsMeetTheirTargets(t *testing.T) {
	among := func(guest string, matches int) Report {
		seats := append([]string{guest}, slices.Repeat([]string{bots.Normal}, 15)...)
		return run(t, newSim(cycle.Game, 2026, seats...), matches, 2)
	}
	alike := among(bots.Normal, 40)
	for _, figure := range alike.Figures {
		least := map[string]float64{"pairs_duelled": 0.7, "mutual_cooperation": 0.5, "deals_struck": 3, "deals_refused": 1, "deals_broken": 0.1, "deals_paid": 0.1}
		if figure.Interval[0] < least[figure.ID] {
			t.Errorf("among normal bots: %+v", figure)
		}
	}
	if easy := among(bots.Easy, 80).BySeat[0]; easy.TokenInterval[1] > *alike.Bots[bots.Normal].TokenRate {
		t.Errorf("easy takes a token in %v", easy.TokenInterval)
	}
	expert := among(bots.Expert, 300).BySeat[0]
	if expert.LossRate > 0.02 {
		t.Errorf("expert is the Candidate in %v", expert.LossRate)
	}
	for _, yardstick := range []string{"betrayer", "cooperator", "insurer"} {
		if most := among(yardstick, 60).BySeat[0].TokenInterval[1]; most > 0.65 || most+0.05 > expert.TokenInterval[0] {
			t.Errorf("%s takes a token in up to %v, and expert in %v", yardstick, most, expert.TokenInterval)
		}
	}
}

func TestSkillShowsAtSmallCycleTables(t *testing.T) {
	for _, name := range []match.TableName{match.PartyTable, match.EpisodeTable} {
		table := cycle.Game.Tables[name]
		seats := append([]string{bots.Expert}, slices.Repeat([]string{bots.Normal}, table.Seats-1)...)
		report := run(t, must(NewSim(match.NewSetup(table.Settings(table.Seats), seats...), 2026)), 400, 2)
		expert, normal := report.Bots[bots.Expert], report.Bots[bots.Normal]
		if *expert.TokenRate < *normal.TokenRate+0.15 || expert.LossRate > normal.LossRate+0.03 {
			t.Errorf("%s: expert has %v tokens and %v losses, normal %v and %v", name, *expert.TokenRate, expert.LossRate, *normal.TokenRate, normal.LossRate)
		}
	}
}

func TestALotSeldomEndsACycleParty(t *testing.T) {
	party := cycle.Settings{Payoff: cycle.DefaultPayoff(), Rounds: 3, ReportEvery: 2}
	sim := must(NewSim(match.NewSetup(party, slices.Repeat([]string{bots.Normal}, 6)...), 2026))
	for _, figure := range run(t, sim, 600, 2).Figures {
		if figure.ID == "lots" && figure.Interval[1] >= 0.1 || figure.ID == "pairs_duelled" && figure.Value < 0.97 {
			t.Errorf("among six normal bots: %+v", figure)
		}
	}
}

// TestDMERBotsAreRanked is a quick guard, too short to show the targets. docs/bots-dmer.md has the figures from longer runs.
func TestDMERBotsAreRanked(t *testing.T) {
	loses := func(guest string, guests int, others string, matches int) float64 {
		seats := append(slices.Repeat([]string{guest}, guests), slices.Repeat([]string{others}, 10-guests)...)
		return run(t, newSim(dmer.Game, 2026, seats...), matches, 2).Bots[guest].LossRate
	}
	if rate := loses(bots.Normal, 1, "plain", 200); rate > 0.04 {
		t.Errorf("normal loses %v among plain", rate)
	}
	if rate := loses(bots.Expert, 2, bots.Normal, 25); rate > 0.14 {
		t.Errorf("expert loses %v among normal", rate)
	}
	if easy, plain := loses(bots.Easy, 3, bots.Normal, 60), loses("plain", 1, bots.Normal, 30); easy <= 0.2 || easy >= plain {
		t.Errorf("among normal, easy loses %v and plain %v", easy, plain)
	}
}
