// Package show has the season's screens: its opening, each episode's climax, the standing between episodes, and the finale.
package show

import (
	"net/url"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/screens/saves"
	"mainmatch/app/solo"
	"mainmatch/app/solo/season"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/match"
)

// Screen shows the season at the episode with an id or, without one, the latest season.
func Screen(id string) h.Node {
	if id == "" {
		return latest()
	}
	return saves.Open(id, func(content store.Content) h.Node {
		if content.Match == nil || !season.Is(content.Match) || saves.Progress.StandingOf(content.Match) != solo.Counts {
			return latest()
		}
		return open(content.Match, verdict)
	})
}

func latest() h.Node {
	m := saves.Progress.Season()
	if m == nil {
		return &screen{scene: casting, level: normalLevel}
	}
	return saves.Open(url.PathEscape(m.ID), func(content store.Content) h.Node { return open(content.Match, aftermath) })
}

// scene is one screenful of the show.
type scene int

const (
	casting scene = iota
	opening
	billing
	question
	verdict
	// aftermath is the standing between two episodes, or the finale.
	aftermath
)

type screen struct {
	app.Compo
	scene scene
	// episode is nil before the first season, and climax until the episode has ended.
	episode  *match.Match
	climax   *season.Climax
	standing season.Standing
	// last is the final's climax, once the human has played or watched it.
	last *season.Climax

	level, added int
	exporting    bool
	// replacing is set while it asks whether to leave a season for a new one.
	replacing bool
	problem   error
	page      jobs.Page
	redraw    func()
	// worker is set while the cast plays on alone.
	worker *jobs.Client
}

// open begins where the episode stands. settled is the scene for one whose climax has been played.
func open(m *match.Match, settled scene) *screen {
	s := &screen{episode: m, level: normalLevel}
	s.read()
	switch c := s.climax; {
	case c == nil && isUntouched(m):
		s.scene = opening
	case c == nil:
		s.scene = aftermath
	case c.Asks == season.Settled && c.Decided && c.Choices().Backing == nil && settled == verdict:
		s.scene = billing // which says why nothing is asked
	case c.Asks == season.Settled:
		s.scene = settled
	case c.Asks == season.AskOpponent, c.Asks == season.AskStake:
		s.scene = question
	default:
		s.scene = billing
	}
	return s
}

func (s *screen) read() {
	s.standing = saves.Progress.Show.Standing(s.episode)
	if s.episode.Phase() != match.Over {
		return
	}
	s.climax = saves.Progress.Show.Climax(s.episode)
	if s.climax.Winner() != match.NoSeat && s.climax.Asks == season.Settled {
		s.last = s.climax
	}
}

func (s *screen) OnMount(ctx app.Context) {
	s.page = device.Page(ctx)
	s.redraw = func() { ctx.Dispatch(nil) }
}

func (s *screen) OnDismount() { s.stopWorker() }

func (s *screen) cutTo(next scene) {
	s.scene = next
	s.problem = nil
	browser.ScrollToTop()
}

// choose saves a choice before anything shows what came of it.
func (s *screen) choose(change func(choices *match.Plea)) {
	asked, choices := s.climax.Asks, s.climax.Choices()
	if asked == season.Settled {
		return
	}
	change(&choices)
	saves.Progress.Choose(s.episode, choices, device.Now())
	s.read()
	switch {
	case asked == season.AskOpponent:
		s.cutTo(billing)
	case s.climax.Asks == season.Settled:
		device.Play(browser.CueReveal)
		s.cutTo(verdict)
	default:
		s.cutTo(question)
	}
}

func (s *screen) Render() app.UI {
	key := strconv.Itoa(int(s.scene))
	if s.climax != nil {
		key += "/" + strconv.Itoa(int(s.climax.Asks))
	}
	return h.El("main", "page stack show", kit.PageHeader("Season", "#/"), game.Faces(s.standing.Players),
		h.When(s.problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(s.problem.Error())) }),
		part.Keyed(key, s.draw()))
}

func (s *screen) draw() h.Node {
	switch s.scene {
	case casting:
		return s.drawCasting()
	case opening:
		return s.drawOpening()
	case billing:
		return s.drawBilling()
	case question:
		return s.drawQuestion()
	case verdict:
		return s.drawVerdict()
	}
	if s.place() > 0 {
		return s.drawFinale()
	}
	return s.drawStanding()
}

// place is where the human has finished the season, or 0.
func (s *screen) place() int {
	if s.climax == nil {
		return 0
	}
	return s.climax.Place(s.climax.Me)
}
