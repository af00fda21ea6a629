package dmer

import (
	"math/rand/v2"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A trial plays the rest of a turn with the real engine, in a world that fits the view, and judges where it leaves
// the bot. The others throw at random, and claim, challenge and steer like normal bots, as vigilant as this table has
// been. Every move is tried in the same worlds with the same luck, so that the differences are the moves' own.
type trial struct {
	me player
	// world is the one in which moves are being tried, and board the copy that a move is made on.
	world, board dmer.State
	past         *dmer.State
	worlds       int
	// spread staggers the draws that matter most, so that a few worlds cover them evenly.
	spread [dmer.MaxSeats]uint64
	doubts [dmer.MaxSeats]float64
	seed   uint64
	luck   luck
	rng    *rand.Rand
	chance *match.Chance
	glance dmer.View
	leaf   judge
}

// worldsPerPast is how many worlds share one drawing of the earlier turns, which costs more and matters less.
const worldsPerPast = 16

// luck is a generator that can be set back, and whose next number can be given.
type luck struct {
	rand.PCG
	next  uint64
	given bool
}

func (l *luck) Uint64() uint64 {
	if l.given {
		l.given = false
		return l.next
	}
	return l.PCG.Uint64()
}

// newTrial takes its doubts from a scene, which may be nil in a roll phase.
func newTrial(me player, s *scene, rng *rand.Rand) *trial {
	t := &trial{me: me, seed: rng.Uint64()}
	t.rng = rand.New(&t.luck)
	t.leaf.experts = me.experts
	t.chance = match.Random(t.rng)
	for i := range t.spread {
		t.spread[i] = rng.Uint64()
	}
	if me.v.Phase == dmer.PhaseBluff {
		t.doubts = s.doubts
	}
	return t
}

// The parts of a trial that each have luck of their own, so that a move that draws more does not shift the rest.
const (
	partWorld = iota
	partOwn
	partOthers
	parts
)

func (t *trial) rewind(part int) {
	t.luck.Seed(t.seed, uint64(t.worlds*parts+part)*0x9e3779b97f4a7c15)
	t.luck.given = false
}

// strides are the fractions of the square roots of the first primes.
var strides = [dmer.MaxSeats]uint64{
	0x6a09e667f3bcc909, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1, 0x510e527fade682d1, 0x9b05688c2b3e6c1f,
	0x1f83d9abfb41bd6b, 0x5be0cd19137e2179, 0xcbbb9d5dc1059ed9, 0x629a292a367cd507, 0x9159015a3070dd17, 0x152fecd8f70e5939,
}

// staggered returns a number for one seat that runs evenly through its range from world to world.
func (t *trial) staggered(seat match.Seat) uint64 {
	return t.spread[seat] + uint64(t.worlds)*strides[seat]
}

// as returns a seat of an imagined world as a player. It is good until the next call.
func (t *trial) as(seat match.Seat, world *dmer.State) player {
	world.Glance(seat, &t.glance)
	if seat == t.me.v.Seat {
		return player{t.me.reading, t.me.style, &t.glance}
	}
	return player{t.me.reading, normal, &t.glance}
}

// do makes a move. One that an imagined world does not allow is simply not made.
func (t *trial) do(world *dmer.State, seat match.Seat, move match.Move) {
	_ = world.Apply(seat, move, t.chance)
}

// nextWorld draws a world, with the others' throws and claims made.
func (t *trial) nextWorld() {
	v := t.me.v
	t.worlds++
	t.rewind(partWorld)
	if t.worlds%worldsPerPast == 1 {
		t.past = v.Sample(t.rng)
	}
	t.past.CopyTo(&t.world)
	for seat := range t.me.racing.Without(v.Seat).All() {
		if v.Phase == dmer.PhaseBluff {
			t.world.Suppose(seat, float64(t.staggered(seat)>>11)/(1<<53) < t.doubts[seat], t.rng)
		} else if other := t.as(seat, &t.world); !other.v.Own.Turn.Acted() {
			t.do(&t.world, seat, other.v.Own.Hand.Draw(t.chance).Throw())
			t.do(&t.world, seat, dmer.Claim{Value: other.claim(t.rng)})
		}
	}
}

// try returns the bot's chance of losing after a move in the current world.
func (t *trial) try(move match.Move) float64 {
	me, board := t.me.v.Seat, &t.board
	t.world.CopyTo(board)
	t.rewind(partOwn)
	t.luck.next = t.staggered(me)
	t.luck.given = true
	t.do(board, me, move)
	_, passes := move.(match.Pass)
	// In a bluff phase that is under way, about half of the others have had their say.
	awake := t.me.vigilance / 2
	if t.me.v.Phase == dmer.PhaseRoll {
		if p := t.as(me, board); !passes {
			if !p.v.Own.Turn.Acted() {
				t.do(board, me, p.throw(t.rng))
			}
			if turn := &p.v.Own.Turn; turn.Threw() && !turn.Claimed {
				t.do(board, me, dmer.Claim{Value: p.claim(t.rng)})
			}
		}
		t.do(board, match.NoSeat, match.Close{})
		awake = t.me.vigilance
		passes = false
	}
	t.rewind(partOthers)
	t.bluff(awake, passes)
	t.do(board, match.NoSeat, match.Close{})
	return t.judge()
}

// bluff plays a bluff phase, in which each of the others is awake by some chance.
func (t *trial) bluff(awake float64, passed bool) {
	me, board := t.me.v.Seat, &t.board
	var s scene
	t.me.picture(t.as(me, board).v.Race, &s)
	challenge := func(p player) {
		if target := p.challenge(&s, t.rng); target != match.NoSeat {
			s.contested = s.contested.With(target)
			t.do(board, p.v.Seat, dmer.Challenge{Target: target})
		}
	}
	for seat := range t.me.racing.Without(me).All() {
		if t.rng.Float64() < awake {
			challenge(t.as(seat, board))
		}
	}
	if !passed && t.me.v.Phase == dmer.PhaseRoll {
		doubts := s.doubts
		t.as(me, board).reconsider(&s)
		challenge(t.as(me, board))
		s.doubts = doubts
	}
	for seat := range t.me.racing.All() {
		p := t.as(seat, board)
		if p.v.Me().Powers&steeringPowers != 0 && (seat != me || !passed) {
			own := s
			if order := p.steer(&own); order != nil {
				t.do(board, seat, order)
			}
		}
		if p.v.Me().Lives == 0 && (exposed(p.v) || s.gambles(p.v.Me())) && p.covers(&s) {
			t.do(board, seat, dmer.BuyLife{})
		}
	}
}

func (t *trial) judge() float64 {
	me, j := t.me.v.Seat, &t.leaf
	v := t.as(me, &t.board).v
	if !v.Me().Racing() {
		return float64(oneIf(v.Lost(me)))
	}
	j.survey(v.Race, &t.me.charts, v.Turn-1)
	var own, pool tickets
	racing := v.Racing()
	for seat := range racing.All() {
		held := j.tickets(seat, j.standing(t.as(seat, &t.board).v))
		pool = pool.swap(tickets{}, held)
		if seat == me {
			own = held
		}
	}
	return j.loss(me, &own, &pool, racing)
}
