package desk

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"mainmatch/app/games"
	"mainmatch/app/host/desk"
	"mainmatch/app/internal/apptest"
	"mainmatch/rules"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

const tableSize = 7

func openDesk(t *testing.T, m *match.Match) *desk.Desk {
	t.Helper()
	f := games.Find(m.Game().ID).Desk
	d, err := desk.Open(m, desk.Config{Thinker: apptest.AtOnce{}, Game: f.Chat, Teller: f.Teller, Rand: rand.New(rand.NewPCG(1, 1)), Now: func() time.Time { return time.Unix(2e9, 0) }})
	apptest.Must(t, err)
	return d
}

// randomMatch plays some random moves, closing a phase now and then.
func randomMatch(t *testing.T, game *match.Game, seats, moves int, name func(match.Seat) string, rng *rand.Rand) *match.Match {
	t.Helper()
	setup := match.Setup{Settings: game.DefaultSettings(seats)}
	for seat := range match.Seat(seats) {
		setup.Seats = append(setup.Seats, match.Player{Name: name(seat), Garnets: 12, Secret: true})
	}
	m, err := match.New(setup)
	apptest.Must(t, err)
	_ = m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rng)
	phaseLength := map[*match.Game]int{cycle.Game: 400, dmer.Game: 12}[game]
	for range moves {
		e := match.Entry{Seat: match.Seat(rng.IntN(seats))}
		options := slices.DeleteFunc(m.View(e.Seat).Options(), func(move match.Move) bool {
			return (move.Do() == "give" || move.Do() == "decline") && rng.IntN(20) > 0
		})
		switch {
		case rng.IntN(phaseLength) == 0:
			e = match.Entry{Seat: match.NoSeat, Move: match.Close{}}
		case len(options) > 0:
			e.Move = options[rng.IntN(len(options))]
		default:
			continue
		}
		_ = m.Play(e, rng) // a close is refused once the match is over
	}
	return m
}

// A secret changes one thing that only some seats may know, by the rulebooks' tables of who knows what.
// It returns the changed set-up and log and those seats, or Nobody if the match has no such thing.
type secret func(m *match.Match, setup *match.Setup, log *[]match.Entry, seat match.Seat, rng *rand.Rand) match.Group

var secrets = map[string]secret{
	"a balance": func(m *match.Match, setup *match.Setup, _ *[]match.Entry, seat match.Seat, _ *rand.Rand) match.Group {
		if m.Game() == dmer.Game && m.Stage() > 1 {
			return match.Nobody // it breaks ties in the draft, and is published at the end
		}
		setup.Seats[seat].Garnets += 5
		setup.Seats[seat].History = []int{3}
		return match.GroupOf(seat)
	},
	"the ring": func(m *match.Match, _ *match.Setup, log *[]match.Entry, _ match.Seat, _ *rand.Rand) match.Group {
		if m.Phase() != cycle.PhaseDuels {
			return match.Nobody
		}
		ring := slices.Clone((*log)[0].Drawn)
		ring[1], ring[2] = ring[2], ring[1]
		(*log)[0].Drawn = ring
		return match.GroupOf(match.Seat(ring[0].Number), match.Seat(ring[1].Number), match.Seat(ring[2].Number))
	},
	"a choice": func(m *match.Match, _ *match.Setup, log *[]match.Entry, seat match.Seat, _ *rand.Rand) match.Group {
		for i, e := range slices.Backward(*log) {
			if submit, ok := e.Move.(cycle.Submit); ok && e.Seat == seat && submit.Choice != cycle.Insure && m.Phase() == cycle.PhaseDuels {
				(*log)[i].Move = cycle.Submit{Target: submit.Target, Choice: cycle.Cooperate + cycle.Betray - submit.Choice}
				if len(m.View(submit.Target).(*cycle.View).Own.Reports) > 0 {
					return match.GroupOf(seat, submit.Target)
				}
				return match.GroupOf(seat)
			}
		}
		return match.Nobody
	},
	"a roll behind a published claim": func(m *match.Match, _ *match.Setup, log *[]match.Entry, seat match.Seat, rng *rand.Rand) match.Group {
		v, ok := m.View(seat).(*dmer.View)
		if !ok || v.Phase != dmer.PhaseBluff || !v.Own.Turn.Claimed {
			return match.Nobody
		}
		for i, e := range slices.Backward(*log) {
			if e.Seat == seat && e.Move.Do() == "throw" && len(e.Drawn) == 1 {
				(*log)[i].Drawn = []match.Draw{{Number: 1 + rng.IntN(6)}}
				if spy := v.Holder(dmer.Spy); spy != match.NoSeat {
					return match.GroupOf(seat, spy)
				}
				return match.GroupOf(seat)
			}
		}
		return match.Nobody
	},
	"a sealed submission": func(m *match.Match, _ *match.Setup, log *[]match.Entry, seat match.Seat, rng *rand.Rand) match.Group {
		sealed := slices.DeleteFunc(m.View(seat).Options(), func(move match.Move) bool {
			return !slices.Contains([]string{"vote", "bid", "choose", "throw", "claim", "leap", "loop", "reroll", "return", "discard", "put_back", "single"}, move.Do())
		})
		later := m.Prefix(len(*log))
		if len(sealed) == 0 || later.Play(match.Entry{Seat: seat, Move: sealed[rng.IntN(len(sealed))]}, rng) != nil {
			return match.Nobody
		}
		*log = later.Log()
		return match.GroupOf(seat)
	},
	"a gift": func(_ *match.Match, _ *match.Setup, log *[]match.Entry, seat match.Seat, _ *rand.Rand) match.Group {
		other := (seat + 1) % tableSize
		*log = append(*log, match.Entry{Seat: seat, Move: match.Give{Target: other, Garnets: 1}})
		return match.GroupOf(seat, other)
	},
	"an adjustment": func(_ *match.Match, _ *match.Setup, log *[]match.Entry, seat match.Seat, _ *rand.Rand) match.Group {
		*log = append(*log, match.Entry{Seat: match.NoSeat, Move: match.Adjust{Target: seat, Garnets: 2, Reason: "a bet"}})
		return match.GroupOf(seat)
	},
}

