package apptest

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"mainmatch/rules/match"
)

// Blanks holds what fills a sentence's blanks, in order.
type Blanks []string

// Seat reads a blank as a seat's default name, or returns NoSeat.
func (b Blanks) Seat(i int) match.Seat {
	return match.AllSeats(match.MaxSeats).Where(func(seat match.Seat) bool { return seat.DefaultName() == b[i] }).First()
}

// Seats reads a blank as a list of default names.
func (b Blanks) Seats(i int) match.Group {
	var seats match.Group
	for _, name := range strings.Split(strings.ReplaceAll(b[i], " and ", ", "), ", ") {
		seats = seats.With(Blanks{name}.Seat(0))
	}
	return seats
}

// Number reads a blank as a number. An empty one is 0.
func (b Blanks) Number(i int) int {
	n, _ := strconv.Atoi(strings.Replace(b[i], "−", "-", 1))
	return n
}

// Sentences holds texts against a test's own record of a match, of type R.
type Sentences[R any] struct{ forms []*form[R] }

type form[R any] struct {
	pattern *regexp.Regexp
	holds   func(record R, b Blanks) bool
	met     bool
}

// Add takes a regular expression, in which @ is a blank for a name and # one for a number, and the test of its truth.
func (s *Sentences[R]) Add(pattern string, holds func(record R, b Blanks) bool) {
	pattern = strings.NewReplacer("@", `(\pL+)`, "#", `(−?\d+)`, ".", `\.`).Replace(pattern)
	s.forms = append(s.forms, &form[R]{pattern: regexp.MustCompile("^" + pattern + "(?: |$)"), holds: holds})
}

// Check fails the test unless all of a text is made of known sentences that are true.
func (s *Sentences[R]) Check(t testing.TB, record R, text string) {
	t.Helper()
	if text == "" {
		return
	}
	for _, f := range s.forms {
		if found := f.pattern.FindStringSubmatch(text); found != nil {
			f.met = true
			if !f.holds(record, found[1:]) {
				t.Errorf("%v: %q is false", record, found[0])
			}
			s.Check(t, record, text[len(found[0]):])
			return
		}
	}
	t.Errorf("%v: nothing checks %q", record, text)
}

// AllMet fails the test if a sentence never came up, and so was never checked.
func (s *Sentences[R]) AllMet(t testing.TB) {
	t.Helper()
	for _, f := range s.forms {
		if !f.met {
			t.Errorf("no match gave the sentence %s", f.pattern)
		}
	}
}
