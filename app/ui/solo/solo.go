// Package solo starts matches against the bots without a set-up screen.
package solo

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/results"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/local"
	"mainmatch/app/ui/saves"
	"mainmatch/app/ui/setup"
	"mainmatch/rules/match"
)

// Name is the player's in the last solo match that was set up here, or "".
func Name() string {
	if names := setup.RememberedNames(); len(names) == 1 {
		return names[0]
	}
	return ""
}

// Play starts what the player last played, and goes to it.
func Play(front *game.Front) {
	hasPlayed := slices.ContainsFunc(saves.Progress.Results.List(), func(r results.Result) bool { return r.Game == front.Rules.ID })
	m, err := games.LastSolo(local.Notes, front, Name(), hasPlayed)
	start(front, m, err, browser.Navigate)
}

// Climb starts a rung of the ladder, and goes to it.
func Climb(front *game.Front, rung int) {
	games.RememberRung(local.Notes, front, rung)
	Play(front)
}

func start(front *game.Front, m *match.Match, err error, goTo func(fragment string)) {
	if err != nil {
		goTo("#/solo/" + front.Rules.ID) // the stored name is unfit, and set-up asks for another
		return
	}
	_ = saves.Saver.Save(m) // if that fails it is played all the same, under a notice
	goTo(saves.Href("match", m.ID))
}

// Learn is the screen that gives way to a game's first match.
func Learn(front *game.Front) h.Node {
	return &learn{front: front, begin: func() (*match.Match, error) { return games.Solo(front, 0, Name()) }}
}

// Try is the screen that gives way to a practice match.
func Try(front *game.Front, trial game.Rung) h.Node {
	return &learn{front: front, begin: func() (*match.Match, error) { return games.Trial(trial, Name()) }}
}

type learn struct {
	app.Compo
	front *game.Front
	begin func() (*match.Match, error)
}

func (l *learn) OnMount(app.Context) {
	m, err := l.begin()
	start(l.front, m, err, browser.Redirect)
}

func (l *learn) Render() app.UI { return h.El("main", "boot", h.H1("", "Learn "+l.front.Rules.Title)) }
