package solo

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// partyDailiesFrom is the first date whose match is played at today's party table. People have compared their results of earlier ones.
const partyDailiesFrom match.Date = "2027-01-02"

// DailySeed returns what a date's chance is drawn from.
func DailySeed(date match.Date) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(date))
	return sum.Sum64() | 1
}

// Daily returns a date's. The games take turns.
func (all Games) Daily(date match.Date) *Game {
	return all[uint64(date.Midnight().Unix()/(24*60*60))%uint64(len(all))]
}

// DailyMatch starts an attempt at a date's match, as [match.KindDaily] or as [match.KindPractice]. The player's name changes nothing in it.
func (all Games) DailyMatch(date match.Date, kind match.Kind, me match.Profile) (*match.Match, error) {
	g, rng := all.Daily(date), rand.New(rand.NewPCG(DailySeed(date), 0))
	plan := g.Plan(match.PartyTable, g.PartySeats())
	if date < partyDailiesFrom && g.EarlyDaily != nil {
		plan.Settings = g.EarlyDaily
	}
	setup := match.NewSetup(plan.Settings, slices.Repeat([]string{bots.Normal}, g.PartySeats())...)
	for seat, i := range rng.Perm(len(cast.All))[:g.PartySeats()] {
		setup.Seats[seat].Name = cast.All[i].Name
		if seat > 0 && strings.EqualFold(me.Name, cast.All[i].Name) {
			me.Name = ""
		}
		// Everyone meets the same characters, so one who has the player's face borrows that of the seat's own.
		if seat > 0 && cast.Find(me.Portrait) == cast.All[i] {
			setup.Seats[seat].Portrait = strings.ToLower(setup.Seats[0].Name)
		}
	}
	setup.Seats[0].Name = cmp.Or(me.Name, cast.Nameless)
	setup.Seats[0].Portrait = me.Portrait
	setup.Seats[0].Bot = ""
	return cast.Begin(plan, setup.Seats, match.Meta{ID: store.NewID(), Title: "Daily match, " + string(date), Kind: kind, Date: date}, rng)
}
