package truth

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/bots"
	"mainmatch/rules/bots/motive"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

type blanks = apptest.Blanks

// duelLog is the test's own record, which is made from the log's entries and the players' views.
type duelLog struct {
	seed  uint64
	me    match.Seat
	views []*cycle.View
	// promised holds the last word before each duel, pleas the last answer after it, and doubted any charge.
	promised map[pair]cycle.Choice
	pleas    map[pair]string
	doubted  map[pair]bool
	// subject is whom the sentence before was about.
	subject pair
}

func (l *duelLog) String() string { return fmt.Sprintf("seed %d, for seat %d", l.seed, l.me) }

func logOf(t *testing.T, m *match.Match) *duelLog {
	l := &duelLog{promised: map[pair]cycle.Choice{}, pleas: map[pair]string{}, doubted: map[pair]bool{}}
	again, seats := m.Prefix(0), match.AllSeats(len(m.Setup().Seats))
	for _, e := range m.Log() {
		apptest.Must(t, again.Apply(e))
		if e.Seat == match.NoSeat {
			continue
		}
		v := again.View(e.Seat).(*cycle.View)
		for to := range seats.Without(e.Seat).All() {
			l.note(v, pair{e.Seat, to}, e.Move)
		}
	}
	for seat := range seats.All() {
		l.views = append(l.views, m.View(seat).(*cycle.View))
	}
	return l
}

func (l *duelLog) note(v *cycle.View, p pair, move match.Move) {
	if said, aloud := move.(cycle.Announce); aloud && (said.Says == cycle.SaysPromise || said.Says == cycle.SaysAccuse) {
		move = said.To(p.to)
	}
	met := v.Own.Duels[p.to].Played
	switch move := move.(type) {
	case cycle.Promise:
		if move.Target == p.to && !met {
			l.promised[p] = move.Choice
		}
	case deal.Accept:
		for _, d := range v.Deals() {
			for _, word := range d.Promises {
				if move.Target == p.to && !met && d.Answer == deal.Accepted && d.Answered == len(v.History)-1 && word.Kind == deal.Cooperate {
					l.promised[pair{word.By, word.To}] = cycle.Cooperate
				}
			}
		}
	case cycle.Accuse:
		l.doubted[pair{p.by, move.About}] = true
	}
	switch {
	case move == cycle.AskBetrayal{Target: p.to}:
		l.doubted[p] = true
	case met && move == cycle.Deny{Target: p.to}:
		l.pleas[p] = "Denied it"
	case met && move == cycle.Confess{Target: p.to}:
		l.pleas[p] = "Confessed"
	}
}

func (l *duelLog) met(p pair) bool { return l.views[p.by].Own.Duels[p.to].Played }

func (l *duelLog) betrayed(p pair) bool {
	return l.met(p) && l.views[p.by].Own.Duels[p.to].Choice == cycle.Betray
}

func (l *duelLog) broke(p pair) bool {
	return l.betrayed(p) && (l.promised[p] == cycle.Cooperate || l.promised[p] == cycle.Insure)
}

// suspected reports whether the first was a suspect of the second, who is a human.
func (l *duelLog) suspected(p pair) bool {
	marked := func(q pair) bool { return q.to == p.to && l.met(q) && l.views[q.to].Own.Marks[q.by] == cycle.Suspected }
	return p.to == 0 && (marked(p) || l.count(marked) == 0 && l.met(p) && l.doubted[pair{p.to, p.by}])
}

func (l *duelLog) count(holds func(pair) bool) (n int) {
	for by := range match.Seat(len(l.views)) {
		for to := range match.Seat(len(l.views)) {
			if holds(pair{by, to}) {
				n++
			}
		}
	}
	return n
}

// heard counts the pairs that concern the listener: those against them or, for a table, all.
func (l *duelLog) heard(holds func(pair) bool) int {
	return l.count(func(p pair) bool { return (l.me == match.NoSeat || p.to == l.me) && holds(p) })
}

func (l *duelLog) seat(name string) match.Seat {
	if strings.EqualFold(name, "you") {
		return l.me
	}
	return blanks{name}.Seat(0)
}

// about notes and returns the pair that the first two blanks name.
func (l *duelLog) about(b blanks) pair {
	l.subject = pair{l.seat(b[0]), l.seat(b[1])}
	return l.subject
}

func (l *duelLog) result() *cycle.Result { return l.views[0].Result }

