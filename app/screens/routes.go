package screens

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/screens/alone"
	"mainmatch/app/screens/home"
	"mainmatch/app/screens/lab"
	"mainmatch/app/screens/phone"
	"mainmatch/app/screens/play"
	"mainmatch/app/screens/review"
	"mainmatch/app/screens/room"
	"mainmatch/app/screens/saves"
	"mainmatch/app/screens/seatlink"
	"mainmatch/app/screens/setup"
	"mainmatch/app/screens/show"
	"mainmatch/app/screens/truth"
	"mainmatch/app/ui/game"
	"mainmatch/rules"
)

// A route shows a screen at "#/<name>" and at "#/<name>/<rest>".
type route struct {
	name  string
	title string
	// open is called once per visit: a change of the fragment mounts a new screen.
	open func(rest string) app.UI
}

var routes = []route{
	{"", "", home.Screen},
	{"matches", "Your matches", home.Matches},
	{"more", "Rules, hosting and the lab", home.More},
	{"match", "Match", play.Saved},
	{"truth", "The truth", truth.Screen},
	{"series", "Series", setup.SeriesScreen},
	{"record", "Record", play.Saved},
	{"replay", "Look back", review.AtEnd},
	{"review", "Look back", review.AtStart},
	{"moment", "Look back", review.AtEvent},
	{"results", "My solo results", alone.Results},
	{"shared", "Shared match", review.Shared},
	{"lab", "Balance lab", lab.Screen},
	{"new", "Set up a match", forGame(func(offered *game.Home) app.UI { return setup.Screen(offered.Setup, saves.Start) })},
	{"party", "Set up a party match", forGame(func(offered *game.Home) app.UI { return setup.PartyScreen(offered.Setup, saves.Start) })},
	{"view", "Your screen", seatlink.Screen},
	{"phone", "Your phone", phone.Screen},
	{"screen", "Second screen", room.SecondScreen},
	{"solo", "Set up a match", soloSetup},
	{"season", "Season", show.Screen},
	{"daily", "Daily match", alone.Daily},
	{"retry", "Try it again", review.AtDrill},
	{"host", "Host a match", forGame(func(offered *game.Home) app.UI { return setup.HostScreen(offered.Setup, saves.Start) })},
	{"rules", "Rules", rulebooks},
	{"learn", "Tutorial", forGame(func(offered *game.Home) app.UI { return alone.Learn(offered.Solo) })},
	{"try", "Practice", trial},
}

// forGame opens a screen of the game whose id is the rest of the address.
func forGame(open func(*game.Home) app.UI) func(string) app.UI {
	return func(id string) app.UI {
		if offered := games.Find(id); offered != nil {
			return open(offered)
		}
		return notFound(id)
	}
}

// soloSetup opens "<game>" or "<game>/<level>".
func soloSetup(rest string) app.UI {
	id, level, _ := strings.Cut(rest, "/")
	return forGame(func(offered *game.Home) app.UI { return setup.SoloScreen(offered.Setup, level, saves.Start) })(id)
}

// trial opens "<game>/<what to try>".
func trial(rest string) app.UI {
	id, what, _ := strings.Cut(rest, "/")
	if offered := games.Find(id); offered != nil && offered.Solo.Trial != nil {
		if rung, ok := offered.Solo.Trial(what); ok {
			return alone.Try(offered.Solo, rung)
		}
	}
	return notFound(rest)
}

// rulebooks opens at the first game's book if the address names none.
func rulebooks(id string) app.UI {
	return forGame(func(offered *game.Home) app.UI { return home.Rules(offered.Rulebook) })(cmp.Or(id, rules.Games()[0].ID))
}
