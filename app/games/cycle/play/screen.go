// Package play is the screen of a match of Prisoner's Cycle.
package play

import (
	"mainmatch/app/browser"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// situation is what every model is worked out from: one view, and who is around the screen.
type situation struct {
	table.Screen
	view     *cycle.View
	readOnly bool
	// episode is nil outside a season.
	episode *match.Series
}

// live reports whether the viewer can still act.
func (s situation) live() bool { return !s.readOnly && !s.Busy }

type player struct {
	Seat match.Seat
	Name string
}

func playerOf(v *cycle.View, seat match.Seat) player { return player{seat, v.Name(seat)} }

func playersOf(v *cycle.View, group match.Group) (players []player) {
	for seat := range group.All() {
		players = append(players, playerOf(v, seat))
	}
	return players
}

func drawPlayer(p player, nodes ...h.Node) h.Node { return kit.Player(int(p.Seat), p.Name, nodes...) }

// screen is a match of Prisoner's Cycle in whatever phase. It holds what the view does not, and its page is a function of the two.
type screen struct {
	frame game.Frame
	now   situation

	// revealing says that the ring is arriving link by link, which a table sits through only once.
	revealing, skipped bool
	ending             bool // whether "End the duels?" is open
	// hand starts afresh with each viewer and each round, but in place, since mounted parts keep its methods.
	hand handState
}

// NewScreen returns the screen of one match.
func NewScreen(frame game.Frame) game.Screen { return &screen{frame: frame} }

func (c *screen) Show(now table.Screen) {
	before, v := c.now.view, now.View.(*cycle.View)
	c.now = situation{now, v, c.frame.Send == nil, c.frame.Episode}
	switch {
	case before != nil && before.Result == nil && v.Result != nil:
		c.revealing = c.frame.PlaysScenes()
		c.frame.Play(browser.CueReveal)
	case before != nil && now.Solo() && v.Own != nil && len(v.Own.Reports) > len(before.Own.Reports):
		c.frame.Play(browser.CueReport)
	case before != nil && now.Solo() && v.Own != nil && len(v.Own.Opponents) > len(before.Own.Opponents):
		c.frame.Play(browser.CueSeal)
	}
	if before != nil && before.Stage != v.Stage && now.Solo() {
		browser.ScrollToTop() // a new round begins with its advice and its score
	}
	if before == nil || before.Seat != v.Seat || before.Stage != v.Stage || v.Result != nil {
		c.hand = newHand(v, c.frame)
		c.ending = false
	}
	if c.showsHand() {
		c.hand.follow(c.now)
	}
}

func (c *screen) showsHand() bool {
	return c.now.view.Own != nil && c.now.view.Result == nil && !c.now.Briefing
}

func (c *screen) Playing() bool { return c.revealing }

func (c *screen) sends(moves ...match.Move) func() { return func() { c.frame.Send(moves...) } }

func (c *screen) asks(request table.Request) func() { return func() { c.frame.Ask(request) } }

func (c *screen) Draw() h.Node {
	s := c.now
	if s.view.Result != nil {
		return c.drawReveal(revealOf(s, c.revealing, c.skipped))
	}
	return h.Div("",
		h.When(s.Briefing && s.Private(), c.drawBriefing),
		h.When(!s.Private() && inRounds(s.view), func() h.Node { return part.Of(roundOf(s), c.drawRound) }),
		h.When(!s.Solo() && !inRounds(s.view), func() h.Node { return part.Maybe(lobbyOf(s), c.drawLobby) }),
		c.drawHand(),
		h.When(c.ending && s.live(), func() h.Node { return c.drawEndDialog(endWarning(s)) }))
}
