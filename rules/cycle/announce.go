package cycle

import (
	"mainmatch/rules/deal"
	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Saying names the remark that an [Announce] makes.
type Saying int8

// The sayings, after the zero value that is none. Each stands for the [Talk] of the same name.
const (
	SaysPromise Saying = iota + 1
	SaysAskChoice
	SaysAskTarget
	SaysTellTarget
	SaysShareReport
	SaysAccuse
	SaysVouch
	SaysAskBetrayal
	SaysDeny
	SaysConfess
	SaysTellChoice
)

var sayingWords = enum.Words{
	"", "promise", "ask_choice", "ask_target", "tell_target", "share_report", "accuse", "vouch", "ask_betrayal", "deny", "confess", "tell_choice",
}

// String returns the file's word for the saying.
func (s Saying) String() string { return sayingWords.Of(int8(s)) }

// MarshalText implements [encoding.TextMarshaler].
func (s Saying) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Saying) UnmarshalText(text []byte) error { return sayingWords.Parse(text, (*int8)(s)) }

// Announce is a remark to the whole table. It may be a lie, and it changes no rule. [Aloud] makes one.
type Announce struct {
	Says Saying `json:"says"`
	// These count only where the saying's [Talk] has them. About is otherwise NoSeat.
	About  match.Seat `json:"about" seat:"optional"`
	Choice Choice     `json:"choice,omitempty"`
	Duels  int        `json:"duels,omitempty"`
	Score  int        `json:"score,omitempty"`
}

// Do implements [match.Move].
func (Announce) Do() string { return "announce" }

// Aloud returns a remark as made to the whole table, whatever its Target. Deals and offers of garnets
// are for a pair alone, and give an announcement that is not legal.
func Aloud(talk Talk) Announce {
	a := Announce{About: match.NoSeat}
	switch talk := talk.(type) {
	case Promise:
		a.Says = SaysPromise
		a.Choice = talk.Choice
	case AskChoice:
		a.Says = SaysAskChoice
	case AskTarget:
		a.Says = SaysAskTarget
	case TellTarget:
		a.Says = SaysTellTarget
		a.About = talk.About
	case ShareReport:
		a.Says = SaysShareReport
		a.Duels = talk.Duels
		a.Score = talk.Score
	case Accuse:
		a.Says = SaysAccuse
		a.About = talk.About
	case Vouch:
		a.Says = SaysVouch
		a.About = talk.About
	case AskBetrayal:
		a.Says = SaysAskBetrayal
	case Deny:
		a.Says = SaysDeny
	case Confess:
		a.Says = SaysConfess
	case TellChoice:
		a.Says = SaysTellChoice
		a.About = talk.About
		a.Choice = talk.Choice
	}
	return a
}

// To returns the same words as said to one listener, or nil if there is no such saying.
func (a Announce) To(listener match.Seat) Talk {
	switch a.Says {
	case SaysPromise:
		return Promise{listener, a.Choice}
	case SaysAskChoice:
		return AskChoice{listener}
	case SaysAskTarget:
		return AskTarget{listener}
	case SaysTellTarget:
		return TellTarget{listener, a.About}
	case SaysShareReport:
		return ShareReport{listener, a.Duels, a.Score}
	case SaysAccuse:
		return Accuse{listener, a.About}
	case SaysVouch:
		return Vouch{listener, a.About}
	case SaysAskBetrayal:
		return AskBetrayal{listener}
	case SaysDeny:
		return Deny{listener}
	case SaysConfess:
		return Confess{listener}
	case SaysTellChoice:
		return TellChoice{listener, a.About, a.Choice}
	}
	return nil
}

// TableTalk returns the last n remarks to the whole table, the oldest first.
func (v *View) TableTalk(n int) []deal.Said[Announce] { return deal.LastSaid[Announce](v.History, n) }

// checkForm says whether the announcement has the fields of its saying, and no others.
func (a Announce) checkForm() error {
	talk := a.To(match.NoSeat)
	if talk == nil {
		return match.Refusal("there is no such remark")
	}
	if Aloud(talk) != a {
		return match.Refusal("that remark takes no such player, choice or report")
	}
	return nil
}

// fits says whether an announcement in a view from outside is whole.
func (a Announce) fits(seats int) bool {
	switch a.To(match.NoSeat).(type) {
	case TellTarget, Accuse, Vouch, TellChoice:
		if a.About < 0 || int(a.About) >= seats {
			return false
		}
	}
	return a.checkForm() == nil
}

func (v *View) checkAnnounce(a Announce) error {
	if err := a.checkForm(); err != nil {
		return err
	}
	neighbour := match.Seat((int(v.Seat) + 1) % len(v.Players))
	return v.checkTalk(a.To(neighbour))
}
