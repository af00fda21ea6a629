// Package study draws figures from matches that bots play, and reviews one seat's decisions in a match.
package study

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Rand returns the generator for one match of a series. Each match has its own, so that it comes out the same
// whichever core or batch plays it.
func Rand(seed uint64, index int) *rand.Rand {
	mixed := scramble(seed)
	return rand.New(rand.NewPCG(mixed, scramble(mixed+uint64(index))))
}

// scramble is SplitMix64's step, which sends neighbouring numbers far apart.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Sim is a numbered series of matches between the same bots. It is safe for concurrent use.
type Sim struct {
	setup   match.Setup
	seed    uint64
	dealt   bool
	players []bots.Bot
	scorer  scorer
	// teams has the seats of each bot, in the order of their first seats.
	teams []match.Group
}

// NewSim returns the series for a set-up in which every seat names a bot.
func NewSim(setup match.Setup, seed uint64) (*Sim, error) { return prepare(setup, seed, false) }

// NewDealtSim is [NewSim] with powers dealt at random instead of drafted. Only such a series gives the loss rate by power.
func NewDealtSim(setup match.Setup, seed uint64) (*Sim, error) { return prepare(setup, seed, true) }

func prepare(setup match.Setup, seed uint64, dealt bool) (*Sim, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	game := setup.Settings.Game()
	s := &Sim{setup: setup, seed: seed, dealt: dealt, scorer: scorerOf(setup.Settings, dealt)}
	if s.scorer.score == nil {
		return nil, fmt.Errorf("%s can't be simulated", game.Title)
	}
	if dealt && match.DealCloses(setup.Settings) == 0 {
		return nil, errors.New("a match with these settings has no powers to deal")
	}
	teamOf := map[string]int{}
	for i, seat := range setup.Seats {
		bot, err := bots.Find(game, seat.Bot)
		if err != nil {
			return nil, err
		}
		s.players = append(s.players, bot)
		team, known := teamOf[seat.Bot]
		if !known {
			team = len(s.teams)
			teamOf[seat.Bot] = team
			s.teams = append(s.teams, match.Nobody)
		}
		s.teams[team] = s.teams[team].With(match.Seat(i))
	}
	return s, nil
}

// Play plays the matches numbered from up to, but not including, to, and adds them to a tally of this series.
// A caller that has one thread plays a batch at a time, and shows progress or stops in between.
func (s *Sim) Play(tally *Tally, from, to int) error {
	for index := from; index < to; index++ {
		state, rng := s.setup.Settings.NewState(s.setup.Seats), Rand(s.seed, index)
		err := s.deal(func(move match.Move) error { return state.Apply(match.NoSeat, move, match.Random(rng)) })
		if err == nil {
			err = bots.PlayState(state, s.players, rng)
		}
		if err != nil {
			return fmt.Errorf("match %d: %w", index, err)
		}
		tally.count(s.scorer.score(state))
	}
	return nil
}

// Match plays one match of the series, and returns it with its log.
func (s *Sim) Match(index int) (*match.Match, error) {
	m, err := match.New(s.setup)
	if err != nil {
		return nil, err
	}
	rng := Rand(s.seed, index)
	if err := s.deal(func(move match.Move) error { return m.Play(match.Entry{Seat: match.NoSeat, Move: move}, rng) }); err != nil {
		return nil, err
	}
	return m, bots.Play(m, rng)
}

// deal deals a new match's powers, if the series does.
func (s *Sim) deal(play func(match.Move) error) error {
	if !s.dealt {
		return nil
	}
	return match.Deal(s.setup.Settings, play)
}

// batchSize is how many matches a core takes on at once.
const batchSize = 16

// Run plays the first so many matches on several cores. It calls progress, which may be nil, with the number
// played, one call at a time. If ctx ends first, it returns the tally so far together with the cause.
func (s *Sim) Run(ctx context.Context, matches, cores int, progress func(played int)) (*Tally, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	total := s.NewTally()
	var taken atomic.Int64
	var adding sync.Mutex
	var working sync.WaitGroup
	for range max(cores, 1) {
		working.Go(func() {
			for ctx.Err() == nil {
				from := int(taken.Add(batchSize)) - batchSize
				if from >= matches {
					return
				}
				batch := s.NewTally()
				if err := s.Play(batch, from, min(from+batchSize, matches)); err != nil {
					stop(err)
					return
				}
				adding.Lock()
				total.add(batch)
				if progress != nil {
					progress(total.matches)
				}
				adding.Unlock()
			}
		})
	}
	working.Wait()
	return total, context.Cause(ctx)
}
