package season_test

import (
	"flag"
	"testing"

	"mainmatch/app/solo/season"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

var seasons = flag.Int("seasons", 40, "how many seasons each level plays; from 300 on, the habits play too")

type record struct {
	wins, leftFirst int
	meanPlace       float64
}

func (how habit) measure(t *testing.T, name string) (r record) {
	t.Helper()
	for seed := range uint64(*seasons) {
		episodes := how.play(t, seed)
		place := show.Climax(episodes[len(episodes)-1]).Place(season.Human)
		r.meanPlace += float64(place) / float64(*seasons)
		if place == 1 {
			r.wins++
		} else if len(episodes) == 1 {
			r.leftFirst++
		}
	}
	t.Logf("%s: wins %d of %d, leaves first in %d, mean place %.1f", name, r.wins, *seasons, r.leftFirst, r.meanPlace)
	return r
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
		of[bot] = level(bot).measure(t, bot)
	}
	expert, easy := of[bots.Expert], of[bots.Easy]
	if expert.meanPlace >= easy.meanPlace || expert.wins <= easy.wins || of[bots.Normal].meanPlace+1 > of["random"].meanPlace {
		t.Errorf("the records are %+v", of)
	}
	if *seasons < 300 {
		return // too few to tell a habit from luck
	}
	for name, how := range habits {
		if r := how.measure(t, name); r.wins > expert.wins+*seasons/20 {
			t.Errorf("%s clearly beats the expert", name)
		}
	}
}
