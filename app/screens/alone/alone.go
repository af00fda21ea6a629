// Package alone has the pages of playing alone: the first matches, the daily match and the results.
package alone

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/screens/saves"
	"mainmatch/app/screens/setup"
	"mainmatch/app/solo"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/rules/match"
)

// Play starts what the player last played, and goes to it.
func Play(parts *solo.Game) {
	hasPlayed := slices.ContainsFunc(saves.Progress.Results.List(), func(r solo.Result) bool { return r.Game == parts.Rules.ID })
	if !hasPlayed {
		parts.RememberStart(device.Notes)
	}
	m, err := parts.Again(device.Notes, setup.Me(), hasPlayed)
	start(parts, m, err, browser.Navigate)
}

// Climb starts a rung of the ladder, and goes to it.
func Climb(parts *solo.Game, rung int) {
	parts.RememberRung(device.Notes, rung)
	Play(parts)
}

func start(parts *solo.Game, m *match.Match, err error, goTo func(fragment string)) {
	if err != nil {
		goTo("#/solo/" + parts.Rules.ID) // the stored name is unfit, and set-up asks for another
		return
	}
	_ = saves.Saver.Save(m) // if that fails it is played all the same, under a notice
	goTo(saves.Href("match", m.ID))
}

// Learn is the screen that gives way to a game's first match.
func Learn(parts *solo.Game) h.Node {
	return &learn{parts: parts, begin: func() (*match.Match, error) { return parts.Climb(0, setup.Me()) }}
}

// Try is the screen that gives way to a practice match.
func Try(parts *solo.Game, trial solo.Rung) h.Node {
	return &learn{parts: parts, begin: func() (*match.Match, error) { return trial.Try(setup.Me()) }}
}

type learn struct {
	app.Compo
	parts *solo.Game
	begin func() (*match.Match, error)
}

func (l *learn) OnMount(app.Context) {
	m, err := l.begin()
	start(l.parts, m, err, browser.Redirect)
}

func (l *learn) Render() app.UI { return h.El("main", "boot", h.H1("", "Learn "+l.parts.Rules.Title)) }
