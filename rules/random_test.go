package rules_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/rules"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

var soak = flag.Int("soak", 0, "play this many more random DMER matches, checking only that each ends in time")

// randomMatch plays a match by picking among the offered options. It calls each, if set, after every entry.
type randomMatch struct {
	*match.Match
	t    testing.TB
	rng  *rand.Rand
	each func()
}

func newRandomMatch(t testing.TB, game *match.Game, seats int, seed uint64) *randomMatch {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, uint64(seats)))
	setup := match.Setup{Settings: game.DefaultSettings(seats)}
	if game == dmer.Game {
		settings := dmer.DefaultSettings(seats, dmer.QuickRows+rng.IntN(dmer.MaxRows-dmer.QuickRows+1))
		settings.Powers = rng.IntN(5) > 0
		setup.Settings = settings
	}
	for seat := range match.Seat(seats) {
		setup.Seats = append(setup.Seats, match.Player{
			Name: seat.DefaultName(), Garnets: rng.IntN(30), History: []int{rng.IntN(3)}, Secret: rng.IntN(4) == 0,
		})
	}
	m, err := match.New(setup)
	ruletest.Must(t, err)
	return &randomMatch{Match: m, t: t, rng: rng}
}

func (m *randomMatch) seats() int { return len(m.Setup().Seats) }

func (m *randomMatch) play(seat match.Seat, move match.Move) {
	if err := m.Play(match.Entry{Seat: seat, Move: move}, m.rng); err != nil {
		m.t.Fatalf("after %d entries seat %d was offered %#v, and it was refused: %v", len(m.Log()), seat, move, err)
	}
	if m.each != nil {
		m.each()
	}
}

// pick picks a kind of move and then one of that kind, so that rare kinds get their share.
func (m *randomMatch) pick(options []match.Move) match.Move {
	var kinds []string
	byKind := map[string][]match.Move{}
	for _, move := range options {
		if byKind[move.Do()] == nil {
			kinds = append(kinds, move.Do())
		}
		byKind[move.Do()] = append(byKind[move.Do()], move)
	}
	if i := m.rng.IntN(len(kinds) + 1); i < len(kinds) {
		moves := byKind[kinds[i]]
		return moves[m.rng.IntN(len(moves))]
	}
	return match.Pass{}
}

// cycleTalk returns a legal move of a deal in Prisoner's Cycle, or a remark, or nil.
// A view's options hold no talk.
func (m *randomMatch) cycleTalk(seat match.Seat) match.Move {
	v, ok := m.View(seat).(*cycle.View)
	if !ok {
		return nil
	}
	anyone := func() match.Seat { return match.Seat(m.rng.IntN(m.seats())) }
	side := func() deal.Side {
		return []deal.Side{
			{}, {Kind: deal.PayNow, Amount: 1}, {Kind: deal.PayLater, Amount: 2}, {Kind: deal.Cooperate}, {Kind: deal.TellTarget},
			{Kind: deal.Betray, About: anyone()}, {Kind: deal.Shun, About: anyone()},
		}[m.rng.IntN(7)]
	}
	asking, offer := v.Own.Asking.First(), deal.Propose{Target: anyone(), IWill: side(), YouWill: side()}
	moves := slices.DeleteFunc([]match.Move{
		offer, offer, deal.Accept{Target: asking}, deal.Accept{Target: asking, Why: deal.Trusts}, deal.Refuse{Target: asking, Why: deal.TooLittle},
		cycle.Deny{Target: anyone()}, cycle.TellChoice{Target: anyone(), About: anyone(), Choice: cycle.Betray}, deal.Remember{Target: anyone(), Wrongs: 1},
		cycle.AskBetrayal{Target: anyone()}, cycle.Confess{Target: anyone()},
		cycle.Aloud(cycle.Accuse{About: anyone()}), cycle.Aloud(cycle.ShareReport{Duels: 2}), cycle.Aloud(cycle.Deny{}),
	}, func(move match.Move) bool { return v.Check(move) != nil })
	if len(moves) == 0 {
		return nil
	}
	return moves[m.rng.IntN(len(moves))]
}

