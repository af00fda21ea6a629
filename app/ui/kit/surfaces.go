package kit

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
)

// Tone colours a Badge or a Notice. As a class it sets the CSS variables --tone and --tone-wash.
type Tone string

// The tones.
const (
	Neutral Tone = "tone-neutral"
	Info    Tone = "tone-info"
	Good    Tone = "tone-good"
	Warn    Tone = "tone-warn"
	Bad     Tone = "tone-bad"
)

// Badge returns a short label.
func Badge(tone Tone, text string, nodes ...h.Node) h.Node {
	return h.Span("badge "+string(tone), text, nodes...)
}

// HouseRuling marks a rule that is ours and not the designer's.
func HouseRuling() h.Node {
	return Badge(Warn, "House ruling", h.Class("badge-source"), h.Attr("title", "Our ruling, where the published rules are silent or lost"))
}

// Reported marks a rule that is known only second-hand.
func Reported() h.Node {
	return Badge(Info, "Reported", h.Class("badge-source"), h.Attr("title", "Known second-hand, from a fan-made port"))
}

// Text returns a paragraph that is hidden while it has no text.
func Text(class, text string) h.Node { return h.P(class, text, h.Shown(text != "")) }

// Card returns a raised panel, headed by title unless that is empty.
func Card(title string, nodes ...h.Node) h.Node {
	return h.Section("card stack", h.If(title != "", h.H2("card-title", title)), h.Group(nodes...))
}

// Notice returns a message followed by any buttons. A Bad one is announced at once.
func Notice(tone Tone, text string, nodes ...h.Node) h.Node {
	icon, role := IconInfo, "status"
	switch tone {
	case Good:
		icon = IconCheck
	case Warn:
		icon = IconWarning
	case Bad:
		icon = IconWarning
		role = "alert"
	}
	return h.Div("notice "+string(tone), h.Role(role), Icon(icon),
		h.Div("notice-body", h.If(text != "", h.P("", text)), h.Group(nodes...)))
}

// PageHeader returns a screen's heading, which takes the focus when it appears, with a link back
// (unless backHref is empty) and any actions.
func PageHeader(title, backHref string, actions ...h.Node) h.Node {
	return h.Header("page-header",
		h.If(backHref != "", h.A("btn btn-quiet btn-icon", backHref, named("Back"), Icon(IconBack))),
		h.H1("", title, Landing(title)),
		h.Div("row", actions...))
}

// HomeLink returns the way home from a match's header.
func HomeLink() h.Node { return h.A("btn btn-quiet btn-icon", "#/", named("Home"), Icon(IconBack)) }

// Landing makes a heading or panel take the focus when it appears and whenever token changes.
func Landing(token string) h.Node { return h.Group(h.Attr("tabindex", "-1"), h.Focus(token)) }

// FoldAnd makes a button in a [Disclosure] fold it, and call f.
func FoldAnd(f func()) h.Node {
	return h.On("click", func(ctx app.Context, _ app.Event) {
		ctx.JSSrc().Call("closest", "details").Set("open", false)
		f()
	})
}

// Disclosure returns a section that the user unfolds. The browser keeps its state.
func Disclosure(summary string, nodes ...h.Node) h.Node {
	return h.El("details", "disclosure",
		h.El("summary", "", h.Span("", summary), Icon(IconDown)),
		h.Div("stack", nodes...))
}

// Progress returns a bar filled to done out of total.
func Progress(label string, done, total int) h.Node {
	percent := min(100, max(0, 100*done/max(1, total)))
	return h.Div("progress", h.Role("progressbar"), h.Aria("label", label),
		h.Int("aria-valuenow", done), h.Int("aria-valuemax", total),
		h.Div("", h.Style("width", strconv.Itoa(percent)+"%")))
}

// Live returns an unseen region that screen readers read out when its text changes. Render it
// always, in a fixed position: a region that appears together with its text is often missed.
func Live(text string) h.Node { return h.Div("sr-only", h.Role("status"), h.Text(text)) }

// Hidden returns text for screen readers only.
func Hidden(text string) h.Node { return h.Span("sr-only", text) }
