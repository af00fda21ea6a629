package words

import (
	"mainmatch/app/ui/h"
	"mainmatch/rules/dmer"
)

// Emblem draws a power's sign in the colour of the text.
func Emblem(p dmer.Power) h.Node { return h.Span("emblem", "", emblemMask(p)) }

// emblemMask names the power's file in web/powers, for an element's styles to draw.
func emblemMask(p dmer.Power) h.Node {
	if p.String() == "" {
		return h.Group() // a part that is still hidden has no power, and must ask for no file
	}
	return h.Style("--emblem", "url(./powers/"+p.String()+".svg)")
}
