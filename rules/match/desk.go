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
