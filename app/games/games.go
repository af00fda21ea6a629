// Package games lists the games that the app offers.
package games

import (
	"mainmatch/app/games/cycle"
	"mainmatch/app/games/dmer"
	"mainmatch/app/party/phones"
	"mainmatch/app/solo"
	"mainmatch/app/ui/game"
)

// All returns every game, in the order of the home screen.
func All() []*game.Home { return []*game.Home{dmer.Home, cycle.Home} }

// Find returns the game with the given id, or nil.
func Find(id string) *game.Home {
	for _, home := range All() {
		if home.Rules.ID == id {
			return home
		}
	}
	return nil
}

// Phones implements [phones.Games].
func Phones(id string) phones.Game { return Find(id).Phone.Game }

// Solo returns every game's part in playing alone.
func Solo() (all solo.Games) {
	for _, home := range All() {
		all = append(all, home.Solo)
	}
	return all
}
