package play

import (
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// powerRow is a power's button or, without a sheet to open, the reason why it has none.
type powerRow struct {
	Power dmer.Power
	Text  string
	Opens sheet
}

// withOrders adds to a panel each of the viewer's powers that takes an order in this phase.
func withOrders(s situation, p panel) panel {
	v := s.view
	for power := range v.Me().Powers.All() {
		if usage, takesOrder := power.Usage(); !takesOrder || usage.Phase != v.Phase && usage.Phase != "" || !v.Me().Racing() {
			continue
		}
		if row := orderRow(v, power); row.Opens != nil || lastOrder(v, power) != nil {
			p.Ready = append(p.Ready, row)
		} else {
			p.Idle = append(p.Idle, row)
		}
	}
	return p
}

func orderRow(v *dmer.View, p dmer.Power) powerRow {
	orders, whyNot := v.Orders(p)
	if whyNot != nil {
		if given := lastOrder(v, p); given != nil {
			return powerRow{Power: p, Text: "Ordered: " + words.NarratorOf(v).Order(given)}
		}
		return powerRow{Power: p, Text: "Not now: " + whyNot.Error()}
	}
	offer := "Ready"
	if len(orders) == 1 {
		offer = words.Capital(words.NarratorOf(v).Order(orders[0]))
		if preview := orderPreview(v, orders[0]); preview != "" {
			offer += ". " + preview
		}
	}
	if usage, _ := p.Usage(); usage.Cost != "" {
		offer += ". Costs " + usage.Cost
	}
	return powerRow{p, offer, orderSheet{p, match.NoSeat}}
}

// lastOrder returns the order that the viewer has given for a power in this phase, or nil.
func lastOrder(v *dmer.View, p dmer.Power) dmer.Order {
	for _, e := range slices.Backward(v.History[words.PhaseStart(v.History, 0):]) {
		if acted, ok := e.Fact.(match.Acted); ok && acted.Seat == v.Seat {
			if order, ok := acted.Move.(dmer.Order); ok && order.Uses() == p {
				return order
			}
		}
	}
	return nil
}

func orderPreview(v *dmer.View, order dmer.Order) string {
	switch o := order.(type) {
	case dmer.UseInsurance:
		return "You would walk " + words.OneOf(v.Own.RerollPool(v.Me()).List())
	case dmer.UseLottoPlus:
		return "The ball is " + words.Face(v.Own.Turn.LastBall)
	case dmer.UseSingle:
		return "It shows " + words.FaceList(v.Me().Faces[o.Roller].List())
	case dmer.UseSilence:
		return o.Power.Text()
	case dmer.UseLeap, dmer.UseLoop, dmer.UseSkip, dmer.UseTeleport:
		return "You would land " + words.Landing(v.Race, v.Course(order))
	}
	return ""
}

// aimOf returns the racer and roller that an order names, if it is of that kind.
func aimOf(order dmer.Order) (dmer.Aim, bool) {
	switch o := order.(type) {
	case dmer.UseReturn:
		return dmer.Aim(o), true
	case dmer.UseCoinPlus:
		return dmer.Aim(o), true
	case dmer.UseSniper:
		return dmer.Aim(o), true
	}
	return dmer.Aim{}, false
}

// orderSheet lists a power's orders. Those that name a racer and a roller ask for the racer first.
type orderSheet struct {
	Power  dmer.Power
	Target match.Seat
}

func (sh orderSheet) menu(s situation) menu {
	v := s.view
	m := menu{Title: sh.Power.Name(), Text: sh.Power.Text(), Hint: "Sealed: it shows only through what it does."}
	usage, _ := sh.Power.Usage()
	if usage.Open {
		m.Hint = "Open: everyone is told at once."
	}
	if usage.Cost != "" {
		m.Hint += " It costs " + usage.Cost + "."
	}
	var targets match.Group
	orders, _ := v.Orders(sh.Power)
	for _, order := range orders {
		aim, aimed := aimOf(order)
		if aimed {
			targets = targets.With(aim.Target)
		}
		if !aimed || aim.Target == sh.Target {
			m.Options = append(m.Options, option{Label: words.Capital(words.NarratorOf(v).Order(order)), Preview: orderPreview(v, order), Does: give(v, order)})
		}
	}
	for seat := range targets.All() {
		m.Targets = append(m.Targets, target{s.player(seat), seat == sh.Target, open(orderSheet{sh.Power, seat})})
	}
	return m
}

// give gives an order. One that takes the place of the throw also ends the turn.
func give(v *dmer.View, order dmer.Order) action {
	switch order.(type) {
	case dmer.UseSkip, dmer.UseTeleport:
		return unlessFirst(v, v.Course(order), "This jump", finish(order))
	}
	return play(order)
}
