package desk

import (
	"mainmatch/app/host/grammar"
	"mainmatch/rules/match"
)

// Game is what the desk needs to know of one game beyond its rules.
type Game struct {
	// Hours is how long a phase lasted in the original.
	Hours func(phase match.Phase) int
	// Words returns the game's vocabulary.
	Words func() grammar.Vocabulary
	// Values lists the words that stand where a number may, and Results those that bring in the result of a roll.
	Values, Results []string
	// Headings adds to the words that may head a table's column, in the form that [NewVocabulary] takes.
	Headings string
	// Columns gives the word that each column of a table without a header stands for, after the name.
	Columns map[match.Phase][]string
	// Initials spells out the single letters that a table's Choice column may hold.
	Initials map[string]string
	// Join returns two lines of one sender as one if the later completes the earlier, or else nil. It may be nil.
	Join func(earlier, later []grammar.Token) []grammar.Token
	// Throws reports whether a line holds a move that is drawn for, and Awaits whether it also lacks the result.
	// Pools lists what each draw of a move can show. All three are nil in a game without a dice bot.
	Throws, Awaits func(tokens []grammar.Token) bool
	Pools          func(view match.View, move match.Move) []Pool
	// Truth is the dependent move that claims whatever was rolled, and goes on doing so if that is corrected. It may be nil.
	Truth Dependent
	// Overrides reports whether a player's later move would silently take the place of an earlier one.
	Overrides func(later, earlier match.Move) bool
	// Joint says how to send a line that acts for two players, if the grammar has one.
	Joint string
	// Advise returns a sentence that helps with a refused line, or "". It may be nil.
	Advise func(view match.View, tokens []grammar.Token) string
	// Remind returns a sentence on what an accepted move still waits for, or "". It may be nil.
	Remind func(view match.View, move match.Move) string
	// Read turns what one player said into entries. It judges the wording, and leaves legality to the rules.
	Read func(s *grammar.Sentence) ([]match.Entry, error)
	// Write words one of the game's own moves so that Read gives it back, or returns "".
	Write  func(move match.Move, name func(match.Seat) string) string
	Status func(view match.View) Status
	// Figures lists what a correction may change about a seat, always in the same order.
	Figures func(m *match.Match, seat match.Seat) []Figure
}

// Status is where one seat stands in the open phase.
type Status struct {
	// Missing says that the host is still waiting for the player.
	Missing bool
	// Default says what closing now would mean for them, if anything.
	Default string
	// Drawn says that closing now would draw something for them.
	Drawn bool
}

// A Dependent move stands in for another, which Resolve picks from its maker's view at that moment. Nil means no move.
type Dependent interface {
	match.Move
	Resolve(view match.View) match.Move
}

// A discreet move is a dependent one that a preview shows as it was written, since the real move would give away a draw.
type discreet interface{ Discreet() }

func (d *Desk) isTruth(move match.Move) bool {
	return d.config.Game.Truth != nil && move == d.config.Game.Truth
}
