package desk

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

const noEntry = -1

// Change is the match as it would be after something that the host means to do. Nothing happens until [Desk.Apply].
type Change struct {
	// Label names it, as in "Undo the paste".
	Label string
	Lines []*Line
	// Rewrites says that it reaches back into the log, rather than adding to its end.
	Rewrites bool
	// Dropped holds the later entries that would be illegal, and Redrawn those whose draws would no longer be possible.
	Dropped []Dropped
	Redrawn []match.Entry

	next    *match.Match
	version int
	// typed holds the seats whose rolls came from the chat, and who so know them already.
	typed    match.Group
	takeover *match.Takeover
	// restores is set on an undo, and holds the desk's fields and the seed as they were.
	restores *match.Desk
	seed     uint64
}

// Dropped is an entry that a change would make illegal.
type Dropped struct {
	Entry match.Entry
	Why   error
}

// Accepted counts the lines without a problem.
func (c *Change) Accepted() (n int) {
	for _, line := range c.Lines {
		if line.Problem == nil {
			n++
		}
	}
	return n
}

// Problem returns the first line's problem, if any has one.
func (c *Change) Problem() error {
	for _, line := range c.Lines {
		if line.Problem != nil {
			return line.Problem
		}
	}
	return nil
}

// place returns the index at which an entry sent at a time belongs: after all that were sent no later.
func (d *Desk) place(at int64) int {
	log := d.match.Log()
	i := len(log)
	for at != 0 && i > 1 && log[i-1].At > at {
		i--
	}
	return i
}

// Add works out what some entries, sent together at a time (0 for now), would change.
func (d *Desk) Add(label string, at int64, entries ...match.Entry) *Change {
	return d.rewrite(label, noEntry, []*Line{{Entries: entries, At: at, before: d.place(at)}})
}

// Close works out the end of the open phase.
func (d *Desk) Close() *Change {
	return d.Add("the close", 0, match.Entry{Seat: match.NoSeat, Move: match.Close{}})
}

// Remove works out what taking an entry out of the log would change. The start can't be removed.
func (d *Desk) Remove(index int) *Change { return d.rewrite("the removal", max(index, 1), nil) }

// Correct works out what replacing an entry by what a text says would change. A time of 0 keeps the entry's own.
func (d *Desk) Correct(index int, text string, at int64) *Change {
	lines := d.split(Timing{}, text)
	if len(lines) == 0 {
		lines = []*Line{{Text: text, Problem: errors.New("it holds no submission")}}
	}
	return d.correct(index, lines, at)
}

// Replace is [Desk.Correct] for an entry that is already made up.
func (d *Desk) Replace(index int, e match.Entry, at int64) *Change {
	return d.correct(index, []*Line{{Entries: []match.Entry{e}}}, at)
}

func (d *Desk) correct(index int, lines []*Line, at int64) *Change {
	for _, line := range lines {
		line.At, line.before, line.known = d.match.Log()[index].At, index, false
		if at != 0 {
			line.At, line.before = at, d.place(at)
		}
	}
	return d.rewrite("the correction", index, lines)
}

// Substitute works out another player, or a bot, taking over a seat with all that it holds.
func (d *Desk) Substitute(seat match.Seat, name, bot string) (*Change, error) {
	setup, name := d.match.Setup(), strings.TrimSpace(name)
	was := setup.Seats[seat]
	for i, p := range setup.Seats {
		if i != int(seat) && tidy(p.Name) == tidy(name) {
			return nil, fmt.Errorf("somebody is already called %s", p.Name)
		}
	}
	if _, err := bots.Find(d.match.Game(), bot); bot != "" && err != nil {
		return nil, err
	}
	if name == was.Name && bot == was.Bot {
		return nil, errors.New("that is who plays the seat now")
	}
	setup.Seats[seat].Name, setup.Seats[seat].Bot = name, bot
	if err := setup.Seats[seat].Check(); err != nil {
		return nil, err
	}
	next, err := match.Replay(setup, d.match.Log())
	return &Change{Label: "the replacement", next: next, version: d.version, takeover: &match.Takeover{Seat: seat, From: was.Name, To: name}}, err
}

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
	queue := slices.DeleteFunc(slices.Clone(lines), func(l *Line) bool { return l.Problem != nil || l.known })
	slices.SortStableFunc(queue, func(a, b *Line) int {
		return cmp.Or(a.before-b.before, cmp.Compare(cmp.Or(a.At, w.began), cmp.Or(b.At, w.began)))
	})
	from := len(log)
	if len(queue) > 0 {
		from = queue[0].before
	}
	if skip != noEntry {
		from, w.replaced, c.Rewrites = min(from, skip), &log[skip], true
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
			if i != skip {
				w.keep(log[i], old)
			}
			_ = old.Apply(log[i]) // it was accepted once already
		}
	}
	return c
}

