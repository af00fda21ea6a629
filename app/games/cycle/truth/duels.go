package truth

import (
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// side is what one player said and did to another.
//
// It does not tell Insurance from cooperating: Insurance costs a garnet, and balances stay secret into a next match.
type side struct {
	played, betrayed bool
	// hitBack says that they insured against a betrayal. The betrayer's own score gives that much away.
	hitBack bool
	// promised is the last word that they gave before the duel, in private, aloud or in a deal.
	promised cycle.Choice
	// known counts the events that they knew when they sealed their choice.
	known int
	// plea is their last answer on whether they had betrayed.
	plea plea
	// asked says that they asked the other "was it you?", or accused them.
	asked bool
	mark  cycle.Mark
}

type plea int8

const (
	silent plea = iota
	denied
	confessed
)

// brokeWord reports whether they betrayed after saying that they would not.
func (s *side) brokeWord() bool {
	return s.betrayed && s.promised != cycle.NoChoice && s.promised != cycle.Betray
}

// record has a side for each player and each other: record[by][to].
type record [][]side

func recordOf(m *match.Match) record {
	n := len(m.Setup().Seats)
	r, known := make(record, n), make([]int, n)
	for seat := range r {
		r[seat] = make([]side, n)
	}
	struck := map[int]deal.Deal{}
	for _, d := range cycle.DealsIn(m.Events()) {
		if d.Answer == deal.Accepted {
			struck[d.Answered] = d
		}
	}
	for i, e := range m.Events() {
		switch f := e.Fact.(type) {
		case cycle.Scored:
			for k, by := range f.Pair {
				s := &r[by][f.Pair[1-k]]
				s.played = true
				s.betrayed = f.Choices[k] == cycle.Betray
				s.hitBack = f.Choices[k] == cycle.Insure && f.Choices[1-k] == cycle.Betray
			}
		case match.Acted:
			if f.Seat != match.NoSeat {
				r.note(f.Seat, f.Move, known[f.Seat])
			}
			for _, p := range struck[i].Promises {
				if p.Kind == deal.Cooperate {
					r.note(p.By, cycle.Promise{Target: p.To, Choice: cycle.Cooperate}, 0)
				}
			}
		}
		for seat := range known {
			if e.Audience.Has(match.Seat(seat)) {
				known[seat]++
			}
		}
	}
	return r
}

func (r record) note(by match.Seat, move match.Move, known int) {
	sides := r[by]
	switch move := move.(type) {
	case cycle.Announce:
		r.noteAloud(by, move)
	case cycle.Submit:
		sides[move.Target].known = known
	case cycle.Promise:
		if s := &sides[move.Target]; !s.played {
			s.promised = move.Choice
		}
	case cycle.Deny:
		if s := &sides[move.Target]; s.played {
			s.plea = denied
		}
	case cycle.Confess:
		if s := &sides[move.Target]; s.played {
			s.plea = confessed
		}
	case cycle.AskBetrayal:
		sides[move.Target].asked = true
	case cycle.Accuse:
		sides[move.About].asked = true
	case cycle.Note:
		sides[move.Target].mark = move.Mark
	}
}

// noteAloud counts a promise to the table as one to each player. A question to the table suspects nobody in particular.
func (r record) noteAloud(by match.Seat, said cycle.Announce) {
	if said.Says != cycle.SaysPromise && said.Says != cycle.SaysAccuse {
		return
	}
	for to := range r.everyone().Without(by).All() {
		r.note(by, said.To(to), 0)
	}
}

func (r record) everyone() match.Group { return match.AllSeats(len(r)) }

// by returns those whose side toward a player meets a condition.
func (r record) by(to match.Seat, holds func(*side) bool) match.Group {
	return r.everyone().Where(func(by match.Seat) bool { return holds(&r[by][to]) })
}

// toward returns those toward whom a player's side meets a condition.
func (r record) toward(by match.Seat, holds func(*side) bool) match.Group {
	return r.everyone().Where(func(to match.Seat) bool { return holds(&r[by][to]) })
}

// count returns how many sides meet a condition.
func (r record) count(holds func(*side) bool) (n int) {
	for by := range r.everyone().All() {
		n += r.toward(by, holds).Len()
	}
	return n
}

func played(s *side) bool { return s.played }

func betrayed(s *side) bool { return s.betrayed }

// pair is one player's side toward another.
type pair struct{ by, to match.Seat }

// best returns the pair that rates highest, if any rates above 0.
func (r record) best(rate func(pair) int) (best pair, found bool) {
	top := 0
	for by := range r.everyone().All() {
		for to := range r.everyone().Without(by).All() {
			if rating := rate(pair{by, to}); rating > top {
				best = pair{by, to}
				top = rating
			}
		}
	}
	return best, top > 0
}
