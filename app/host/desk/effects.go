package desk

import (
	"cmp"
	"slices"
	"strconv"

	"mainmatch/app/host/outbox"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Effects is what a change would do to the standing and to what has been said.
type Effects struct {
	Standing []Difference
	// Recipients has one item for the public and for each human.
	Recipients []outbox.Effect
}

// Figure is one named part of a seat's standing.
type Figure struct{ name, value string }

// Count returns a figure that is a number.
func Count[N ~int | ~int8](name string, n N) Figure { return Figure{name, strconv.Itoa(int(n))} }

// List returns a figure that is some items, each put into words.
func List[T any](name string, items []T, word func(T) string) Figure {
	return Figure{name, cmp.Or(prose.Join(items, word), "none")}
}

// Difference is one figure of the match that would change. Seat is NoSeat for one of the whole table.
type Difference struct {
	Seat          match.Seat
	What, Was, Is string
}

// Harmless reports whether nobody has been told anything that would be wrong.
func (e Effects) Harmless() bool {
	return !slices.ContainsFunc(e.Recipients, func(r outbox.Effect) bool { return len(r.Wrong) > 0 })
}

// Effects works out what a change would do.
func (d *Desk) Effects(c *Change) Effects {
	return Effects{Standing: d.differences(c.next), Recipients: d.outbox.Effects(c.next, cmp.Or(c.restores, d.match.Desk).Takeovers)}
}

func (d *Desk) differences(next *match.Match) (found []Difference) {
	if was, is := d.match.Phase(), next.Phase(); was != is {
		found = append(found, Difference{match.NoSeat, "phase", string(was), string(is)})
	}
	for seat := range match.Seat(len(next.Setup().Seats)) {
		after := d.config.Game.Figures(next, seat)
		for i, was := range d.config.Game.Figures(d.match, seat) {
			if was != after[i] {
				found = append(found, Difference{seat, was.name, was.value, after[i].value})
			}
		}
	}
	return found
}