func duelSentences() *apptest.Sentences[*duelLog] {
	s := &apptest.Sentences[*duelLog]{}
	hunt := func(text string, holds func(*duelLog, pair) bool) {
		s.Add("@ hunted @, "+text, func(l *duelLog, b blanks) bool {
			p := l.about(b)
			return l.views[p.by].Own.Target == p.to && holds(l, p)
		})
	}
	hunt("but there was no duel.", func(l *duelLog, p pair) bool { return !l.met(p) })
	hunt("promised not to betray, and did.", (*duelLog).broke)
	hunt("and chose to betray.", (*duelLog).betrayed)
	hunt("and yet played fair.", func(l *duelLog, p pair) bool { return l.met(p) && !l.betrayed(p) })
	s.Add("The hunt won @ a token.", func(l *duelLog, b blanks) bool {
		return l.seat(b[0]) == l.subject.by && l.result().Tokens.Has(l.subject.by)
	})
	s.Add("The hunt failed.", func(l *duelLog, _ blanks) bool { return !l.result().Tokens.Has(l.subject.by) })
	s.Add("@ had guessed who it was.", func(l *duelLog, b blanks) bool { return l.views[l.seat(b[0])].Own.Marks[l.subject.by] == cycle.Hunter })
	s.Add("Nobody betrayed you in # duels?.", func(l *duelLog, b blanks) bool { return l.heard(l.betrayed) == 0 && l.heard(l.met) == b.Number(0) })
	s.Add("You were betrayed in # of # duels?.", func(l *duelLog, b blanks) bool {
		return l.heard(l.betrayed) == b.Number(0) && l.heard(l.met) == b.Number(1)
	})
	s.Add("Nobody betrayed anyone in # duels?.", func(l *duelLog, b blanks) bool { return l.count(l.betrayed) == 0 && l.count(l.met) == 2*b.Number(0) })
	s.Add("The table chose to betray # times? in # duels?.", func(l *duelLog, b blanks) bool {
		return l.count(l.betrayed) == b.Number(0) && l.count(l.met) == 2*b.Number(1)
	})
	s.Add("That broke # promises?.", func(l *duelLog, b blanks) bool { return l.heard(l.broke) == b.Number(0) })
	s.Add("# of # suspicions proved right.", func(l *duelLog, b blanks) bool {
		return l.count(l.suspected) == b.Number(1) && l.count(func(p pair) bool { return l.suspected(p) && l.betrayed(p) }) == b.Number(0)
	})
	for text, guilty := range map[string]bool{"and rightly.": true, "who had played fair.": false} {
		s.Add("@ suspected @, "+text, func(l *duelLog, b blanks) bool {
			p := l.about(blanks{b[1], b[0]})
			return l.suspected(p) && l.betrayed(p) == guilty
		})
	}
	s.Add("@ betrayed @.", func(l *duelLog, b blanks) bool { return l.betrayed(l.about(b)) })
	s.Add("@ betrayed @, and then denied it.", func(l *duelLog, b blanks) bool { return l.betrayed(l.about(b)) && l.pleas[l.about(b)] == "Denied it" })
	s.Add("@ did the same.", func(l *duelLog, b blanks) bool { return l.betrayed(pair{l.seat(b[0]), l.subject.by}) })
	s.Add("@ is the Elimination Candidate.", func(l *duelLog, b blanks) bool { return l.result().Candidate == b.Seat(0) })
	s.Add("I am the Elimination Candidate.", func(l *duelLog, _ blanks) bool { return l.result().Candidate == l.me })
	s.Add("I (won a Token of Life|survived), with # betrayals?.", func(l *duelLog, b blanks) bool {
		return l.result().Candidate != l.me && l.result().Tokens.Has(l.me) == (b[0] != "survived") &&
			l.count(func(p pair) bool { return p.by == l.me && l.betrayed(p) }) == b.Number(1)
	})
	s.Add("# points?(, a token)?$", func(l *duelLog, b blanks) bool {
		return l.result().Scores[l.subject.by] == b.Number(0) && l.result().Tokens.Has(l.subject.by) == (b[1] != "")
	})
	return s
}

// variedDuels is played by bots, freely or in rounds. The first seat marks two players, and is then a human's.
func variedDuels(t *testing.T, seed uint64) *match.Match {
	rng := rand.New(rand.NewPCG(seed, 1))
	seats := make([]string, 3+rng.IntN(7))
	for i := range seats {
		seats[i] = []string{bots.Normal, bots.Normal, bots.Expert, bots.Easy, "random"}[rng.IntN(5)]
	}
	setup := match.NewSetup(cycle.Settings{Payoff: cycle.DefaultPayoff(), ReportEvery: 1 + rng.IntN(4), Rounds: 3 * rng.IntN(2)}, seats...)
	m, err := match.New(setup)
	apptest.Must(t, err)
	apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rng))
	for other := range match.Seat(2) {
		apptest.Must(t, m.Play(match.Entry{Seat: 0, Move: cycle.Note{Target: 1 + other, Mark: cycle.Mark(rng.IntN(4))}}, rng))
	}
	apptest.Must(t, bots.Play(m, rng))
	setup.Seats[0].Bot = ""
	m, err = match.Replay(setup, m.Log())
	apptest.Must(t, err)
	return m
}

