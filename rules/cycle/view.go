package cycle

import (
	"errors"
	"fmt"
	"slices"

	"mainmatch/rules/match"
)

// View is all that one seat, or the public, knows.
type View struct {
	match.Basics
	Settings Settings `json:"settings"`
	// Own is nil in the public view.
	Own *Own `json:"own,omitempty"`
	// Result is nil until the duels end.
	Result *Result `json:"result,omitempty"`
}

// View implements [match.State].
func (s *state) View(seat match.Seat) match.View {
	v := &View{Basics: s.clerk.Basics(seat), Settings: s.settings, Result: s.result}
	if seat != match.NoSeat {
		v.Own = s.own[seat].snapshot()
	}
	v.Deciding = v.deciding()
	return v
}

func (v *View) deciding() match.Group {
	switch v.Phase {
	case PhaseDuels:
		return match.AllSeats(len(v.Players))
	case PhaseVote:
		return v.Result.Tokens
	}
	return match.Nobody
}

// Options implements [match.View].
func (v *View) Options() []match.Move {
	var options []match.Move
	for other := range match.Seat(len(v.Players)) {
		for _, move := range [...]match.Move{
			Agree{other}, Decline{other}, Submit{other, Cooperate}, Submit{other, Betray}, Submit{other, Insure},
			match.Give{Target: other, Garnets: 1}, Vote{other},
		} {
			if v.Check(move) == nil {
				options = append(options, move)
			}
		}
	}
	return options
}

// Rewind implements [match.View].
func (v *View) Rewind(n int) match.View {
	then := &View{Basics: v.Rewound(n), Settings: v.Settings}
	if v.Own != nil {
		then.Own = newOwn(len(v.Players), v.StartingGarnets(v.Seat))
	}
	for _, e := range then.History {
		then.Result = then.Result.after(e.Fact)
		if then.Own != nil {
			then.Own.learn(v.Seat, e.Fact)
		}
	}
	then.Deciding = then.deciding()
	return then
}

// Supposing returns the view as it would be once its seat's moves were in, before anything came of them.
func (v *View) Supposing(moves ...match.Move) match.View {
	then := *v
	own := *v.Own
	own.Duels = slices.Clone(own.Duels)
	own.Marks = slices.Clone(own.Marks)
	then.Own = &own
	then.History = slices.Clip(v.History)
	for _, move := range moves {
		fact := match.Acted{Seat: v.Seat, Move: move}
		own.learn(v.Seat, fact)
		then.History = append(then.History, match.Event{Audience: match.GroupOf(v.Seat), Fact: fact})
	}
	return &then
}

// Validate implements [match.View].
func (v *View) Validate() error {
	n := len(v.Players)
	switch {
	case (v.Own == nil) != (v.Seat == match.NoSeat):
		return errors.New(`"own" and "seat" must be given together`)
	case v.Own != nil && (len(v.Own.Duels) != n || len(v.Own.Marks) != n):
		return errors.New(`"duels" and "marks" need one item per seat`)
	case v.Result != nil && !v.Result.fits(n):
		return errors.New(`"result" needs one item per seat`)
	case !phaseFits(v.Phase, v.Result):
		return fmt.Errorf("the phase %.40q does not fit the result", v.Phase)
	}
	var result *Result
	for i, e := range v.History {
		if !factFits(e.Fact, result, n) {
			return fmt.Errorf("event %d does not fit the match", i)
		}
		result = result.after(e.Fact)
	}
	return v.Settings.Check(n)
}

func (s Standings) fits(seats int) bool {
	return len(s.Ring) == seats && len(s.Scores) == seats && len(s.Earned) == seats &&
		s.Tokens != match.Everyone && s.Lowest != match.Everyone
}

func phaseFits(phase match.Phase, result *Result) bool {
	switch phase {
	case match.Unstarted, PhaseDuels:
		return true
	case PhaseVote:
		return result != nil
	}
	return phase == match.Over && result != nil && result.Candidate != match.NoSeat
}

func factFits(fact match.Fact, result *Result, seats int) bool {
	switch fact := fact.(type) {
	case match.Began:
		return phaseFits(fact.Phase, result)
	case match.Acted:
		if announce, ok := fact.Move.(Announce); ok && !announce.fits(seats) {
			return false
		}
		_, byHost := fact.Move.(match.Adjust)
		return byHost == (fact.Seat == match.NoSeat)
	case Revealed:
		return fact.fits(seats)
	case Named:
		return result != nil
	}
	return true
}
