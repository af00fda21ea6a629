package dmer

import (
	"slices"

	"mainmatch/rules/match"
)

// Powers of lies, lives and knowledge.

var detective = power{
	is: Detective, id: "detective", name: "Detective",
	text:      "Start with 2 lives, and gain one whenever you catch a liar.",
	finePrint: "The life comes after any penalty of your own, even in the turn in which you finish.",
	lives:     2,
	at:        afterPenalties,
	effect: func(s *State, holder match.Seat) {
		if s.caught.Has(s.racers[holder].Challenging) {
			s.changeLives(holder, 1, ForPower, Detective)
		}
	},
}

const banditFine = 1

var bandit = power{
	is: Bandit, id: "bandit", name: "Bandit",
	text:      "Start with 2 lives. Your sets may hold no lie, one or two, but being caught costs a garnet.",
	finePrint: "The garnet is a fine, once in each turn in which you are caught, on top of the penalty.",
	lives:     2,
	sets: func(rule SetRule) SetRule {
		rule.LeastLies = 0
		rule.MostLies = 2
		return rule
	},
	at: afterPenalties,
	effect: func(s *State, holder match.Seat) {
		if s.caught.Has(holder) {
			s.pay(holder, -banditFine, ForPower, Bandit)
		}
	},
}

var spy = power{
	is: Spy, id: "spy", name: "Spy",
	text:      "Start with 2 lives. Each turn you learn what every Coin showed.",
	finePrint: "You are told when the bluff phase begins, while you are a racer: sorted, and without names.",
	lives:     2,
	look:      true,
	at:        bluffBegins,
	effect: func(s *State, holder match.Seat) {
		if s.clerk.Silent() {
			return // it changes nothing but a history
		}
		var coins []Face
		for seat := range s.began.All() {
			coins = append(coins, s.owns[seat].Turn.Coins.List()...)
		}
		coins = sorted(coins)
		confide(s, holder, Spied{holder, coins})
	},
}

// Spied tells Spy's holder the result of every Coin thrown this turn, in rising order.
type Spied struct {
	Seat  match.Seat `json:"seat"`
	Coins []Face     `json:"coins,omitempty"`
}

// Kind implements [match.Fact].
func (Spied) Kind() string { return "spied" }

func (Spied) apply(*State) {}

var silence = power{
	is: Silence, id: "silence", name: "Silence", purple: true,
	text: "Start with 2 lives. Right after a reset, switch off one of another racer's purple powers.",
	finePrint: "Open, in the bluff phase of the turn after your reset, and never the same player twice running. It is off at once, " +
		"voiding a Leap, Loop or Teleport already ordered, until the end of the turn in which you next reset or finish.",
	lives: 2,
	order: &orderRule{
		Usage: Usage{Phase: PhaseBluff, Open: true},
		all: func(t *Race) (orders []Order) {
			for target := range t.Racing().All() {
				for p := range t.Racers[target].Powers.All() {
					if p.Purple() {
						orders = append(orders, UseSilence{target, p})
					}
				}
			}
			return orders
		},
	},
	at: turnEnds,
	effect: func(s *State, holder match.Seat) {
		target := s.racers[holder].LastSilenced
		if target != match.NoSeat && s.racers[target].Silenced != 0 && (s.reset.Has(holder) || !s.racers[holder].Racing()) {
			announce(s, Unsilenced{target, s.racers[target].Silenced.First()})
		}
	},
}

// UseSilence switches off another racer's purple power.
type UseSilence struct {
	Target match.Seat `json:"target"`
	Power  Power      `json:"power"`
}

// Do implements [match.Move].
func (UseSilence) Do() string { return "silence" }

// Uses implements [Order].
func (UseSilence) Uses() Power { return Silence }

func (o UseSilence) check(a actor) error {
	switch err := a.checkOtherRacer(o.Target); {
	case !a.own.Fresh:
		return errNotFresh
	case err != nil:
		return err
	case o.Target == a.racer().LastSilenced:
		return match.Refusal("it can't name the same player twice running")
	case !o.Power.Purple() || !a.race.Racers[o.Target].Powers.Has(o.Power):
		return match.Refusal("it must name one of the target's purple powers")
	}
	return nil
}

func (o UseSilence) note(t *Race, holder match.Seat, _ *Own) {
	t.Racers[holder].LastSilenced, t.Racers[o.Target].Silenced = o.Target, PowersOf(o.Power)
}

// Unsilenced tells everyone that a player's power works again.
type Unsilenced struct {
	Seat  match.Seat `json:"seat"`
	Power Power      `json:"power"`
}

// Kind implements [match.Fact].
func (Unsilenced) Kind() string { return "unsilenced" }

func (f Unsilenced) apply(s *State) { s.racers[f.Seat].Silenced = 0 }

var powered = power{
	is: Powered, id: "powered", name: "Powered",
	text:      "Gain a life when you move and end on a square number: 1, 4, 9, 16, 25, 36, 49 or 64.",
	finePrint: "It is checked after Shove and One, while you are still a racer. A collapse's lift does not count.",
	at:        afterFinish,
	effect: func(s *State, holder match.Seat) {
		r := &s.racers[holder]
		if r.Racing() && s.moved.Has(holder) && slices.Contains([]Square{1, 4, 9, 16, 25, 36, 49, 64}, r.Square) {
			s.changeLives(holder, 1, ForPower, Powered)
		}
	},
}
