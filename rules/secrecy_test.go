package rules_test

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"testing"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// A twin is a match that differs from another only in what one seat may not know. Each way to make one
// follows a line of the rulebooks' "Who knows what", and none asks the engine's views what is secret.
type twin struct {
	setup  match.Setup
	log    []match.Entry
	viewer match.Seat
	of     *randomMatch
}

// other returns a seat that is not the viewer.
func (w *twin) other() match.Seat {
	n := len(w.setup.Seats)
	return match.Seat((int(w.viewer) + 1 + w.of.rng.IntN(n-1)) % n)
}

// mayNotKnow reports whether the viewer is kept from knowing that a move was made at all, while its phase is open.
func (w *twin) mayNotKnow(seat match.Seat, move match.Move) bool {
	if seat == w.viewer {
		return false
	}
	switch move := move.(type) {
	case match.Pass, dmer.Bid, dmer.Choose, dmer.Throw, dmer.Claim, cycle.Vote,
		dmer.UseSingle, dmer.UseReturn, dmer.UseCoinPlus, dmer.UseLottoPlus, dmer.UseLeap, dmer.UseLoop, dmer.UseInsurance:
		return true
	case match.Give:
		return move.Target != w.viewer
	case cycle.Talk: // the moves of a deal too
		return move.Listener() != w.viewer
	case deal.Remember:
		return true
	case cycle.Agree:
		return move.Target != w.viewer
	case cycle.Decline:
		return move.Target != w.viewer
	case cycle.Submit:
		return move.Target != w.viewer
	}
	return false
}

// phaseStart returns the index of the open phase's first entry.
func (w *twin) phaseStart() int {
	for i, e := range slices.Backward(w.log) {
		if e.Seat == match.NoSeat {
			return i + 1
		}
	}
	return 0
}

var twinnings = map[string]func(w *twin){
	"a sealed move is added": func(w *twin) {
		m, _ := match.Replay(w.setup, w.log)
		seat := w.other()
		if move := w.of.pick(m.View(seat).Options()); w.mayNotKnow(seat, move) && m.Play(match.Entry{Seat: seat, Move: move}, w.of.rng) == nil {
			w.log = m.Log()
		}
	},
	"two others bargain in Prisoner's Cycle": func(w *twin) {
		seat := w.other()
		if move := w.of.cycleTalk(seat); move != nil && w.mayNotKnow(seat, move) {
			w.log = append(w.log, match.Entry{Seat: seat, Move: move})
		}
	},
	"a sealed move is left out": func(w *twin) {
		if start := w.phaseStart(); start < len(w.log) {
			if i := start + w.of.rng.IntN(len(w.log)-start); w.mayNotKnow(w.log[i].Seat, w.log[i].Move) {
				w.log = slices.Delete(w.log, i, i+1)
			}
		}
	},
	"a secret starting balance is higher": func(w *twin) {
		// It would show in a draft's tie-break and in DMER's final balances.
		if seat := &w.setup.Seats[w.other()]; seat.Secret && !w.hasDraftOrEnded() {
			seat.Garnets += 7
			seat.History = []int{99}
		}
	},
	"the ring runs otherwise": func(w *twin) {
		ring := slices.Clone(w.log[0].Drawn)
		me, i, j := slices.Index(ring, w.viewer.Draw()), w.of.rng.IntN(len(ring)), w.of.rng.IntN(len(ring))
		known := []int{me, (me + 1) % len(ring)}
		if w.of.Game() == cycle.Game && w.of.Phase() == cycle.PhaseDuels && !slices.Contains(known, i) && !slices.Contains(known, j) {
			ring[i], ring[j] = ring[j], ring[i]
			w.log[0].Drawn = ring
		}
	},
	"a choice in another pair's duel differs": func(w *twin) {
		e := &w.log[w.of.rng.IntN(len(w.log))]
		if submit, ok := e.Move.(cycle.Submit); ok && w.mayNotKnow(e.Seat, submit) && w.of.Phase() == cycle.PhaseDuels {
			e.Move = cycle.Submit{Target: submit.Target, Choice: cycle.Cooperate + submit.Choice%2}
		}
	},
	"a choice against the viewer differs since their last report": func(w *twin) {
		i := len(w.log) - 1
		for ; i > 0; i-- {
			if submit, ok := w.log[i].Move.(cycle.Submit); ok && submit.Target == w.viewer {
				break
			}
		}
		submit, ok := w.log[i].Move.(cycle.Submit)
		if !ok || w.of.Phase() != cycle.PhaseDuels {
			return
		}
		reports := func(m *match.Match) int { return len(m.View(w.viewer).(*cycle.View).Own.Reports) }
		if reports(w.of.Prefix(i)) == reports(w.of.Match) {
			w.log[i].Move = cycle.Submit{Target: w.viewer, Choice: cycle.Cooperate + submit.Choice%2}
		}
	},
	"a roll behind a published lie differs": func(w *twin) {
		// Both rolls are lies, so any verdict is the same. Only One would show the difference, for a 1.
		for i := range w.log {
			e, roll := &w.log[i], match.Draw{Number: 3}
			throw, ok := e.Move.(dmer.Throw)
			if !ok || e.Seat == w.viewer || len(e.Drawn) != 1 || throw.Rollers[0] != dmer.Dice || e.Drawn[0].Number == 1 {
				continue
			}
			if claim, made := w.lastClaim(i); made && claim.Draw() != roll && claim.Draw() != e.Drawn[0] {
				e.Drawn = []match.Draw{roll}
			}
		}
	},
	"an old gift between others is larger": func(w *twin) {
		e := &w.log[w.of.rng.IntN(len(w.log))]
		if give, ok := e.Move.(match.Give); ok && w.mayNotKnow(e.Seat, give) && !w.hasDraftOrEnded() {
			e.Move = match.Give{Target: give.Target, Garnets: give.Garnets + 1}
		}
	},
}

