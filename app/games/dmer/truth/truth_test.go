package truth

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/bots"
	"mainmatch/rules/bots/motive"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

type blanks = apptest.Blanks

// turnLog is one turn as the engine's own views had it, just before and just after its verdicts.
type turnLog struct {
	before []*dmer.View
	after  *dmer.View
	// from and to are the indices of its first entry and of its close, and events are what the close led to.
	from, to int
	events   []match.Event
}

// raceLog is the test's own record, which is made from the log's entries and the players' views.
type raceLog struct {
	seed  uint64
	match *match.Match
	me    match.Seat
	turns []turnLog
	// turn and subject are those of the beat that is being checked.
	turn    *turnLog
	subject match.Seat
}

func (l *raceLog) String() string { return fmt.Sprintf("seed %d, for seat %d", l.seed, l.me) }

func logOf(t *testing.T, m *match.Match) (turns []turnLog) {
	again, from := m.Prefix(0), 0
	for i, e := range m.Log() {
		turn := turnLog{from: from, to: i}
		judges, told := e.Move == match.Close{} && again.Phase() == dmer.PhaseBluff, len(again.Events())
		for seat := range match.AllSeats(len(m.Setup().Seats)).All() {
			if judges {
				turn.before = append(turn.before, again.View(seat).(*dmer.View))
			}
		}
		apptest.Must(t, again.Apply(e))
		if judges {
			turn.after = again.View(match.NoSeat).(*dmer.View)
			turn.events = again.Events()[told:]
			turns = append(turns, turn)
			from = i + 1
		}
	}
	return turns
}

// claims returns the view of each racer who claimed, for each turn in which they did.
func (l *raceLog) claims(holds func(*dmer.View) bool) (views []*dmer.View) {
	for _, turn := range l.turns {
		for _, v := range turn.before {
			if v.Me().Racing() && v.Me().HasClaim && holds(v) {
				views = append(views, v)
			}
		}
	}
	return views
}

func lied(v *dmer.View) bool { return v.Own.Turn.Lying() }

func caught(v *dmer.View) bool { return lied(v) && v.Challengers(v.Seat) != match.Nobody }

func (l *raceLog) seat(name string) match.Seat {
	if strings.EqualFold(name, "you") {
		return l.me
	}
	return blanks{name}.Seat(0)
}

func (l *raceLog) square(text string) dmer.Square {
	if text == "the finish" {
		return l.turn.after.Finish()
	}
	n, _ := strconv.Atoi(strings.TrimPrefix(text, "square "))
	return dmer.Square(n)
}

func (l *raceLog) challenged(names string) bool {
	doubters := l.turn.before[0].Challengers(l.subject)
	if count, counted := strings.CutSuffix(names, " racers"); counted || names == "nobody" {
		return doubters.Len() == blanks{count}.Number(0)
	}
	if l.me != match.NoSeat {
		names = strings.ReplaceAll(names, "you", l.me.DefaultName())
	}
	return doubters == blanks{names}.Seats(0)
}

// ended returns where a racer's own move took them in the turn.
func (l *raceLog) ended(seat match.Seat) dmer.Square {
	at := l.turn.before[seat].Me().Square
	for i, e := range l.turn.events {
		if f, ok := e.Fact.(dmer.Moved); ok && f.Seat == seat && (f.How == dmer.Walk || f.How == dmer.Jump) {
			at = f.To
			if ride, ok := l.turn.events[min(i+1, len(l.turn.events)-1)].Fact.(dmer.Moved); ok && ride.How == dmer.Ride {
				at = ride.To
			}
		}
	}
	return at
}

// swing is how far a lie took a racer from the truth's square, by its own walk or by its penalty.
func (l *raceLog) swing(seat match.Seat) dmer.Square {
	v := l.turn.before[seat]
	if !v.Me().Racing() || !lied(v) || !caught(v) && l.ended(seat) != v.Walk(seat, v.Own.Turn.Claim).End {
		return 0
	}
	swing := l.ended(seat) - v.Walk(seat, v.Own.Turn.Roll).End
	return max(swing, -swing)
}

func (l raceLog) widestSwing() (widest dmer.Square) {
	for i := range l.turns {
		l.turn = &l.turns[i]
		for _, v := range l.turn.before {
			widest = max(widest, l.swing(v.Seat))
		}
	}
	return widest
}

// honestly returns the turn's end had the subject claimed their roll, unchallenged.
func (l *raceLog) honestly() *dmer.View {
	again := l.match.Prefix(l.turn.from)
	for _, e := range l.match.Log()[l.turn.from : l.turn.to+1] {
		if _, claims := e.Move.(dmer.Claim); claims && e.Seat == l.subject {
			e.Move = dmer.Claim{Value: l.turn.before[l.subject].Own.Turn.Roll}
		}
		if e.Move != (dmer.Challenge{Target: l.subject}) {
			_ = again.Apply(e)
		}
	}
	return again.View(match.NoSeat).(*dmer.View)
}

