// Package desk is the referee of a match played over chat: it reads what players sent, keeps the
// deadline, corrects the log and says what each may be told. It is plain Go.
// A desk is not safe for concurrent use.
package desk

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"mainmatch/app/host/zone"
	"mainmatch/app/live"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Config connects a desk to its surroundings. Only Game and Teller are needed.
type Config struct {
	Game   *Game
	Teller Teller
	Saver  live.Saver
	// Title names the open phase, given the public view.
	Title func(public match.View) string
	// Address makes a full address of a fragment. Without it, messages have no links.
	Address func(fragment string) string
	// Thinker answers for the bots. Without one they think at once.
	Thinker live.Thinker
	// Rand and Now replace the secure generator and the system's clock.
	Rand *rand.Rand
	Now  func() time.Time
	// Zone is the host's, in which a chat's time stamps are read. By default it is that of Now.
	Zone zone.Zone
	// Changed is called when the bots have finished moving.
	Changed func()
}

// Desk is one hosted match.
type Desk struct {
	config Config
	match  *match.Match
	// seed draws the next change's chance, so that a preview is exactly what gets applied.
	seed    uint64
	version int
	// outbox is nil when it has to be written afresh.
	outbox []*Message
	// items keeps each recipient's news until the match changes.
	items map[match.Seat][]Item
	// rows keeps the last paste's rows until the match changes.
	rows map[rowKey]*row

	// unsaved says that bots have moved since the last save, which waits until all of them have.
	unsaved                    bool
	thinking, running, stopped bool
}

// Open takes a match to the desk, starting it if need be. The desk changes it in place.
func Open(m *match.Match, config Config) (*Desk, error) {
	if err := bots.CheckSeats(m.Game(), m.Setup().Seats); err != nil {
		return nil, err
	}
	if config.Rand == nil {
		config.Rand = live.NewRand()
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Zone == nil {
		config.Zone = zone.Of(config.Now().Location())
	}
	d := &Desk{config: config, match: m, seed: config.Rand.Uint64(), items: map[match.Seat][]Item{}}
	if m.Phase() == match.Unstarted {
		if err := m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}, At: d.now()}, config.Rand); err != nil {
			return nil, err
		}
	}
	if m.Desk == nil {
		m.Desk = &match.Desk{BackedUp: m.Stage()}
	}
	if m.Desk.Stage != m.Stage() {
		d.startClock(d.lastClosed())
		d.save()
	}
	d.runBots()
	return d, nil
}

// Match returns the match. Only the desk may change it.
func (d *Desk) Match() *match.Match { return d.match }

// Version changes whenever the match does.
func (d *Desk) Version() int { return d.version }

// Stop leaves the desk: the bots' answers that are still on their way are dropped.
func (d *Desk) Stop() {
	d.stopped = true
	if d.unsaved {
		d.save()
	}
}

func (d *Desk) now() int64 { return d.config.Now().Unix() }

func (d *Desk) save() {
	d.match.Desk.Revision++
	d.unsaved = false
	if d.config.Saver != nil {
		_ = d.config.Saver.Save(d.match) // the saver keeps the failure, and its screen shows it
	}
}

// changed follows every change to the log or the seats.
func (d *Desk) changed() {
	if d.match.Desk.Stage != d.match.Stage() {
		d.startClock(d.now())
	}
	d.version++
	d.outbox, d.rows = nil, nil
	clear(d.items)
}

// Adjust changes the desk's options.
func (d *Desk) Adjust(change func(options *match.Desk)) {
	change(d.match.Desk)
	d.changed()
	d.save()
}

// Hours returns how long the current phase lasts unless its deadline is moved.
func (d *Desk) Hours() int {
	return cmp.Or(d.match.Desk.Hours, d.config.Game.Hours(d.match.Phase()))
}

func (d *Desk) startClock(opened int64) {
	if notes := d.match.Desk; notes.Stage > 0 && notes.Stage < d.match.Stage() {
		past := make([]int64, notes.Stage)
		copy(past, notes.Deadlines)
		past[notes.Stage-1], notes.Deadlines = notes.Deadline, past
	}
	d.match.Desk.Stage, d.match.Desk.Deadline = d.match.Stage(), 0
	if d.match.Phase() != match.Over {
		d.match.Desk.Deadline = opened + int64(d.Hours())*60*60
	}
}

