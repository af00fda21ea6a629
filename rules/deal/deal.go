// Package deal is the table talk that both games share: proposals, their answers, and what a bot brings to them.
// All of it is a house ruling. A deal binds nobody, changes no rule, and is known only to the pair.
package deal

import (
	"encoding/json"

	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Kind is what one side of a deal is to do.
type Kind int8

// The kinds. Both games have the first three, DMER the next four, and Prisoner's Cycle the last four.
const (
	Nothing Kind = iota
	// PayNow and PayLater give Amount garnets: at once, or once the other side has been done.
	PayNow
	PayLater
	// Truce is not to challenge the partner for Amount turns, counting this one.
	Truce
	// Challenge is to challenge About this turn.
	Challenge
	// Spare is to aim no power at the partner for the rest of the race.
	Spare
	// GiveLife is to give the partner a life with Climber, this turn or the next.
	GiveLife
	// Cooperate is to duel the partner and not to betray. Insurance keeps it.
	Cooperate
	// Betray is to duel About and betray them.
	Betray
	// Shun is not to duel About.
	Shun
	// TellTarget is to tell the partner one's true target.
	TellTarget
)

// MaxTruce is the most turns that a truce may last.
const MaxTruce = 4

var kindWords = enum.Words{"nothing", "pay_now", "pay_later", "truce", "challenge", "spare", "give_life", "cooperate", "betray", "shun", "tell_target"}

// String returns the file's word for the kind.
func (k Kind) String() string { return kindWords.Of(int8(k)) }

// MarshalText implements [encoding.TextMarshaler].
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *Kind) UnmarshalText(text []byte) error { return kindWords.Parse(text, (*int8)(k)) }

// Pays reports whether the kind is a payment.
func (k Kind) Pays() bool { return k == PayNow || k == PayLater }

// NamesPlayer reports whether the kind is about a third player.
func (k Kind) NamesPlayer() bool { return k == Challenge || k == Betray || k == Shun }

// Side is what one of the pair is to do. Amount and About count only for the kinds that name them.
type Side struct {
	Kind   Kind       `json:"kind"`
	Amount int        `json:"amount,omitempty"`
	About  match.Seat `json:"about,omitempty"`
}

// MarshalJSON implements [json.Marshaler]. It writes About wherever it counts, for seat 0 too.
func (s Side) MarshalJSON() ([]byte, error) {
	written := struct {
		Kind   Kind        `json:"kind"`
		Amount int         `json:"amount,omitempty"`
		About  *match.Seat `json:"about,omitempty"`
	}{Kind: s.Kind, Amount: s.Amount}
	if s.Kind.NamesPlayer() {
		written.About = &s.About
	}
	return json.Marshal(written)
}

// Reason is what a player gives as the ground for an answer. It may be a lie.
type Reason int8

// The reasons: for a yes up to Grateful, and then for a no.
const (
	NoReason Reason = iota
	// Suits says that the deal suits them, Trusts that the proposer has kept their word before, and Grateful that they owe them.
	Suits
	Trusts
	Grateful
	// BrokeWord says that the proposer broke their word to them, in this match or an earlier one.
	BrokeWord
	// BadName says that they have heard ill of the proposer.
	BadName
	// TooLittle says that the offer is not worth what is asked, and TooRisky that it could lose them the match.
	TooLittle
	TooRisky
	// Cannot says that they are not able to do it, and Promised that it would break their word to another.
	Cannot
	Promised
)

var reasonWords = enum.Words{"none", "suits", "trusts", "grateful", "broke_word", "bad_name", "too_little", "too_risky", "cannot", "promised"}

// String returns the file's word for the reason.
func (r Reason) String() string { return reasonWords.Of(int8(r)) }

// MarshalText implements [encoding.TextMarshaler].
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Reason) UnmarshalText(text []byte) error { return reasonWords.Parse(text, (*int8)(r)) }

// Move is a [Propose], an [Accept] or a [Refuse].
type Move interface {
	match.Move
	// Listener returns the other one of the pair.
	Listener() match.Seat
}

// Propose offers a deal, in place of any proposal that is open between the pair.
type Propose struct {
	Target  match.Seat `json:"target"`
	IWill   Side       `json:"i_will"`
	YouWill Side       `json:"you_will"`
}

// Accept strikes the deal that Target has proposed.
type Accept struct {
	Target match.Seat `json:"target"`
	Why    Reason     `json:"why,omitempty"`
}

// Refuse turns down the deal that Target has proposed.
type Refuse struct {
	Target match.Seat `json:"target"`
	Why    Reason     `json:"why,omitempty"`
}

// Do implements [match.Move].
func (Propose) Do() string { return "propose" }

// Do implements [match.Move].
func (Accept) Do() string { return "accept" }

// Do implements [match.Move].
func (Refuse) Do() string { return "refuse" }

// Listener implements [Move].
func (p Propose) Listener() match.Seat { return p.Target }

// Listener implements [Move].
func (a Accept) Listener() match.Seat { return a.Target }

// Listener implements [Move].
func (r Refuse) Listener() match.Seat { return r.Target }
