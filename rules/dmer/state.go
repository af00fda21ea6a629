package dmer

import (
	"encoding/json"

	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// State is a match in progress, with every secret. It holds arrays rather than pointers, so that a search can copy it cheaply.
type State struct {
	clerk match.Clerk
	// race.Racers always points into racers.
	race   Race
	racers [MaxSeats]Racer
	owns   [MaxSeats]Own
	// published is the copy of race that views share, or nil after a public change.
	published *Race
	// deciding holds the seats that have a part in this phase.
	deciding match.Group
	// offers has the terms of the proposals in each Own's Asking, so that they lapse when the turn overtakes them.
	offers deal.Offers
	// These hold only while a bluff phase closes: who began the turn as a racer, and so on.
	began, caught, moved, reset match.Group
}

// NewState implements [match.Settings].
func (s Settings) NewState(players []match.Player) match.State {
	state := newState(s, len(players))
	state.clerk = match.NewClerk(id, players)
	for i, p := range players {
		state.owns[i].Garnets = p.Garnets
	}
	return state
}

func newState(settings Settings, seats int) *State {
	s := &State{race: Race{Settings: settings, Shafts: settings.Elevators}}
	s.race.Racers = s.racers[:seats]
	for i := range seats {
		s.racers[i] = Racer{Lives: startingLives, Owned: oneOfEach, Faces: plainFaces, Challenging: match.NoSeat, LastSilenced: match.NoSeat}
		s.owns[i].Stock = Stock{Hand: oneOfEach, Drum: Lotto.PlainFaces()}
	}
	return s
}

// Clerk implements [match.State].
func (s *State) Clerk() *match.Clerk { return &s.clerk }

func (s *State) seats() int { return len(s.race.Racers) }

// Apply implements [match.State].
func (s *State) Apply(seat match.Seat, move match.Move, chance *match.Chance) error {
	if _, passes := move.(match.Pass); passes && s.deciding.Has(seat) && seat >= 0 && int(seat) < s.seats() && chance.Done() == nil {
		s.clerk.Pass(seat) // half of all entries are passes, so they skip the checks below
		return nil
	}
	mover := actor{race: &s.race, seat: seat, phase: s.clerk.Phase()}
	if seat >= 0 && int(seat) < s.seats() {
		mover.own = &s.owns[seat]
	}
	if err := mover.check(move); err != nil && !s.offers.Late(seat, move) {
		return err
	}
	switch m := move.(type) {
	case Throw:
		return s.throw(seat, m, chance)
	case match.Adjust:
		if err := s.checkAdjust(m); err != nil {
			return err
		}
	case match.Start, match.Close, Order:
		if chance.Fallible() && s.mayDraw(move) {
			return s.actOrUndo(seat, move, chance)
		}
	}
	if err := chance.Done(); err != nil {
		return err
	}
	s.act(seat, move, chance)
	return nil
}

// mayDraw is false for the closes that are sure to need no chance, which are most.
func (s *State) mayDraw(move match.Move) bool {
	if _, closes := move.(match.Close); !closes || s.clerk.Phase() == PhaseDraft {
		return true
	}
	for seat := range s.deciding.All() {
		if s.clerk.Phase() == PhaseRoll && !s.owns[seat].Turn.Acted() {
			return true
		}
	}
	return false
}

// actOrUndo makes a move whose recorded draws can be judged only on the way.
func (s *State) actOrUndo(seat match.Seat, move match.Move, chance *match.Chance) error {
	before := *s
	s.act(seat, move, chance)
	err := chance.Done()
	if err != nil {
		*s = before
	}
	return err
}

func (s *State) checkAdjust(move match.Adjust) error {
	own := &s.owns[move.Target]
	if move.Garnets < 0 && s.race.Turn == 0 && own.Garnets+move.Garnets < own.Bid.Garnets {
		return match.Refusal("before the race, an adjustment can't take garnets that the player lacks or has bid")
	}
	return nil
}

// act makes a legal move. Who is told of it follows the rulebook's "Who knows what".
func (s *State) act(seat match.Seat, move match.Move, chance *match.Chance) {
	switch m := move.(type) {
	case match.Start:
		s.start(chance)
	case match.Close:
		s.closePhase(chance)
	case match.Pass:
		s.clerk.Pass(seat)
	case match.Give:
		s.acted(match.GroupOf(seat, m.Target), seat, move)
	case match.Adjust:
		s.acted(match.GroupOf(m.Target), seat, move)
	case Remark:
		s.acted(match.GroupOf(seat, m.Target), seat, move)
	case Bid, Choose, Claim, deal.Temper, deal.Remember:
		s.acted(match.GroupOf(seat), seat, move)
	case Challenge, Convert, Announce:
		s.acted(match.Everyone, seat, move)
	case BuyLife:
		s.changeLives(seat, 1, ForPurchase, NoPower)
		s.pay(seat, -LifeCost, ForPurchase, NoPower)
	case Order:
		s.use(seat, m, chance)
	case deal.Move:
		s.acted(match.GroupOf(seat, m.Listener()), seat, move)
	}
}

func (s *State) start(chance *match.Chance) {
	announce(s, Seated{chance.Shuffle(s.seats())})
	if s.race.Settings.Powers {
		s.begin(PhaseDraft)
	} else {
		s.begin(PhaseRoll)
	}
}

func (s *State) closePhase(chance *match.Chance) {
	switch s.clerk.Phase() {
	case PhaseDraft:
		s.closeDraft(chance)
	case PhaseChoices:
		s.closeChoices()
	case PhaseRoll:
		s.closeRoll(chance)
	default:
		s.closeBluff()
	}
}

// announce makes a fact true and tells everyone. It is generic so that a silent search allocates nothing.
func announce[F fact](s *State, f F) {
	f.apply(s)
	s.published = nil
	if !s.clerk.Silent() {
		s.clerk.Tell(match.Everyone, f)
	}
}

// confide makes a fact true and tells one player.
func confide[F fact](s *State, seat match.Seat, f F) {
	f.apply(s)
	if !s.clerk.Silent() {
		s.clerk.Tell(match.GroupOf(seat), f)
	}
}

func (s *State) acted(audience match.Group, seat match.Seat, move match.Move) {
	s.record(seat, move)
	if audience == match.Everyone {
		s.published = nil
	}
	if !s.clerk.Silent() {
		s.clerk.Tell(audience, match.Acted{Seat: seat, Move: move})
	}
}

// record updates the state for a [match.Acted] fact.
func (s *State) record(seat match.Seat, move match.Move) {
	switch move := move.(type) {
	case Claim:
		turn := &s.owns[seat].Turn
		turn.Claim = move.Value
		turn.Number = move.Value
		turn.Claimed = true
	case Challenge:
		s.racers[seat].Challenging = move.Target
		s.lapseOffers()
	case match.Give:
		s.owns[seat].Garnets -= move.Garnets
		s.owns[move.Target].Garnets += move.Garnets
	case match.Adjust:
		s.owns[move.Target].Garnets += move.Garnets
	case Bid:
		s.owns[seat].Bid = move
	case Choose:
		own := &s.owns[seat]
		own.Choices = append(own.Choices[:len(own.Choices):len(own.Choices)], move)
	case Convert:
		r := &s.racers[seat]
		r.ClearOpals--
		r.Opals++
		r.FinalGarnets -= OpalCost
		s.owns[seat].Garnets -= OpalCost
	case Order:
		recordOrder(&s.race, seat, &s.owns[seat], move)
	case deal.Temper:
		s.owns[seat].Temperament = move.Temperament
	case deal.Move:
		s.offers = s.offers.After(seat, move)
		for _, one := range [...]match.Seat{seat, move.Listener()} {
			s.owns[one].Asking = deal.After(s.owns[one].Asking, one, seat, move)
		}
	}
}

func (s *State) begin(phase match.Phase) {
	s.enter(phase)
	s.published = nil
	s.deciding = s.race.deciding(phase)
	s.clerk.Begin(phase)
}

// enter updates the state for a [match.Began] fact.
func (s *State) enter(phase match.Phase) {
	switch phase {
	case PhaseBluff:
		s.lapseOffers()
		return
	case PhaseDraft:
		s.race.Cycle++
	case PhaseRoll:
		s.race.Turn++
	}
	for i := range s.race.Racers {
		r, own := &s.racers[i], &s.owns[i]
		r.Claim = 0
		r.HasClaim = false
		r.Challenging = match.NoSeat
		r.Sniping = Aim{}
		r.Skipping = 0
		r.Used = 0
		own.Turn = Turn{}
		own.Bid = Bid{}
		own.Asking = match.Nobody
		own.Fresh = s.reset.Has(match.Seat(i))
		own.Choices = nil
	}
	s.reset = match.Nobody
	s.offers = nil
}

func (s *State) pay(seat match.Seat, garnets int, why Reason, by Power) {
	if garnets != 0 {
		confide(s, seat, Paid{seat, why, by, garnets})
	}
}

// changeLives takes lives, or gives as many as fit under the limit.
func (s *State) changeLives(seat match.Seat, change int8, why Reason, by Power) {
	change = min(change, MaxLives-s.racers[seat].Lives)
	if change != 0 || why == ForBorder {
		announce(s, LivesChanged{seat, change, why, by})
	}
}

// Summary implements [match.State].
func (s *State) Summary() []byte {
	type seatSummary struct {
		Name       string   `json:"name"`
		Square     Square   `json:"square"`
		Lives      int8     `json:"lives"`
		Garnets    int      `json:"garnets"`
		Place      int8     `json:"place"`
		Powers     PowerSet `json:"powers"`
		Hand       Rollers  `json:"hand"`
		Discards   Rollers  `json:"discards"`
		Drum       Faces    `json:"drum"`
		Lies       int8     `json:"lies"`
		ClearOpals int8     `json:"clear_opals"`
		Opals      int8     `json:"opals"`
	}
	summary := struct {
		Game  string        `json:"game"`
		Phase match.Phase   `json:"phase"`
		Turn  int           `json:"turn"`
		Seats []seatSummary `json:"seats"`
	}{Game: id, Phase: s.clerk.Phase(), Turn: s.race.Turn}
	for i, r := range s.race.Racers {
		own := &s.owns[i]
		summary.Seats = append(summary.Seats, seatSummary{
			s.clerk.Players()[i].Name, r.Square, r.Lives, own.Garnets, r.Place, r.Drafted,
			own.Hand, own.Discards, own.Drum, own.Lies, r.ClearOpals, r.Opals,
		})
	}
	data, _ := json.Marshal(summary) // it holds nothing that JSON can't
	return data
}
