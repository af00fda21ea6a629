// Package onward is where an ended match leads.
package onward

import (
	"slices"

	"mainmatch/app/games"
	"mainmatch/app/live"
	"mainmatch/app/party"
	"mainmatch/app/party/phones"
	"mainmatch/app/screens/alone"
	"mainmatch/app/screens/saves"
	"mainmatch/app/solo"
	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// Ways draws the ways on from one ended match.
type Ways struct {
	Match    *match.Match
	Standing solo.Standing
	// Refused is told why a next match could not begin.
	Refused func(error)
}

// Main returns the one way that follows best, with a look such as [kit.Primary].
func (w Ways) Main(look h.Node) h.Node {
	m, next := w.Match, kit.Icon(kit.IconNext)
	rung, climbing := w.nextRung()
	switch {
	case m.Mode == match.Host:
		return kit.LinkButton("Back to the desk", saves.Href("match", m.ID), look, next)
	case w.Standing == solo.Guest && len(w.friends()) < 2:
		return kit.LinkButton("Play it yourself", "#/solo/"+m.Game().ID, look, kit.Icon(kit.IconPlay))
	case w.Standing == solo.Guest:
	case m.Date != "":
		return kit.LinkButton("See my day", "#/daily/"+string(m.Date), look, next)
	case season.Is(m) && w.Standing == solo.Overtaken:
		return kit.LinkButton("Your season", "#/season", look, next)
	case season.Is(m) && season.Number(m) == season.Episodes:
		return kit.LinkButton("Who wins?", saves.Href("season", m.ID), look, next)
	case season.Is(m):
		return kit.LinkButton("Who leaves?", saves.Href("season", m.ID), look, next)
	case climbing:
		return kit.Button("Next: "+w.home().Solo.Ladder[rung].Title, func() { alone.Climb(w.home().Solo, rung) }, look, next)
	}
	return w.playAgain(look)
}

// Others returns the lesser ways, as quiet buttons: the same rung again, or for friends the other game.
func (w Ways) Others() h.Node {
	if _, climbing := w.nextRung(); climbing {
		return w.playAgain(kit.Quiet)
	}
	var buttons []h.Node
	friends := w.friends()
	for _, other := range games.All() {
		if other != w.home() && w.Match.Mode != match.Host && len(friends) > 1 && len(friends) <= other.Rules.MaxSeats {
			buttons = append(buttons, kit.Button("Play "+other.Rules.Title, func() { w.playNext(other.Setup.SeatParty(friends)) }, kit.Quiet, kit.Icon(kit.IconPlay)))
		}
	}
	return h.Group(buttons...)
}

func (w Ways) playAgain(look h.Node) h.Node {
	return kit.Button("Play again", w.rematch, h.Aria("label", "Rematch: play again"), look, kit.Icon(kit.IconAgain))
}

func (w Ways) home() *game.Home { return games.Find(w.Match.Game().ID) }

func (w Ways) friends() []match.Player {
	return slices.DeleteFunc(w.Match.Setup().Seats, func(p match.Player) bool { return p.Bot != "" })
}

// rung returns the step of the player's own ladder that the match is, if any.
func (w Ways) rung() (rung int, climbing bool) {
	rung, climbing = w.home().Solo.RungOf(w.Match)
	return rung, climbing && w.Standing != solo.Guest
}

func (w Ways) nextRung() (next int, exists bool) {
	rung, climbing := w.rung()
	return rung + 1, climbing && rung+1 < len(w.home().Solo.Ladder)
}

func (w Ways) rematch() {
	if rung, climbing := w.rung(); climbing {
		alone.Climb(w.home().Solo, rung)
		return
	}
	setup := w.Match.Setup()
	plan := live.Plan{Settings: setup.Settings}
	if w.home().Setup.Rematch != nil {
		plan = w.home().Setup.Rematch(w.Match.View(match.NoSeat))
	}
	w.playNext(plan, setup.Seats)
}

func (w Ways) playNext(plan live.Plan, seats []match.Player) {
	m := w.Match
	meta := match.Meta{Title: m.Title, Clock: m.Clock}
	if m.Kind == match.KindEpisode || m.Kind == match.KindDaily {
		meta.Title = "" // a rematch is neither
	}
	if m.Kind == match.KindPractice {
		meta.Kind = match.KindPractice
	}
	if len(w.friends()) > 1 {
		meta.Party = party.Carry(w.home().Play.Series, m, match.Setup{Settings: plan.Settings, Seats: seats})
	}
	next, err := cast.NewMatch(plan, seats, meta)
	if err != nil {
		w.Refused(err)
		return
	}
	phones.Load(device.Notes, games.Phones, m).Carry(next)
	saves.Start(next)
}
