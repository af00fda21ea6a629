package show

import (
	"slices"
	"strconv"

	"mainmatch/app/screens/saves"
	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
)

// drawFinale tells the human's season and names its winner. For one who left early, those are two scenes.
func (s *screen) drawFinale() h.Node {
	finish := "You finish " + kit.Ordinal(s.place()) + " of " + strconv.Itoa(len(s.standing.Members))
	another := func() { s.cutTo(casting) }
	story := h.Group(h.H3("", "The story of your season"), drawHighlights(s.standing.Highlights))
	if s.last == nil {
		return h.Div("stack",
			stage(finish, "You leave the season", s.farewell(), story, h.P("hint", "The cast is playing on…", h.Role("status"), h.Shown(s.worker != nil))),
			lead("See how it ends", s.watch, h.Disabled(s.worker != nil), kit.Icon(kit.IconEye)),
			kit.Button("Start another season", another, kit.Quiet), s.more())
	}
	if s.last != s.climax {
		since := slices.DeleteFunc(slices.Clone(s.standing.Moments), func(m season.Moment) bool { return m.Episode <= s.climax.Episode })
		story = h.If(len(since) > 0, h.H3("", "After you left"), drawMoments(since))
	}
	winner := s.last.Winner()
	heading, line := "You win the season!", ""
	if winner != s.standing.Me {
		heading = s.standing.Subject(winner) + " wins the season"
		line = s.line(winner, cast.Triumph)
	}
	return h.Div("stack",
		stage(finish, heading,
			h.Div("show-row show-winner", person(winner, kit.Pleased, kit.Text("show-quote", line), h.Span("hint", s.last.Verdict()))), story),
		lead("Start another season", another, kit.Icon(kit.IconAgain)), s.more())
}

// farewell comes from the human's best friend among those who stay.
func (s *screen) farewell() h.Node {
	friend := s.standing.BestFriend()
	if friend == match.NoSeat {
		return h.P("center", "Nobody comes to see you off.")
	}
	return h.Div("show-row show-large", s.saying(friend, kit.Calm, cast.Parting))
}

func highlightLook(kind match.HighlightKind) (title string, mood kit.Mood) {
	switch kind {
	case match.BestMoment:
		return "Your best moment", kit.Pleased
	case match.WorstMoment:
		return "Your worst moment", kit.Cross
	case match.TurnedPlea:
		return "The comeback", kit.Pleased
	case match.BrokenPromise:
		return "The broken promise", kit.Sly
	}
	return "A good turn", kit.Calm
}

func drawHighlights(all []match.Highlight) h.Node {
	return h.Ol("show-rows show-small", h.Range(len(all), func(i int) h.Node {
		title, mood := highlightLook(all[i].Kind)
		return drawMoment(all[i].Who, mood, title+" · episode "+strconv.Itoa(all[i].Episode), all[i].Text)
	}))
}

func drawMoments(all []season.Moment) h.Node {
	return h.Ol("show-rows show-small", h.Range(len(all), func(i int) h.Node {
		return drawMoment(all[i].Left, kit.Cross, "Episode "+strconv.Itoa(all[i].Episode), all[i].Story)
	}))
}

func drawMoment(who season.Who, mood kit.Mood, title, text string) h.Node {
	return h.Li("show-row", person(who, mood, h.Span("eyebrow", title), h.Span("", text)))
}

// watch has the cast play the episodes that are left. None of them is saved: the same luck gives them again.
func (s *screen) watch() {
	if s.worker == nil {
		s.worker = jobs.NewClient(s.page)
		s.problem = nil
		s.playOn(s.episode)
	}
}

func (s *screen) playOn(ended *match.Match) {
	luck := season.LuckAfter(ended)
	next, err := saves.Progress.Show.Next(ended, luck)
	if err != nil {
		s.stopWatching(err)
		return
	}
	s.worker.Finish(next, luck.Uint64(), func(played *match.Match, err error) {
		defer s.redraw()
		if err != nil {
			s.stopWatching(err)
			return
		}
		s.standing.Moments = saves.Progress.Show.Standing(played).Moments
		if season.Number(played) < season.Episodes {
			s.playOn(played)
			return
		}
		s.last = saves.Progress.Show.Climax(played)
		s.stopWorker()
	})
}

func (s *screen) stopWatching(cause error) {
	s.problem = cause
	s.stopWorker()
}

func (s *screen) stopWorker() {
	if s.worker != nil {
		s.worker.Close()
		s.worker = nil
	}
}
