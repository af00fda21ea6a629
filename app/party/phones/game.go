// Package phones lets friends move on their own phones, with no network. A link carries a seat's key and hand once.
// After that a [Phone] turns picks into a code, and the table's [Keyring] turns the code into ordinary moves.
package phones

import (
	"math/rand/v2"

	"mainmatch/rules/match"
)

// Game is one game's part. A step is a phase in which phones move, counted from 1.
type Game interface {
	// Party returns the game's party match for some friends.
	Party(friends []match.Player) match.Setup
	// Unfit says why phones can't play with these settings, or is nil.
	Unfit(settings match.Settings, seats int) error
	// Step returns the step that a view is in, or 0 if phones have no part in its phase.
	Step(view match.View) int
	// Note returns what the table can tell a seat, in public, that a phone can't know. It may be "".
	Note(public match.View, seat match.Seat) string

	// Dealt returns what a seat was dealt at the start, as a number below the count of seats.
	Dealt(view match.View) int
	// Open returns the hand of the first step.
	Open(place Place, dealt int) Hand
	// HandOf returns the hand with which a seat began the step that its view is in.
	HandOf(place Place, view match.View) Hand
	// ReadHand reads a hand's JSON, which may come from anywhere.
	ReadHand(place Place, data []byte) (Hand, error)
	// Draws returns the chance of a seat's move as its phone would draw it, or nil if it has none.
	Draws(view match.View, move match.Move, luck Luck) []match.Draw
}

// Hand is all that a phone knows at the start of a step. It never changes, and its JSON leaves out its place.
type Hand interface {
	Step() int
	// Title names the step: "Turn 3".
	Title() string
	// Questions returns how many answers each of the step's questions has. There are none after the last step.
	// Their product is at most [codes.MaxMoves].
	Questions() []int
	// Allows reports whether the last of some picks may follow those before it.
	Allows(picks []int) bool
	// Binding returns how many of the first picks can't be taken back, since they show chance.
	Binding() int
	// After returns the hand of the next step.
	After(picks []int, luck Luck) Hand

	// Fits reports whether a phone with this hand can play the step that a seat's view is in.
	Fits(view match.View) bool
	// Moves returns what a pick for every question stands for.
	Moves(view match.View, picks []int) []match.Move
}

// Listener is a hand that may have to hear news before its questions.
type Listener interface {
	// Awaits returns how many pieces of news there could be, or 0 if none must be heard.
	Awaits() int
	// NewsIn returns the piece that is true of a seat's view, and Hear the hand that knows it.
	NewsIn(view match.View) int
	Hear(news int) Hand
}

// listener returns a hand as one that awaits news, or nil if it awaits none.
func listener(hand Hand) Listener {
	if l, ok := hand.(Listener); ok && l.Awaits() > 0 {
		return l
	}
	return nil
}

// hasChance reports whether a hand's step shows chance, and so has a sign.
func hasChance(hand Hand) bool { return hand.Binding() > 0 }

// Luck returns the same generator on the phone and at the table, for one thing that can be drawn in one step.
type Luck func(step, what int) *rand.Rand

// heard returns a hand once it knows the news in a seat's view.
func heard(hand Hand, view match.View) Hand {
	if l := listener(hand); l != nil {
		return l.Hear(l.NewsIn(view))
	}
	return hand
}

// allowed returns as many of the picks as a hand allows.
func allowed(hand Hand, picks []int) []int {
	questions := hand.Questions()
	for i, pick := range picks {
		if i == len(questions) || pick < 0 || pick >= questions[i] || !hand.Allows(picks[:i+1]) {
			return picks[:i:i]
		}
	}
	return picks
}

// countMoves returns how many codes a hand has.
func countMoves(hand Hand) int {
	count := 1
	for _, answers := range hand.Questions() {
		count *= answers
	}
	return count
}

// moveOf numbers a pick for every question.
func moveOf(hand Hand, picks []int) (move int) {
	for i, answers := range hand.Questions() {
		move = move*answers + picks[i]
	}
	return move
}

// picksOf undoes moveOf, and reports whether the hand has a move with that number.
func picksOf(hand Hand, move int) (picks []int, ok bool) {
	questions := hand.Questions()
	picks = make([]int, len(questions))
	for i := len(questions) - 1; i >= 0; i-- {
		picks[i] = move % questions[i]
		move /= questions[i]
	}
	return picks, move == 0
}
