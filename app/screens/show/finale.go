package show

import (
	"strconv"

	"mainmatch/app/screens/saves"
	"mainmatch/app/solo/cast"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
)

// drawFinale names the winner, once there is one, and tells the season.
func (s *screen) drawFinale() h.Node {
	finish := "You finish " + kit.Ordinal(s.place()) + " of " + strconv.Itoa(len(s.standing.Members))
	another := func() { s.cutTo(casting) }
	if s.last == nil {
		return h.Div("stack",
			stage("The story so far", finish, drawMoments(s.standing), h.P("hint", "The cast is playing on…", h.Role("status"), h.Shown(s.worker != nil))),
			lead("See how it ends", s.watch, h.Disabled(s.worker != nil), kit.Icon(kit.IconEye)),
			kit.Button("Start another season", another, kit.Quiet), s.more())
	}
	winner := s.last.Winner()
	heading, line := "You win the season!", ""
	if winner != s.standing.Me {
		heading = s.standing.Subject(winner) + " wins the season"
		line = s.line(winner, cast.Triumph)
	}
	return h.Div("stack",
		stage(finish, heading,
			h.Div("show-row show-winner", person(winner, kit.Pleased, kit.Text("show-quote", line), h.Span("hint", s.last.Verdict()))),
			h.H3("", "The season in five moments"), drawMoments(s.standing)),
		lead("Start another season", another, kit.Icon(kit.IconAgain)), s.more())
}

func drawMoments(now season.Standing) h.Node {
	return h.Ol("show-rows show-small", h.Range(len(now.Moments), func(i int) h.Node {
		moment := now.Moments[i]
		return h.Li("show-row", person(moment.Left, kit.Cross, h.Span("eyebrow", "Episode "+strconv.Itoa(moment.Episode)), h.Span("", moment.Story)))
	}))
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
