package h

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/pace"
)

// Later draws a part of the page in its wave, a moment after each render of what is around it. Until then the
// part stays as it was, or is missing if it is new. draw must return one element or component.
func Later(wave pace.Wave, draw func() Node) Node { return LaterKeyed(wave, "", draw) }

// LaterKeyed is Later for a part that is mounted afresh whenever key changes.
// While it waits for that it takes no input, since its controls are for a moment that has passed.
func LaterKeyed(wave pace.Wave, key string, draw func() Node) Node {
	if app.IsServer {
		return draw()
	}
	return &later{Wave: wave, Key: key, Draw: draw}
}

// outdated is asked by each handler before it acts. A handler keeps the one in force when it was made.
var outdated = never

func never() bool { return false }

// later takes each render's closure. The drawing is a component of its own, which go-app leaves alone meanwhile.
type later struct {
	app.Compo
	Wave pace.Wave
	Key  string
	Draw func() Node

	ctx     app.Context
	drawing *drawing
	queued  bool
}

func (l *later) Render() app.UI { return &drawing{of: l} }

func (l *later) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	l.ctx = ctx
}

func (l *later) OnUpdate(app.Context) {
	if l.drawing != nil { // otherwise it is queued on being mounted
		l.enqueue()
	}
}

func (l *later) enqueue() {
	if l.queued {
		return
	}
	l.queued = true
	pace.Later(l.Wave, func() {
		l.drawing.ctx.Dispatch(func(app.Context) {
			l.ctx.PreventUpdate() // takes back the render of everything around the drawing
			l.drawing.due = true
		})
	})
}

type drawing struct {
	app.Compo
	of   *later
	ctx  app.Context
	due  bool
	tree Node
}

func (d *drawing) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	d.ctx, d.of.drawing = ctx, d
	d.of.enqueue()
}

func (d *drawing) Render() app.UI {
	switch l := d.of; {
	case d.due && pace.Answering(): // a tap has come since the wave began, and goes first
		d.due, l.queued = false, false
		l.enqueue()
	case d.due:
		d.due, l.queued = false, false
		key := l.Key
		outdated = func() bool { return l.Key != key }
		d.tree = Keyed(key, l.Draw())
		outdated = never
	}
	if d.tree == nil {
		return Text("")
	}
	return d.tree
}
