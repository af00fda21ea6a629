// Package desk is the referee of a match played over chat: it reads what players sent, keeps the
// deadline, corrects the log and says what each may be told. It is plain Go.
// A desk is not safe for concurrent use.
package desk

import (
	"math/rand/v2"
	"slices"
	"time"

	"mainmatch/app/host/outbox"
	"mainmatch/app/host/zone"
	"mainmatch/app/live"
	"mainmatch/rules/match"
)

// Config connects a desk to its surroundings. Only Game and Teller are needed.
type Config struct {
	Game   *Game
	Teller outbox.Teller
	Saver  live.Saver
	// Title names the open phase, given the public view.
	Title func(public match.View) string
	// Address makes a full address of a fragment. Without it, messages have no links.
	Address func(fragment string) string
	// Thinker answers for the bots. Without one they never move.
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
	config  Config
	match   *match.Match
	running *live.Match
	// seed draws the next change's chance, so that a preview is exactly what gets applied.
	seed    uint64
	version int
	outbox  *outbox.Outbox
	// These are worked out when needed, and kept until the match changes. rows holds the last paste's.
	times      *timeline
	remembered *memory
	rows       map[rowKey]*row
}

// Open takes a match to the desk, starting it if need be. The desk changes it in place.
func Open(m *match.Match, config Config) (*Desk, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Zone == nil {
		config.Zone = zone.Of(config.Now().Location())
	}
	d := &Desk{config: config, match: m}
	running, err := live.Open(m, live.Config{Thinker: config.Thinker, Saver: config.Saver, Rand: config.Rand}, keeper{d})
	if err != nil {
		return nil, err
	}
	d.running = running
	d.seed = running.Rand().Uint64()
	if m.Desk == nil {
		m.Desk = &match.Desk{}
	}
	if m.Desk.Stage == 0 && m.Desk.BackedUp == 0 {
		m.Desk.BackedUp = m.Stage()
	}
	held := m.Desk.Holdings
	d.outbox = outbox.New(m, config.Teller, config.Address)
	if m.Desk.Stage != m.Stage() {
		d.startClock(d.lastClosed())
		d.save()
	} else if !slices.Equal(held, m.Desk.Holdings) {
		d.save()
	}
	running.Advance()
	return d, nil
}

// Match returns the match. Only the desk may change it.
func (d *Desk) Match() *match.Match { return d.match }

// Version changes whenever the match does.
func (d *Desk) Version() int { return d.version }

func (d *Desk) now() int64 { return d.config.Now().Unix() }

// changed follows every change to the log or the seats.
func (d *Desk) changed() {
	if d.match.Desk.Stage != d.match.Stage() {
		d.startClock(d.now())
	}
	d.version++
	d.outbox.Refresh()
	d.times = nil
	d.remembered = nil
	d.rows = nil
}

// Adjust changes the desk's options.
func (d *Desk) Adjust(change func(options *match.Desk)) {
	change(d.match.Desk)
	d.changed()
	d.save()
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

// Outbox lists the messages, the public's first.
func (d *Desk) Outbox() []*outbox.Message { return d.outbox.Messages() }

// Mark notes that messages of the outbox have been sent, or that they have not after all.
func (d *Desk) Mark(sent bool, messages ...*outbox.Message) {
	d.outbox.Mark(sent, messages...)
	d.save()
}

// Retell makes everything that a player has been told due again, for one who has lost their messages.
func (d *Desk) Retell(seat match.Seat) {
	d.Adjust(func(*match.Desk) { d.outbox.Retell(seat) })
}
