package room

import (
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
)

// Lesson draws one of the cards that teach a first party. They are counted from 1.
func Lesson(lessons []game.Lesson, number int, controls ...h.Node) h.Node {
	lesson := lessons[number-1]
	return h.Section("felt stack lesson", h.Aria("label", "How to play"),
		h.P("eyebrow", "How to play: "+kit.Number(number)+" of "+kit.Number(len(lessons))),
		h.H2("", lesson.Title, kit.Landing(lesson.Title)),
		part.Keyed(lesson.Title, h.Div("lesson-picture", lesson.Picture())),
		h.P("lesson-text", lesson.Text),
		h.Group(controls...))
}