// enter plays all of a line's entries, or none.
func (w *rewriter) enter(line *Line) {
	c := w.change
	length, stage, entries := len(c.next.Log()), c.next.Stage(), line.Entries
	var err error
	if line.phase = c.next.Phase(); entries == nil {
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
			err = fmt.Errorf("by its time it falls in an earlier phase, where this is wrong: %w", err)
		}
		if line.Entries, line.Problem = nil, err; len(c.next.Log()) > length {
			c.next = c.next.Prefix(length)
		}
		return
	}
	late := line.before < len(w.match.Log())
	c.Rewrites = c.Rewrites || late
	switch {
	case w.replaced != nil:
	case earlier:
		line.Notes = append(line.Notes, "It goes into a phase that has been closed.")
	case late:
		line.Notes = append(line.Notes, "It goes before entries that were sent later.")
	}
	if deadline := w.deadlineOf(stage); w.replaced == nil && deadline != 0 && line.At > deadline {
		line.Notes = append(line.Notes, "It was sent after the deadline.")
	}
}

func (w *rewriter) play(line *Line, e match.Entry) error {
	c, shown := w.change, e
	if line.tokens != nil && w.replaced == nil && w.seats[e.Seat].Bot != "" {
		return errors.New("a bot plays that seat")
	}
	if move, ok := e.Move.(dependent); ok {
		if e.Move = move.Resolve(c.next.View(e.Seat)); e.Move == nil {
			return nil
		}
		if _, secret := move.(discreet); !secret {
			shown.Move = e.Move
		}
	}
	if e.At = line.At; e.At == 0 && w.replaced == nil {
		e.At = w.began
	}
	if gift, ok := e.Move.(match.Give); ok && w.replaced == nil && repeats(c.next.Log(), e.Seat, gift) {
		line.Notes = append(line.Notes, "The same gift was already entered in this phase.")
	}
	var err error
	if line.answers != nil {
		if pools := w.config.Game.Pools(c.next.View(e.Seat), e.Move); pools != nil {
			if e.Drawn, err = line.results(pools, e.Drawn); err != nil {
				return err
			}
			shown.Drawn = e.Drawn
		}
	}
	if w.replaced != nil && e.Move.Do() != w.replaced.Move.Do() {
		w.added = append(w.added, addition{e, c.next.Stage()})
	}
	if len(e.Drawn) > 0 {
		if err = c.next.Apply(e); err == nil {
			c.typed = c.typed.With(e.Seat)
		}
	} else {
		if was := w.replaced; was != nil && was.Move.Do() == e.Move.Do() {
			e.Drawn = was.Drawn
		}
		err = c.next.Play(e, w.rng)
		if log := c.next.Log(); err == nil && len(log[len(log)-1].Drawn) > 0 && w.replaced == nil {
			line.rolls, line.Notes = true, append(line.Notes, "No result is given, so the app will roll.")
		}
	}
	line.Entries = append(line.Entries, shown)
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

// keep plays an entry of the old log again, given the old match just before it.
func (w *rewriter) keep(e match.Entry, old *match.Match) {
	c, again := w.change, e
	var err error = match.Refusal("its phase would not be open then")
	if slices.ContainsFunc(w.added, func(a addition) bool {
		return a.stage == old.Stage() && a.Seat == e.Seat && w.config.Game.Overrides(e.Move, a.Move)
	}) {
		err = match.Refusal("the correction takes its place")
	} else if c.next.Stage() == old.Stage() {
		if _, closes := e.Move.(match.Close); closes {
			again.Drawn = w.realign(e.Drawn, old)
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

// IfNeeded is a move that is left out when its maker can't make it, such as agreeing a second time.
type IfNeeded struct{ match.Move }

// Resolve returns the move if it is legal.
func (m IfNeeded) Resolve(view match.View) match.Move {
	if view.Check(m.Move) != nil {
		return nil
	}
	return m.Move
}

// Apply makes a change, unless the match has moved on since it was worked out.
func (d *Desk) Apply(c *Change) error {
	if c.version != d.version {
		return errors.New("the match has moved on since this was worked out: look at it again")
	}
	notes := d.match.Desk
	if c.Rewrites {
		for _, effect := range d.Effects(c).Recipients {
			told := d.told(effect.To)
			told.Wrong, told.Known = effect.wrong, effect.known
		}
	}
	if c.restores != nil {
		notes.Undo, d.seed = notes.Undo[:len(notes.Undo)-1], c.seed
		notes.Stage, notes.Deadline, notes.Takeovers, notes.Entered = c.restores.Stage, c.restores.Deadline, c.restores.Takeovers, c.restores.Entered
	} else {
		d.noteStep(c)
		d.seed = d.config.Rand.Uint64()
	}
	for _, line := range c.Lines {
		if line.Problem == nil && !line.known && line.keys != nil {
			notes.Entered = strings.TrimSpace(notes.Entered + " " + strings.Join(line.keys, " "))
		}
	}
	if t := c.takeover; t != nil {
		*d.told(t.Seat) = match.Told{To: t.Seat}
		if t.From != t.To {
			notes.Accounts = slices.DeleteFunc(slices.Clone(notes.Accounts), func(a match.Account) bool { return a.Seat == t.Seat })
			notes.Takeovers = append(slices.Clip(notes.Takeovers), *t)
		}
	}
	c.next.Meta = d.match.Meta
	*d.match = *c.next
	d.changed()
	d.noteTyped(c.typed)
	d.save()
	d.runBots()
	return nil
}