// lastClaim returns the claim that stands for the throw at an index.
func (w *twin) lastClaim(throw int) (claim dmer.Face, made bool) {
	for _, e := range w.log[throw:] {
		if e.Seat == match.NoSeat {
			break
		}
		if c, ok := e.Move.(dmer.Claim); ok && e.Seat == w.log[throw].Seat {
			claim, made = c.Value, true
		}
	}
	return claim, made
}

func (w *twin) hasDraftOrEnded() bool {
	settings, isDMER := w.setup.Settings.(dmer.Settings)
	return isDMER && (settings.Powers || w.of.Phase() == match.Over)
}

func knowledge(t *testing.T, m *match.Match, seat match.Seat) []byte {
	t.Helper()
	view := m.View(seat)
	var options []match.Entry
	for _, move := range view.Options() {
		options = append(options, match.Entry{Seat: seat, Move: move})
	}
	var deals deal.Ledger
	var dossiers []cycle.Dossier
	var findings []cycle.Finding
	if v, ok := view.(*cycle.View); ok {
		deals = v.Deals()
		dossiers = v.Dossiers()
		findings = v.Findings(0)
	}
	return slices.Concat(toJSON(t, deals), toJSON(t, dossiers), toJSON(t, findings), toJSON(t, view), toJSON(t, options), toJSON(t, m.View(match.NoSeat)))
}

func TestASecretChangesNeitherAViewNorItsOptions(t *testing.T) {
	names := slices.Sorted(maps.Keys(twinnings))
	compared := map[string]int{}
	forEveryTable(t, 3, func(t *testing.T, m *randomMatch) {
		m.each = func() {
			if m.rng.IntN(len(m.Log())/3+6) > 0 {
				return
			}
			for _, name := range names {
				w := twin{m.Setup(), slices.Clone(m.Log()), match.Seat(m.rng.IntN(m.seats())), m}
				twinnings[name](&w)
				if reflect.DeepEqual(w.log, m.Log()) && reflect.DeepEqual(w.setup, m.Setup()) {
					continue
				}
				other, err := match.Replay(w.setup, w.log)
				// The last duel of all ends the phase in public.
				if err != nil || other.Stage() != m.Stage() {
					continue
				}
				compared[name]++
				if got, want := knowledge(t, other, w.viewer), knowledge(t, m.Match, w.viewer); !bytes.Equal(got, want) {
					t.Fatalf("after %d entries, seat %d can tell that %s", len(m.Log()), w.viewer, name)
				}
			}
		}
		m.run()
	})
	for _, name := range names {
		if compared[name] < 5 {
			t.Errorf("only %d twins were compared in which %s", compared[name], name)
		}
	}
}
