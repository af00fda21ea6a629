package deal

import (
	"slices"

	"mainmatch/rules/match"
)

// Said is a remark, with who made it and when.
type Said[Remark match.Move] struct {
	// Index is that of its event.
	Index  int
	By     match.Seat
	Remark Remark
}

// LastSaid returns the last n remarks of one type among some events, the oldest first.
func LastSaid[Remark match.Move](events []match.Event, n int) (said []Said[Remark]) {
	for i := len(events) - 1; i >= 0 && len(said) < n; i-- {
		acted, _ := events[i].Fact.(match.Acted)
		if remark, ok := acted.Move.(Remark); ok {
			said = append(said, Said[Remark]{i, acted.Seat, remark})
		}
	}
	slices.Reverse(said)
	return said
}
