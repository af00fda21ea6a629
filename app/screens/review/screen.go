// Package review is the screen "Look back": a match's line from any viewpoint that its viewer may take,
// with its turning points, the coach's verdicts, and another try at a decision.
package review

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
	"mainmatch/rules/study"
)

type screen struct {
	app.Compo
	ctx    app.Context
	source source
	parts  *game.Review
	// id is the save's, as its address spells it, or "" for a match from a link.
	id string

	// opened says that the user has chosen to open the secrets. It lasts for this visit only.
	opened    bool
	viewpoint viewpoint
	// reel is nil while a private record is under its cover.
	reel      game.Reel
	line      line
	step, tab int
	// studying says that the step was reached as a turning point, and not by moving through the match.
	studying bool
	// place is the moment that the last change of viewpoint kept, and placeStep the step that stood for it.
	place, placeStep int
	// playID numbers each start of the automatic play, and playing says whether the last one goes on.
	playID  int
	playing bool

	// review is that of the seat looked through, or nil. reviews keeps each seat's for the visit.
	review   *review
	reviews  [match.MaxSeats]*review
	listsAll bool
	// retrying is the decision that is being tried again, or nil. drilling says that the practice list led here.
	retrying *study.Decision
	drilling bool

	sheet func() h.Node
	stop  browser.Stop
}

func newScreen(from source, id string) *screen {
	s := &screen{source: from, parts: games.Find(from.basics().Game).Review, id: id}
	s.opened = id != "" && from.whole() && saves.SecretsOpen(from.Meta.ID)
	s.resetViewpoint()
	return s
}

// resetViewpoint takes the viewer's own or the public's, or covers a record that has neither.
func (s *screen) resetViewpoint() {
	if own := viewpoint(s.source.own); slices.Contains(s.source.viewpoints(), own) {
		s.look(own)
	} else {
		s.reel = nil
		s.viewpoint = public
		s.changeReview()
	}
}

// look changes the viewpoint, and stays at the same moment of the match.
// That moment holds until the user steps away, since a viewpoint with fewer steps would round it off.
func (s *screen) look(from viewpoint) {
	switch {
	case s.reel != nil && s.step == s.placeStep:
	case s.reel != nil && s.step < s.line.last():
		// A step lasts until its viewpoint next learns something, so it takes in what others learnt from it.
		s.place = s.source.moment(s.viewpoint, s.line.steps[s.step].End+1) - 1
	default:
		s.place = len(s.source.events())
	}
	s.viewpoint = from
	s.sheet = nil
	s.reel = s.parts.Reel(s.source.story(from))
	s.line = line{s.reel.Steps(), s.source.moments(from, games.Find(s.parts.Rules.ID).Play.Moments)}
	s.seek(stepAt(s.line.steps, s.source.seen(from, s.place)))
	s.placeStep = s.step
	s.changeReview()
	s.tab = min(s.tab, len(s.panels())-1)
}

// changeReview turns the coach to the viewpoint's seat, if it has one.
func (s *screen) changeReview() {
	if s.review != nil {
		s.review.stop()
		s.review = nil
	}
	seat := s.viewpoint.seat()
	if seat == match.NoSeat || !s.source.coached() {
		return
	}
	if s.reviews[seat] == nil {
		s.reviews[seat] = &review{parts: s.parts, view: s.source.Match.View(seat), decisions: study.Decisions(s.source.Match, seat)}
		if seat == s.source.own {
			s.reviews[seat].drillsFor = s.source.Match.ID
		}
	}
	s.review = s.reviews[seat]
	if s.Mounted() {
		s.review.resume(s.ctx)
	}
}

func (s *screen) moment() int { return s.source.moment(s.viewpoint, s.line.steps[s.step].End) }

