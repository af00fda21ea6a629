package dmer

import "mainmatch/rules/match"

// Order is a move that uses a power. The kinds are named Use and then the power.
type Order interface {
	match.Move
	// Uses returns the power.
	Uses() Power
	// check gives any reason against it, beyond those that hold for every order.
	check(a actor) error
}

// An order may also note its details, and may have something happen at once.
type (
	noted interface {
		note(t *Race, holder match.Seat, own *Own)
	}
	immediate interface {
		now(s *State, holder match.Seat, chance *match.Chance)
	}
)

// Usage says when and how a power's order is given.
type Usage struct {
	// Phase is when, or empty for both phases of a turn.
	Phase match.Phase
	// Open says that it is published at once. Otherwise it shows only through what it does.
	Open bool
	// Cost is what it costs, in words, or empty if it is free.
	Cost string
}

// orderRule is a power's part in an [Order].
type orderRule struct {
	Usage
	inPlaceOfThrow, repeatable bool
	// all lists every such order in a race, legal or not.
	all func(t *Race) []Order
}

// Usage returns how the power's order is given, and whether it has one.
func (p Power) Usage() (Usage, bool) {
	if rule := p.rules().order; rule != nil {
		return rule.Usage, true
	}
	return Usage{}, false
}

func only(orders ...Order) func(*Race) []Order { return func(*Race) []Order { return orders } }

// aimed lists an order for every racer and every roller, whatever they hold.
func aimed(order func(Aim) Order) func(*Race) []Order {
	return func(t *Race) []Order {
		var orders []Order
		for target := range t.Racing().All() {
			for roller := range RollerKinds {
				orders = append(orders, order(Aim{target, roller}))
			}
		}
		return orders
	}
}

func (a actor) checkHolds(p Power) error {
	switch r := a.racer(); {
	case !r.Powers.Has(p):
		return match.Refusal("the player does not hold " + p.Name())
	case r.Silenced.Has(p):
		return match.Refusal(p.Name() + " is silenced")
	}
	return nil
}

func (a actor) checkOrder(order Order) error {
	p := order.Uses()
	rule := registry[p].order
	if err := a.checkHolds(p); err != nil {
		return err
	}
	switch err := a.racingIn(rule.Phase); {
	case err != nil:
		return err
	case a.own.Turn.Used.Has(p) && !rule.repeatable:
		return match.Refusal("it has been used this turn")
	case rule.inPlaceOfThrow && a.own.Turn.Acted():
		return errActed
	}
	return order.check(a)
}

func (s *State) use(seat match.Seat, order Order, chance *match.Chance) {
	audience := match.GroupOf(seat)
	if registry[order.Uses()].order.Open {
		audience = match.Everyone
	}
	s.acted(audience, seat, order)
	if order, ok := order.(immediate); ok {
		order.now(s, seat, chance)
	}
}

func recordOrder(t *Race, holder match.Seat, own *Own, order Order) {
	r := &t.Racers[holder]
	p := order.Uses()
	own.Turn.Used = own.Turn.Used.With(p)
	own.UsedThisSet = own.UsedThisSet.With(p)
	if registry[p].order.Open {
		r.Used = r.Used.With(p)
	}
	if order, ok := order.(noted); ok {
		order.note(t, holder, own)
	}
}
