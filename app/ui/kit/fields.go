package kit

import (
	"strconv"

	"mainmatch/app/browser"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/part"
)

// Setting lays out a caption, with any badges or hints, beside a control that has its own accessible
// name, such as a Stepper or a Segmented.
func Setting(caption string, control h.Node, notes ...h.Node) h.Node {
	return h.Div("setting", h.Div("setting-caption", h.Span("label", caption), h.Group(notes...)), control)
}

// Field puts a visible label above an input.
func Field(label string, input h.Node) h.Node {
	return h.Label("field", h.Span("label", label), input)
}

// TextField returns a labelled line of text. The nodes go to the input.
func TextField(label, value string, onInput func(string), nodes ...h.Node) h.Node {
	return Field(label, TextInput(value, onInput, nodes...))
}

// TextInput is a TextField without the label; give it an aria-label.
func TextInput(value string, onInput func(string), nodes ...h.Node) h.Node {
	return h.Input("input", h.Attrs("type", "text", "dir", "auto", "autocomplete", "off"),
		h.Value(value), h.OnInput(onInput), h.Group(nodes...))
}

// TextArea returns a labelled box for several lines. The nodes go to the textarea.
func TextArea(label, value string, onInput func(string), nodes ...h.Node) h.Node {
	return Field(label, h.El("textarea", "input", h.Attr("dir", "auto"), h.Value(value), h.OnInput(onInput), h.Group(nodes...)))
}

// Select returns a drop-down list named label; put it in a Field or Setting to show a caption.
func Select(label string, options []string, selected int, onSelect func(int), nodes ...h.Node) h.Node {
	return h.El("select", "input select", h.Aria("label", label), h.Value(strconv.Itoa(selected)),
		h.OnChange(func(value string) {
			if i, err := strconv.Atoi(value); err == nil {
				onSelect(i)
			}
		}),
		h.Range(len(options), func(i int) h.Node {
			return h.El("option", "", h.Int("value", i), h.Flag("selected", i == selected), h.Text(options[i]))
		}),
		h.Group(nodes...))
}

// Toggle returns a labelled switch.
func Toggle(label string, on bool, onChange func(bool), nodes ...h.Node) h.Node {
	return h.Button("toggle", func() { onChange(!on) }, h.Role("switch"), h.AriaBool("checked", on),
		h.Span("label", label), h.Group(nodes...), h.Span("toggle-track", ""))
}

// Segmented returns a choice among a few short options; selected may be -1 for none.
func Segmented(label string, options []string, selected int, onSelect func(int)) h.Node {
	return h.Div("segmented", h.Role("group"), h.Aria("label", label),
		h.Range(len(options), func(i int) h.Node {
			return h.Button("", func() { onSelect(i) }, h.AriaBool("pressed", i == selected), h.Text(options[i]))
		}))
}

// Chip returns a small button that stays pressed, for choices that wrap over several lines.
func Chip(pressed bool, onClick func(), nodes ...h.Node) h.Node {
	return h.Button("chip", onClick, h.AriaBool("pressed", pressed), h.Group(nodes...))
}

// Tabs returns a row of tabs above the selected tab's panel. The arrow keys move between them.
func Tabs(label string, tabs []string, selected int, onSelect func(int), panel ...h.Node) h.Node {
	arrows := OnArrow("", func(by int) bool {
		next := (selected + by + len(tabs)) % len(tabs)
		browser.FocusFirst("[role=tablist]:focus-within > :nth-child(" + strconv.Itoa(next+1) + ")")
		onSelect(next)
		return true
	})
	return h.Div("tabs stack",
		h.Div("tab-list", h.Role("tablist"), h.Aria("label", label), arrows,
			h.Range(len(tabs), func(i int) h.Node {
				return h.Button("", func() { onSelect(i) }, h.Role("tab"), h.AriaBool("selected", i == selected),
					h.If(i != selected, h.Attr("tabindex", "-1")), h.Text(tabs[i]))
			})),
		part.Keyed(strconv.Itoa(selected), h.Div("stack", h.Role("tabpanel"), h.Aria("label", tabs[selected]), h.Group(panel...))))
}
