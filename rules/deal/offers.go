package deal

import (
	"slices"

	"mainmatch/rules/match"
)

// Offers holds the proposals that have had no answer, lapsed ones included. States share it, so it is never changed.
type Offers []Deal

// After returns the offers once a move has been made.
func (o Offers) After(mover match.Seat, move Move) Offers {
	pair := match.GroupOf(mover, move.Listener())
	rest := slices.DeleteFunc(slices.Clone(o), func(d Deal) bool { return d.pair() == pair })
	if proposal, ok := move.(Propose); ok {
		return append(rest, Deal{Promises: proposal.promises(mover)})
	}
	return rest
}

// Lapsing returns the offers once those that can no longer be done have lapsed.
func (o Offers) Lapsing(undoable func(d *Deal) bool) Offers {
	after := slices.Clone(o)
	Ledger(after).LapseIf(undoable)
	return after
}

// Lapsed returns those whose proposals to a player lapsed before they were answered.
func (o Offers) Lapsed(to match.Seat) (proposers match.Group) {
	for i := range o {
		if p := &o[i].Promises[0]; o[i].Answer == Lapsed && p.To == to {
			proposers = proposers.With(p.By)
		}
	}
	return proposers
}

// Late reports whether a move answers a proposal that has lapsed. No view allows that, but a log may hold it,
// from an earlier release or a message that crossed with the news. It strikes no deal.
func (o Offers) Late(mover match.Seat, move match.Move) bool {
	switch move := move.(type) {
	case Accept:
		return move.Why.String() != "" && o.Lapsed(mover).Has(move.Target)
	case Refuse:
		return move.Why.String() != "" && o.Lapsed(mover).Has(move.Target)
	}
	return false
}
