package review

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// stepTime is how long the automatic play rests on a step.
const stepTime = 900 * time.Millisecond

func (s *screen) seek(step int) {
	s.step = min(max(step, 0), s.line.last())
	s.playing = false
	s.studying = false
}

// study goes to a step for the sake of what was decided there.
func (s *screen) study(step int) {
	s.seek(step)
	s.studying = true
	browser.ScrollToTop()
}

func (s *screen) points() []point {
	if s.review == nil {
		return s.line.points(nil)
	}
	return s.line.points(s.review.verdicts())
}

// transport is the match's line, with the controls that move along it.
func (s *screen) transport() h.Node {
	title, last := s.line.steps[s.step].Title, s.line.last()
	points := s.points()
	before, after := neighbours(points, s.step)
	// aria-disabled, unlike disabled, lets a button keep the focus when it reaches the end.
	stuck := func(to int) h.Node { return h.AriaBool("disabled", min(max(to, 0), last) == s.step) }
	move := func(icon kit.IconName, label string, to int) h.Node {
		return kit.IconButton(icon, label, func() { s.seek(to) }, kit.Repeats, stuck(to))
	}
	return h.Div("transport card", h.Role("group"), h.Aria("label", "Replay controls"),
		h.P("transport-title", title, h.Role("status")),
		h.Div("transport-line",
			h.Input("", h.Attrs("type", "range", "aria-label", "Step", "min", "0", "aria-valuetext", title), h.Int("max", last),
				h.Value(strconv.Itoa(s.step)), h.OnInput(func(text string) {
					if step, err := strconv.Atoi(text); err == nil {
						s.seek(step)
					}
				})),
			h.Div("transport-points", h.Aria("hidden", "true"), h.Range(len(points), func(i int) h.Node {
				along := float64(points[i].step) / float64(max(last, 1))
				return h.Span("transport-point "+string(points[i].tone), "", h.Style("left", chart.Percent(along, 2)))
			}))),
		h.Div("transport-buttons",
			kit.IconButton(kit.IconSkip, "Previous turning point", func() { s.study(before) }, kit.Repeats, stuck(before), h.Class("mirrored")),
			move(kit.IconBack, "Previous step", s.step-1), s.playButton(), move(kit.IconNext, "Next step", s.step+1),
			kit.Button("Turning point", func() { s.study(after) }, h.Aria("label", "Next turning point"), h.Class("transport-next"),
				kit.Primary, kit.Repeats, stuck(after), kit.Icon(kit.IconSkip))))
}

func (s *screen) playButton() h.Node {
	if s.playing {
		return kit.IconButton(kit.IconPause, "Pause", s.togglePlay)
	}
	return kit.IconButton(kit.IconPlay, "Play", s.togglePlay)
}

func (s *screen) togglePlay() {
	s.studying = false
	s.playing = !s.playing
	if !s.playing {
		return
	}
	s.playID++
	if s.step == s.line.last() {
		s.step = 0
	}
	id := s.playID
	var tick func(app.Context)
	tick = func(app.Context) {
		if s.playing && s.playID == id {
			s.step = min(s.step+1, s.line.last())
			s.playing = s.step < s.line.last()
			s.ctx.After(stepTime, tick)
		}
	}
	s.ctx.After(stepTime, tick)
}

// arrowKeys step through the match, unless the focus is on something that uses them itself.
func (s *screen) arrowKeys() h.Node {
	return kit.OnArrow("input, select, [role=tab], dialog", func(by int) bool {
		if s.reel == nil {
			return false
		}
		s.seek(s.step + by)
		return true
	})
}
