// Package habit searches a family of simple ways to play for the one that does best against a field of bots.
package habit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"mainmatch/rules/bots/internal/rounds"
	"mainmatch/rules/match"
)

// Trait is one respect in which habits differ.
type Trait struct {
	Name    string
	Options []string
	// Silent is the option of a habit that never talks. It is empty for a trait that has nothing to do with talk.
	Silent string
}

// Habit holds an index into the options of each of its family's traits.
type Habit []int

// Family is every habit of one game.
type Family struct {
	Traits []Trait
	// Known holds habits that are worth starting from.
	Known []Habit
	// Player returns the bot that follows a habit.
	Player func(Habit) rounds.Bot
	// Aim names what a habit is after, and Achieved says whether a seat got it in an ended match.
	Aim      string
	Achieved func(public match.View, seat match.Seat) bool
}

// Describe puts a habit into words.
func (f Family) Describe(h Habit) string {
	parts := make([]string, len(h))
	for i, option := range h {
		parts[i] = f.Traits[i].Name + "=" + f.Traits[i].Options[option]
	}
	return strings.Join(parts, " ")
}

// Read is the reverse of Describe. A trait that is left out takes its first option.
func (f Family) Read(text string) (Habit, error) {
	h := make(Habit, len(f.Traits))
	for part := range strings.FieldsSeq(text) {
		name, option, _ := strings.Cut(part, "=")
		i := slices.IndexFunc(f.Traits, func(t Trait) bool { return t.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("a habit has no trait called %.40q", name)
		}
		h[i] = slices.Index(f.Traits[i].Options, option)
		if h[i] < 0 {
			return nil, fmt.Errorf("%s is one of %s, not %.40q", name, strings.Join(f.Traits[i].Options, ", "), option)
		}
	}
	return h, nil
}

// Silence returns a habit without its talk.
func (f Family) Silence(h Habit) Habit {
	h = slices.Clone(h)
	for i, trait := range f.Traits {
		if trait.Silent != "" {
			h[i] = slices.Index(trait.Options, trait.Silent)
		}
	}
	return h
}

// Trial plays the matches numbered from up to to with a habit in one seat, and returns in how many it got its aim.
type Trial func(h Habit, from, to int) (int, error)

type candidate struct {
	habit        Habit
	wins, played int
}

// The first population is this many random habits and the known ones. Each later generation is mutants of the survivors.
const generations, survivors = 3, 3

// A known habit starts with this many times the matches of a new one, so that bad luck seldom drops it.
const knownTrial = 4

// Search tries about so many habits, and returns the best. In each generation the worse half is dropped again and again,
// and the rest play twice as many matches, starting from first.
func (f Family) Search(trial Trial, habits, first int, rng *rand.Rand) (Habit, error) {
	var field []*candidate
	for _, known := range f.Known {
		wins, err := trial(known, 0, knownTrial*first)
		if err != nil {
			return nil, err
		}
		field = append(field, &candidate{known, wins, knownTrial * first})
	}
	for generation := range generations {
		parents := slices.Clone(field)
		for range habits / generations {
			field = append(field, &candidate{habit: f.vary(parents, generation > 0, rng)})
		}
		for matches := first; len(field) > 1; matches *= 2 {
			for _, c := range field {
				if c.played >= matches {
					continue
				}
				wins, err := trial(c.habit, c.played, matches)
				if err != nil {
					return nil, err
				}
				c.wins += wins
				c.played = matches
			}
			slices.SortStableFunc(field, func(a, b *candidate) int { return b.wins*a.played - a.wins*b.played })
			if len(field) <= survivors {
				break
			}
			field = field[:max(len(field)/2, survivors)]
		}
	}
	return field[0].habit, nil
}

// vary returns a random habit or, with mutate, a parent with one or two traits changed.
func (f Family) vary(parents []*candidate, mutate bool, rng *rand.Rand) Habit {
	h, changed := make(Habit, len(f.Traits)), rng.Perm(len(f.Traits))
	if mutate {
		h = slices.Clone(parents[rng.IntN(len(parents))].habit)
		changed = changed[:1+rng.IntN(2)]
	}
	for _, trait := range changed {
		h[trait] = rng.IntN(len(f.Traits[trait].Options))
	}
	return h
}
