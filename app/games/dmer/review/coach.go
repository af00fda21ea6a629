package review

import (
	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func coachWhen(view match.View) string {
	switch v := view.(*dmer.View); v.Phase {
	case dmer.PhaseDraft:
		return "Draft, round " + words.Number(v.Cycle)
	case dmer.PhaseChoices:
		return "The choices"
	default:
		return "Turn " + words.Number(v.Turn)
	}
}

// coachDeed names a move with what it would lead to.
func coachDeed(view match.View, move match.Move) string {
	v := view.(*dmer.View)
	wording := words.NarratorOf(v)
	wording.You = match.NoSeat
	switch m := move.(type) {
	case match.Pass:
		return passing(v)
	case dmer.Claim:
		deed := "claim a true " + words.Face(m.Value)
		if m.Value != v.Own.Turn.Roll {
			deed = "pass off " + words.Face(v.Own.Turn.Roll) + " as " + words.Face(m.Value)
		}
		return deed + " (" + destinationOf(v, move) + ")"
	case dmer.Challenge:
		return "challenge " + wording.Whose(m.Target) + " " + words.Face(v.Racers[m.Target].Claim)
	}
	return wording.Deed(move)
}

func passing(v *dmer.View) string {
	switch turn := &v.Own.Turn; {
	case v.Phase == dmer.PhaseDraft:
		return "make no bid"
	case v.Phase == dmer.PhaseChoices && len(v.Own.Choices) == 0:
		return "take the default"
	case v.Phase == dmer.PhaseBluff && v.Me().Challenging == match.NoSeat:
		return "let the claims stand"
	case v.Phase == dmer.PhaseRoll && turn.Threw() && !turn.Claimed:
		return "let a true " + words.Face(turn.Roll) + " stand (" + destinationOf(v, dmer.Claim{Value: turn.Roll}) + ")"
	}
	return "do nothing more"
}

func destinationOf(v *dmer.View, move match.Move) string {
	switch trip := v.Course(move); {
	case v.WouldBeFirst(trip):
		return "reaching the finish, which is safe only if a rival arrives ahead"
	case !trip.Moves():
		return "staying on " + words.Number(trip.End)
	default:
		return "landing " + words.Landing(v.Race, trip)
	}
}

// coachMoment draws the board at a decision, with where each of the two moves leads.
func coachMoment(view match.View, played, best match.Move) h.Node {
	v := view.(*dmer.View)
	marks := append(marksOfMove(v, played, "✕", kit.Bad), marksOfMove(v, best, "✓", kit.Good)...)
	return h.Div("dmer-table felt", board.Board(v, board.DrawMarks(marks, 0)))
}

func marksOfMove(v *dmer.View, move match.Move, sign string, tone kit.Tone) []board.Mark {
	switch m := move.(type) {
	case match.Pass:
		if v.Phase == dmer.PhaseRoll && v.Own.Turn.Threw() {
			return []board.Mark{board.MarkOn(v, v.Course().Stop, sign+words.Face(v.Own.Turn.Claim), tone)}
		}
	case dmer.Claim:
		return []board.Mark{board.MarkOn(v, v.Course(m).Stop, sign+words.Face(m.Value), tone)}
	case dmer.Challenge:
		return []board.Mark{board.MarkOn(v, v.Racers[m.Target].Square, sign+kit.Letter(int(m.Target)), tone)}
	case dmer.UseLeap, dmer.UseLoop, dmer.UseSkip, dmer.UseTeleport:
		return []board.Mark{board.MarkOn(v, v.Course(m).Stop, sign, tone)}
	}
	return nil
}