func (m *randomMatch) run() {
	m.play(match.NoSeat, match.Start{})
	seats := m.seats()
	for m.Phase() != match.Over {
		stage, moves := m.Stage(), m.rng.IntN(4*seats)
		if m.Game() != dmer.Game {
			moves = m.rng.IntN(seats * min(12*seats, 60))
		}
		for ; moves > 0 && m.Stage() == stage; moves-- {
			seat := match.Seat(m.rng.IntN(seats))
			if m.Game() == cycle.Game && m.rng.IntN(8) == 0 {
				if talk := m.cycleTalk(seat); talk != nil {
					m.play(seat, talk)
					continue
				}
			}
			if m.Game() == dmer.Game && m.rng.IntN(40) == 0 {
				m.play(seat, dmer.Announce{Says: dmer.Suspect, About: (seat + 1) % match.Seat(seats)})
			}
			m.play(seat, m.pick(m.View(seat).Options()))
		}
		if m.Stage() == stage {
			m.play(match.NoSeat, match.Close{})
		}
	}
	for seat := range match.Seat(seats) {
		for _, move := range m.View(seat).Options() {
			m.play(seat, move)
		}
	}
}

// forEveryTable runs a test on seeded matches of both games at every table size.
func forEveryTable(t *testing.T, seeds int, test func(t *testing.T, m *randomMatch)) {
	for _, game := range rules.Games() {
		for seats := game.MinSeats; seats <= game.MaxSeats; seats++ {
			for seed := range uint64(seeds) {
				if seed > 0 && seats > dmer.MaxSeats {
					break // the large tables are slow, and hold nothing new
				}
				t.Run(fmt.Sprintf("%s/%d seats/seed %d", game.ID, seats, seed), func(t *testing.T) {
					test(t, newRandomMatch(t, game, seats, seed))
				})
			}
		}
	}
}

func toJSON(t testing.TB, value any) []byte {
	t.Helper()
	data, err := json.Marshal(value)
	ruletest.Must(t, err)
	return data
}

// present is a view without its history, which is slow to compare after every entry.
func present(t testing.TB, view match.View) string {
	t.Helper()
	b := view.Common()
	history, passed, seen := b.History, b.Passed, b.Seen
	b.History, b.Passed, b.Seen = nil, false, 0
	data := toJSON(t, view)
	b.History, b.Passed, b.Seen = history, passed, seen
	return fmt.Sprint(len(history), string(data))
}

func TestEveryOfferedOptionIsAccepted(t *testing.T) {
	forEveryTable(t, 2, func(t *testing.T, m *randomMatch) {
		m.each = func() {
			if m.rng.IntN(len(m.Log())/4+20) > 0 {
				return
			}
			seat := match.Seat(m.rng.IntN(m.seats()))
			options := m.View(seat).Options()
			m.rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
			for _, move := range options[:min(len(options), 25)] {
				if err := m.Prefix(len(m.Log())).Play(match.Entry{Seat: seat, Move: move}, m.rng); err != nil {
					t.Fatalf("after %d entries seat %d is offered %#v: %v", len(m.Log()), seat, move, err)
				}
			}
		}
		m.run()
	})
}

