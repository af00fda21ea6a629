package room

import (
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// TalkTimer counts down to the end of the talk. It only says so, and ends nothing.
func TalkTimer(ends time.Time) h.Node { return &talkTimer{Ends: ends.Unix()} }

type talkTimer struct {
	app.Compo
	Ends int64
	left int64
}

func (t *talkTimer) CompoID() string { return strconv.FormatInt(t.Ends, 10) }

func (t *talkTimer) OnMount(ctx app.Context) {
	t.left = t.Ends - time.Now().Unix()
	if t.left > 0 {
		ctx.After(time.Second, t.OnMount)
	}
}

func (t *talkTimer) Render() app.UI {
	text := "Time: no more talk"
	if t.left > 0 {
		text = fmt.Sprintf("Talk %d:%02d", t.left/60, t.left%60)
	}
	return h.Span("match-clock", text, h.Role("timer"), h.ClassIf(t.left <= hurrySeconds, "hurry"), kit.Icon(kit.IconClock))
}

// hurrySeconds is when a clock starts to warn.
const hurrySeconds = 10

// Clock draws the time that is left of a turn.
func Clock(seconds int) h.Node {
	warning := ""
	if seconds <= hurrySeconds {
		warning = "Time is nearly up"
	}
	return h.Span("match-clock", "", h.ClassIf(warning != "", "hurry"),
		h.Span("", fmt.Sprintf("%d:%02d", seconds/60, seconds%60), h.Role("timer"), h.Aria("label", "Time left")),
		kit.Icon(kit.IconClock), kit.Live(warning))
}
