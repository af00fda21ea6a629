package truth

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/screens/saves"
	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/app/worker/jobs"
	"mainmatch/rules/bots/motive"
	"mainmatch/rules/match"
)

// show plays the beats, and then the ending.
type show struct {
	app.Compo
	match *match.Match
	me    match.Seat

	players []match.Profile
	beats   []game.Beat
	ending  *ending
	// motives has an item for each beat, which the worker fills in.
	motives []motive.Motive
	client  *jobs.Client
	// at is the beat on show. After the last comes the ending.
	at int
	// timed says that a beat gives way to the next by itself, which it never does under reduced motion.
	timed, paused bool
}

func (s *show) OnInit() {
	truth := games.Find(s.match.Game().ID).Play.Truth(s.match, s.me)
	s.players = s.match.View(match.NoSeat).Common().Players
	s.beats = truth.Beats
	s.ending = newEnding(s.match, s.players, truth.Poster)
	s.motives = make([]motive.Motive, len(s.beats))
	s.timed = !browser.ReducedMotion()
}

func (s *show) OnMount(ctx app.Context) {
	s.client = jobs.NewClient(device.Page(ctx))
	for i, beat := range s.beats {
		if beat.Deed != nil {
			s.client.Why(*beat.Deed, func(why motive.Motive) { ctx.Dispatch(func(app.Context) { s.motives[i] = why }) })
		}
	}
	s.ending.paint(ctx)
	device.Play(browser.CueReveal)
}

func (s *show) OnDismount() {
	if s.client != nil {
		s.client.Close()
	}
}

func (s *show) ended() bool { return s.at == len(s.beats) }

func (s *show) next() { s.at = min(s.at+1, len(s.beats)) }

// previous also stops the clock, since whoever goes back wants a longer look.
func (s *show) previous() {
	s.at = max(s.at-1, 0)
	s.paused = true
}

func (s *show) Render() app.UI {
	pause := kit.IconButton(kit.IconPause, "Pause", func() { s.paused = true })
	if s.paused {
		pause = kit.IconButton(kit.IconPlay, "Play on", func() { s.paused = false })
	}
	return h.El("main", "page truth", h.ClassIf(s.timed, "timed"), h.ClassIf(s.paused, "paused"), game.Faces(s.players), game.SeasonColours(s.match),
		h.Header("truth-header",
			h.A("btn btn-quiet btn-icon", saves.Href("match", s.match.ID), h.Aria("label", "Back to the result"), kit.Icon(kit.IconClose)),
			h.H1("sr-only", "The truth"), s.drawProgress(), h.If(s.timed && !s.ended(), pause)),
		part.Keyed(strconv.Itoa(s.at), h.Div("truth-body", h.When(!s.ended(), s.drawBeat), h.When(s.ended(), s.ending.draw))),
		h.Div("truth-keys", h.Shown(!s.ended()),
			kit.IconButton(kit.IconBack, "Previous", s.previous, h.Disabled(s.at == 0)),
			kit.Button("Next", s.next, kit.Primary, kit.Icon(kit.IconNext)),
			kit.Button("Skip all", func() { s.at = len(s.beats) }, kit.Quiet)))
}

// drawProgress has a bar for each beat. The stylesheet fills the present one, and that is the beat's clock.
func (s *show) drawProgress() h.Node {
	return h.Div("truth-progress", h.AriaBool("hidden", true), h.Range(len(s.beats), func(i int) h.Node {
		return h.Span("", "", h.ClassIf(i < s.at, "is-past"), h.ClassIf(i == s.at, "is-now"), h.On("animationend", func(app.Context, app.Event) {
			if i == s.at && s.timed && !browser.ReducedMotion() {
				s.next()
			}
		}))
	}))
}

func (s *show) drawBeat() h.Node {
	beat := s.beats[s.at]
	return h.Section("felt truth-beat",
		h.H2("", beat.Title, kit.Landing(beat.Title)),
		h.Div("truth-stage", beat.Stage.Draw()),
		h.P("truth-says", beat.Says),
		h.When(beat.Deed != nil, func() h.Node { return s.drawMotive(beat.Deed.View.Common().Seat, s.motives[s.at]) }))
}

// drawMotive keeps its room while the bot has yet to answer, or has nothing true to say.
func (s *show) drawMotive(seat match.Seat, why motive.Motive) h.Node {
	name := s.players[seat].Name
	return h.Div("truth-motive", h.Role("status"), h.If(why != motive.None,
		kit.Piece(int(seat), kit.Sly.Face()), h.P("", "", kit.Hidden(kit.Isolate(name)+": "), h.Text("“"+cast.Find(name).OwnUp(why)+"”"))))
}
