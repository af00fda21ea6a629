package season_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"mainmatch/app/solo/season"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

var seasons = flag.Int("seasons", 40, "how many seasons each level or habit plays")

type record struct {
	wins, leftFirst int
	meanPlace       float64
	// Of the pleas, turned went to the one who had less to put up. The human was a side of own, and could not change decided of those.
	pleas, turned, own, decided int
}

func (how habit) measure(t testing.TB) (r record) {
	t.Helper()
	for seed := range uint64(*seasons) {
		episodes := how.play(t, seed)
		for _, m := range episodes {
			r.count(show.Climax(m))
		}
		place := show.Climax(episodes[len(episodes)-1]).Place(season.Human)
		r.meanPlace += float64(place) / float64(*seasons)
		if place == 1 {
			r.wins++
		} else if len(episodes) == 1 {
			r.leftFirst++
		}
	}
	return r
}

func (r *record) count(c *season.Climax) {
	r.pleas++
	if c.Leads[c.Stays]+c.Held[c.Stays].Worth() < c.Leads[c.Leaves]+c.Held[c.Leaves].Worth() {
		r.turned++
	}
	if c.SideOf(c.Me) != nil {
		r.own++
		if c.Decided {
			r.decided++
		}
	}
}

func expertWho(amend func(c *season.Climax, choices *match.Plea)) habit {
	return habit{duels: bots.Expert, races: bots.Expert, amend: amend}
}

// habits each differ from the expert in one thing.
var habits = map[string]habit{
	"always cooperating": {duels: "cooperator", races: bots.Expert},
	"always betraying":   {duels: "betrayer", races: bots.Expert},
	"always insuring":    {duels: "insurer", races: bots.Expert},
	"never backing": expertWho(func(c *season.Climax, choices *match.Plea) {
		if c.Asks == season.AskBacking {
			choices.Backing = &match.Backing{Seat: match.NoSeat}
		}
	}),
	"backing the favourite": expertWho(func(c *season.Climax, choices *match.Plea) {
		if c.Asks != season.AskBacking {
			return
		}
		favourite := c.Sides[1].Who
		if c.Own(c.Sides[0].Who) > c.Own(favourite) {
			favourite = c.Sides[0].Who
		}
		choices.Backing = &match.Backing{Seat: favourite, Garnets: c.MayAdd(c.Me)}
	}),
	"hoarding": expertWho(func(c *season.Climax, choices *match.Plea) {
		switch c.Asks {
		case season.AskStake:
			choices.Stake = match.StakeNothing
		case season.AskBacking:
			choices.Backing.Garnets = 0
		}
	}),
}

func TestSkillDecidesMoreThanLuck(t *testing.T) {
	of := map[string]record{}
	for _, bot := range []string{"random", bots.Easy, bots.Normal, bots.Expert} {
		of[bot] = level(bot).measure(t)
	}
	expert, easy := of[bots.Expert], of[bots.Easy]
	if expert.meanPlace >= easy.meanPlace || expert.wins <= easy.wins || of[bots.Normal].meanPlace+1 > of["random"].meanPlace {
		t.Errorf("the records are %+v", of)
	}
}

// BenchmarkSkill gives the figures of docs/season.md.
func BenchmarkSkill(b *testing.B) {
	all := maps.Clone(habits)
	for _, bot := range []string{bots.Easy, bots.Normal, bots.Expert} {
		all[bot] = level(bot)
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		b.Run(name, func(b *testing.B) {
			r := all[name].measure(b)
			b.ReportMetric(100*float64(r.wins)/float64(*seasons), "%wins")
			b.ReportMetric(100*float64(r.leftFirst)/float64(*seasons), "%left-first")
			b.ReportMetric(100*float64(r.turned)/float64(r.pleas), "%turned")
			b.ReportMetric(100*float64(r.decided)/float64(r.own), "%own-decided")
		})
	}
}