func TestEverySentenceOfTheTruthHoldsAgainstTheLog(t *testing.T) {
	sentences, motives := duelSentences(), map[bool]int{}
	for seed := range uint64(300) {
		m := variedDuels(t, seed)
		l := logOf(t, m)
		l.seed = seed
		for _, l.me = range []match.Seat{0, match.NoSeat} {
			truth := Tell(m, l.me)
			for _, beat := range truth.Beats {
				sentences.Check(t, l, beat.Says)
				if !l.stageHolds(beat) {
					t.Errorf("%v: %q is false: %+v", l, beat.Title, beat.Stage)
				}
				if d := beat.Deed; d != nil && d.Bot != "random" {
					motives[d.Why() != motive.None]++
					if d.View.Common().Seat != l.subject.by || d.Move != (cycle.Submit{Target: l.subject.to, Choice: cycle.Betray}) {
						t.Errorf("%v: %q asks about %v", l, beat.Says, d.Move)
					}
				}
			}
			sentences.Check(t, l, truth.Poster.Headline)
			for _, row := range truth.Poster.Rows {
				l.subject.by = row.Seat
				sentences.Check(t, l, row.Note)
			}
		}
	}
	sentences.AllMet(t)
	// A bot that would not make the same choice again says nothing.
	t.Log(motives)
	if motives[false]*50 > motives[true] {
		t.Errorf("the bots explained %d betrayals, and not %d", motives[true], motives[false])
	}
}

func (l *duelLog) stageHolds(beat game.Beat) bool {
	switch stage := beat.Stage.(type) {
	case ring:
		return stage.Hunter.Seat == l.subject.by
	case recap.Showdown:
		saidHolds := strings.ToLower(stage.Said.Face) == l.promised[l.subject].String()
		if l.promised[l.subject] == cycle.NoChoice { // the victim's choice stands in the promise's place
			saidHolds = (stage.Said.Face == "Betray") == l.betrayed(pair{l.subject.to, l.subject.by})
		}
		return stage.Seat == l.subject.by && saidHolds && (stage.Stamp == "Liar") == l.broke(l.subject)
	case victims:
		return !slices.ContainsFunc(stage, func(b betrayer) bool {
			return len(b.Victims) != l.count(func(p pair) bool { return p.by == b.Seat && l.betrayed(p) }) ||
				slices.ContainsFunc(b.Victims, func(v player) bool { return !l.betrayed(pair{b.Seat, v.Seat}) })
		})
	}
	return !slices.ContainsFunc(beat.Stage.(tiles), func(t tile) bool { return !l.tileHolds(t) })
}

func (l *duelLog) tileHolds(t tile) bool {
	p := pair{t.Seat, 0}
	if t.Did.Word == "Guilty" || t.Did.Word == "Innocent" {
		return l.suspected(p) && l.betrayed(p) == (t.Did.Word == "Guilty") && strings.Replace(t.Said, "Said nothing", "", 1) == l.pleas[p]
	}
	said := "No promise"
	if l.promised[p] != cycle.NoChoice {
		said = "“I'll " + l.promised[p].String() + "”"
	}
	mine := l.views[0].Own.Duels[t.Seat].Choice.String()
	hitBack := l.views[t.Seat].Own.Duels[0].Choice == cycle.Insure && l.betrayed(pair{0, t.Seat})
	if hitBack != (t.Did.Word == "Insured") {
		return false
	}
	return l.met(p) && l.betrayed(p) == (t.Did.Word == "Betrayed") && t.Said == said && strings.HasPrefix(t.Note, "You "+mine)
}

// Garnets are secret into the next match, so two matches that differ only in how they were spent must have one truth.
func TestTheTruthDoesNotTellWhoSpentGarnets(t *testing.T) {
	changed := 0
	for seed := range uint64(100) {
		m := variedDuels(t, seed)
		l, log := logOf(t, m), slices.Clone(m.Log())
		for i, e := range log {
			// Insurance against a betrayer changes the scores, which are public.
			if move, _ := e.Move.(cycle.Submit); move.Choice == cycle.Insure && e.Seat != 0 && !l.betrayed(pair{move.Target, e.Seat}) {
				log[i].Move = cycle.Submit{Target: move.Target, Choice: cycle.Cooperate}
				changed++
			}
		}
		setup := m.Setup()
		setup.Seats[1].Garnets += 5
		other, err := match.Replay(setup, log)
		apptest.Must(t, err)
		for _, me := range []match.Seat{0, match.NoSeat} {
			if !reflect.DeepEqual(shown(Tell(m, me)), shown(Tell(other, me))) {
				t.Errorf("seed %d: the truth for seat %d depends on Insurance or a balance", seed, me)
			}
		}
	}
	if changed == 0 {
		t.Error("nobody insured")
	}
}

// shown leaves out the bots' views, of which the screen gets only a motive.
func shown(truth game.Truth) game.Truth {
	for i := range truth.Beats {
		truth.Beats[i].Deed = nil
	}
	return truth
}
