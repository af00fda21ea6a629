// Package review steps through a match from any viewpoint that its viewer may take, and reviews it with the coach.
package review

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/screens/saves"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Replay returns the replay of the saved match or record with an id, as its address spells it.
func Replay(id string) h.Node {
	return saves.Open(id, func(content store.Content) h.Node { return newScreen(newSource(content, true), id) })
}

// Coach is [Saved], open at the coach's review.
func Coach(id string) h.Node {
	return saves.Open(id, func(content store.Content) h.Node {
		s := newScreen(newSource(content, true), id)
		s.coaching = content.Match != nil
		return s
	})
}

// Moment is [Saved], open at the step that shows the nth event known to the viewer. Its address is "<n>/<id>".
func Moment(address string) h.Node {
	count, id, _ := strings.Cut(address, "/")
	n, _ := strconv.Atoi(count) // anything else opens at the start
	return saves.Open(id, func(content store.Content) h.Node {
		s := newScreen(newSource(content, true), id)
		if s.reel != nil {
			steps := s.reel.Steps()
			s.seek(sort.Search(len(steps), func(i int) bool { return steps[i].End >= n }))
		}
		return s
	})
}

// Shared returns the replay of the match that a link carries. It saves nothing unless asked to.
func Shared(packed string) h.Node {
	m, err := link.Unpack(packed)
	if err != nil {
		return h.El("main", "page page-narrow stack", kit.PageHeader("This link can't be opened", "#/"),
			kit.Notice(kit.Bad, kit.Sentence(err.Error())),
			h.P("", "Chat programs often cut long links short. Ask for the match as a file, and import it on the home screen."))
	}
	return newScreen(newSource(store.Content{Match: m}, false), "")
}

type screen struct {
	app.Compo
	source source
	parts  *game.Review
	// id is the save's, as its address spells it, or "" for a match from a link.
	id string

	// opened says that the user has chosen to open the secrets. It lasts for this visit only.
	opened    bool
	viewpoint viewpoint
	// reel is nil while a private record is under its cover.
	reel      game.Reel
	step, tab int
	// place is the moment that the last change of viewpoint kept, and placeStep the step that stood for it.
	place, placeStep int
	// playID numbers each start of the automatic play, and playing says whether the last one goes on.
	playID  int
	playing bool

	coaching bool
	// retrying stands in for the page while a decision is tried again.
	retrying h.Node
	reviews  [match.MaxSeats]*review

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
	}
}

// look changes the viewpoint, and stays at the same moment of the match.
// That moment holds until the user steps away, since a viewpoint with fewer steps would round it off.
func (s *screen) look(from viewpoint) {
	switch {
	case s.reel != nil && s.step == s.placeStep:
	case s.reel != nil && s.step < s.lastStep():
		// A step lasts until its viewpoint next learns something, so it takes in what others learnt from it.
		s.place = s.source.moment(s.viewpoint, s.reel.Steps()[s.step].End+1) - 1
	default:
		s.place = len(s.source.events())
	}
	s.viewpoint, s.reel, s.sheet, s.playing = from, s.parts.Reel(s.source.story(from)), nil, false
	s.step = stepAt(s.reel.Steps(), s.source.seen(from, s.place))
	s.placeStep = s.step
}

func (s *screen) moment() int { return s.source.moment(s.viewpoint, s.reel.Steps()[s.step].End) }

func (s *screen) lastStep() int { return len(s.reel.Steps()) - 1 }

func (s *screen) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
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
	if s.stop != nil {
		s.stop()
	}
}

func (s *screen) Render() app.UI {
	if s.retrying != nil {
		return s.retrying
	}
	return h.El("main", "page match replay stack", s.arrowKeys(),
		game.Faces(s.source.basics().Players), s.header(),
		h.When(s.reel == nil, s.recordCover),
		h.When(s.reel != nil, s.toolbar),
		// The key leaves nothing of one viewpoint in the page for the next.
		h.When(s.reel != nil, func() h.Node {
			return part.Keyed(strconv.Itoa(int(s.viewpoint))+strconv.FormatBool(s.coaching), s.body())
		}),
		h.When(s.sheet != nil, s.sheet))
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
		h.H1("", "", kit.Name(title), kit.Landing(title)),
		h.If(s.id == "", kit.IconButton(kit.IconDownload, "Save it in this browser", s.keep)),
		h.If(s.source.whole(), kit.Button("Share", func() { s.sheet = s.shareDialog }, kit.Quiet, kit.Icon(kit.IconLink))))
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

func (s *screen) toolbar() h.Node {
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
	mode := 0
	if s.coaching {
		mode = 1
	}
	return h.Div("replay-bar",
		kit.Select("Viewpoint", names, slices.Index(offered, s.viewpoint), func(i int) { s.ask(offered[i]) }),
		h.If(s.source.Match != nil, kit.Segmented("Mode", []string{"Replay", "Coach"}, mode, func(i int) {
			s.coaching = i == 1
			s.playing = false
		})))
}

func (s *screen) body() h.Node {
	if s.coaching {
		return s.coachPage()
	}
	panels := s.reel.Panels()
	names := prose.Each(panels, func(panel game.Panel) string { return panel.Name })
	return h.Div("replay-body",
		h.Div("replay-stage", s.reel.Stage(s.step)),
		h.Div("replay-side card", kit.Tabs("About this match", names, s.tab, func(i int) { s.tab = i }, panels[s.tab].Draw(s.step, s.seek))),
		s.transport())
}
