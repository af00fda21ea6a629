package dmer

import (
	"cmp"
	"slices"

	"mainmatch/rules/match"
)

// Bid seals a bid for a power, or replaces the one sealed in this cycle.
type Bid struct {
	Power   Power `json:"power"`
	Garnets int   `json:"garnets"`
}

// Do implements [match.Move].
func (Bid) Do() string { return "bid" }

// Untaken returns the powers that nobody has drafted.
func (t *Race) Untaken() PowerSet {
	untaken := AllPowers
	for i := range t.Racers {
		untaken &^= t.Racers[i].Drafted
	}
	return untaken
}

// Biddable returns the untaken powers in the columns that a seat still lacks.
func (t *Race) Biddable(seat match.Seat) PowerSet {
	biddable := t.Untaken()
	for p := range t.Racers[seat].Drafted.All() {
		biddable &^= Column(p.Column())
	}
	return biddable
}

// Fallback returns the next untaken power below p, wrapping from the column's foot to its top.
// Whoever is outbid for p gets it, unless another player wins it in the same cycle.
func (t *Race) Fallback(p Power) Power { return fallback(p, t.Untaken()) }

func fallback(p Power, untaken PowerSet) Power {
	others := (untaken & Column(p.Column())).Without(p)
	return cmp.Or((others &^ (1<<p - 1)).First(), others.First())
}

func (a actor) checkBid(move Bid) error {
	switch {
	case a.phase != PhaseDraft:
		return match.Refusal("no draft is open")
	case !a.race.Untaken().Has(move.Power):
		return match.Refusal("that power is taken")
	case !a.race.Biddable(a.seat).Has(move.Power):
		return match.Refusal("a player drafts only one power from each column")
	case move.Garnets < 0:
		return match.Refusal("a bid is 0 garnets or more")
	case move.Garnets > a.own.Garnets:
		return match.Refusal("the bid is more garnets than the bidder has")
	}
	return nil
}

func (s *State) closeDraft(chance *match.Chance) {
	var got [MaxSeats]Power
	var outbid []match.Seat
	var contested PowerSet
	untaken := s.race.Untaken()
	for _, seat := range s.rankedBidders() {
		if p := s.owns[seat].Bid.Power; untaken.Has(p) {
			got[seat] = p
			untaken = untaken.Without(p)
		} else {
			outbid = append(outbid, seat)
			contested = contested.With(p)
		}
	}
	for _, seat := range outbid {
		got[seat] = fallback(s.owns[seat].Bid.Power, untaken)
		untaken = untaken.Without(got[seat])
	}
	for seat := range match.Seat(s.seats()) {
		if got[seat] == NoPower {
			var buffer [PowersPerColumn]Power
			leftmost := Column(s.race.Biddable(seat).First().Column())
			got[seat] = match.Pick(chance, (untaken & leftmost).appendTo(buffer[:0]))
			untaken = untaken.Without(got[seat])
		}
	}
	for seat := range match.Seat(s.seats()) {
		bid := s.owns[seat].Bid
		announce(s, Drafted{seat, got[seat], bid.Power})
		if got[seat] == bid.Power && contested.Has(bid.Power) {
			s.pay(seat, -bid.Garnets, ForBid, bid.Power)
		}
	}
	if s.race.Cycle < s.race.Settings.PowersEach {
		s.begin(PhaseDraft)
	} else {
		s.begin(PhaseChoices)
	}
}

// rankedBidders lists those who have bid, the strongest claim first.
func (s *State) rankedBidders() []match.Seat {
	bidders := slices.DeleteFunc(slices.Clone(s.race.TieOrder), func(seat match.Seat) bool { return s.owns[seat].Bid.Power == NoPower })
	players := s.clerk.Players()
	slices.SortStableFunc(bidders, func(a, b match.Seat) int {
		return cmp.Or(
			cmp.Compare(s.owns[b].Bid.Garnets, s.owns[a].Bid.Garnets),
			cmp.Compare(s.owns[b].Garnets, s.owns[a].Garnets),
			compareTotals(players[b].History, players[a].History),
		)
	})
	return bidders
}

// compareTotals compares past totals entry by entry, with a missing one counting as 0.
func compareTotals(a, b []int) int {
	at := func(totals []int, i int) int {
		if i < len(totals) {
			return totals[i]
		}
		return 0
	}
	for i := range max(len(a), len(b)) {
		if order := cmp.Compare(at(a, i), at(b, i)); order != 0 {
			return order
		}
	}
	return 0
}