// holder returns who has the first or the last place, or NoSeat.
func holder(v *dmer.View, place string) match.Seat {
	want := map[string]int{"first": 1, "last": len(v.Racers)}[place]
	return match.Seat(slices.IndexFunc(v.Racers, func(r dmer.Racer) bool { return int(r.Place) == want }))
}

func (l *raceLog) final() *dmer.View { return l.turns[len(l.turns)-1].after }

func raceSentences() *apptest.Sentences[*raceLog] {
	const square, names = `(the start|the finish|square \d+)`, `([\pL\d ,]+?)`
	s := &apptest.Sentences[*raceLog]{}
	all := func(*dmer.View) bool { return true }
	s.Add("Nobody told a lie.", func(l *raceLog, _ blanks) bool { return l.claims(lied) == nil })
	s.Add("The table told # lies? in # claims, and caught #.", func(l *raceLog, b blanks) bool {
		return b.Number(0) == len(l.claims(lied)) && b.Number(1) == len(l.claims(all)) && b.Number(2) == len(l.claims(caught))
	})
	s.Add("You called # of the # told to you.", func(l *raceLog, b blanks) bool {
		called := l.claims(func(v *dmer.View) bool { return lied(v) && v.Racers[l.me].Challenging == v.Seat })
		heard := l.claims(func(v *dmer.View) bool { return lied(v) && v.Seat != l.me && v.Racers[l.me].Racing() })
		return b.Number(0) == len(called) && b.Number(1) == len(heard)
	})
	s.Add("In turn # @ lied on "+square+", and "+names+" called it.", func(l *raceLog, b blanks) bool {
		l.turn = &l.turns[b.Number(0)-1]
		v := l.turn.before[l.subject]
		return l.seat(b[1]) == l.subject && lied(v) && v.Me().Square == l.square(b[2]) && l.challenged(b[3])
	})
	s.Add("In turn # @ told the truth, and "+names+" cried liar.", func(l *raceLog, b blanks) bool {
		l.turn = &l.turns[b.Number(0)-1]
		return l.seat(b[1]) == l.subject && !lied(l.turn.before[l.subject]) && l.challenged(b[2])
	})
	s.Add("It cost @ a life.", func(l *raceLog, b blanks) bool {
		v := l.turn.before[l.seat(b[0])]
		return v.Me().Challenging == l.subject && v.Me().Lives > 0 && !caught(v)
	})
	s.Add("The penalty threw @ from "+square+" to "+square+".", func(l *raceLog, b blanks) bool {
		v := l.turn.before[l.seat(b[0])]
		trip := v.Penalty(v.Seat)
		return v.Me().Challenging == l.subject && !caught(v) && trip.From == l.square(b[1]) && trip.End == l.square(b[2])
	})
	s.Add("@ came (first|last) in that turn, and lost. With the truth, that place would have stayed open.", func(l *raceLog, b blanks) bool {
		return holder(l.turn.before[0], b[1]) == match.NoSeat && holder(l.turn.after, b[1]) == l.seat(b[0]) && holder(l.honestly(), b[1]) == match.NoSeat
	})
	s.Add("With the truth, @ would have come (first|last) and lost. In the end @ did.", func(l *raceLog, b blanks) bool {
		return holder(l.honestly(), b[1]) == l.seat(b[0]) && holder(l.final(), b[1]) == l.seat(b[2]) && l.seat(b[0]) != l.seat(b[2])
	})
	s.Add("(?:Went to|Sent to|Stayed on) "+square, func(l *raceLog, b blanks) bool { return l.ended(l.subject) == l.square(b[0]) })
	s.Add("Leads to "+square, func(l *raceLog, b blanks) bool {
		v := l.turn.before[l.subject]
		return v.Walk(v.Seat, v.Own.Turn.Roll).End == l.square(b[0])
	})
	s.Add("@ was too fast, and @ too slow.", func(l *raceLog, b blanks) bool {
		return holder(l.final(), "first") == b.Seat(0) && holder(l.final(), "last") == b.Seat(1)
	})
	s.Add(`I came #\w\w of #, and got away with # lies?.`, func(l *raceLog, b blanks) bool {
		free := l.claims(func(v *dmer.View) bool { return v.Seat == l.me && lied(v) && !caught(v) })
		return int(l.final().Racers[l.me].Place) == b.Number(0) && len(l.final().Racers) == b.Number(1) && len(free) == b.Number(2)
	})
	s.Add(`#\w\w, # lies?$`, func(l *raceLog, b blanks) bool {
		lies := l.claims(func(v *dmer.View) bool { return v.Seat == l.subject && lied(v) })
		return int(l.final().Racers[l.subject].Place) == b.Number(0) && len(lies) == b.Number(1)
	})
	return s
}

