package play

import (
	"slices"

	"mainmatch/app/live"
	"mainmatch/app/solo"
	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/party"
	"mainmatch/app/screens/alone"
	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

func (l *frame) closingButtons() h.Node {
	again := h.Group(kit.Button("Rematch", l.rematch, kit.Primary, kit.Icon(kit.IconAgain)))
	if friends := slices.DeleteFunc(l.match.Setup().Seats, func(p match.Player) bool { return p.Bot != "" }); len(friends) > 1 {
		again = kit.Button("Play again", l.rematch, h.Aria("label", "Rematch: play again"), kit.Primary, kit.Icon(kit.IconAgain))
		for _, other := range games.All() {
			if other.Play != l.parts && len(friends) <= other.Rules.MaxSeats {
				again = h.Group(again, kit.Button("Play "+other.Rules.Title, func() { l.playNext(other.Setup.SeatParty(friends)) }, kit.Icon(kit.IconPlay)))
			}
		}
	}
	if rung, climbing := l.rung(); climbing && rung+1 < len(l.home().Solo.Ladder) {
		again = h.Group(kit.Button("Next: "+l.home().Solo.Ladder[rung+1].Title, func() { alone.Climb(l.home().Solo, rung+1) }, kit.Primary, kit.Icon(kit.IconNext)),
			kit.Button("Rematch", l.rematch, kit.Icon(kit.IconAgain)))
	}
	switch {
	case l.standing == solo.Guest:
	case l.match.Date != "":
		again = kit.LinkButton("See my day", "#/daily/"+string(l.match.Date), kit.Primary, kit.Icon(kit.IconNext))
	case season.Is(l.match) && l.standing == solo.Overtaken:
		again = kit.LinkButton("Your season", "#/season", kit.Primary, kit.Icon(kit.IconNext))
	case season.Is(l.match):
		again = kit.LinkButton("Who leaves?", saves.Href("season", l.match.ID), kit.Primary, kit.Icon(kit.IconNext))
	}
	return h.Div("match-end", h.When(l.now.Solo() && l.seenRunning, func() h.Node { return &fanfare{lost: study.Failed(l.now.View, l.now.Viewer())} }),
		h.When(l.now.Solo() || !l.now.Private(), func() h.Node { return recap.Card(l.parts, l.match.ID, l.match.Title, l.now.View) }),
		h.Div("row match-after",
			kit.LinkButton("Review", saves.Href("review", l.match.ID), kit.Quiet, kit.Icon(kit.IconHint)),
			kit.LinkButton("Replay", saves.Href("replay", l.match.ID), kit.Quiet, kit.Icon(kit.IconChart)),
			kit.LinkButton("Series", saves.Href("series", l.match.ID), kit.Quiet, h.Shown(!season.Is(l.match)), h.Attr("title", "Start the next match of a series, with garnets carried over"), kit.Icon(kit.IconNext))),
		h.Div("dock match-closing", again))
}

// rung returns the step of the player's own ladder that this match is, if any.
func (l *frame) rung() (rung int, climbing bool) {
	rung, climbing = l.home().Solo.RungOf(l.match)
	return rung, climbing && l.standing != solo.Guest
}

func (l *frame) rematch() {
	if rung, climbing := l.rung(); climbing {
		alone.Climb(l.home().Solo, rung)
		return
	}
	setup := l.match.Setup()
	plan := live.Plan{Settings: setup.Settings}
	if l.home().Setup.Rematch != nil {
		plan = l.home().Setup.Rematch(l.match.View(match.NoSeat))
	}
	l.playNext(plan, setup.Seats)
}

func (l *frame) playNext(plan live.Plan, seats []match.Player) {
	meta := match.Meta{Title: l.match.Title, Clock: l.match.Clock}
	if l.match.Kind == match.KindEpisode || l.match.Kind == match.KindDaily {
		meta.Title = "" // a rematch is neither
	}
	if l.match.Kind == match.KindPractice {
		meta.Kind = match.KindPractice
	}
	if l.now.Humans.Len() > 1 {
		meta.Party = party.Carry(l.parts.Series, l.match, match.Setup{Settings: plan.Settings, Seats: seats})
	}
	next, err := cast.NewMatch(plan, seats, meta)
	if l.refusal = err; err == nil {
		saves.Start(next)
	}
}

// fanfare sounds once, when a lone player's result appears.
type fanfare struct {
	app.Compo
	lost bool
}

func (f *fanfare) Render() app.UI { return h.Text("") }

func (f *fanfare) OnMount(app.Context) {
	if f.lost {
		device.Play(browser.CueLose)
	} else {
		device.Play(browser.CueWin)
	}
}
