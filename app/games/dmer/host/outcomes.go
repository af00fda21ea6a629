package host

import (
	"cmp"
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/live"
	"mainmatch/app/ui/game"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// outcomes tries a throw in a world that fits the view, so that the engine says how it can fall and what follows.
func outcomes(view match.View, move match.Move) (all []game.Outcome) {
	v := view.(*dmer.View)
	throw, throws := move.(dmer.Throw)
	if !throws {
		return nil
	}
	world := v.Sample(live.NewRand())
	var faces []dmer.Face
	for _, roller := range throw.Rollers {
		faces = append(faces, v.Me().Faces[roller].List()...)
	}
	slices.SortStableFunc(faces, cmp.Compare)
	faces = slices.Compact(faces)
	var try func(shown []dmer.Face)
	try = func(shown []dmer.Face) {
		var trial dmer.State
		world.CopyTo(&trial)
		var drawn []match.Draw
		for _, f := range shown {
			drawn = append(drawn, f.Draw())
		}
		if trial.Apply(v.Seat, throw, match.Recorded(drawn)) == nil {
			all = append(all, game.Outcome{Label: words.FaceList(shown), Drawn: drawn, Then: trial.View(v.Seat)})
		} else if len(shown) < mostDraws {
			for _, f := range faces {
				try(append(slices.Clone(shown), f))
			}
		}
	}
	try(nil)
	return all
}

// mostDraws is for a Double with a Dice that is thrown twice.
const mostDraws = 3
