package review

import (
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/screens/saves"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/study"
)

// open shows the saved match or record with an id, as its address spells it. arrive says where on its line to begin.
func open(id string, arrive func(*screen)) h.Node {
	return saves.Open(id, func(content store.Content) h.Node {
		s := newScreen(newSource(content, true), id)
		if s.reel != nil {
			arrive(s)
		}
		return s
	})
}

// AtEnd looks back from the last step.
func AtEnd(id string) h.Node { return open(id, func(*screen) {}) }

// AtStart looks back from the viewer's first decision, which the coach judges first, or else from the first turning point.
func AtStart(id string) h.Node {
	return open(id, func(s *screen) {
		if s.review != nil && len(s.review.decisions) > 0 {
			s.seek(s.line.stepOf(s.review.decisions[0]))
		} else if points := s.line.points(nil); len(points) > 0 {
			s.seek(points[0].step)
		}
	})
}

// AtEvent looks back from the step that shows the nth event known to the viewer. Its address is "<n>/<id>".
func AtEvent(address string) h.Node {
	n, id := numberAndID(address)
	return open(id, func(s *screen) { s.seek(s.line.stepShowing(n)) })
}

// AtDrill opens "<known>/<id>" at another try of the decision that a solo match's human made knowing so many events.
func AtDrill(address string) h.Node {
	known, id := numberAndID(address)
	return saves.Open(id, func(content store.Content) h.Node {
		s := newScreen(newSource(content, true), id)
		if s.review != nil {
			if i := slices.IndexFunc(s.review.decisions, func(d study.Decision) bool { return d.Known == known }); i >= 0 {
				s.drilling = true
				s.study(s.line.stepOf(s.review.decisions[i]))
				s.retrying = &s.review.decisions[i]
				return s
			}
		}
		return h.El("main", "page stack", kit.PageHeader("There is no such decision", "#/results"))
	})
}

// numberAndID splits "<n>/<id>". Anything but a number counts as 0.
func numberAndID(address string) (int, string) {
	number, id, _ := strings.Cut(address, "/")
	n, _ := strconv.Atoi(number)
	return n, id
}

// Shared looks back at the match that a link carries. It saves nothing unless asked to.
func Shared(packed string) h.Node {
	m, err := link.Unpack(packed)
	if err != nil {
		return h.El("main", "page page-narrow stack", kit.PageHeader("This link can't be opened", "#/"),
			kit.Notice(kit.Bad, kit.Sentence(err.Error())),
			h.P("", "Chat programs often cut long links short. Ask for the match as a file, and import it under “Your matches and files”."))
	}
	return newScreen(newSource(store.Content{Match: m}, false), "")
}
