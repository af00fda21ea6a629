package match

import (
	"errors"
	"fmt"
)

// MaxPhaseHours is the longest that a host may let phases last.
const MaxPhaseHours = 999

// latestTime is the end of the year 9999, in Unix seconds.
const latestTime = 253402300799

// Desk is what the host's desk keeps between visits. It is as secret as the log.
type Desk struct {
	// Revision counts the saves, and so orders two files that have the same log.
	Revision int `json:"revision,omitempty"`
	// Hours is how long a phase lasts, or 0 for as long as in the original.
	Hours int `json:"hours,omitempty"`
	// Deadline, in Unix seconds, is that of the phase whose number is Stage.
	Stage    int   `json:"stage,omitempty"`
	Deadline int64 `json:"deadline,omitempty"`
	// BackedUp is the number of the phase in which the last backup was downloaded.
	BackedUp int `json:"backed_up,omitempty"`
	// NoCommands leaves the dice bot's commands out of messages.
	NoCommands bool `json:"no_commands,omitempty"`
	// ChoiceAgrees reads a pasted choice for a duel as agreeing to it too.
	ChoiceAgrees bool       `json:"choice_agrees,omitempty"`
	Told         []Told     `json:"told,omitempty"`
	Takeovers    []Takeover `json:"takeovers,omitempty"`
	// Deadlines holds that of each closed phase, in order, or 0 where it is not known.
	Deadlines []int64   `json:"deadlines,omitempty"`
	Accounts  []Account `json:"accounts,omitempty"`
	// Heard holds the lines that the desk has dealt with, and Rolls the dice bot's answers. Both only grow, until an undo.
	Heard []Heard `json:"heard,omitempty"`
	Rolls []Roll  `json:"rolls,omitempty"`
	// Entered holds a key for each line that version 2 entered. Spaces separate them.
	Entered string `json:"entered,omitempty"`
	// Unapplied is the text that the host has left in the paste box. It was put there at PastedAt, and SentAt was set for it.
	Unapplied string `json:"unapplied,omitempty"`
	PastedAt  int64  `json:"pasted_at,omitempty"`
	SentAt    int64  `json:"sent_at,omitempty"`
	// Holdings is what each seat brought to the match, and Recounts each change to that since the desk first opened.
	Holdings []Holding `json:"holdings,omitempty"`
	Recounts []Recount `json:"recounts,omitempty"`
	// Undo holds the last changes, oldest first.
	Undo []Step `json:"undo,omitempty"`
}

// Precision is how well a chat's stamp tells when a line was sent.
type Precision string

// The precisions. Discord shows a run of one sender's messages as a group, under the minute of the first.
const (
	ToTheMinute Precision = ""
	ToTheSecond Precision = "second"
	HeadsGroup  Precision = "heads_group"
	InGroup     Precision = "in_group"
)

// Heard is a line that the desk has dealt with, so that it acts once however often it is pasted.
type Heard struct {
	Seat      Seat      `json:"seat" seat:"optional"`
	Sent      int64     `json:"sent,omitempty"`
	Precision Precision `json:"precision,omitempty"`
	// Words is a key for what it says, and Made holds one for each entry that it made. Spaces separate them.
	Words string `json:"words,omitempty"`
	Made  string `json:"made,omitempty"`
	// Rolled says that the app or the dice bot drew for it.
	Rolled  bool `json:"rolled,omitempty"`
	Refused bool `json:"refused,omitempty"`
	Edited  bool `json:"edited,omitempty"`
	// Replaces holds the indexes of its earlier selves.
	Replaces []int `json:"replaces,omitempty"`
}

// Roll is an answer of the dice bot's to a player.
type Roll struct {
	Seat Seat `json:"seat"`
	// Sent is its stamp, and At a moment in the phase that it counts for.
	Sent int64 `json:"sent"`
	At   int64 `json:"at"`
	// Options holds the faces that the bot chose among, if that is known.
	Options []string `json:"options,omitempty"`
	Face    string   `json:"face"`
}

// Holding is what a player brings from the earlier matches of a series.
type Holding struct {
	Garnets    int `json:"garnets,omitempty"`
	Tokens     int `json:"tokens,omitempty"`
	Opals      int `json:"opals,omitempty"`
	ClearOpals int `json:"clear_opals,omitempty"`
}

// Recount records that a seat's holding was carried over again.
type Recount struct {
	Seat Seat    `json:"seat"`
	Was  Holding `json:"was"`
	Is   Holding `json:"is"`
}

