package live

import (
	"math/rand/v2"

	"mainmatch/rules/match"
)

// A match with a Seed plays the same for everyone who makes the same moves. Each seat has luck of its own in each phase,
// so that one different move changes nobody else's rolls.

// use is what a generator is for.
type use uint64

const (
	forDraws use = iota
	forThought
)

// luck returns the generator for something that a seat does now.
func (l *Match) luck(seat match.Seat, what use) *rand.Rand {
	if l.config.Seed == 0 {
		return l.config.Rand
	}
	stream := uint64(l.Stage())<<32 | uint64(seat+1)<<24 | uint64(what)<<16
	for _, e := range l.Log()[l.phaseBegan():] {
		if _, passes := e.Move.(match.Pass); e.Seat == seat && !passes && (what == forThought || len(e.Drawn) > 0) {
			stream++
		}
	}
	return rand.New(rand.NewPCG(l.config.Seed, stream*0x9e3779b97f4a7c15))
}

// phaseBegan returns the length that the log had after its last close.
func (l *Match) phaseBegan() int {
	log := l.Log()
	i := len(log)
	for i > 0 && log[i-1].Move != (match.Close{}) {
		i--
	}
	return i
}