// lastClosed returns when the log says that the last phase was closed, or else the present.
func (d *Desk) lastClosed() int64 {
	for _, e := range slices.Backward(d.match.Log()) {
		if e.Move == (match.Close{}) {
			if e.At > 0 && e.At < d.now() {
				return e.At
			}
			break
		}
	}
	return d.now()
}

// Deadline returns that of the open phase in Unix seconds, or 0 once the match is over. Nothing happens when it passes.
func (d *Desk) Deadline() int64 { return d.match.Desk.Deadline }

// deadlineOf returns that of any phase so far, or 0 if it is not known.
func (d *Desk) deadlineOf(stage int) int64 {
	if past := d.match.Desk.Deadlines; stage < d.match.Stage() && stage > 0 && stage <= len(past) {
		return past[stage-1]
	}
	if stage == d.match.Stage() {
		return d.Deadline()
	}
	return 0
}

// BackupDue reports whether a phase has closed since the last backup.
func (d *Desk) BackupDue() bool { return d.match.Desk.BackedUp != d.match.Stage() }

// BackedUp notes that a backup has been saved.
func (d *Desk) BackedUp() {
	d.match.Desk.BackedUp = d.match.Stage()
	d.save()
}

// Status says where a seat stands in the open phase. It draws nothing.
func (d *Desk) Status(seat match.Seat) Status {
	view := d.match.View(seat)
	status := d.config.Game.Status(view)
	status.Missing = status.Missing && !view.Common().Passed && d.match.Setup().Seats[seat].Bot == ""
	return status
}

// Thinking reports whether the bots are still moving.
func (d *Desk) Thinking() bool { return d.thinking }

// runBots lets the bots move, in random order, until none has anything new to think about.
func (d *Desk) runBots() {
	if d.running {
		return // an answer came at once, and the loop below goes on
	}
	d.running = true
	for !d.thinking && !d.stopped {
		seats := d.botsToAsk()
		if len(seats) == 0 {
			break
		}
		d.ask(seats[d.config.Rand.IntN(len(seats))])
	}
	d.running = false
	if !d.thinking && d.unsaved {
		d.save()
	}
	if !d.thinking && d.config.Changed != nil {
		d.config.Changed()
	}
}

func (d *Desk) botsToAsk() (seats []match.Seat) {
	for i, p := range d.match.Setup().Seats {
		if p.Bot == "" {
			continue
		}
		b := d.match.View(match.Seat(i)).Common()
		if resting := b.Passed && b.Seen == len(b.History); !resting && b.Deciding.Has(b.Seat) {
			seats = append(seats, b.Seat)
		}
	}
	return seats
}

func (d *Desk) ask(seat match.Seat) {
	view, version := d.match.View(seat), d.version
	d.thinking = true
	d.config.Thinker.Think(bots.Question{Bot: d.match.Setup().Seats[seat].Bot, View: view, Seed: d.config.Rand.Uint64()}, func(plan []match.Move) {
		d.thinking = false
		if d.stopped {
			return
		}
		if version == d.version {
			d.follow(view.Common(), plan)
		}
		d.runBots()
	})
}

// follow plays a bot's plan, with the time on each entry. An empty plan is logged as a pass, so that a reload does not ask again.
// A refused move ends the plan, and the defaults apply.
func (d *Desk) follow(b *match.Basics, plan []match.Move) {
	play := func(move match.Move) error {
		return d.match.Play(match.Entry{Seat: b.Seat, Move: move, At: d.now()}, d.config.Rand)
	}
	if len(plan) == 0 {
		plan = []match.Move{match.Pass{}}
	}
	for _, move := range plan {
		if d.match.Stage() != b.Stage {
			break
		}
		if play(move) != nil {
			d.stopped = play(match.Pass{}) != nil // only a full log refuses a pass
			break
		}
	}
	d.unsaved = true
	if log := d.match.Log(); len(log[len(log)-1].Drawn) > 0 {
		d.save() // at once, so that a reload can't draw it again
	}
	d.changed()
}
