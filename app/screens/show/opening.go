package show

import (
	"slices"

	"mainmatch/app/browser"
	"mainmatch/app/live"
	"mainmatch/app/screens/saves"
	"mainmatch/app/screens/setup"
	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

var levels = []string{bots.Easy, bots.Normal, bots.Expert}

const normalLevel = 1

func (s *screen) drawCasting() h.Node {
	return h.Div("stack",
		stage("Eight players, six episodes", "A new season",
			h.P("", "After each episode two players plead for backing, and one of them leaves. Make deals and keep them: the cast remembers."),
			h.P("muted", "An episode takes about ten minutes. Garnets, tokens and opals carry over."),
			kit.Segmented("Level of the cast", []string{"Easy", "Normal", "Expert"}, s.level, func(i int) { s.level = i })),
		lead("Start the season", s.askToStart, kit.Icon(kit.IconPlay)),
		h.When(s.replacing, s.drawReplacing),
		h.If(s.episode != nil, kit.Button("Back to your season", func() { s.cutTo(aftermath) }, kit.Quiet)),
		rules())
}

func (s *screen) askToStart() {
	m := saves.Progress.Season()
	s.replacing = m != nil && (m.Phase() != match.Over || saves.Progress.GoesOn(m))
	if !s.replacing {
		s.startSeason()
	}
}

func (s *screen) drawReplacing() h.Node {
	keep := func() { s.replacing = false }
	return kit.Dialog("Leave your season unfinished?", keep,
		h.P("", "The new one takes its place as “Your season”. The old one's episodes stay under “Your matches and files”, and you can go on from there."),
		kit.Actions(kit.Button("Keep my season", keep), kit.Button("Start a new one", s.startSeason, kit.Primary)))
}

func (s *screen) startSeason() {
	s.replacing = false
	m, err := saves.Progress.Show.First(setup.Me(), levels[s.level], live.NewRand())
	s.problem = err
	if err == nil {
		_ = saves.Saver.Save(m) // if that fails it is played all the same, under a notice
		browser.Navigate(saves.Href("season", m.ID))
	}
}

// isUntouched reports whether a season's human has yet to make their first move.
func isUntouched(m *match.Match) bool {
	humans := m.Setup().Humans()
	return season.Number(m) == 1 && !slices.ContainsFunc(m.Log(), func(e match.Entry) bool { return humans.Has(e.Seat) })
}

func (s *screen) drawOpening() h.Node {
	others := match.AllSeats(len(s.standing.Players)).Without(s.standing.Me).Seats()
	return h.Div("stack",
		stage("One of you will win", "Meet the cast", h.Ul("show-rows show-large", h.Range(len(others), func(i int) h.Node {
			return h.Li("show-row", beat(i), s.saying(others[i], kit.Pleased, cast.Entrance))
		}))),
		leadLink(playLabel(1), saves.Href("match", s.episode.ID)),
		s.more())
}
