package dmer

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Saying is what a [Remark] or an [Announce] says.
type Saying int8

// The sayings, after the zero value that is none.
const (
	// ClaimTrue says "my claim is true", and LeaveIt "my claim is a lie, leave it".
	ClaimTrue Saying = iota + 1
	LeaveIt
	// Dare says "do challenge me".
	Dare
	// Suspect says that About is lying, and Warn that About breaks their word.
	Suspect
	Warn
	// Thanks is for a gift or a promise kept, and Reproach for one broken.
	Thanks
	Reproach
)

var sayingWords = enum.Words{"", "claim_true", "leave_it", "dare", "suspect", "warn", "thanks", "reproach"}

// String returns the file's word for the saying.
func (s Saying) String() string { return sayingWords.Of(int8(s)) }

// MarshalText implements [encoding.TextMarshaler].
func (s Saying) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Saying) UnmarshalText(text []byte) error { return sayingWords.Parse(text, (*int8)(s)) }

// Remark is a private word to one other player. It may be a lie, and it changes no rule.
type Remark struct {
	Target match.Seat `json:"target"`
	Says   Saying     `json:"says"`
	// About is the third player of Suspect and Warn, and otherwise NoSeat.
	About match.Seat `json:"about" seat:"optional"`
}

// Do implements [match.Move].
func (Remark) Do() string { return "remark" }

// Announce is a remark to the whole table. It may be a lie, and it changes no rule.
type Announce struct {
	Says Saying `json:"says"`
	// About is the other player of Suspect and Warn, and otherwise NoSeat.
	About match.Seat `json:"about" seat:"optional"`
}

// Do implements [match.Move].
func (Announce) Do() string { return "announce" }

// To returns the same words as said to one listener, who may be the one that they are about.
func (a Announce) To(listener match.Seat) Remark { return Remark{listener, a.Says, a.About} }

// TableTalk returns the last n remarks to the whole table, the oldest first.
func (v *View) TableTalk(n int) []deal.Said[Announce] { return deal.LastSaid[Announce](v.History, n) }

// Unmasked tells everyone a bot's temperament at the end.
type Unmasked struct {
	Seat        match.Seat       `json:"seat"`
	Temperament deal.Temperament `json:"temperament"`
}

// Kind implements [match.Fact].
func (Unmasked) Kind() string { return "unmasked" }

func (Unmasked) apply(*State) {}

func (a actor) checkRemark(r Remark) error {
	seats := len(a.race.Racers)
	switch about := r.Says == Suspect || r.Says == Warn; {
	case a.phase == match.Over:
		return match.ErrOver
	case r.Says.String() == "":
		return match.Refusal("there is no such remark")
	case about && (r.About == r.Target || match.CheckOther(seats, a.seat, r.About) != nil):
		return match.Refusal("that remark must be about a third player at this table")
	case !about && r.About != match.NoSeat:
		return match.Refusal("that remark is about no third player")
	}
	return match.CheckOther(seats, a.seat, r.Target)
}

func (a actor) checkAnnounce(announce Announce) error {
	bystander := match.AllSeats(len(a.race.Racers)).Without(a.seat).Without(announce.About).First()
	return a.checkRemark(announce.To(bystander))
}

func (a actor) checkTemper(t deal.Temper) error {
	switch {
	case a.phase == match.Over:
		return match.ErrOver
	case t.Temperament.String() == "":
		return match.Refusal("there is no such temperament")
	case a.own.Temperament != deal.NoTemperament:
		return match.Refusal("this seat already has a temperament")
	}
	return nil
}

func (a actor) checkDeal(move deal.Move) error {
	if err := a.racingIn(""); err != nil {
		return err
	}
	if err := deal.Check(move, len(a.race.Racers), a.seat, a.own.Asking, deal.Truce, deal.Challenge, deal.Spare, deal.GiveLife); err != nil {
		return err
	}
	return a.checkRacer(move.Listener())
}
