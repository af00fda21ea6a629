package setup

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// position is the advised seat's view, and everyone's own, which tell what is really so.
type position struct {
	*dmer.View
	match *match.Match
}

func (p position) of(name string) *dmer.View {
	seat := slices.IndexFunc(p.Players, func(player match.Profile) bool { return player.Name == name })
	return p.match.View(match.Seat(seat)).(*dmer.View)
}

func (p position) ahead() (ahead, behind int) {
	for _, r := range p.Racers {
		if r.Square > p.Me().Square {
			ahead++
		} else if r.Square < p.Me().Square {
			behind++
		}
	}
	return ahead, behind
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func (p position) isExtreme(name, extreme string) bool {
	hand := p.Own.Hand.List()
	i := slices.IndexFunc(hand, func(r dmer.Roller) bool { return r.Name() == name })
	return i >= 0 && !slices.ContainsFunc(hand, func(r dmer.Roller) bool {
		gap := meanRoll(p.View, r) - meanRoll(p.View, hand[i])
		return extreme == "highest" && gap > 0 || extreme == "lowest" && gap < 0
	})
}

// adviceHolds has a pattern for each kind of advice, and what must then be so.
var adviceHolds = map[string]func(p position, said []string) bool{
	`^You came first`: func(p position, _ []string) bool { return p.Lost(p.Seat) },
	`^You are safely`: func(p position, _ []string) bool { return p.Me().Place > 1 && !p.Lost(p.Seat) },
	`^Race for the`:   func(p position, _ []string) bool { return len(p.Throws()) == int(dmer.RollerKinds) },
	`^Each roller is`: func(p position, _ []string) bool {
		return p.Me().SetRule().LeastLies == 1 && p.Me().SetRule().MostLies == 1
	},
	`^A deal is on offer`: func(p position, _ []string) bool { return p.Own.Asking != match.Nobody },
	`^You walk what`:      func(p position, _ []string) bool { return len(p.Claims()) > 1 },
	`^You owe a lie`:      func(p position, _ []string) bool { return p.Own.Lies == 0 && p.Own.Hand.Len() == 0 },
	`Claim (\d) and you ride from (\d+) to (\d+)`: func(p position, said []string) bool {
		return int(p.Me().Square)+number(said[1]) == number(said[2]) && slices.ContainsFunc(p.Elevators(p.Seat), func(e dmer.Elevator) bool {
			return int(e.From()) == number(said[2]) && int(e.To()) == number(said[3])
		})
	},
	`^You are challenged, and you lied`: func(p position, _ []string) bool {
		return p.Challengers(p.Seat) != match.Nobody && p.Own.Turn.Claim != p.Own.Turn.Roll
	},
	`^You told the truth`:           func(p position, _ []string) bool { return p.Challengers(p.Seat) != match.Nobody && !p.Own.Turn.Lying() },
	`^Tap a card`:                   func(p position, _ []string) bool { return p.Phase == dmer.PhaseBluff },
	`lose a life and stay on (\d+)`: func(p position, said []string) bool { return p.Me().Lives > 0 && int(p.Me().Square) == number(said[1]) },
	`^(\w+) is lying`:               func(p position, said []string) bool { return p.of(said[1]).Own.Turn.Lying() },
	`^(\w+) has lied, now or before`: func(p position, said []string) bool {
		return p.of(said[1]).Own.Turn.Lying() || p.of(said[1]).Own.Lies > 0
	},
	`^(\w+) has a handy .* on (\d+)`: func(p position, said []string) bool {
		trip := p.of(said[1]).Course()
		return int(trip.Stop) == number(said[2]) && trip.End > trip.Stop
	},
	`^You have no life`:     func(p position, _ []string) bool { return p.Me().Lives == 0 },
	`^First place is taken`: func(p position, _ []string) bool { return p.Racers[p.Standings()[0]].Place == 1 },
	`^The last turn`:        func(p position, _ []string) bool { return p.Fallen == p.Settings.Rows-1 && p.NextCollapse() == p.Turn },
	`^Your row falls .* below (\d+)`: func(p position, said []string) bool {
		return p.NextCollapse() == p.Turn && number(said[1]) == (p.Fallen+1)*dmer.RowLength+1 && int(min(p.Me().Square, p.Course().End)) < number(said[1])
	},
	`^You are in front`: func(p position, _ []string) bool { ahead, _ := p.ahead(); return ahead == 0 },
	`^You are last`:     func(p position, _ []string) bool { _, behind := p.ahead(); return behind == 0 },
	`^You are in the pack`: func(p position, _ []string) bool {
		order := p.Standings()
		return slices.Contains(order[1:len(order)-1], p.Seat) && !p.Flipped
	},
	`the (\w+) throws (\w+) on average`: func(p position, said []string) bool { return p.isExtreme(said[1], said[2]) },
}

func TestAdviceInTheFirstRaceIsTrueOfThePosition(t *testing.T) {
	patterns, heard := map[string]*regexp.Regexp{}, map[string]bool{}
	for pattern := range adviceHolds {
		patterns[pattern] = regexp.MustCompile(pattern)
	}
	for seed := range uint64(40) {
		seats := slices.Repeat([]string{bots.Easy}, ladderSeats)
		seats[1+seed%2] = "random"
		played, err := match.New(match.NewSetup(firstRace().Settings, seats...))
		apptest.Must(t, err)
		apptest.Must(t, bots.Play(played, rand.New(rand.NewPCG(seed, 1))))
		m, err := match.New(played.Setup())
		apptest.Must(t, err)
		for _, entry := range played.Log() {
			apptest.Must(t, m.Play(entry, nil))
			p := position{m.View(match.Seat(seed % 3)).(*dmer.View), m}
			if p.Turn == 0 || p.Phase == match.Over || p.Phase == dmer.PhaseRoll && p.Own.Turn.Claimed {
				continue
			}
			advice := Ladder[0].Teach(p.View)
			text, known := advice.Title+" "+advice.Text, advice.Title == "Everyone is level." && p.Racers[p.Standings()[0]].Square == 0
			for pattern, holds := range adviceHolds {
				if said := patterns[pattern].FindStringSubmatch(text); said != nil {
					known = true
					heard[pattern] = true
					if !holds(p, said) {
						t.Fatalf("seed %d, turn %d: %q is false", seed, p.Turn, text)
					}
				}
			}
			if !known {
				t.Fatalf("seed %d: nothing checks %q", seed, text)
			}
		}
	}
	for pattern := range adviceHolds {
		if !heard[pattern] {
			t.Errorf("no race led to %q", pattern)
		}
	}
}
