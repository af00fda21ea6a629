package play

import (
	"slices"

	"mainmatch/app/progress"
	"mainmatch/app/season"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/evening"
	"mainmatch/app/games"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/local"
	"mainmatch/app/ui/recap"
	"mainmatch/app/ui/saves"
	"mainmatch/app/ui/solo"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

func (l *live) closingButtons() h.Node {
	again := h.Group(kit.Button("Rematch", l.rematch, kit.Primary, kit.Icon(kit.IconAgain)))
	if friends := slices.DeleteFunc(l.match.Setup().Seats, func(p match.Player) bool { return p.Bot != "" }); len(friends) > 1 {
		again = kit.Button("Play again", l.rematch, h.Aria("label", "Rematch: play again"), kit.Primary, kit.Icon(kit.IconAgain))
		for _, other := range games.All() {
			if other != l.front && len(friends) <= other.Rules.MaxSeats {
				again = h.Group(again, kit.Button("Play "+other.Rules.Title, func() { l.playNext(other.SeatParty(friends)) }, kit.Icon(kit.IconPlay)))
			}
		}
	}
	if rung, climbing := l.rung(); climbing && rung+1 < len(l.front.Ladder) {
		again = h.Group(kit.Button("Next: "+l.front.Ladder[rung+1].Title, func() { solo.Climb(l.front, rung+1) }, kit.Primary, kit.Icon(kit.IconNext)),
			kit.Button("Rematch", l.rematch, kit.Icon(kit.IconAgain)))
	}
	switch {
	case l.standing == progress.Guest:
	case l.match.Date != "":
		again = kit.LinkButton("See my day", "#/daily/"+string(l.match.Date), kit.Primary, kit.Icon(kit.IconNext))
	case season.Is(l.match) && l.standing == progress.Overtaken:
		again = kit.LinkButton("Your season", "#/season", kit.Primary, kit.Icon(kit.IconNext))
	case season.Is(l.match):
		again = kit.LinkButton("Who leaves?", saves.Href("season", l.match.ID), kit.Primary, kit.Icon(kit.IconNext))
	}
	return h.Div("match-end", h.When(l.now.Solo() && l.seenRunning, func() h.Node { return &fanfare{lost: study.Failed(l.now.View, l.now.Viewer())} }),
		h.When(l.now.Solo() || !l.now.Private(), func() h.Node { return recap.Card(l.front, l.match.ID, l.match.Title, l.now.View) }),
		h.Div("row match-after",
			kit.LinkButton("Review", saves.Href("review", l.match.ID), kit.Quiet, kit.Icon(kit.IconHint)),
			kit.LinkButton("Replay", saves.Href("replay", l.match.ID), kit.Quiet, kit.Icon(kit.IconChart)),
			kit.LinkButton("Series", saves.Href("series", l.match.ID), kit.Quiet, h.Shown(!season.Is(l.match)), h.Attr("title", "Start the next match of a series, with garnets carried over"), kit.Icon(kit.IconNext))),
		h.Div("dock match-closing", again))
}

// rung returns the step of the player's own ladder that this match is, if any.
func (l *live) rung() (rung int, climbing bool) {
	rung, climbing = games.RungOf(l.match)
	return rung, climbing && l.standing != progress.Guest
}

func (l *live) rematch() {
	if rung, climbing := l.rung(); climbing {
		solo.Climb(l.front, rung)
		return
	}
	setup := l.match.Setup()
	plan := table.Plan{Settings: setup.Settings}
	if l.front.Rematch != nil {
		plan = l.front.Rematch(l.match.View(match.NoSeat))
	}
	l.playNext(plan, setup.Seats)
}

func (l *live) playNext(plan table.Plan, seats []match.Player) {
	meta := match.Meta{Title: l.match.Title, Clock: l.match.Clock}
	if l.match.Kind == match.KindEpisode || l.match.Kind == match.KindDaily {
		meta.Title = "" // a rematch is neither
	}
	if l.match.Kind == match.KindPractice {
		meta.Kind = match.KindPractice
	}
	if l.now.Humans.Len() > 1 {
		meta.Party = evening.Carry(l.front.Series, l.match, match.Setup{Settings: plan.Settings, Seats: seats})
	}
	next, err := plan.NewMatch(seats, meta)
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
		local.Play(browser.CueLose)
	} else {
		local.Play(browser.CueWin)
	}
}
