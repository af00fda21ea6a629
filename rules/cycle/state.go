package cycle

import (
	"encoding/json"

	"mainmatch/rules/match"
)

// state is a match in progress, with every secret.
type state struct {
	clerk    match.Clerk
	settings Settings
	own      []*Own
	scores   []int
	unplayed int
	result   *Result
}

// NewState implements [match.Settings].
func (s Settings) NewState(players []match.Player) match.State {
	n := len(players)
	state := &state{clerk: match.NewClerk(id, players), settings: s, scores: make([]int, n), unplayed: n * (n - 1) / 2}
	for _, p := range players {
		state.own = append(state.own, newOwn(n, p.Garnets))
	}
	return state
}

// Clerk implements [match.State].
func (s *state) Clerk() *match.Clerk { return &s.clerk }

// Apply implements [match.State].
func (s *state) Apply(seat match.Seat, move match.Move, chance *match.Chance) error {
	if err := s.check(seat, move); err != nil {
		return err
	}
	switch move.(type) {
	case match.Start:
		return s.start(chance)
	case match.Close:
		if s.clerk.Phase() == PhaseVote {
			return s.closeVote(chance)
		}
	}
	if err := chance.Done(); err != nil {
		return err
	}
	s.act(seat, move)
	return nil
}

func (s *state) check(seat match.Seat, move match.Move) error {
	mover := View{Basics: s.clerk.Outline(seat), Settings: s.settings, Result: s.result}
	if mover.HasSeat(seat) {
		mover.Own = s.own[seat]
	}
	if err := mover.Check(move); err != nil && !mover.tooLate(move) {
		return err
	}
	if adjust, ok := move.(match.Adjust); ok && s.own[adjust.Target].Garnets+adjust.Garnets < 0 {
		return match.Refusal("the adjustment takes more garnets than the player has")
	}
	return nil
}

// act makes a legal move that draws nothing. Who is told of it follows the rulebook's "Who knows what".
func (s *state) act(seat match.Seat, move match.Move) {
	acted := match.Acted{Seat: seat, Move: move}
	switch move := move.(type) {
	case match.Close:
		if s.settings.Rounds > 0 {
			s.closeRound()
		} else {
			s.endDuels()
		}
	case match.Pass:
		s.clerk.Pass(seat)
	case match.Adjust:
		s.tell(match.GroupOf(move.Target), acted)
	case match.Give:
		s.tell(match.GroupOf(seat, move.Target), acted)
	case Talk:
		s.tell(match.GroupOf(seat, move.Listener()), acted)
	case Announce:
		s.tell(match.Everyone, acted)
	case Agree:
		s.tell(match.GroupOf(seat, move.Target), acted)
		s.playAtOnce(seat, move.Target)
	case Submit:
		s.tell(match.GroupOf(seat), acted)
		s.playAtOnce(seat, move.Target)
	case Decline:
		audience := match.GroupOf(seat)
		if duel := s.own[seat].Duels[move.Target]; duel.Agreed || duel.TheyAgreed {
			audience = audience.With(move.Target)
		}
		s.tell(audience, acted)
	default:
		s.tell(match.GroupOf(seat), acted)
	}
}

// tell is the one way in which anyone's knowledge changes.
func (s *state) tell(audience match.Group, fact match.Fact) {
	s.clerk.Tell(audience, fact)
	s.result = s.result.after(fact)
	for seat := range (audience & match.AllSeats(len(s.own))).All() {
		s.own[seat].learn(seat, fact)
	}
}

func (s *state) start(chance *match.Chance) error {
	ring := chance.Shuffle(len(s.own))
	if err := chance.Done(); err != nil {
		return err
	}
	s.clerk.Begin(PhaseDuels)
	for i, seat := range ring {
		s.tell(match.GroupOf(seat), Targeted{seat, ring[(i+1)%len(ring)]})
	}
	return nil
}

// playAtOnce plays a duel the instant that it is ready, unless it has to wait for the end of a round.
func (s *state) playAtOnce(a, b match.Seat) {
	if s.settings.Rounds == 0 && s.playIfReady(a, b) && s.unplayed == 0 {
		s.endDuels()
	}
}

// playIfReady plays a duel if both agreements and both choices are in, and reports whether it did.
func (s *state) playIfReady(a, b match.Seat) bool {
	pair := [2]match.Seat{min(a, b), max(a, b)}
	first, second := s.own[pair[0]].Duels[pair[1]], s.own[pair[1]].Duels[pair[0]]
	if first.Played || !first.Agreed || !second.Agreed || first.Choice == NoChoice || second.Choice == NoChoice {
		return false
	}
	s.tell(match.GroupOf(a, b), Played{pair})
	s.score(pair)
	for _, seat := range pair {
		if played := len(s.own[seat].Opponents); played == s.settings.NextReport(played-1, len(s.own)) {
			s.tell(match.GroupOf(seat), Reported{seat, Report{played, s.scores[seat]}})
		}
	}
	return true
}

// score counts a pair's duel as played, and adds its points.
func (s *state) score(pair [2]match.Seat) {
	first, second := s.own[pair[0]].Duels[pair[1]].Choice, s.own[pair[1]].Duels[pair[0]].Choice
	points := [2]int{s.settings.Payoff.Points(first, second), s.settings.Payoff.Points(second, first)}
	s.tell(match.Nobody, Scored{pair, [2]Choice{first, second}, points})
	s.scores[pair[0]] += points[0]
	s.scores[pair[1]] += points[1]
	s.unplayed--
}

// Summary implements [match.State].
func (s *state) Summary() []byte {
	type seatSummary struct {
		Name    string     `json:"name"`
		Target  match.Seat `json:"target"`
		Score   int        `json:"score"`
		Duels   int        `json:"duels"`
		Garnets int        `json:"garnets"`
		Reports []int      `json:"reports"`
		Token   bool       `json:"token"`
	}
	summary := struct {
		Game      string        `json:"game"`
		Phase     match.Phase   `json:"phase"`
		Candidate match.Seat    `json:"candidate"`
		Seats     []seatSummary `json:"seats"`
	}{Game: id, Phase: s.clerk.Phase(), Candidate: match.NoSeat}
	var tokens match.Group
	if s.result != nil {
		summary.Candidate = s.result.Candidate
		tokens = s.result.Tokens
	}
	for i, own := range s.own {
		reports := []int{}
		for _, r := range own.Reports {
			reports = append(reports, r.Score)
		}
		summary.Seats = append(summary.Seats, seatSummary{
			s.clerk.Players()[i].Name, own.Target, s.scores[i], len(own.Opponents), own.Garnets, reports, tokens.Has(match.Seat(i)),
		})
	}
	data, _ := json.Marshal(summary) // it holds nothing that JSON can't
	return data
}
