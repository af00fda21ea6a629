package review

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// stepTime is how long the automatic play rests on a step.
const stepTime = 900 * time.Millisecond

func (s *screen) seek(step int) {
	s.step = min(max(step, 0), s.lastStep())
	s.playing = false
}

// transport holds the controls that move through the match.
func (s *screen) transport() h.Node {
	title, last := s.reel.Steps()[s.step].Title, s.lastStep()
	// aria-disabled, unlike disabled, lets a button keep the focus when it reaches the end.
	move := func(icon kit.IconName, label string, to int, nodes ...h.Node) h.Node {
		return kit.IconButton(icon, label, func() { s.seek(to) }, kit.Repeats, h.AriaBool("disabled", min(max(to, 0), last) == s.step), h.Group(nodes...))
	}
	icon, label := kit.IconPlay, "Play"
	if s.playing {
		icon = kit.IconPause
		label = "Pause"
	}
	return h.Div("transport card", h.Role("group"), h.Aria("label", "Replay controls"),
		h.P("transport-title", title, h.Role("status")),
		h.Input("", h.Attrs("type", "range", "aria-label", "Step", "min", "0", "aria-valuetext", title), h.Int("max", last),
			h.Value(strconv.Itoa(s.step)), h.OnInput(func(text string) {
				if step, err := strconv.Atoi(text); err == nil {
					s.seek(step)
				}
			})),
		h.Div("transport-buttons",
			move(kit.IconSkip, "First step", 0, h.Class("mirrored")), move(kit.IconBack, "Previous step", s.step-1),
			h.El("button", "btn btn-primary btn-icon", h.Attrs("type", "button", "aria-label", label, "title", label),
				h.On("click", func(ctx app.Context, _ app.Event) { s.togglePlay(ctx) }), kit.Icon(icon)),
			move(kit.IconNext, "Next step", s.step+1), move(kit.IconSkip, "Last step", last)),
		h.If(s.source.whole(), kit.Button("", s.offerPractice, h.Class("transport-practice"), h.Aria("label", "Play on from here"),
			h.Disabled(s.step == last), kit.Icon(kit.IconAgain), h.Span("", "Play on", h.Span("wide-only", " from here")))))
}

func (s *screen) togglePlay(ctx app.Context) {
	s.playing = !s.playing
	if !s.playing {
		return
	}
	s.playID++
	if s.step == s.lastStep() {
		s.step = 0
	}
	id := s.playID
	var tick func(app.Context)
	tick = func(app.Context) {
		if s.playing && s.playID == id {
			s.step = min(s.step+1, s.lastStep())
			s.playing = s.step < s.lastStep()
			ctx.After(stepTime, tick)
		}
	}
	ctx.After(stepTime, tick)
}

// arrowKeys step through the match, unless the focus is on something that uses them itself.
func (s *screen) arrowKeys() h.Node {
	return kit.OnArrow("input, select, [role=tab], dialog", func(by int) bool {
		if s.reel == nil || s.coaching {
			return false
		}
		s.seek(s.step + by)
		return true
	})
}
