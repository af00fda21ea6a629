package desk

import (
	"mainmatch/app/host/discord"
	"mainmatch/app/host/grammar"
	"mainmatch/rules/match"
)

// Fate is what becomes of a line that has no problem.
type Fate int

// The fates. Only a Fresh line changes the log.
const (
	Fresh Fate = iota
	// Known is a line that has been dealt with before, and Old one that was refused before, in a phase that has closed since.
	Known
	Old
	// PassedOver is a remark, a line that is struck out, or one that the host leaves out. Its notes say which.
	PassedOver
	// Noted is a roll of the dice bot's that waits for its throw.
	Noted
)

// Line is one submission, and how it was read.
type Line struct {
	Text string
	// Row is its number in the paste or file, or 0 if it has none.
	Row  int
	Fate Fate
	// Entries is what it adds to the log, without any draw that the app made. It is empty if there is a Problem.
	Entries []match.Entry
	// Replaced is what it takes out of the log, being an edit.
	Replaced []match.Entry
	Problem  error
	// Notes holds what the host should know before applying it.
	Notes []string
	// At is the time that it counts from, or 0 for now.
	At int64
	// Late says that it missed the deadline or the close of its phase.
	Late bool

	// message is the one that it stands in, and index its place there.
	message *discord.Message
	index   int
	// header and heading are the table's header and the typed name that it stands under, if any.
	header, heading string
	// order places it in this paste.
	order int
	// likelySender is the speaker, or for a line without one, the player whose message it may continue.
	speaker, likelySender match.Seat
	tokens                []grammar.Token
	inMessage             bool // it stands under its speaker's heading
	unconfirmed           bool // another sender may have faked it
	struckOut             bool
	leftOut               bool // the host has said that it is no move

	// sent is the time of its stamp, if stamped. stage is the phase that this puts it in.
	sent    discord.Instant
	stamped bool
	stage   int
	// before is the index in the old log at which it goes, and removes holds those of the entries in Replaced.
	before  int
	removes []int
	// sayings identify it: one for each line of the chat that it was joined from.
	sayings []*saying
	within  *stretch
	// supersedes holds the indexes of its earlier selves among what the desk has heard.
	supersedes []int

	// answers holds what the dice bot may have rolled for it.
	answers []*roll
	// spare is a roll too many for its sender's last throw, and so perhaps made ahead of this one.
	spare *roll

	// What trying it has shown: the phase, the keys of its entries, and what kind they are.
	phase  match.Phase
	made   []string
	rolls  bool // the app draws for it
	rolled bool // the app or the dice bot has
	secret bool
	truth  string // the key of its claim of the truth, if it has one
}

// Sender returns the player whose line it is, or NoSeat if that is in doubt.
func (l *Line) Sender() match.Seat { return l.speaker }

// Stamped reports whether the chat gives its time.
func (l *Line) Stamped() bool { return l.stamped }

// posted reports whether it comes from a message, and not from typed text.
func (l *Line) posted() bool { return l.message != nil && l.message.Stamp != nil }

// edited reports whether its source says that it may have been.
func (l *Line) edited() bool { return l.posted() && l.index < l.message.Edited }

// pending reports whether it is still meant to change the log.
func (l *Line) pending() bool { return l.Problem == nil && l.Fate == Fresh }

func (l *Line) note(text string) { l.Notes = append(l.Notes, text) }

func (l *Line) passOver(why string) {
	l.Fate = PassedOver
	l.Problem = nil
	l.Entries = nil
	l.Replaced = nil
	l.Notes = []string{why}
}
