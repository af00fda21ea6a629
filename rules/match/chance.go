package match

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Draw is one chance outcome as the log holds it: a word if Word is set, and otherwise a number.
type Draw struct {
	Number int
	Word   string
}

// String returns the word or the number.
func (d Draw) String() string {
	if d.Word != "" {
		return d.Word
	}
	return strconv.Itoa(d.Number)
}

// MarshalJSON implements [json.Marshaler].
func (d Draw) MarshalJSON() ([]byte, error) {
	if d.Word != "" {
		return json.Marshal(d.Word)
	}
	return json.Marshal(d.Number)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (d *Draw) UnmarshalJSON(data []byte) error {
	*d = Draw{}
	if n, err := strconv.Atoi(string(data)); err == nil {
		d.Number = n
		return nil
	}
	if json.Unmarshal(data, &d.Word) != nil || d.Word == "" {
		return fmt.Errorf("%.40s is neither a whole number nor a word", data)
	}
	return nil
}

// Outcome is a value that chance can pick: a seat, a face, a roller, a power.
type Outcome interface {
	Draw() Draw
}

// Chance supplies the outcomes for a move. It is an argument, so that the rules need no generator of their own.
type Chance struct {
	rng    *rand.Rand
	script []Draw
	keep   bool // whether picks are listed in drawn
	drawn  []Draw
	err    error
}

// Random draws from a generator and keeps no record. One value serves any number of moves, as a search needs.
func Random(rng *rand.Rand) *Chance { return &Chance{rng: rng} }

// Recorded replays one entry's draws. One that is impossible, missing or surplus makes the move illegal.
func Recorded(draws []Draw) *Chance { return &Chance{script: draws} }

// Pick returns one of pool, each copy being equally likely. After a bad recorded draw it still returns
// a member of pool, so a rule can run to its end and ask [Chance.Done] once.
func Pick[T Outcome](c *Chance, pool []T) T {
	if len(c.script) > 0 {
		want := c.script[0]
		c.script = c.script[1:]
		for _, outcome := range pool {
			if outcome.Draw() == want {
				c.note(want)
				return outcome
			}
		}
		if c.rng == nil {
			possible := make([]Draw, len(pool))
			for i, outcome := range pool {
				possible[i] = outcome.Draw()
			}
			c.fail(impossible(want, possible))
		}
	}
	if c.rng == nil {
		c.fail(Refusal("a draw is missing from \"drawn\""))
		return pool[0]
	}
	outcome := pool[c.rng.IntN(len(pool))]
	if c.keep {
		c.note(outcome.Draw())
	}
	return outcome
}

func (c *Chance) note(d Draw) {
	if c.keep {
		c.drawn = append(c.drawn, d)
	}
}

func (c *Chance) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func impossible(want Draw, possible []Draw) error {
	var words []string
	for _, d := range possible {
		if !slices.Contains(words, d.String()) {
			words = append(words, d.String())
		}
	}
	return fmt.Errorf("the draw %.40s is impossible: it must be one of %s", mustJSON(want), strings.Join(words, ", "))
}

// Shuffle draws all seats of a table of n, one by one.
func (c *Chance) Shuffle(n int) []Seat {
	order := make([]Seat, n)
	left := AllSeats(n)
	for i := range order {
		order[i] = Pick(c, left.Seats())
		left = left.Without(order[i])
	}
	return order
}

// Fallible reports whether [Chance.Done] can fail, which it never does with a generator to draw from.
func (c *Chance) Fallible() bool { return c.rng == nil }

// Done says, once a move has made all its picks, whether the recorded draws fitted them.
func (c *Chance) Done() error {
	if c.err == nil && c.rng == nil && len(c.script) > 0 {
		return fmt.Errorf("the draw %.40s is surplus: nothing is left to draw", mustJSON(c.script[0]))
	}
	return c.err
}
