// Package discord turns what is copied or exported from Discord into messages, each with its sender and its instant,
// and makes text safe to send there. It knows no game.
package discord

import (
	"cmp"
	"strings"

	"mainmatch/app/host/zone"
	"mainmatch/rules/match"
)

// Message is one sender's own words, whatever they were copied from. One without a stamp is text that the host typed.
type Message struct {
	From Account
	// To is whoever it replies to, or whose command it answers.
	To    Account
	Stamp *Stamp
	Sent  Instant
	Lines []string
	// Channel differs between messages that don't belong to one conversation.
	Channel int
	// Exported says that its source marks where it ends, so that all its lines are surely its sender's.
	Exported bool
	// Unsure counts its last lines that may instead be the preview above the next message.
	Unsure int
	// Edited counts its first lines that may have been edited. EditedAt is when, if the source says so.
	Edited   int
	EditedAt Instant
	// HidesEdits says that its source marks no edits, but leaves out no message.
	HidesEdits bool
	// FirstSender is set if an earlier sender in the same text could have written this message, heading and all.
	FirstSender *Sender

	// heads says that the client began a group of messages with it, and runsOn that its lines may be several of those.
	heads, runsOn bool
	// structured says that it comes from CSV or JSON, and unconfirmed that its heading has the [UnconfirmedMark].
	structured, unconfirmed bool
	editStamp               *Stamp
	// rows holds each line's number in the text.
	rows []int
}

// Account is what a source shows of a sender. Only the name is always there.
type Account struct {
	Name, Nickname, ID string
	Bot                bool
}

// Stranger is the role of an account that is neither a player's nor named by the host.
const Stranger match.Role = ""

// Sender is who an account turns out to be. Only a player has a seat, and only a stranger a name.
type Sender struct {
	Role match.Role
	Seat match.Seat
	Name string
}

// UnconfirmedMark follows the name in a heading that may have been faked, once it stands without the messages above it.
const UnconfirmedMark = " (unconfirmed)"

// Heading words the sender and the time as Discord's client would, but so that they read the same on any day.
func (m *Message) Heading(host zone.Zone, unconfirmed bool) string {
	name := strings.Join(strings.Fields(cmp.Or(m.From.Name, "?")), " ")
	if m.From.Bot {
		name += " APP"
	}
	if unconfirmed {
		name += UnconfirmedMark
	}
	return name + " — " + cmp.Or(m.Sent.text(host), m.Stamp.Text)
}

// EditMark is what ends a line that has been edited, with the time of the edit if that is known.
func (m *Message) EditMark(host zone.Zone) string {
	return strings.TrimRight(" "+editMarks[0]+" "+m.EditedAt.text(host), " ")
}

// Row returns the number that one of its lines has in the text, or 0 if it has none.
func (m *Message) Row(line int) int {
	if line >= len(m.rows) {
		return 0
	}
	return m.rows[line]
}

// Precision says how well the stamp tells when one of its lines was sent.
func (m *Message) Precision(line int) match.Precision {
	switch {
	case m.Sent.Exact:
		return match.ToTheSecond
	case m.runsOn && line > 0:
		return match.InGroup
	case m.heads:
		return match.HeadsGroup
	}
	return match.ToTheMinute
}

func (m *Message) write(line string, row int) {
	m.rows = append(m.rows[:len(m.Lines)], row)
	m.Lines = append(m.Lines, line)
}

// findEdit notes the last mark of an edit in copied text.
func (m *Message) findEdit() {
	for i, line := range m.Lines {
		if _, at, marked := cutEditMark(line); marked {
			m.Edited = i + 1
			m.editStamp = at
		}
	}
}
