package dmer

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"

	"mainmatch/rules/match"
)

// Power is one of the 36 drafted powers.
type Power int8

// The powers in the rulebook's order, a column to a paragraph.
const (
	NoPower Power = iota

	CoinEdit
	SpinnerEdit
	DiceEdit
	LottoEdit
	Negative
	Reserve
	Less
	More
	Dash
	Single
	Return
	Plus

	CoinPlus
	SpinnerPlus
	DicePlus
	LottoPlus
	Leap
	Slow
	Shove
	Reverse
	Climber
	One
	Double
	Edit

	Sniper
	Detective
	Waste
	Spy
	Teleport
	Receiver
	Loop
	Silence
	Insurance
	Bandit
	Skip
	Powered
)

// The shape of the draft. Each player takes one power from each column.
const (
	Columns         = 3
	PowersPerColumn = 12
)

func (p Power) rules() *power {
	if !AllPowers.Has(p) {
		p = NoPower
	}
	return &registry[p]
}

// String returns the file's word for the power.
func (p Power) String() string { return p.rules().id }

// Name returns the power's name.
func (p Power) Name() string { return p.rules().name }

// Text says what the power does. Like its name, colour and place in the draft, this is reported second-hand.
func (p Power) Text() string { return p.rules().text }

// FinePrint gives the house rulings on the power.
func (p Power) FinePrint() string { return p.rules().finePrint }

// Purple reports whether the power can be silenced. The others are orange.
func (p Power) Purple() bool { return p.rules().purple }

// Partner returns the power without which, in another racer's hands, this one does nothing, or NoPower.
func (p Power) Partner() Power { return p.rules().partner }

// Column returns the power's column, from 0.
func (p Power) Column() int { return int(p-1) / PowersPerColumn }

// Draw implements [match.Outcome].
func (p Power) Draw() match.Draw { return match.Draw{Word: p.String()} }

// MarshalText implements [encoding.TextMarshaler].
func (p Power) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Power) UnmarshalText(text []byte) error {
	for known := range AllPowers.All() {
		if known.String() == string(text) {
			*p = known
			return nil
		}
	}
	return fmt.Errorf("there is no power called %.40q", text)
}

// PowerSet is a set of powers. In JSON it is a list of them.
type PowerSet uint64

// AllPowers holds all 36.
const AllPowers PowerSet = (1<<(Columns*PowersPerColumn) - 1) << 1

// Column returns the powers of one column, counted from 0.
func Column(column int) PowerSet { return (1<<PowersPerColumn - 1) << (1 + column*PowersPerColumn) }

// PowersOf returns the set of the given powers.
func PowersOf(powers ...Power) PowerSet {
	var s PowerSet
	for _, p := range powers {
		s = s.With(p)
	}
	return s
}

func powerBit(p Power) PowerSet { return 1 << uint8(p) & AllPowers }

// Has reports whether p is in the set.
func (s PowerSet) Has(p Power) bool { return s&powerBit(p) != 0 }

// With returns the set with p added.
func (s PowerSet) With(p Power) PowerSet { return s | powerBit(p) }

// Without returns the set with p left out.
func (s PowerSet) Without(p Power) PowerSet { return s &^ powerBit(p) }

// Len returns the number of powers in the set.
func (s PowerSet) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the set's first power in the rulebook's order, or NoPower.
func (s PowerSet) First() Power {
	if s == 0 {
		return NoPower
	}
	return Power(bits.TrailingZeros64(uint64(s)))
}

// All yields the set's powers in the rulebook's order.
func (s PowerSet) All() iter.Seq[Power] {
	return func(yield func(Power) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(Power(bits.TrailingZeros64(uint64(rest)))) {
				return
			}
		}
	}
}

// List returns the set's powers in the rulebook's order.
func (s PowerSet) List() []Power { return s.appendTo([]Power{}) }

func (s PowerSet) appendTo(list []Power) []Power {
	for p := range s.All() {
		list = append(list, p)
	}
	return list
}

// MarshalJSON implements [json.Marshaler].
func (s PowerSet) MarshalJSON() ([]byte, error) {
	return jsonList(s.List())
}

// UnmarshalJSON implements [json.Unmarshaler].
func (s *PowerSet) UnmarshalJSON(data []byte) error {
	var list []Power
	if json.Unmarshal(data, &list) != nil {
		return fmt.Errorf("%.40s is not a list of powers", data)
	}
	*s = PowersOf(list...)
	return nil
}
