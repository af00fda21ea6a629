package dmer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"mainmatch/rules/match"
)

// The heights that a board may have. The original has the most, and an episode is played on QuickRows.
const (
	MinRows   = 3
	QuickRows = 4
	MaxRows   = 8
)

// Settings are the adjustable rules.
type Settings struct {
	// Powers says whether the match has a draft.
	Powers    bool       `json:"powers"`
	Rows      int        `json:"rows"`
	Elevators []Elevator `json:"elevators"`
	// Borders lists the square just after each purple border.
	Borders []Square `json:"borders"`
	// Prizes holds the garnets for each place, the first place first.
	Prizes []int `json:"prizes"`
	// CollapseEvery is how many turns a row lasts. 0 stands for the designer's [TurnsPerCollapse].
	CollapseEvery int `json:"collapse_every,omitempty"`
	// PowersEach is how many cycles the draft has. The designer's has one for each column.
	PowersEach int `json:"powers_each,omitempty"`
	// HandedOut says that the draft's bids are powers chosen at set-up, which a rematch hands out again. It changes no rule.
	HandedOut bool `json:"handed_out,omitempty"`
}

// SetDefaults implements [match.Defaulter].
func (s *Settings) SetDefaults() { s.PowersEach = Columns }

// MinTurnsPerCollapse is the least that [Settings.CollapseEvery] may be set to.
const MinTurnsPerCollapse = 2

// RowTurns returns how many turns a row lasts.
func (s Settings) RowTurns() int { return cmp.Or(s.CollapseEvery, TurnsPerCollapse) }

// LastTurn returns the turn after which the last row falls.
func (s Settings) LastTurn() int { return s.Rows * s.RowTurns() }

func checkRowTurns(turns int) error {
	if turns < MinTurnsPerCollapse || turns > TurnsPerCollapse {
		return fmt.Errorf(`"collapse_every" must be %d to %d turns, not %d`, MinTurnsPerCollapse, TurnsPerCollapse, turns)
	}
	return nil
}

// DefaultSettings returns the defaults for a table and a board of the given sizes.
func DefaultSettings(seats, rows int) Settings {
	s := Settings{Powers: true, PowersEach: Columns, Rows: rows, Elevators: []Elevator{}, Borders: []Square{}, Prizes: DefaultPrizes(seats)}
	last := rows * RowLength
	for _, e := range [...]Elevator{{23, 7}, {14, 3}, {20, 36}, {28, 44}, {56, 41}, {9, 24}, {34, 47}, {46, 35}, {53, 60}, {63, 50}} {
		if int(max(e.From(), e.To())) <= last {
			s.Elevators = append(s.Elevators, e)
		}
	}
	for _, border := range [...]Square{17, 33, 49} {
		if int(border) <= last {
			s.Borders = append(s.Borders, border)
		}
	}
	return s
}

// DefaultPrizes returns the prizes for a table of the given size.
func DefaultPrizes(seats int) []int {
	reported := []int{0, 3, 4, 4, 2, 2, 3, 3, 3, 0}
	if seats == len(reported) {
		return reported
	}
	prizes := make([]int, seats)
	for i := 1; i < seats-1; i++ {
		prizes[i] = 3
	}
	return prizes
}

func readSettings(seats int, read func(into any) error) (match.Settings, error) {
	// The same fields as Settings, but each may be left out.
	given := struct {
		Powers        bool       `json:"powers,omitempty"`
		Rows          int        `json:"rows,omitempty"`
		Elevators     []Elevator `json:"elevators,omitempty"`
		Borders       []Square   `json:"borders,omitempty"`
		Prizes        []int      `json:"prizes,omitempty"`
		CollapseEvery int        `json:"collapse_every,omitempty"`
		PowersEach    int        `json:"powers_each,omitempty"`
		HandedOut     bool       `json:"handed_out,omitempty"`
	}{Powers: true, PowersEach: Columns, Rows: MaxRows, CollapseEvery: TurnsPerCollapse}
	err := read(&given)
	err = cmp.Or(err, checkRowTurns(given.CollapseEvery))
	if given.CollapseEvery == TurnsPerCollapse {
		given.CollapseEvery = 0
	}
	s, defaults := Settings(given), DefaultSettings(seats, given.Rows)
	if s.Elevators == nil {
		s.Elevators = defaults.Elevators
	}
	if s.Borders == nil {
		s.Borders = defaults.Borders
	}
	if s.Prizes == nil {
		s.Prizes = defaults.Prizes
	}
	return s, err
}

// MarshalJSON implements [json.Marshaler]. No elevators are written as [], since null would be refused.
func (s Settings) MarshalJSON() ([]byte, error) {
	type fields Settings
	written := fields(s)
	written.Elevators = append([]Elevator{}, s.Elevators...)
	written.Borders = append([]Square{}, s.Borders...)
	if s.PowersEach == Columns && !s.HandedOut {
		written.PowersEach = 0 // the designer's draft is left out, as the designer's collapse is
	}
	return json.Marshal(written)
}

// Game implements [match.Settings].
func (Settings) Game() *match.Game { return Game }

// Finish returns the square one past the last.
func (s Settings) Finish() Square { return Square(s.Rows*RowLength + 1) }

// Check implements [match.Settings].
func (s Settings) Check(seats int) error {
	if s.Rows < MinRows || s.Rows > MaxRows {
		return fmt.Errorf("the board must have %d to %d rows, not %d", MinRows, MaxRows, s.Rows)
	}
	if err := cmp.Or(checkRowTurns(s.RowTurns()), s.checkElevators()); err != nil {
		return err
	}
	for i, border := range s.Borders {
		if border < 2 || border >= s.Finish() {
			return fmt.Errorf("a border must lie before a square from 2 to %d, not %d", s.Finish()-1, border)
		}
		if slices.Contains(s.Borders[:i], border) {
			return fmt.Errorf("the border before square %d is listed twice", border)
		}
	}
	if s.PowersEach < 1 || s.PowersEach > Columns {
		return fmt.Errorf(`"powers_each" must be 1 to %d, not %d`, Columns, s.PowersEach)
	}
	if len(s.Prizes) != seats {
		return fmt.Errorf("%d players need %d prizes, one per place, not %d", seats, seats, len(s.Prizes))
	}
	for i, prize := range s.Prizes {
		if prize < 0 || prize > match.MaxGarnets {
			return fmt.Errorf("the prize for place %d must be 0 to %d garnets, not %d", i+1, match.MaxGarnets, prize)
		}
	}
	return nil
}

func (s Settings) checkElevators() error {
	var shafts [MaxRows*RowLength + 1]Elevator
	for _, e := range s.Elevators {
		low, high := min(e.From(), e.To()), max(e.From(), e.To())
		switch {
		case low < 1 || high >= s.Finish():
			return fmt.Errorf("the elevator %d→%d must join squares from 1 to %d", e.From(), e.To(), s.Finish()-1)
		case low == high || low.Column() != high.Column():
			return fmt.Errorf("the elevator %d→%d must join two squares of one column", e.From(), e.To())
		}
		for q := low; q <= high; q = q.rowsUp(1) {
			if other := shafts[q]; other != (Elevator{}) {
				return fmt.Errorf("the elevators %d→%d and %d→%d share square %d", other.From(), other.To(), e.From(), e.To(), q)
			}
			shafts[q] = e
		}
	}
	return nil
}