// Role is what an account of the chat is to a match.
type Role string

// The roles.
const (
	RolePlayer Role = "player"
	RoleHost   Role = "host"
	RoleDice   Role = "dice"
	RoleOther  Role = "other"
)

// Account is a name in the chat, or a raw "<@id>", and who the host says it is.
type Account struct {
	Name string `json:"name"`
	Role Role   `json:"role"`
	// Seat is NoSeat for all but a player.
	Seat Seat `json:"seat" seat:"optional"`
}

// Check says what is wrong with an account at a table of some seats.
func (a Account) Check(seats int) error {
	seated := a.Role == RolePlayer && a.Seat >= 0 && int(a.Seat) < seats
	if !seated && (a.Seat != NoSeat || a.Role != RoleHost && a.Role != RoleDice && a.Role != RoleOther) {
		return errors.New("an account needs a role, and a seat of this table only if it is a player's")
	}
	return checkName(a.Name)
}

// Step is how things stood before one of the host's changes.
type Step struct {
	Label string `json:"label"`
	// The log was its first Kept entries, and then those whose JSON is in Tail.
	Kept     int      `json:"kept"`
	Tail     []string `json:"tail,omitempty"`
	Stage    int      `json:"stage,omitempty"`
	Deadline int64    `json:"deadline,omitempty"`
	// Seed drew the change's chance. It is in hexadecimal.
	Seed string `json:"seed,omitempty"`
	// These count the items of the desk's lists.
	Entered   int `json:"entered,omitempty"`
	Heard     int `json:"heard,omitempty"`
	Rolls     int `json:"rolls,omitempty"`
	Takeovers int `json:"takeovers,omitempty"`
	// Seat changed hands, unless it is NoSeat. Name and Bot are who had it.
	Seat Seat   `json:"seat" seat:"optional"`
	Name string `json:"name,omitempty"`
	Bot  string `json:"bot,omitempty"`
}

// Told is what one recipient has had from the host. A piece of news is named by a short key.
type Told struct {
	// To is NoSeat for the public.
	To Seat `json:"to" seat:"optional"`
	// Sent holds the keys of what was sent, and Known of what needs no sending. Spaces separate them.
	Sent  string `json:"sent,omitempty"`
	Known string `json:"known,omitempty"`
	// Deadline is the last one announced.
	Deadline int64 `json:"deadline,omitempty"`
	// Wrong holds what was sent and has since been corrected, until the recipient is told so.
	Wrong []News `json:"wrong,omitempty"`
}

// News is one piece of a message.
type News struct {
	Key  string `json:"key"`
	Text string `json:"text"`
}

// Takeover records that a seat changed hands.
type Takeover struct {
	Seat Seat   `json:"seat"`
	From string `json:"from"`
	To   string `json:"to"`
}

func (d *Desk) check(seats int) error {
	switch {
	case d.Hours < 0 || d.Hours > MaxPhaseHours:
		return fmt.Errorf("hours must be 0 to %d, not %d", MaxPhaseHours, d.Hours)
	case d.Deadline < 0 || d.Deadline > latestTime:
		return errors.New("the deadline is not a time in Unix seconds")
	case d.Revision < 0 || d.Stage < 0 || d.BackedUp < 0:
		return errors.New("a count is below zero")
	}
	for _, a := range d.Accounts {
		if err := a.Check(seats); err != nil {
			return err
		}
	}
	for _, s := range d.Undo {
		if min(s.Kept, s.Stage, s.Entered, s.Heard, s.Rolls, s.Takeovers) < 0 || int(s.Seat) >= seats || s.Deadline < 0 || s.Deadline > latestTime {
			return errors.New(`a step of "undo" has a count, a seat or a deadline that can't be`)
		}
	}
	for _, h := range d.Heard {
		if int(h.Seat) >= seats {
			return errors.New(`"heard" names a seat that this table lacks`)
		}
	}
	var listed Group
	for _, told := range d.Told {
		if int(told.To) >= seats || listed.Has(told.To) {
			return errors.New(`"told" names a seat that this table lacks, or a recipient twice`)
		}
		listed = listed.With(told.To)
	}
	for _, t := range d.Takeovers {
		if int(t.Seat) >= seats || checkName(t.From) != nil || checkName(t.To) != nil {
			return errors.New("a takeover needs a seat of this table and two names")
		}
	}
	return nil
}
