package cycle

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Besides the facts below, a history holds [match.Began] for each phase and [match.Acted] for each move
// that the viewer may know of.

// Targeted tells a player who comes after them in the ring.
type Targeted struct {
	Seat   match.Seat `json:"seat"`
	Target match.Seat `json:"target"`
}

// Played tells a pair that their duel took place. The lower seat is first.
type Played struct {
	Pair [2]match.Seat `json:"pair"`
}

// Scored says how a duel went, in the order of Pair. It is told to nobody.
type Scored struct {
	Pair    [2]match.Seat `json:"pair"`
	Choices [2]Choice     `json:"choices"`
	Points  [2]int        `json:"points"`
}

// Reported tells a player their running total.
type Reported struct {
	Seat match.Seat `json:"seat"`
	Report
}

// Revealed tells everyone how the duels ended.
type Revealed struct {
	Standings
}

// LotDrawn says that the vote was tied among some seats. It is told to nobody.
type LotDrawn struct {
	Among match.Group `json:"among"`
}

// Named tells everyone the Elimination Candidate, and unmasks the bots.
type Named struct {
	Candidate match.Seat `json:"candidate"`
	Unmasked  []Unmasked `json:"unmasked,omitempty"`
}

// Unmasked is one bot's temperament.
type Unmasked struct {
	Seat        match.Seat       `json:"seat"`
	Temperament deal.Temperament `json:"temperament"`
}

// Kind implements [match.Fact].
func (Targeted) Kind() string { return "targeted" }

// Kind implements [match.Fact].
func (Played) Kind() string { return "played" }

// Kind implements [match.Fact].
func (Scored) Kind() string { return "scored" }

// Kind implements [match.Fact].
func (Reported) Kind() string { return "reported" }

// Kind implements [match.Fact].
func (Revealed) Kind() string { return "revealed" }

// Kind implements [match.Fact].
func (LotDrawn) Kind() string { return "lot_drawn" }

// Kind implements [match.Fact].
func (Named) Kind() string { return "named" }
