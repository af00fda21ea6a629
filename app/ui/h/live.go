package h

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Value makes an input, textarea or select show text after every render, even when text is empty or
// the user's edit was refused. Without OnInput, an edit under way is left alone until it is committed.
func Value(text string) Node {
	return &option{apply: func(e *element) {
		e.elem.Attr("value", text)
		m := e.wrapper()
		m.HasValue = true
		m.Value = text
	}}
}

// Focus moves the focus to the element when it appears with a token, and again whenever the token
// changes. An empty token asks for nothing. An element that is not a control also needs tabindex -1.
func Focus(token string) Node {
	return &option{apply: func(e *element) { e.wrapper().Focus = token }}
}

func (e *element) wrapper() *managed {
	if e.managed == nil {
		e.managed = &managed{}
	}
	return e.managed
}

// editingMark is the property that a field carries between a keystroke and the commit.
const editingMark = "hEditing"

func (e *element) manage() Node {
	elem, onChange := e.elem, e.onChange
	if e.managed.HasValue && !e.onInput && onChange != nil {
		e.bind("input", func(ctx app.Context, _ app.Event) {
			ctx.JSSrc().Set(editingMark, true)
			ctx.PreventUpdate()
		})
		e.bind("change", func(ctx app.Context, event app.Event) {
			ctx.JSSrc().Set(editingMark, false)
			onChange(ctx, event)
		})
	}
	e.managed.Child = func() Node { return elem }
	return e.managed
}

// managed wraps an element whose live state cannot be expressed by attributes alone.
type managed struct {
	app.Compo
	Child        func() Node
	Value, Focus string
	HasValue     bool

	focused string // the last Focus token acted on
}

func (m *managed) Render() app.UI { return m.Child() }

func (m *managed) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	m.sync(ctx)
}

func (m *managed) OnUpdate(ctx app.Context) {
	if app.IsClient {
		ctx.Defer(m.sync)
	}
}

func (m *managed) sync(app.Context) {
	node := m.JSValue()
	if m.HasValue && !node.Get(editingMark).Truthy() && node.Get("value").String() != m.Value {
		node.Set("value", m.Value)
	}
	if m.Focus != m.focused {
		m.focused = m.Focus
		if m.Focus != "" {
			node.Call("focus")
		}
	}
}
