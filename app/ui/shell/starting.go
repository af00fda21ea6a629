package shell

import (
	"mainmatch/app/ui/games"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/home"
	"mainmatch/app/ui/rulebook"
	"mainmatch/app/ui/saves"
	"mainmatch/app/ui/setup"
	"mainmatch/app/ui/tutorial"
)

// The screens that lead up to a match. Each takes a game's id.

func rulesScreen(id string) h.Node { return rulebook.Screen(id) }

func setupScreen(id string) h.Node {
	if front := games.Find(id); front != nil {
		return setup.Screen(front, saves.Start)
	}
	return notFound(id)
}

func tutorialScreen(id string) h.Node {
	front := games.Find(id)
	if front == nil || !tutorial.Has(id) {
		return notFound(id)
	}
	return tutorial.Screen(front, func() { home.PlaySolo(front) })
}
