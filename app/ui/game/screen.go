package game

import (
	"strconv"
	"time"

	"mainmatch/app/browser"
	"mainmatch/app/store"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
)

// Screen is one game's match on the page. It takes views and gives back moves, and needs no table behind it.
type Screen interface {
	// Show takes the latest that may be drawn. It is called at every change, and first before Draw.
	Show(now table.Screen)
	// Playing reports whether something is playing out or waits to be read. Meanwhile the frame stops the clock,
	// and holds back the cover and the closing buttons.
	Playing() bool
	// TimeUp says what the rules do for a viewer who has run out of time, and returns the moves that end their turn.
	TimeUp() (what string, moves []match.Move)
	// Draw changes nothing.
	Draw() h.Node
}

// Frame is what a screen needs of its surroundings. The zero Frame makes it read-only.
type Frame struct {
	// Send takes the viewer's moves, and Ask anything else. Each shows any refusal itself.
	Send func(moves ...match.Move)
	Ask  func(request table.Request)
	// After calls f after a delay, and draws the screen again.
	After func(delay time.Duration, f func())
	// Animates reports whether scenes are wanted. It may be nil.
	Animates func() bool
	// Sound plays a cue. It may be nil.
	Sound func(browser.Cue)
	// Marks remember what has been read, across a reload. They may be nil.
	Marks *store.Marks
	// Episode is the season as it stood when the match began, or nil if the match is no episode of one.
	Episode *match.Series
}

// PlaysScenes reports whether a scene that is due now should be played.
func (frame Frame) PlaysScenes() bool { return frame.Animates != nil && frame.Animates() }

// Play plays a cue. Among friends, whether it does must not depend on a secret.
func (frame Frame) Play(cue browser.Cue) {
	if frame.Sound != nil {
		frame.Sound(cue)
	}
}

// ForViewer mounts a part afresh for each viewer, so that nothing shown, hidden or typed is left for the next.
func ForViewer(viewer match.Seat, private h.Node) h.Node {
	return part.Keyed(strconv.Itoa(int(viewer)), private)
}
