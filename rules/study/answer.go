package study

import (
	"slices"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// Parts returns the decisions in an answer: the moves that a seat makes in one go. Each is to be judged on the given view.
// Talk is no decision, nor is the pass that ends a turn after other moves, and a choice stands for its whole duel.
func Parts(view match.View, answer []match.Move) []match.Move {
	var parts []match.Move
	for _, move := range answer {
		switch m := move.(type) {
		case match.Pass, match.Close:
			if len(answer) == 1 {
				parts = append(parts, match.Pass{})
			}
		case cycle.Agree:
			chosen := slices.ContainsFunc(parts, func(part match.Move) bool { return opponentOf(part) == m.Target })
			if !chosen {
				parts = append(parts, sealedChoice(view.(*cycle.View), m))
			}
		case cycle.Talk, cycle.Announce, cycle.Note:
		default:
			if !isTalk(move) {
				parts = append(parts, move)
			}
		}
	}
	return parts
}

// Answers reports whether the parts of an answer settle the question that a move once did: a duel is settled only by a move in that duel.
func Answers(played match.Move, parts []match.Move) bool {
	opponent := opponentOf(played)
	if opponent == match.NoSeat || len(parts) == 0 {
		return true
	}
	return slices.ContainsFunc(parts, func(part match.Move) bool { return part == match.Pass{} || opponentOf(part) == opponent })
}

// sealedChoice returns the choice that an agreement would play, or the agreement if none is sealed.
func sealedChoice(v *cycle.View, agree cycle.Agree) match.Move {
	if choice := v.Own.Duels[agree.Target].Choice; choice != cycle.NoChoice {
		return cycle.Submit{Target: agree.Target, Choice: choice}
	}
	return agree
}
