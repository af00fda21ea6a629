package kit

import (
	"strconv"
	"strings"

	"mainmatch/app/ui/h"
)

// The parts of a heart in a square of 24, each drawn from the heart's tip.
const (
	heartOutline = "c-7-5-10-8.5-10-12.5 0-5.5 7.5-7 10-1.5 2.5-5.5 10-4 10 1.5 0 4-3 7.5-10 12.5z"
	heartShade   = "v-14c2.5-5.5 10-4 10 1.5 0 4-3 7.5-10 12.5z"
	heartGlint   = "m-7-12.5c0-1.3.8-2.2 2-2.4"
	heartSpent   = "m0-2.7c-4.9-3.5-7-6-7-8.8 0-3.8 5.3-4.9 7-1 1.7-3.9 7-2.8 7 1 0 2.8-2.1 5.3-7 8.8z"
	heartPitch   = 25
)

// Lives shows n lives out of the most that can be held. It is one drawing, since a list of racers has thirty hearts.
func Lives(n, most int) h.Node {
	most = max(n, most)
	hearts := func(class, part string, from, to int) string {
		var d strings.Builder
		for i := from; i < to; i++ {
			d.WriteString("M" + strconv.Itoa(i*heartPitch+12) + " 21" + part)
		}
		return `<path class="` + class + `" d="` + d.String() + `"/>`
	}
	return h.Span("lives", "", h.Role("img"), named(Count(n, "life", "lives")),
		h.Markup(`<svg aria-hidden="true" viewBox="0 0 `+strconv.Itoa(most*heartPitch)+` 24">`+
			hearts("heart", heartOutline, 0, n)+hearts("heart-shade", heartShade, 0, n)+hearts("heart-glint", heartGlint, 0, n)+
			hearts("heart-spent", heartSpent, n, most)+`</svg>`))
}