// variedRace is played by bots, with or without powers. The first seat is then a human's. In the first race nobody moves at all.
func variedRace(t *testing.T, seed uint64) *match.Match {
	rng := rand.New(rand.NewPCG(seed, 1))
	seats := make([]string, 3+rng.IntN(6))
	for i := range seats {
		seats[i] = []string{bots.Normal, bots.Normal, bots.Easy, "random"}[rng.IntN(4)]
	}
	settings := dmer.DefaultSettings(len(seats), []int{3, 3, 4, 8}[rng.IntN(4)])
	settings.CollapseEvery = 2 + rng.IntN(4)
	settings.Powers = seed%2 == 1
	settings.PowersEach = 1 + rng.IntN(3)
	setup := match.NewSetup(settings, seats...)
	m, err := match.New(setup)
	apptest.Must(t, err)
	if seed == 0 {
		apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rng))
	}
	for seed == 0 && m.Phase() != match.Over {
		apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Close{}}, rng))
	}
	apptest.Must(t, bots.Play(m, rng))
	setup.Seats[0].Bot = ""
	m, err = match.Replay(setup, m.Log())
	apptest.Must(t, err)
	return m
}

func TestEverySentenceOfTheTruthHoldsAgainstTheLog(t *testing.T) {
	sentences, titles := raceSentences(), map[string]int{}
	for seed := range uint64(120) {
		m := variedRace(t, seed)
		turns := logOf(t, m)
		for _, me := range []match.Seat{0, match.NoSeat} {
			l, truth := &raceLog{seed: seed, match: m, me: me, turns: turns}, Tell(m, me)
			for _, beat := range truth.Beats {
				titles[beat.Title]++
				stage, isShowdown := beat.Stage.(recap.Showdown)
				l.subject = stage.Seat
				sentences.Check(t, l, beat.Says)
				if isShowdown {
					sentences.Check(t, l, stage.Said.Below)
					sentences.Check(t, l, stage.Did.Below)
					checkShowdown(t, l, beat, stage)
				} else {
					checkStrips(t, l, beat.Stage.(strips))
				}
			}
			sentences.Check(t, l, truth.Poster.Headline)
			for _, row := range truth.Poster.Rows {
				l.subject = row.Seat
				sentences.Check(t, l, row.Note)
			}
		}
	}
	sentences.AllMet(t)
	t.Log(titles)
}

func checkShowdown(t *testing.T, l *raceLog, beat game.Beat, stage recap.Showdown) {
	v := l.turn.before[stage.Seat]
	stamps := map[string]bool{"True": !lied(v), "Caught": caught(v), "Got away": lied(v) && !caught(v)}
	titles := map[string]bool{
		"The lie that decided the race": strings.Contains(beat.Says, "With the truth"),
		"The lie that went furthest":    lied(v) && l.swing(v.Seat) == l.widestSwing(),
		"The lie you let pass":          stamps["Got away"] && l.me != match.NoSeat && l.me != v.Seat && v.Racers[l.me].Racing(),
		"The lie that nobody called":    stamps["Got away"],
		"The truth you doubted":         l.me != match.NoSeat && v.Racers[l.me].Challenging == v.Seat,
		"The truth that was doubted":    v.Challengers(v.Seat) != match.Nobody,
	}
	number := func(f dmer.Face) string { return strings.Replace(f.String(), "-", "−", 1) }
	if !stamps[stage.Stamp] || !titles[beat.Title] || stage.Said.Face != number(v.Own.Turn.Claim) || stage.Did.Face != number(v.Own.Turn.Roll) {
		t.Errorf("%v: %q is false: %+v", l, beat.Title, stage)
	}
	if beat.Deed == nil {
		return
	}
	then := beat.Deed.View.(*dmer.View)
	if then.Seat != v.Seat || then.Turn != v.Turn || then.Own.Turn.Roll != v.Own.Turn.Roll || beat.Deed.Bot != "random" && beat.Deed.Why() == motive.None && !v.Settings.Powers {
		t.Errorf("%v: the bot can't explain the lie of %q", l, beat.Says)
	}
}

func checkStrips(t *testing.T, l *raceLog, all strips) {
	if len(all.Rows) != len(l.final().Racers) {
		t.Errorf("%v: there are %d strips", l, len(all.Rows))
	}
	for _, row := range all.Rows {
		want := strip{Seat: row.Seat, Name: row.Seat.DefaultName(), Me: row.Seat == l.me}
		for _, v := range l.claims(func(v *dmer.View) bool { return v.Seat == row.Seat }) {
			c := card{shortFace(v.Own.Turn.Claim), shortFace(v.Own.Turn.Roll), kit.Good}
			if lied(v) {
				want.Lies++
				c.Tone = kit.Warn
			}
			if caught(v) {
				want.Caught++
				c.Tone = kit.Bad
			}
			want.Cards = append(want.Cards, c)
		}
		if fmt.Sprint(row) != fmt.Sprint(want) {
			t.Errorf("%v: the strip is %v, want %v", l, row, want)
		}
	}
}
