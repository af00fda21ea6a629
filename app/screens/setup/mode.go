package setup

import (
	"slices"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// The modes. The first two differ only in how many humans sit at the table.
const (
	alone = iota
	hotseat
	hosted
)

func (f *form) mode() int {
	switch {
	case f.meta.Mode == match.Host:
		return hosted
	case len(f.humans()) > 1:
		return hotseat
	}
	return alone
}

// setMode seats as many humans as a mode usually has. Names that it leaves out come back with a larger one.
func (f *form) setMode(mode int) {
	if mode == f.mode() {
		return
	}
	var names []string
	for _, seat := range f.humans() {
		if name := f.seats[seat].Name; name != "" {
			names = append(names, name)
		}
	}
	names = append(names, f.spareNames...)
	count := [...]int{alone: 1, hotseat: max(len(names), 2), hosted: max(len(names), len(f.seats))}[mode]
	count = min(count, f.rules.MaxSeats)
	f.spareNames = slices.Clone(names[min(count, len(names)):])
	f.problem, f.added, f.meta.Mode = f.setHumans(append(names, make([]string, count)...)[:count]), 0, ""
	f.seatMe()
	if mode == hosted {
		f.meta.Mode, f.meta.Clock = match.Host, 0
	}
}

func (f *form) modes() h.Node {
	return kit.Segmented("Mode", []string{"Solo", "Hotseat", "Host"}, f.mode(), f.setMode)
}