func TestARefusedEntryChangesNothing(t *testing.T) {
	forEveryTable(t, 2, func(t *testing.T, m *randomMatch) {
		m.run()
		log := m.Log()
		meddled := m.Prefix(0)
		for i, next := range log {
			// An entry from elsewhere in the match, and the next one with a draw too many, too few or impossible.
			stray, surplus, short, wrong := log[m.rng.IntN(len(log))], next, next, next
			surplus.Drawn = slices.Concat(next.Drawn, []match.Draw{{Number: 1}})
			tries := []match.Entry{surplus}
			if n := len(next.Drawn); n > 0 {
				short.Drawn, wrong.Drawn = next.Drawn[:n-1], slices.Concat(next.Drawn[:n-1], []match.Draw{{Number: 99}})
				tries = append(tries, short, wrong)
			}
			// A log may hold an answer to a proposal that has lapsed.
			answers := stray.Move.Do() == "accept" || stray.Move.Do() == "refuse"
			if meddled.View(stray.Seat).Check(stray.Move) != nil && (!answers || !hasLapsed(meddled.View(stray.Seat))) {
				tries = append(tries, stray)
			}
			for _, e := range tries {
				if meddled.Apply(e) == nil {
					t.Fatalf("before entry %d, %s was accepted", i, toJSON(t, e))
				}
			}
			if err := meddled.Apply(next); err != nil {
				t.Fatalf("entry %d after refusals: %v", i, err)
			}
		}
		expectSameMatch(t, meddled, m.Match)
	})
}

func hasLapsed(view match.View) bool {
	return slices.ContainsFunc(view.(*cycle.View).Deals(), func(d deal.Deal) bool { return d.Answer == deal.Lapsed })
}

func expectSameMatch(t *testing.T, got, want *match.Match) {
	t.Helper()
	switch {
	case !bytes.Equal(got.Encode(), want.Encode()):
		t.Error("the files differ")
	case !bytes.Equal(got.Summary(), want.Summary()):
		t.Errorf("the state is %s, want %s", got.Summary(), want.Summary())
	case !bytes.Equal(toJSON(t, got.Events()), toJSON(t, want.Events())):
		t.Error("the events differ")
	}
}

func TestExportThenImportGivesTheSameMatchAndViews(t *testing.T) {
	forEveryTable(t, 2, func(t *testing.T, m *randomMatch) {
		m.run()
		expectSameMatch(t, replayFile(t, m.Encode()), m.Match)
		for _, seat := range []match.Seat{match.NoSeat, match.Seat(m.rng.IntN(m.seats()))} {
			want := toJSON(t, m.Prefix(m.rng.IntN(len(m.Log())+1)).View(seat))
			view, err := m.Game().ReadView(want)
			ruletest.Must(t, err)
			if got := toJSON(t, view); !bytes.Equal(got, want) {
				t.Errorf("seat %d's view changed on its way through JSON:\n%s\n%s", seat, got, want)
			}
		}
	})
}

func TestAViewsEventsRedrawEveryEarlierMoment(t *testing.T) {
	forEveryTable(t, 2, func(t *testing.T, m *randomMatch) {
		type moment struct {
			view match.View
			then string
		}
		var moments []moment
		m.each = func() {
			if m.rng.IntN(15) == 0 {
				view := m.View(match.Seat(m.rng.IntN(m.seats()+1) - 1))
				moments = append(moments, moment{view, present(t, view)})
			}
		}
		m.run()
		for _, moment := range moments {
			b := moment.view.Common()
			if now := present(t, moment.view); now != moment.then {
				t.Fatalf("later moves changed a view from\n%s\nto\n%s", moment.then, now)
			}
			if got := present(t, m.View(b.Seat).Rewind(len(b.History))); got != moment.then {
				t.Fatalf("seat %d's view rewinds to\n%s\nbut was\n%s", b.Seat, got, moment.then)
			}
		}
	})
}

func TestEveryRaceEndsByTurn40(t *testing.T) {
	longest := 0
	for seed := range 100 + *soak {
		m := newRandomMatch(t, dmer.Game, dmer.Game.MinSeats+seed%10, uint64(seed))
		m.run()
		v := m.View(match.NoSeat).(*dmer.View)
		if longest = max(longest, v.Turn); v.Turn > dmer.TurnsPerCollapse*v.Settings.Rows {
			t.Fatalf("seed %d ran to turn %d on %d rows", seed, v.Turn, v.Settings.Rows)
		}
	}
	t.Logf("%d matches, the longest of %d turns", 100+*soak, longest)
}
