// Package daily makes one short match from each date, the same for everyone, and keeps how a player's went.
package daily

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"mainmatch/app/cast"
	"mainmatch/app/games"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Seed returns what a date's chance is drawn from.
func Seed(date match.Date) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(date))
	return sum.Sum64() | 1
}

// Game returns a date's. The games take turns.
func Game(date match.Date) *game.Front {
	all := games.All()
	return all[uint64(date.Midnight().Unix()/(24*60*60))%uint64(len(all))]
}

// Match starts an attempt at a date's match, as [match.KindDaily] or as [match.KindPractice]. The player's name changes nothing in it.
func Match(date match.Date, kind match.Kind, name string) (*match.Match, error) {
	front, rng := Game(date), rand.New(rand.NewPCG(Seed(date), 0))
	plan := front.Plan(match.PartyTable, front.PartySeats())
	setup := match.NewSetup(plan.Settings, slices.Repeat([]string{bots.Normal}, front.PartySeats())...)
	for seat, i := range rng.Perm(len(cast.All))[:front.PartySeats()] {
		setup.Seats[seat].Name = cast.All[i].Name
		if seat > 0 && strings.EqualFold(name, cast.All[i].Name) {
			name = ""
		}
	}
	setup.Seats[0].Name = cmp.Or(name, cast.Nameless)
	setup.Seats[0].Bot = ""
	return plan.Begin(setup.Seats, match.Meta{ID: table.NewID(), Title: "Daily match, " + string(date), Kind: kind, Date: date}, rng)
}