func (s *screen) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	s.ctx = ctx
	if s.review != nil {
		s.review.resume(ctx)
	}
	s.stop = browser.OnVisibility(func(hidden bool) {
		ctx.Dispatch(func(app.Context) {
			s.playing = false
			if hidden && !s.opened && s.viewpoint.seat() != s.source.own {
				s.retrying = nil
				s.resetViewpoint()
			}
		})
	})
}

func (s *screen) OnDismount() {
	s.playing = false
	if s.review != nil {
		s.review.stop()
	}
	if s.stop != nil {
		s.stop()
	}
}

func (s *screen) Render() app.UI {
	// The keys leave nothing of one viewpoint in the page for the next.
	if s.retrying != nil {
		return h.Div("", part.Keyed("retry", s.retry()))
	}
	return h.Div("", h.El("main", "page match replay stack", s.arrowKeys(),
		game.Faces(s.source.basics().Players), game.SeasonColours(s.source.Match), s.header(),
		h.When(s.reel == nil, s.recordCover),
		h.When(s.reel != nil, func() h.Node { return part.Keyed(strconv.Itoa(int(s.viewpoint)), s.body()) }),
		h.When(s.sheet != nil, s.sheet)))
}

func (s *screen) header() h.Node {
	back := "#/"
	if s.source.Match == nil {
		back += "record/" + s.id
	} else if s.id != "" {
		back += "match/" + s.id
	}
	title := cmp.Or(s.source.Meta.Title, s.parts.Rules.Title)
	return h.Header("match-header",
		h.A("btn btn-quiet btn-icon", back, h.Attrs("aria-label", "Leave the replay", "title", "Leave the replay"), kit.Icon(kit.IconBack)),
		h.H1("", "", h.Span("", "Look back"), kit.Name(title), kit.Landing(title)),
		h.When(s.reel != nil, s.viewpointPicker),
		h.If(s.id == "", kit.IconButton(kit.IconDownload, "Save it in this browser", s.keep)),
		h.If(s.source.whole(), kit.IconButton(kit.IconLink, "Share", func() { s.sheet = s.shareDialog })))
}

// keep adds a match from a link to the library, as an import would.
func (s *screen) keep() {
	in, err := device.Library.Examine(s.source.Encode())
	if err != nil {
		s.sheet = func() h.Node {
			return kit.Dialog("It can't be saved", s.closeSheet, kit.Notice(kit.Bad, kit.Sentence(err.Error())))
		}
		return
	}
	browser.Navigate(saves.Href("replay", device.Library.Keep(in)))
}

func (s *screen) closeSheet() { s.sheet = nil }

func (s *screen) name(seat match.Seat) string { return kit.Isolate(s.source.basics().Name(seat)) }

func (s *screen) viewpointPicker() h.Node {
	offered := s.source.viewpoints()
	names := prose.Each(offered, func(v viewpoint) string {
		switch v {
		case public:
			return "As the public saw it"
		case allSecrets:
			return "All secrets"
		}
		return "As " + s.name(v.seat()) + " saw it"
	})
	return kit.Select("Viewpoint", names, slices.Index(offered, s.viewpoint), func(i int) { s.ask(offered[i]) })
}

func (s *screen) panels() []game.Panel {
	panels := s.reel.Panels()
	if s.review != nil {
		panels = append(panels, game.Panel{Name: "Coach", Draw: s.decisionsPanel})
	}
	return panels
}

func (s *screen) body() h.Node {
	panels := s.panels()
	names := prose.Each(panels, func(panel game.Panel) string { return panel.Name })
	playOn := kit.Button("Play on from here", s.offerPractice, h.Class("replay-practice"), h.Disabled(s.step == s.line.last()), kit.Icon(kit.IconPlay))
	return h.Div("replay-body",
		h.Div("replay-stage", s.stage(), s.transport()),
		h.Div("replay-notes", s.card(),
			h.Div("replay-side card",
				kit.Tabs("About this match", names, s.tab, func(i int) { s.tab = i }, panels[s.tab].Draw(s.step, s.seek)),
				h.If(s.source.whole(), playOn))))
}
