package kit

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/ui/h"
)

// WideDialog goes among a Dialog's nodes, and makes room for long text or a table.
var WideDialog = h.Class("dialog-wide")

// Dialog returns a modal dialog, a bottom sheet on a phone. It is open for as long as it is rendered, and then gives
// the focus back. Escape, its close button and a click outside call onClose, which must stop rendering it.
func Dialog(title string, onClose func(), nodes ...h.Node) h.Node {
	return &modal{Key: title, Title: title, Open: true, Dialog: dialogOf(title, onClose, nodes)}
}

// KeptDialog is a Dialog that is opened again and again, and so keeps its elements while it is closed and when its title changes.
func KeptDialog(open bool, title string, onClose func(), nodes ...h.Node) h.Node {
	return &modal{Title: title, Open: open, Dialog: dialogOf(title, onClose, nodes)}
}

func dialogOf(title string, onClose func(), nodes []h.Node) func() h.Node {
	dialog := h.El("dialog", "dialog", h.Aria("label", title),
		h.On("close", func(ctx app.Context, _ app.Event) {
			if !ctx.JSSrc().Get("open").Truthy() { // the event may come after it has opened again
				onClose()
			}
		}),
		h.On("click", func(ctx app.Context, e app.Event) {
			if e.Get("target").Equal(ctx.JSSrc()) { // the children cover the dialog, so this is the backdrop
				onClose()
			}
		}),
		h.Div("dialog-head", h.H2("", title, h.Attr("tabindex", "-1"), h.Flag("autofocus", true)), IconButton(IconClose, "Close", onClose)),
		h.Div("dialog-body stack", nodes...))
	return func() h.Node { return dialog }
}

// Actions lays out the closing buttons of a dialog or card.
func Actions(buttons ...h.Node) h.Node { return h.Div("actions", buttons...) }

type modal struct {
	app.Compo
	Key, Title string
	Open       bool
	Dialog     func() h.Node

	holding bool   // whether it keeps the page still behind it
	shown   string // the title under which it is on the screen
	refocus func() // nil unless it is on the screen
}

func (m *modal) CompoID() string { return m.Key }
func (m *modal) Render() app.UI  { return m.Dialog() }

func (m *modal) OnInit() { m.hold(m.Open) }

func (m *modal) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	m.sync(ctx)
}

func (m *modal) OnUpdate(ctx app.Context) {
	if m.hold(m.Open); app.IsClient {
		ctx.Defer(m.sync)
	}
}

func (m *modal) OnDismount() {
	m.hold(false)
	m.giveFocusBack()
}

func (m *modal) hold(on bool) {
	switch {
	case on && !m.holding:
		raiseFlag("dialog", 1)
	case !on && m.holding:
		raiseFlag("dialog", -1)
	}
	m.holding = on
}

func (m *modal) sync(app.Context) {
	dialog := m.JSValue()
	switch {
	case !m.Open:
		dialog.Call("close")
		m.giveFocusBack()
		return
	case !dialog.Get("open").Truthy():
		m.refocus = browser.RememberFocus()
		dialog.Call("showModal")
	case m.shown != m.Title:
		dialog.Call("querySelector", "h2").Call("focus")
	default:
		return
	}
	m.shown = m.Title
	dialog.Set("scrollTop", 0)
}

func (m *modal) giveFocusBack() {
	if m.refocus != nil {
		m.refocus()
		m.refocus = nil
	}
}