func messages(d *desk.Desk, to match.Seat) (texts []string) {
	for _, m := range d.Outbox() {
		if m.To == to {
			texts = append(texts, m.Text)
		}
	}
	return texts
}

func TestNoMessageChangesWithASecretThatItsRecipientMayNotKnow(t *testing.T) {
	noticed := map[string]int{}
	for seed := range uint64(120) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m := randomMatch(t, rules.Games()[seed%2], tableSize, rng.IntN(1+int(seed)*5), match.Seat.DefaultName, rng)
		// The host sent everything at an earlier point, so that what is due depends on what was told.
		earlier := openDesk(t, m.Prefix(1+rng.IntN(len(m.Log()))))
		if seed%3 == 0 {
			earlier.Mark(true, earlier.Outbox()...)
		}
		resume := func(m *match.Match) *desk.Desk {
			m.Desk = &match.Desk{Told: slices.Clone(earlier.Match().Desk.Told)}
			return openDesk(t, m)
		}
		original := resume(m)
		for name, change := range secrets {
			setup, log := m.Setup(), slices.Clone(m.Log())
			knowers := change(m, &setup, &log, match.Seat(seed%tableSize), rand.New(rand.NewPCG(seed, 1)))
			other, err := match.Replay(setup, log)
			if knowers == match.Nobody || err != nil {
				continue
			}
			changed := resume(other)
			for to := match.NoSeat; to < tableSize; to++ {
				was, is := messages(original, to), messages(changed, to)
				switch {
				case slices.Equal(was, is):
				case knowers.Has(to):
					noticed[name]++
				default:
					t.Fatalf("seed %d: %s changed the messages to %d from\n%q to\n%q", seed, name, to, was, is)
				}
			}
		}
	}
	for name := range secrets {
		if noticed[name] == 0 {
			t.Errorf("%s never changed even its owner's messages", name)
		}
	}
}

func TestMessagesSuitDiscordAtTheLargestTables(t *testing.T) {
	name := func(seat match.Seat) string {
		return "@everyone <@1> ||" + strings.Repeat("*", 14) + seat.DefaultName()
	}
	for _, game := range rules.Games() {
		m := randomMatch(t, game, game.MaxSeats, 3000, name, rand.New(rand.NewPCG(1, 0)))
		split := false
		for _, message := range openDesk(t, m).Outbox() {
			split = split || message.Parts > 1
			if text := message.Text; len(utf16.Encode([]rune(text))) > 2000 || strings.Contains(text, "@") || strings.Contains(text, "||") || strings.Contains(strings.ReplaceAll(text, `\*`, ""), "***") {
				t.Fatalf("%s has the message %q", game.ID, text)
			}
		}
		if !split {
			t.Errorf("no message of %s was long enough to split", game.ID)
		}
	}
}

func TestAnOfferIsWithdrawnOnlyIfItWasTold(t *testing.T) {
	d := openDesk(t, randomMatch(t, cycle.Game, 4, 0, match.Seat.DefaultName, rand.New(rand.NewPCG(1, 0))))
	for _, step := range [][2]string{
		{"Ben: agree Ada\nBen: decline Ada", "Your target"},
		{"Ben: agree Ada", "Ben agrees to a duel with you."},
		{"Ben: decline Ada", "Ben takes back their offer of a duel."},
		{"Ada: agree Ben\nBen: decline Ada", "Ben declines your duel."},
	} {
		apptest.Must(t, d.Apply(d.Read(desk.Paste{Text: step[0]})))
		if lines := strings.Split(strings.Join(messages(d, 0), ""), "\n"); len(lines) != 3 || !strings.HasPrefix(lines[1], step[1]) {
			t.Errorf("after %q Ada is told %q", step[0], lines)
		}
		d.Mark(true, d.Outbox()...)
	}
}
