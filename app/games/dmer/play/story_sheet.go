package play

import (
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/part"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

type chapter struct {
	Title string
	Lines []words.Line
}

// chapters tells every turn, the latest first.
func chapters(v *dmer.View) (all []chapter) {
	title, start, turn := "Before the race", 0, 0
	endChapter := func(end int) {
		if told := words.Tell(v, v.History[start:end], nil); len(told) > 0 {
			all = append(all, chapter{title, told})
		}
	}
	for i, e := range v.History {
		if e.Fact == match.Fact(match.Began{Phase: dmer.PhaseRoll}) {
			endChapter(i)
			turn++
			title, start = "Turn "+words.Number(turn), i
		}
	}
	endChapter(len(v.History))
	slices.Reverse(all)
	return all
}

type storySheet struct{}

func (storySheet) draw(c *screen) h.Node {
	return c.dialog("The whole story", part.List("div", "stack", chapters(c.now.view), 0, func(turn chapter) h.Node {
		return h.Section("stack", h.H3("", turn.Title), words.DrawLines(turn.Lines, 0))
	}))
}
