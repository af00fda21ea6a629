package review

import (
	"mainmatch/app/store"
	"mainmatch/app/ui/game"
	"mainmatch/rules/match"
)

// viewpoint is whose knowledge a replay shows: a seat's, the public's, or all of it.
type viewpoint match.Seat

const (
	public     = viewpoint(match.NoSeat)
	allSecrets = public - 1
)

func (v viewpoint) seat() match.Seat { return match.Seat(max(v, public)) }

// source is the match or the record behind a replay, and decides who may see what of it.
type source struct {
	store.Content
	// own is the one human's seat in a solo match that is played here, or NoSeat.
	own    match.Seat
	humans match.Group
}

func newSource(content store.Content, saved bool) source {
	s := source{Content: content, own: match.NoSeat}
	if content.Match == nil {
		if seat := content.Record.Common().Seat; seat != match.NoSeat {
			s.humans = match.GroupOf(seat)
			if s.over() {
				s.own = seat
			}
		}
		return s
	}
	s.Meta = content.Match.Meta
	// Somebody else's finished match has no seat that the viewer may take unasked.
	if humans := content.Match.Setup().Humans(); saved && (content.Owner != store.Guest || !s.over() || humans.Len() > 1) {
		s.humans = humans
	}
	if s.humans.Len() == 1 && s.Meta.Mode != match.Host {
		s.own = s.humans.First()
	}
	return s
}

func (s source) basics() *match.Basics {
	if s.Match == nil {
		return s.Record.Common()
	}
	return s.Match.View(match.NoSeat).Common()
}

func (s source) over() bool { return s.basics().Phase == match.Over }

// whole reports whether there are secrets to open: a record holds none, and a running match keeps them.
func (s source) whole() bool { return s.Match != nil && s.over() }

// coached reports whether the coach may judge it. A record has no log, and a daily match gets no help until it is over.
func (s source) coached() bool { return s.Match != nil && (s.over() || s.Meta.Kind != match.KindDaily) }

// viewpoints lists those on offer. While a match runs they are the public's and each human's own.
func (s source) viewpoints() []viewpoint {
	if s.Match == nil {
		return []viewpoint{viewpoint(s.basics().Seat)}
	}
	offered, seats := []viewpoint{public}, s.humans
	if s.whole() {
		offered = append(offered, allSecrets)
		seats = match.AllSeats(len(s.basics().Players))
	}
	for seat := range seats.All() {
		offered = append(offered, viewpoint(seat))
	}
	return offered
}

// events returns all that the source holds.
func (s source) events() []match.Event {
	if s.Match == nil {
		return s.Record.Common().History
	}
	return s.Match.Events()
}

func (v viewpoint) sees(e match.Event) bool { return v == allSecrets || e.Audience.Has(v.seat()) }

func (s source) story(v viewpoint) game.Story {
	if s.Match == nil {
		return game.Story{View: s.Record, Events: s.events()}
	}
	view := s.Match.View(v.seat())
	if v == allSecrets {
		return game.Story{View: view, Events: s.events(), Seats: s.Match.Setup().Seats}
	}
	return game.Story{View: view, Events: view.Common().History}
}

// moment returns how many of the source's events have happened once a viewpoint has seen so many.
func (s source) moment(v viewpoint, seen int) int {
	for i, e := range s.events() {
		if seen == 0 {
			return i
		}
		if v.sees(e) {
			seen--
		}
	}
	return len(s.events())
}

// seen undoes moment.
func (s source) seen(v viewpoint, moment int) (seen int) {
	for _, e := range s.events()[:moment] {
		if v.sees(e) {
			seen++
		}
	}
	return seen
}

// moments returns those of an ended match, with each one's end counted in a viewpoint's events.
func (s source) moments(v viewpoint, tell func(final match.View) []game.Moment) []game.Moment {
	if !s.over() {
		return nil
	}
	moments := tell(s.story(v).View)
	if v == allSecrets { // they are told from the public's view
		for i, m := range moments {
			moments[i].End = s.moment(public, m.End)
		}
	}
	return moments
}
