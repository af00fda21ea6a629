package study

import "mainmatch/rules/match"

// Tally counts what happened in some matches of one series. Its size does not depend on how many.
type Tally struct {
	sim      *Sim
	matches  int
	teams    []fortune
	seats    []fortune
	measures []ratio
	charts   [][]ratio
}

// fortune is how some seats fared.
type fortune struct{ losses, tokens ratio }

// NewTally returns an empty tally for the series.
func (s *Sim) NewTally() *Tally {
	t := &Tally{
		sim: s, teams: make([]fortune, len(s.teams)), seats: make([]fortune, len(s.players)),
		measures: make([]ratio, len(s.scorer.measures)),
	}
	for _, table := range s.scorer.charts {
		t.charts = append(t.charts, make([]ratio, len(table.Figures)))
	}
	return t
}

func (t *Tally) count(o outcome) {
	t.matches++
	for i, team := range t.sim.teams {
		t.teams[i].count(team, o)
	}
	for seat := range t.seats {
		t.seats[seat].count(match.GroupOf(match.Seat(seat)), o)
	}
	for i, p := range o.measures {
		t.measures[i].note(p)
	}
	for i, parts := range o.charts {
		for j, p := range parts {
			t.charts[i][j].note(p)
		}
	}
}

func (f *fortune) count(seats match.Group, o outcome) {
	f.losses.note(part{(seats & o.losers).Len(), seats.Len()})
	f.tokens.note(part{(seats & o.tokens).Len(), seats.Len()})
}

func (t *Tally) add(other *Tally) {
	t.matches += other.matches
	for i, f := range other.teams {
		t.teams[i].add(f)
	}
	for i, f := range other.seats {
		t.seats[i].add(f)
	}
	for i, r := range other.measures {
		t.measures[i].add(r)
	}
	for i, ratios := range other.charts {
		for j, r := range ratios {
			t.charts[i][j].add(r)
		}
	}
}

func (f *fortune) add(other fortune) {
	f.losses.add(other.losses)
	f.tokens.add(other.tokens)
}

// Report holds the figures of a series.
type Report struct {
	Game    string `json:"game"`
	Seed    uint64 `json:"seed"`
	Matches int    `json:"matches"`
	// Dealt says that powers were dealt at random.
	Dealt bool `json:"dealt,omitempty"`
	// Bots has one item per bot's name, and BySeat one per seat.
	Bots    map[string]Rates `json:"bots"`
	BySeat  []Rates          `json:"by_seat"`
	Figures []Figure         `json:"figures"`
	// Charts breaks the results down: by bot and by seat again, and then as the game has it.
	Charts []Chart `json:"tables"`
}

// Rates says how a bot fared, in all its seats or in one.
type Rates struct {
	Bot string `json:"bot"`
	// Seats counts the seat-matches played.
	Seats        int      `json:"seats"`
	LossRate     float64  `json:"loss_rate"`
	LossInterval Interval `json:"loss_interval"`
	// TokenRate and TokenInterval are nil unless the game has tokens.
	TokenRate     *float64  `json:"token_rate,omitempty"`
	TokenInterval *Interval `json:"token_interval,omitempty"`
}

// Figure is one measure.
type Figure struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Share says that Value is a part of a whole, from 0 to 1, rather than a mean per match.
	Share    bool     `json:"share"`
	Value    float64  `json:"value"`
	Interval Interval `json:"interval"`
	// Samples counts what Value is a share or a mean of.
	Samples int `json:"samples"`
	// Fair is what Value would be without any bias, where that has a meaning.
	// StandsOut says that luck does not explain the difference.
	Fair      *float64 `json:"fair,omitempty"`
	StandsOut bool     `json:"stands_out,omitempty"`
}

// Report returns the figures so far.
func (t *Tally) Report() Report {
	s := t.sim
	report := Report{Game: s.setup.Settings.Game().ID, Seed: s.seed, Matches: t.matches, Bots: map[string]Rates{}}
	report.Dealt = s.dealt
	report.Charts = t.chartsSoFar()
	for i, team := range s.teams {
		rates := s.rates(team.First(), t.teams[i])
		report.Bots[rates.Bot] = rates
	}
	for seat, f := range t.seats {
		report.BySeat = append(report.BySeat, s.rates(match.Seat(seat), f))
	}
	for i, figure := range s.scorer.measures {
		report.Figures = append(report.Figures, figure.filled(t.measures[i]))
	}
	return report
}

func (s *Sim) rates(seat match.Seat, f fortune) Rates {
	rates := Rates{Bot: s.setup.Seats[seat].Bot, Seats: int(f.losses.of), LossRate: f.losses.value(), LossInterval: f.losses.shareInterval()}
	if s.scorer.hasTokens {
		rates.TokenRate = new(f.tokens.value())
		rates.TokenInterval = new(f.tokens.shareInterval())
	}
	return rates
}
