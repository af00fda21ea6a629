package setup

import (
	"time"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/live"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
)

var partyParts = game.Party{
	Pitch: "At most ten turns, on five rows that fall away. When the last one falls, the highest and the lowest piece lose.",
	Options: func(plan live.Plan, change func(live.Plan)) h.Node {
		s, _ := splitPlan(plan)
		return h.Div("",
			kit.Toggle("Powers", s.Powers, func(on bool) {
				s.Powers = on
				change(planFor(s, true))
			}),
			h.P("hint", "Three each, dealt at random. Some give a second look at the device, which their holder may waive."))
	},
}

// usualTurns is how long normal bots take. They hang back, so the collapse ends all but a long race.
func usualTurns(s dmer.Settings) int { return min(s.LastTurn(), 4*s.Rows) }

// What is assumed for a turn's challenges and its scene, and for saying one claim aloud.
const (
	sharedTime = 25 * time.Second
	claimTime  = 2 * time.Second
)

func length(plan live.Plan, _, humans int) game.Length {
	s, deal := splitPlan(plan)
	turns := usualTurns(s)
	passes := humans * turns
	if s.Powers {
		passes += passes / 2 // about half of the players hold a power with a second look
		if !deal {
			passes += humans * s.PowersEach
		}
		if !deal || !words.IsShort(s) {
			passes += humans * 3 / 4 // and most have a choice to make
		}
	}
	return game.Length{Passes: passes, Together: time.Duration(turns) * (sharedTime + time.Duration(humans)*claimTime)}
}
