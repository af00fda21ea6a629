package main

import (
	"fmt"
	"io"
	"os"

	"mainmatch/rules"
	"mainmatch/rules/match"
)

// source is the file that a command reads, and how far.
type source struct {
	*match.File
	name string
	upto int
	// whole says that --upto was not given.
	whole bool
}

// open parses the call of a command that takes a file, and reads the file.
func (c *call) open(required ...string) (*source, error) {
	upto := c.flags.Int("upto", 0, "how many entries to read, from 1 (default: all)")
	names, err := c.parse(required...)
	if err != nil {
		return nil, err
	}
	if len(names) != 1 {
		return nil, misuse(fmt.Sprintf("name one file, not %d", len(names)))
	}
	s := &source{name: names[0], upto: *upto, whole: !c.given("upto")}
	if !s.whole && s.upto < 1 {
		return nil, fmt.Errorf("--upto counts entries from 1, so it can't be %d", s.upto)
	}
	data, err := c.read(s.name)
	if err != nil {
		return nil, err
	}
	s.File, err = rules.Read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.name, err)
	}
	if s.whole {
		s.upto = s.Len()
	}
	return s, nil
}

// read stops just past the limit on a file's size, which is enough for the file to be refused.
func (c *call) read(name string) ([]byte, error) {
	from := c.stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		from = file
	}
	return io.ReadAll(io.LimitReader(from, match.MaxFileSize+1))
}

func (s *source) match() (*match.Match, error) {
	m, err := s.Replay(s.upto)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.name, err)
	}
	return m, nil
}

// view returns a seat's view. For a nil seat it returns the public's, or whichever a record holds.
func (s *source) view(seat *int) (match.View, error) {
	if s.Record != nil {
		return s.recordedView(seat)
	}
	m, err := s.match()
	switch {
	case err != nil:
		return nil, err
	case seat == nil:
		return m.View(match.NoSeat), nil
	case *seat < 0 || *seat >= len(s.Setup.Seats):
		return nil, fmt.Errorf("there is no seat %d: this table has seats 0 to %d", *seat, len(s.Setup.Seats)-1)
	}
	return m.View(match.Seat(*seat)), nil
}

func (s *source) recordedView(seat *int) (match.View, error) {
	switch {
	case !s.whole:
		return nil, fmt.Errorf("%s is a read-only record, which has no log for --upto to count in", s.name)
	case seat != nil && (*seat < 0 || *seat != int(s.Record.Common().Seat)):
		return nil, fmt.Errorf("%s is a read-only record, and does not hold the view of seat %d", s.name, *seat)
	}
	return s.Record, nil
}
