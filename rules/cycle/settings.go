package cycle

import (
	"cmp"
	"fmt"

	"mainmatch/rules/internal/enum"
	"mainmatch/rules/match"
)

// Choice is what a player does in a duel.
type Choice int8

// The three choices, after the zero value that stands for none yet.
const (
	NoChoice Choice = iota
	Cooperate
	Betray
	Insure
)

var choiceWords = enum.Words{"", "cooperate", "betray", "insure"}

// String returns the file's word for the choice.
func (c Choice) String() string { return choiceWords.Of(int8(c)) }

// MarshalText implements [encoding.TextMarshaler].
func (c Choice) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Choice) UnmarshalText(text []byte) error { return choiceWords.Parse(text, (*int8)(c)) }

func (c Choice) check() error {
	if c.String() == "" {
		return match.Refusal("the choice must be cooperate, betray or insure")
	}
	return nil
}

// betrays reports whether the choice counts as Betray against the other one.
func (c Choice) betrays(other Choice) bool { return c == Betray || c == Insure && other == Betray }

// cost is what the choice takes from a balance while it stands.
func (c Choice) cost() int {
	if c == Insure {
		return InsuranceCost
	}
	return 0
}

// MaxPayoff bounds each figure of a payoff table, both ways.
const MaxPayoff = 99

// Payoff holds a player's points for each way that a duel can go.
type Payoff struct {
	BothCooperate int `json:"both_cooperate"`
	BothBetray    int `json:"both_betray"`
	Betrayer      int `json:"betrayer"`
	Betrayed      int `json:"betrayed"`
}

// DefaultPayoff returns the house table. The designer's own is lost.
func DefaultPayoff() Payoff {
	return Payoff{BothCooperate: 2, BothBetray: -1, Betrayer: 3, Betrayed: -2}
}

// AmbidexPayoff returns the table that other online matches use.
func AmbidexPayoff() Payoff {
	return Payoff{BothCooperate: 2, BothBetray: 0, Betrayer: 3, Betrayed: -2}
}

// Points returns what a player scores with their choice against the opponent's.
func (p Payoff) Points(mine, theirs Choice) int {
	switch me, them := mine.betrays(theirs), theirs.betrays(mine); {
	case me && them:
		return p.BothBetray
	case me:
		return p.Betrayer
	case them:
		return p.Betrayed
	}
	return p.BothCooperate
}

// Settings are the adjustable rules.
type Settings struct {
	Payoff Payoff `json:"payoff"`
	// ReportEvery is how many duels lie between a player's reports. 0 stands for the designer's [DuelsPerReport].
	ReportEvery int `json:"report_every,omitempty"`
	// Rounds is 0 for the designer's free duels. See [Settings.RoundsAt].
	Rounds int `json:"rounds,omitempty"`
}

// ReportDuels returns how many duels lie between a player's reports.
func (s Settings) ReportDuels() int { return cmp.Or(s.ReportEvery, DuelsPerReport) }

// NextReport returns the duel whose end brings the next score report, for a player who has played some
// at a table of the given size. It returns 0 when no report is left.
func (s Settings) NextReport(played, seats int) int {
	if played >= seats-1 {
		return 0
	}
	return min((played/s.ReportDuels()+1)*s.ReportDuels(), seats-1)
}

func checkReportDuels(duels int) error {
	if duels < 1 || duels > DuelsPerReport {
		return fmt.Errorf(`"report_every" must be 1 to %d duels, not %d`, DuelsPerReport, duels)
	}
	return nil
}

func readSettings(_ int, read func(into any) error) (match.Settings, error) {
	// The same fields as Payoff, but each may be left out.
	type partial struct {
		BothCooperate int `json:"both_cooperate,omitempty"`
		BothBetray    int `json:"both_betray,omitempty"`
		Betrayer      int `json:"betrayer,omitempty"`
		Betrayed      int `json:"betrayed,omitempty"`
	}
	given := struct {
		Payoff      partial `json:"payoff,omitzero"`
		ReportEvery int     `json:"report_every,omitempty"`
		Rounds      int     `json:"rounds,omitempty"`
	}{Payoff: partial(DefaultPayoff()), ReportEvery: DuelsPerReport}
	err := read(&given)
	err = cmp.Or(err, checkReportDuels(given.ReportEvery))
	if given.ReportEvery == DuelsPerReport {
		given.ReportEvery = 0
	}
	return Settings{Payoff(given.Payoff), given.ReportEvery, given.Rounds}, err
}

// Game implements [match.Settings].
func (Settings) Game() *match.Game { return Game }

// Check implements [match.Settings].
func (s Settings) Check(int) error {
	names := [...]string{"both_cooperate", "both_betray", "betrayer", "betrayed"}
	for i, points := range [...]int{s.Payoff.BothCooperate, s.Payoff.BothBetray, s.Payoff.Betrayer, s.Payoff.Betrayed} {
		if points < -MaxPayoff || points > MaxPayoff {
			return fmt.Errorf("the payoff %q must be %d to %d, not %d", names[i], -MaxPayoff, MaxPayoff, points)
		}
	}
	if s.Rounds < 0 || s.Rounds > maxRounds {
		return fmt.Errorf(`"rounds" must be 0 to %d, not %d`, maxRounds, s.Rounds)
	}
	return checkReportDuels(s.ReportDuels())
}
