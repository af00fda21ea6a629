package dmer

import (
	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Powers that change what is thrown, or how it falls.

var reserve = power{
	is: Reserve, id: "reserve", name: "Reserve",
	text: "Keep one spare of each roller, each good for a single throw.",
	finePrint: "A spare is thrown in place of a roller from your hand and has your faces, drum and Plus powers. It never joins " +
		"your discards, can't be removed and can't be part of a Double. A lie on it counts in the current set.",
	spares: oneOfEach,
	throw: &throwRule{
		usedBy: func(t Throw) bool { return t.Spare },
		check: func(a actor, t Throw) error {
			switch {
			case len(t.Rollers) > 1:
				return match.Refusal("a spare can't be part of a Double")
			case !a.own.Spares.Has(t.Rollers[0]):
				return match.Refusal("that spare has been used")
			}
			return nil
		},
		variants:    func(_ *Racer, t Throw) []Throw { return []Throw{{Rollers: t.Rollers, Spare: true}} },
		addsRollers: true,
	},
}

var double = power{
	is: Double, id: "double", name: "Double",
	text: "You may throw two rollers at once and walk their sum, but you can't lie about it.",
	finePrint: "Both come from your hand and are discarded. If either is Bust, the roll is Bust. " +
		"That turn your claim is the truth, however large. Plus powers apply to each roller.",
	throw: &throwRule{
		usedBy: func(t Throw) bool { return len(t.Rollers) > 1 },
		check:  func(actor, Throw) error { return nil },
		variants: func(_ *Racer, t Throw) (pairs []Throw) {
			for second := t.Rollers[0]; second < RollerKinds; second++ {
				pairs = append(pairs, Throw{Rollers: []Roller{t.Rollers[0], second}, Spare: t.Spare})
			}
			return pairs
		},
		addsRollers: true,
	},
	claims: func(turn *Turn, allowed faceSet) faceSet {
		if turn.Thrown.Len() > 1 {
			return faceBit(turn.Roll)
		}
		return allowed
	},
}

// onFace is the rule of a power that names one face of a roller as it is thrown.
func onFace(roller Roller, field func(*Throw) **Face) *throwRule {
	return &throwRule{
		roller: roller,
		usedBy: func(t Throw) bool { return *field(&t) != nil },
		check: func(a actor, t Throw) error {
			switch {
			case !t.has(roller):
				return match.Refusal("that goes only with a throw of the " + roller.Name())
			case !a.racer().Faces[roller].Has(**field(&t)):
				return match.Refusal("the " + roller.Name() + " has no such face")
			}
			return nil
		},
		variants: func(r *Racer, t Throw) (throws []Throw) {
			for _, face := range r.Faces[roller].List() {
				*field(&t) = &face
				throws = append(throws, t)
			}
			return throws
		},
	}
}

var spinnerPlus = power{
	is: SpinnerPlus, id: "spinner_plus", name: "Spinner Plus",
	text:      "When you throw your Spinner, you may pick the face that it shows.",
	finePrint: "Nobody is told that you picked.",
	throw: func() *throwRule {
		rule := onFace(Spinner, func(t *Throw) **Face { return &t.Pick })
		rule.fall = func(t Throw, _ Faces, _ *match.Chance) Face { return *t.Pick }
		return rule
	}(),
}

// Take says which of Dice Plus's two throws counts.
type Take int8

// The two takes, after the zero value that stands for a plain throw.
const (
	High Take = iota + 1
	Low
)

var takeWords = enum.Words{"", "high", "low"}

// String returns the file's word for the take.
func (t Take) String() string { return takeWords.Of(int8(t)) }

// MarshalText implements [encoding.TextMarshaler].
func (t Take) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Take) UnmarshalText(text []byte) error { return takeWords.Parse(text, (*int8)(t)) }

var dicePlus = power{
	is: DicePlus, id: "dice_plus", name: "Dice Plus",
	text:      "You may throw your Dice twice and keep the higher or the lower.",
	finePrint: "Say high or low before you throw. A negative number is lower than any other.",
	throw: &throwRule{
		usedBy: func(t Throw) bool { return t.Take != 0 },
		check: func(_ actor, t Throw) error {
			if !t.has(Dice) || t.Take.String() == "" {
				return match.Refusal("high or low goes only with a throw of the Dice")
			}
			return nil
		},
		variants: func(_ *Racer, t Throw) []Throw {
			high, low := t, t
			high.Take = High
			low.Take = Low
			return []Throw{high, low}
		},
		roller: Dice,
		fall: func(t Throw, pool Faces, chance *match.Chance) Face {
			first, second := pool.draw(chance), pool.draw(chance)
			if t.Take == High {
				return max(first, second)
			}
			return min(first, second)
		},
	},
}

var insurance = power{
	is: Insurance, id: "insurance", name: "Insurance",
	text: "Once a set, after a true claim, secretly throw that roller again and walk the new result instead.",
	finePrint: "Sealed, in the bluff phase; not after a Double or a Leap. The new throw is plain and never repeats your roll; " +
		"the Lotto draws from its drum. Bust is fined as usual. Challenges are judged on the first throw.",
	order: &orderRule{Usage: Usage{Phase: PhaseBluff}, all: only(UseInsurance{})},
}

// UseInsurance throws this turn's roller again.
type UseInsurance struct{}

// Do implements [match.Move].
func (UseInsurance) Do() string { return "reroll" }

// Uses implements [Order].
func (UseInsurance) Uses() Power { return Insurance }

func (UseInsurance) check(a actor) error {
	switch turn := &a.own.Turn; {
	case a.own.UsedThisSet.Has(Insurance):
		return match.Refusal("it has been used in this set")
	case turn.Thrown.Len() != 1:
		return match.Refusal("it needs a throw of one roller")
	case turn.Lying():
		return errAfterLie
	case turn.Used.Has(Leap):
		return match.Refusal("it can't follow a Leap")
	}
	return nil
}

func (UseInsurance) now(s *State, holder match.Seat, chance *match.Chance) {
	confide(s, holder, Rerolled{holder, s.owns[holder].RerollPool(&s.racers[holder]).draw(chance)})
}

// RerollPool returns the faces that Insurance could bring after this turn's throw.
func (o *Own) RerollPool(r *Racer) Faces {
	for roller := range RollerKinds {
		if o.Turn.Thrown.Has(roller) {
			return o.Pool(r, roller).Without(o.Turn.Roll)
		}
	}
	return Faces{}
}

// Rerolled tells Insurance's holder the new result.
type Rerolled struct {
	Seat   match.Seat `json:"seat"`
	Result Face       `json:"result"`
}

// Kind implements [match.Fact].
func (Rerolled) Kind() string { return "rerolled" }

func (f Rerolled) apply(s *State) {
	own := &s.owns[f.Seat]
	own.Turn.Number = f.Result
	if own.Turn.Thrown.Has(Lotto) {
		own.take(&s.racers[f.Seat], f.Result)
		own.Turn.LastBall = f.Result
	}
}
