package desk

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"mainmatch/rules/match"
)

// rewriter plays the old log again with some lines merged in.
type rewriter struct {
	*Desk
	change *Change
	seats  []match.Player
	rng    *rand.Rand
	began  int64 // the time of every line without one of its own
	// replaced is the entry that the lines stand in for, if any.
	replaced *match.Entry
	// added holds what a correction says besides, which the old entries after it must not override.
	added []addition
}

type addition struct {
	match.Entry
	stage int
}

func (d *Desk) rewrite(label string, skip int, lines []*Line) *Change {
	log := d.match.Log()
	c := &Change{Label: label, Lines: lines, version: d.version}
	w := &rewriter{Desk: d, change: c, seats: d.match.Setup().Seats, rng: rand.New(rand.NewPCG(d.seed, 0)), began: d.now()}
	queue := slices.DeleteFunc(slices.Clone(lines), func(l *Line) bool { return !l.pending() })
	slices.SortStableFunc(queue, func(a, b *Line) int {
		return cmp.Or(a.before-b.before, cmp.Compare(cmp.Or(a.At, w.began), cmp.Or(b.At, w.began)))
	})
	from := len(log)
	if len(queue) > 0 {
		from = queue[0].before
	}
	removed := map[int]bool{}
	if skip != noEntry {
		removed[skip] = true
		w.replaced = &log[skip]
	}
	for _, line := range queue {
		for _, i := range line.removes {
			removed[i] = true
		}
	}
	for i := range removed {
		from = min(from, i)
		c.Rewrites = true
	}
	c.next = d.match.Prefix(from)
	var old *match.Match
	if from < len(log) {
		old = d.match.Prefix(from)
	}
	for i := from; i <= len(log); i++ {
		for ; len(queue) > 0 && queue[0].before == i; queue = queue[1:] {
			w.enter(queue[0])
		}
		if i < len(log) {
			if !removed[i] {
				w.keep(log[i], old, d.memory().truths[i])
			}
			_ = old.Apply(log[i]) // it was accepted once already
		}
	}
	return c
}

// enter plays all of a line's entries, or none.
func (w *rewriter) enter(line *Line) {
	c := w.change
	length := len(c.next.Log())
	stage := c.next.Stage()
	entries := line.Entries
	var err error
	line.phase = c.next.Phase()
	if entries == nil {
		entries, err = w.understand(line, line.phase)
	}
	if line.At > w.began {
		err = errors.New("its time is still to come")
	}
	line.Entries = nil
	for i := 0; i < len(entries) && err == nil; i++ {
		err = w.play(line, entries[i])
	}
	earlier := stage < w.match.Stage() && line.before < len(w.match.Log())
	if err != nil {
		if earlier && w.replaced == nil {
			err = fmt.Errorf("it is late: by its time it falls in “%s”, where this is wrong: %w", w.timeline().phases[stage].title, err)
		}
		line.Entries = nil
		line.Problem = err
		if len(c.next.Log()) > length {
			c.next = c.next.Prefix(length)
		}
		return
	}
	late := line.before < len(w.match.Log())
	c.Rewrites = c.Rewrites || late
	if late && !earlier && !line.stamped && w.replaced == nil {
		line.note("It goes before entries that were sent later.")
	}
}

