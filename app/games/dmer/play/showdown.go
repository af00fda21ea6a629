package play

import (
	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// showdown is a challenged claim. It has no Verdict until the beat after.
type showdown struct {
	Claimant    player
	Claim       string
	Challengers []match.Seat
	Verdict     tonedText
	// Mood is the claimant's, and Theirs the challengers'.
	Mood, Theirs kit.Mood
}

func showdownsOf(v *dmer.View, events []match.Event, judged bool) (all []showdown) {
	for _, e := range events {
		f, ok := e.Fact.(dmer.Judged)
		if !ok {
			continue
		}
		s := showdown{Claimant: player{f.Seat, v.Name(f.Seat)}, Claim: words.Face(v.Racers[f.Seat].Claim), Challengers: f.Challengers.Seats(), Theirs: kit.Sly}
		if judged && f.Lied {
			s.Verdict, s.Mood, s.Theirs = tonedText{kit.Bad, "Liar!"}, kit.Cross, kit.Pleased
		} else if judged {
			s.Verdict, s.Mood, s.Theirs = tonedText{kit.Good, "True!"}, kit.Pleased, kit.Cross
		}
		all = append(all, s)
	}
	return all
}

func drawShowdown(s showdown) h.Node {
	return h.Div("showdown", h.ClassIf(s.Verdict.Text == "", "tense"),
		h.Span("showdown-side", "", kit.Piece(int(s.Claimant.Seat), s.Mood.Face()), h.Span("grow", "", kit.Name(s.Claimant.Name), h.Strong("says", s.Claim))),
		h.Strong("stamp "+string(s.Verdict.Tone), s.Verdict.Text),
		h.Span("showdown-side challengers", "", h.Range(len(s.Challengers), func(i int) h.Node { return kit.Piece(int(s.Challengers[i]), s.Theirs.Face()) })))
}

// nearMisses tells of those who have just stopped one square short of coming first.
func nearMisses(v *dmer.View, from, to board.Squares) (lines []words.Line) {
	for seat := range match.Seat(len(v.Racers)) {
		if to[seat] == v.Finish()-1 && from[seat] != to[seat] && !v.Flipped {
			lines = append(lines, words.Line{Text: words.NarratorOf(v).Does(seat, "stop one square short of first place."), Seat: seat, Tone: kit.Warn})
		}
	}
	return lines
}
