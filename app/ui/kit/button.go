// Package kit holds the pieces that every screen is made of. They are plain functions: the caller
// keeps the state, and may pass further attributes or children as trailing nodes.
package kit

import "mainmatch/app/ui/h"

// Looks for Button, IconButton and LinkButton. They combine.
var (
	Primary = h.Class("btn-primary") // the one next step of a screen
	Quiet   = h.Class("btn-quiet")   // no frame until pointed at
	Danger  = h.Class("btn-danger")  // cannot be taken back
	Big     = h.Class("btn-big")
)

// Repeats marks a button that is meant to be tapped quickly again and again. Any other takes a double tap as one.
var Repeats = h.Flag("data-repeats", true)

// Button returns a labelled button. An Icon among the nodes is drawn before the label.
func Button(label string, onClick func(), nodes ...h.Node) h.Node {
	return h.Button("btn", onClick, h.Span("", label), h.Group(nodes...))
}

// IconButton returns a quiet button that shows only an icon; label is its accessible name.
func IconButton(icon IconName, label string, onClick func(), nodes ...h.Node) h.Node {
	return h.Button("btn btn-quiet btn-icon", onClick, named(label), Icon(icon), h.Group(nodes...))
}

// LinkButton returns a link that looks like a Button.
func LinkButton(label, href string, nodes ...h.Node) h.Node {
	return h.A("btn", href, h.Span("", label), h.Group(nodes...))
}

func named(label string) h.Node { return h.Attrs("aria-label", label, "title", label) }
