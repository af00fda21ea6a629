package desk

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/host/discord"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

func clock(at int64) time.Time { return device.Zone.Clock(time.Unix(at, 0)) }

func moment(at int64) string { return clock(at).Format("Mon 2 Jan, 15:04") }

// timeLayout is that of a datetime-local field's value.
const timeLayout = "2006-01-02T15:04"

const sentAtLabel = "Sent at, if not just now"

var errHalfTime = errors.New("“Sent at” is only partly filled in: give both a date and a time, or empty it")

// timeInput is a field for a date and a time.
type timeInput struct {
	value string
	// partial says that only some of its parts are filled in, for which a browser gives no value.
	partial bool
}

func timeInputAt(at int64) timeInput {
	if at == 0 {
		return timeInput{}
	}
	return timeInput{value: clock(at).Format(timeLayout)}
}

func (t *timeInput) field(label string) h.Node {
	// A browser sends no input event until all the parts are there.
	read := func(ctx app.Context, _ app.Event) {
		t.value = ctx.JSSrc().Get("value").String()
		t.partial = ctx.JSSrc().Get("validity").Get("badInput").Bool()
	}
	return kit.Field(label, h.Input("input", h.Attr("type", "datetime-local"), h.Value(t.value), h.On("input", read), h.On("keyup", read), h.On("blur", read)))
}

func (t timeInput) time() (time.Time, error) {
	wall, err := time.Parse(timeLayout, t.value)
	return device.Zone.Moment(wall), err
}

// sentAt returns the time in Unix seconds, or 0, which means now, for an empty field.
func (t timeInput) sentAt() (int64, error) {
	if t == (timeInput{}) {
		return 0, nil
	}
	at, err := t.time()
	if err != nil {
		return 0, errHalfTime
	}
	return max(discord.EndOfMinute(at, time.Now()), 1), nil
}
