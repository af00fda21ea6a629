package play

import (
	"strconv"
	"time"

	"mainmatch/app/screens/room"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// cover stands between two players. It holds nothing private, and so stays mounted, hidden, during their turns.
type cover struct {
	Shown               bool
	Seat                match.Seat
	Name, Advice, Focus string
	// These say which of the lesser buttons are offered.
	Cancel, Waive, Time, Predict bool
	TalkEnds                     time.Time
}

func (l *frame) cover(playing bool) cover {
	seat, basics := l.now.Next, l.now.View.Common()
	if seat == match.NoSeat || playing {
		return cover{}
	}
	talks := l.talksFirst()
	c := cover{
		Shown: true, Seat: seat, Name: kit.Isolate(basics.Name(seat)), Advice: "Everyone else, look away.", Focus: strconv.Itoa(basics.Stage) + "/" + strconv.Itoa(int(seat)),
		Cancel: l.now.Called, Waive: l.now.Waivable, Time: talks && l.talkEnds.IsZero(), Predict: l.now.Losers != match.Nobody, TalkEnds: l.talkEnds,
	}
	switch {
	case l.now.Briefing:
		c.Advice = "See your secret before the talk. Everyone else, look away."
	case talks:
		c.Advice = "Talk first. Then everyone else, look away."
	case l.now.Waivable:
		c.Advice = "A power gives you a second look every turn. Waive them to save passes: you can still ask for one. Everyone else, look away."
	case l.now.Again:
		c.Advice = "You again: keep the device. Everyone else, look away."
	}
	return c
}

func (l *frame) drawCover(c cover) h.Node {
	title, claim := "", ""
	if c.Shown {
		title, claim = "Pass to "+c.Name, "I'm "+c.Name
	}
	return h.Section("cover card", h.Shown(c.Shown), kit.SeatColour(int(c.Seat)), h.Aria("labelledby", "cover-title"),
		kit.Piece(int(c.Seat)),
		h.Div("cover-words", h.H2("", title, h.ID("cover-title"), kit.Landing(c.Focus)), h.P("hint", c.Advice)),
		kit.Button(claim, func() { l.table.Uncover(c.Seat) }, kit.Primary, kit.Big, kit.Icon(kit.IconEye)),
		h.Div("row cover-more",
			kit.Button("Cancel the look", func() { l.ask(table.Call{Seat: match.NoSeat}) }, kit.Quiet, h.Shown(c.Cancel)),
			kit.Button("Waive my second looks", func() { l.ask(table.Waive{Seat: c.Seat}) }, kit.Quiet, h.Shown(c.Waive)),
			kit.Button("Time the talk", l.timeTalk, kit.Quiet, kit.Icon(kit.IconClock), h.Shown(c.Time)),
			h.When(!c.TalkEnds.IsZero(), func() h.Node { return room.TalkTimer(c.TalkEnds) }),
			kit.Button("Predict", func() { l.sheet = predictSheet }, kit.Quiet, kit.Icon(kit.IconTarget), h.Shown(c.Predict))),
	)
}

// talksFirst reports whether friends are to talk before anyone moves.
func (l *frame) talksFirst() bool {
	return l.parts.Talks != nil && l.parts.Talks(l.now.View) && l.now.Waiting == l.now.Humans && !l.now.Briefing
}

// talkTools stands in for the cover's timer when all play on phones.
func (l *frame) talkTools() h.Node {
	return h.Div("row talk-tools",
		kit.Button("Time the talk", l.timeTalk, kit.Quiet, kit.Icon(kit.IconClock), h.Shown(l.talkEnds.IsZero())),
		h.When(!l.talkEnds.IsZero(), func() h.Node { return room.TalkTimer(l.talkEnds) }))
}

const talkTime = 90 * time.Second

func (l *frame) timeTalk() {
	l.talkEnds = time.Now().Add(talkTime)
	l.sender.Update()
}
