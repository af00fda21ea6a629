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
	dialog := h.El("dialog", "dialog", h.Aria("label", title),
		h.On("close", func(app.Context, app.Event) { onClose() }),
		h.On("click", func(ctx app.Context, e app.Event) {
			if e.Get("target").Equal(ctx.JSSrc()) { // the children cover the dialog, so this is the backdrop
				onClose()
			}
		}),
		h.Div("dialog-head", h.H2("", title, h.Attr("tabindex", "-1"), h.Flag("autofocus", true)), IconButton(IconClose, "Close", onClose)),
		h.Div("dialog-body stack", nodes...))
	return &modal{Title: title, Dialog: func() h.Node { return dialog }}
}

// Actions lays out the closing buttons of a dialog or card.
func Actions(buttons ...h.Node) h.Node { return h.Div("actions", buttons...) }

type modal struct {
	app.Compo
	Title  string
	Dialog func() h.Node

	refocus func()
}

func (m *modal) CompoID() string { return m.Title }
func (m *modal) Render() app.UI  { return m.Dialog() }

func (m *modal) OnInit() { raiseFlag("dialog", 1) } // it keeps the page still behind the dialog

func (m *modal) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	m.refocus = browser.RememberFocus()
	m.JSValue().Call("showModal")
}

func (m *modal) OnDismount() {
	raiseFlag("dialog", -1)
	if m.refocus != nil {
		m.refocus()
	}
}
