package play

import (
	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// showdown is a challenged claim. Its verdict is not Told until the beat after.
type showdown struct {
	dmer.Judged
	Told bool
}

func showdownsOf(events []match.Event, told bool) (all []showdown) {
	for _, e := range events {
		if f, ok := e.Fact.(dmer.Judged); ok {
			all = append(all, showdown{f, told})
		}
	}
	return all
}

func (s showdown) verdict() tonedText {
	switch {
	case !s.Told:
		return tonedText{kit.Warn, "? ? ?"}
	case s.Lied:
		return tonedText{kit.Bad, "Liar!"}
	}
	return tonedText{kit.Good, "True!"}
}

func (s showdown) claimantsMood() kit.Mood {
	if !s.Told {
		return kit.Calm
	}
	return moodAfter(!s.Lied)
}

func (s showdown) challengersMood() kit.Mood {
	if !s.Told {
		return kit.Sly
	}
	return moodAfter(s.Lied)
}

func moodAfter(won bool) kit.Mood {
	if won {
		return kit.Pleased
	}
	return kit.Cross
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
