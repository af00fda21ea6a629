package play

import (
	"slices"

	"mainmatch/app/screens/room"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

func (l *frame) taughtKey() string { return "mainmatch/party-taught/" + l.parts.Rules.ID }

func (l *frame) lessons() []game.Lesson { return l.parts.Lessons(l.match.View(match.NoSeat)) }

// teachFirstParty opens the lessons at the start of this device's first party of the game.
func (l *frame) teachFirstParty() {
	humans := l.match.Setup().Humans()
	_, taught := device.Notes.Get(l.taughtKey())
	begun := slices.ContainsFunc(l.match.Log(), func(e match.Entry) bool { return e.Seat != match.NoSeat && humans.Has(e.Seat) })
	if humans.Len() > 1 && !taught && !begun && l.lessons() != nil {
		l.lesson = 1
	}
}

// turnToLesson ends the lessons if there is none with that number.
func (l *frame) turnToLesson(number int) {
	l.lesson = number
	if number < 1 || number > len(l.lessons()) {
		l.lesson = 0
		_ = device.Notes.Set(l.taughtKey(), "1") // it is tried again
	}
	l.sender.Update()
}

func (l *frame) drawLesson() h.Node {
	lessons, onward := l.lessons(), "Next"
	if l.lesson == len(lessons) {
		onward = "Let's play"
	}
	return room.Lesson(lessons, l.lesson,
		kit.Button(onward, func() { l.turnToLesson(l.lesson + 1) }, kit.Primary, kit.Big),
		kit.Button("Skip the lesson", func() { l.turnToLesson(0) }, kit.Quiet))
}

// lessonsButton shows the lessons again, for a friend who is new.
func (l *frame) lessonsButton() h.Node {
	return h.If(!l.now.Solo() && !l.now.Private() && l.lessons() != nil, kit.Button("How to play", func() {
		l.closeSheet()
		l.turnToLesson(1)
	}, kit.Icon(kit.IconLearn)))
}