func (w *rewriter) play(line *Line, e match.Entry) error {
	c := w.change
	shown := e
	truth := w.isTruth(e.Move)
	events := len(c.next.Events())
	if line.tokens != nil && w.replaced == nil && w.seats[e.Seat].Bot != "" {
		return errors.New("a bot plays that seat")
	}
	if move, ok := e.Move.(Dependent); ok {
		e.Move = move.Resolve(c.next.View(e.Seat))
		if e.Move == nil {
			return nil
		}
		if _, secret := move.(discreet); !secret {
			shown.Move = e.Move
		}
	}
	e.At = line.At
	if e.At == 0 && w.replaced == nil {
		e.At = w.began
	}
	if gift, ok := e.Move.(match.Give); ok && w.replaced == nil && repeats(c.next.Log(), e.Seat, gift) {
		line.Notes = append(line.Notes, "The same gift was already entered in this phase.")
	}
	var err error
	if line.answers != nil {
		if pools := w.config.Game.Pools(c.next.View(e.Seat), e.Move); pools != nil {
			e.Drawn, err = line.results(pools, e.Drawn)
			if err != nil {
				return err
			}
			shown.Drawn = e.Drawn
		}
	}
	if w.replaced != nil && e.Move.Do() != w.replaced.Move.Do() {
		w.added = append(w.added, addition{e, c.next.Stage()})
	}
	if len(e.Drawn) > 0 {
		err = c.next.Apply(e)
		if err == nil {
			c.typed = c.typed.With(e.Seat)
		}
	} else {
		if was := w.replaced; was != nil && was.Move.Do() == e.Move.Do() {
			e.Drawn = was.Drawn
		}
		err = c.next.Play(e, w.rng)
		if log := c.next.Log(); err == nil && len(log[len(log)-1].Drawn) > 0 && w.replaced == nil {
			line.rolls = true
			line.rolled = true
			line.note("No result is given, so the app will roll.")
		}
	}
	line.Entries = append(line.Entries, shown)
	made := entryKey(e)
	if truth {
		made = w.truthKey(e)
		line.truth = made
	}
	line.made = append(slices.Clip(line.made), made)
	private := slices.ContainsFunc(c.next.Events()[events:], func(e match.Event) bool { return e.Audience != match.Everyone })
	line.secret = line.secret || private && e.Move != (match.Pass{})
	return err
}

func repeats(log []match.Entry, seat match.Seat, gift match.Give) bool {
	for _, e := range slices.Backward(log) {
		if given, ok := e.Move.(match.Give); ok && e.Seat == seat && given == gift {
			return true
		}
		if _, closed := e.Move.(match.Close); closed {
			break
		}
	}
	return false
}

// keep plays an entry of the old log again, given the old match just before it. A claim of the truth follows its roll.
func (w *rewriter) keep(e match.Entry, old *match.Match, truth bool) {
	c := w.change
	again := e
	var err error = match.Refusal("its phase would not be open then")
	if slices.ContainsFunc(w.added, func(a addition) bool {
		return a.stage == old.Stage() && a.Seat == e.Seat && w.config.Game.Overrides(e.Move, a.Move)
	}) {
		err = match.Refusal("the correction takes its place")
	} else if c.next.Stage() == old.Stage() {
		if _, closes := e.Move.(match.Close); closes {
			again.Drawn = w.realign(e.Drawn, old)
		}
		if truth {
			again.Move = w.config.Game.Truth.Resolve(c.next.View(e.Seat))
		}
		err = c.next.Play(again, w.rng)
	}
	_, passes := e.Move.(match.Pass)
	switch log := c.next.Log(); {
	case err != nil && !passes:
		c.Dropped = append(c.Dropped, Dropped{e, err})
	case err == nil && !slices.Equal(log[len(log)-1].Drawn, again.Drawn):
		c.Redrawn = append(c.Redrawn, e)
	}
}

// realign keeps a close's draws with the players for whom they were made, when others come or go among those who get a default.
func (w *rewriter) realign(drawn []match.Draw, old *match.Match) []match.Draw {
	drawnFor := func(m *match.Match) []match.Seat {
		return match.AllSeats(len(w.seats)).Where(func(seat match.Seat) bool { return w.config.Game.Status(m.View(seat)).Drawn }).Seats()
	}
	before := drawnFor(old)
	if len(before) == 0 {
		return drawn
	}
	var kept []match.Draw
	each := len(drawn) / len(before)
	for _, seat := range drawnFor(w.change.next) {
		if i := slices.Index(before, seat); i >= 0 {
			kept = append(kept, drawn[i*each:(i+1)*each]...)
		} else {
			kept = append(kept, slices.Repeat([]match.Draw{{Word: "?"}}, each)...) // impossible, and so drawn afresh
		}
	}
	return kept
}
