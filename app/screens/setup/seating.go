package setup

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// seating is the table being set up. A seat whose name is blank gets a stock name at the start.
type seating struct {
	rules *match.Game
	seats []match.Player
	// level and garnets are what a new seat gets.
	level   string
	garnets int
}

func (s *seating) humans() (seats []int) {
	for i, p := range s.seats {
		if p.Bot == "" {
			seats = append(seats, i)
		}
	}
	return seats
}

func isBot(p match.Player) bool { return p.Bot != "" }

// resize adds bots, or removes seats from the end, bots first.
func (s *seating) resize(n int) {
	for len(s.seats) < n {
		s.seats = append(s.seats, match.Player{Garnets: s.garnets, Bot: s.level})
	}
	for i := len(s.seats) - 1; i >= 0 && len(s.seats) > n; i-- {
		if isBot(s.seats[i]) {
			s.seats = slices.Delete(s.seats, i, i+1)
		}
	}
	s.seats = s.seats[:n]
}

// addHuman takes over the first bot's seat, or adds a seat if there is no bot.
func (s *seating) addHuman(name string) {
	if !slices.ContainsFunc(s.seats, isBot) {
		s.resize(min(len(s.seats)+1, s.rules.MaxSeats))
	}
	if i := slices.IndexFunc(s.seats, isBot); i >= 0 {
		s.seats[i].Bot, s.seats[i].Name = "", name
	}
}

// removeHuman closes the gap, and keeps the table's size with one more bot.
func (s *seating) removeHuman(seat int) {
	n := len(s.seats)
	s.seats = slices.Delete(s.seats, seat, seat+1)
	s.resize(n)
}

// setHumans replaces all humans, or says why not and changes nothing.
func (s *seating) setHumans(names []string) error {
	if len(names) > s.rules.MaxSeats {
		return fmt.Errorf("that is %d names, and %s seats at most %d", len(names), s.rules.Title, s.rules.MaxSeats)
	}
	for _, name := range names {
		if utf8.RuneCountInString(name) > match.MaxNameLength {
			return fmt.Errorf("the name that starts “%.20s” is longer than %d characters", name, match.MaxNameLength)
		}
	}
	for _, seat := range slices.Backward(s.humans()) {
		s.removeHuman(seat)
	}
	for _, name := range names {
		s.addHuman(name)
	}
	return nil
}

func (s *seating) setLevel(level string) {
	s.level = level
	for i, p := range s.seats {
		if isBot(p) {
			s.seats[i].Bot = level
		}
	}
}

func (s *seating) setGarnets(n int) {
	s.garnets = n
	for i := range s.seats {
		s.seats[i].Garnets = n
	}
}

// named returns the seats with every blank name filled in by a stock name that nobody else has.
func (s *seating) named() []match.Player {
	seats := slices.Clone(s.seats)
	for i := range seats {
		if seats[i].Name = strings.TrimSpace(seats[i].Name); store.Visible(seats[i].Name) == "" {
			seats[i].Name = ""
		}
	}
	if humans := s.humans(); len(humans) == 1 && seats[humans[0]].Name == "" && seatNamed(seats, cast.Nameless) < 0 {
		seats[humans[0]].Name = cast.Nameless
	}
	give := func(seat int, stock match.Seat) {
		if seats[seat].Name == "" && seatNamed(seats, stock.DefaultName()) < 0 {
			seats[seat].Name = stock.DefaultName()
		}
	}
	// A seat's own stock name starts with its letter, so everyone who can have theirs gets it first.
	for i := range seats {
		give(i, match.Seat(i))
	}
	for i := range seats {
		for stock := range match.Seat(match.MaxSeats) {
			give(i, stock)
		}
	}
	return seats
}

func seatNamed(seats []match.Player, name string) int {
	return slices.IndexFunc(seats, func(p match.Player) bool { return strings.EqualFold(store.Visible(p.Name), store.Visible(name)) })
}

// players returns the seats to start with, or what is wrong with them.
func (s *seating) players() ([]match.Player, error) {
	seats := s.named()
	for i, p := range seats {
		if err := p.Check(); err != nil {
			return nil, fmt.Errorf("seat %s: %w", kit.Letter(i), err)
		}
		if first := seatNamed(seats, p.Name); first != i {
			return nil, fmt.Errorf("seats %s and %s are both called %s; give each their own name", kit.Letter(first), kit.Letter(i), kit.Isolate(p.Name))
		}
	}
	return seats, nil
}
