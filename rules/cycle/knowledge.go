package cycle

import (
	"slices"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// Own is what only one player knows.
type Own struct {
	// Target is the player to outscore, or NoSeat before the start.
	Target  match.Seat `json:"target" seat:"optional"`
	Garnets int        `json:"garnets"`
	// Duels and Marks have one item per seat, the player's own included.
	Duels []Duel `json:"duels"`
	Marks []Mark `json:"marks"`
	// Opponents lists those already duelled, in the order played.
	Opponents   []match.Seat     `json:"opponents,omitempty"`
	Reports     []Report         `json:"reports,omitempty"`
	Vote        match.Seat       `json:"vote" seat:"optional"`
	Temperament deal.Temperament `json:"temperament,omitempty"`
	Seed        int              `json:"seed,omitempty"`
	// Asking holds those whose proposals await the player's answer.
	Asking match.Group `json:"asking,omitempty"`
	// offers has their terms, so that they lapse with their duels.
	offers deal.Offers
}

// Duel is what a player knows of their duel with one opponent.
type Duel struct {
	Agreed     bool `json:"agreed,omitempty"`
	TheyAgreed bool `json:"they_agreed,omitempty"`
	// Choice is the player's own.
	Choice Choice `json:"choice,omitempty"`
	Played bool   `json:"played,omitempty"`
}

// Report is a player's running total after so many duels.
type Report struct {
	Duels int `json:"duels"`
	Score int `json:"score"`
}

// Standings are published when the duels end.
type Standings struct {
	// Ring lists the seats from seat 0 on. Each one's target is the next, and the last one's is the first.
	Ring []match.Seat `json:"ring"`
	// Scores and Earned, the garnets that they bring, have one item per seat.
	Scores []int       `json:"scores"`
	Earned []int       `json:"earned"`
	Tokens match.Group `json:"tokens"`
	Lowest match.Group `json:"lowest"`
}

// Result is what everyone knows once the duels have ended.
type Result struct {
	Standings
	// Candidate is NoSeat while the vote is open.
	Candidate match.Seat `json:"candidate" seat:"optional"`
	Unmasked  []Unmasked `json:"unmasked,omitempty"`
}

func newOwn(seats, garnets int) *Own {
	return &Own{Target: match.NoSeat, Vote: match.NoSeat, Garnets: garnets, Duels: make([]Duel, seats), Marks: make([]Mark, seats)}
}

// snapshot returns a copy that later facts leave alone. Opponents and Reports only grow, so they are shared.
func (o *Own) snapshot() *Own {
	c := *o
	c.Duels = slices.Clone(o.Duels)
	c.Marks = slices.Clone(o.Marks)
	c.Opponents = slices.Clip(o.Opponents)
	c.Reports = slices.Clip(o.Reports)
	return &c
}

// learn updates a player's knowledge with a fact told to them.
func (o *Own) learn(me match.Seat, fact match.Fact) {
	switch fact := fact.(type) {
	case Targeted:
		o.Target = fact.Target
	case match.Acted:
		switch move := fact.Move.(type) {
		case deal.Propose, deal.Accept, deal.Refuse:
			o.Asking = deal.After(o.Asking, me, fact.Seat, move.(deal.Move))
			o.offers = o.offers.After(fact.Seat, move.(deal.Move))
		}
		if fact.Seat == me {
			o.did(fact.Move)
		} else {
			o.saw(fact.Seat, fact.Move)
		}
	case Played:
		opponent := fact.Pair[0]
		if opponent == me {
			opponent = fact.Pair[1]
		}
		o.Duels[opponent].Played = true
		o.Opponents = append(o.Opponents, opponent)
		o.offers = o.offers.Lapsing(fact.overtakes)
		o.Asking &^= o.offers.Lapsed(me)
	case Reported:
		o.Reports = append(o.Reports, fact.Report)
	case Revealed:
		o.Garnets += fact.Earned[me]
		o.Asking = match.Nobody
		o.offers = nil
		for _, duel := range o.Duels {
			if !duel.Played {
				o.Garnets += duel.Choice.cost()
			}
		}
	}
}

func (o *Own) did(move match.Move) {
	switch move := move.(type) {
	case match.Give:
		o.Garnets -= move.Garnets
	case Agree:
		o.Duels[move.Target].Agreed = true
	case Decline:
		o.Garnets += o.Duels[move.Target].Choice.cost()
		o.Duels[move.Target] = Duel{}
	case Submit:
		o.Garnets += o.Duels[move.Target].Choice.cost() - move.Choice.cost()
		o.Duels[move.Target].Choice = move.Choice
	case Vote:
		o.Vote = move.Target
	case Note:
		o.Marks[move.Target] = move.Mark
	case deal.Temper:
		o.Temperament = move.Temperament
		o.Seed = move.Seed
	}
}

func (o *Own) saw(other match.Seat, move match.Move) {
	switch move := move.(type) {
	case match.Give:
		o.Garnets += move.Garnets
	case match.Adjust:
		o.Garnets += move.Garnets
	case Agree:
		o.Duels[other].TheyAgreed = true
	case Decline:
		o.Duels[other].Agreed, o.Duels[other].TheyAgreed = false, false
	}
}

// after returns the result that follows a public fact. It never changes r, which views share.
func (r *Result) after(fact match.Fact) *Result {
	switch fact := fact.(type) {
	case Revealed:
		return &Result{Standings: fact.Standings, Candidate: match.NoSeat}
	case Named:
		return &Result{r.Standings, fact.Candidate, fact.Unmasked}
	}
	return r
}
