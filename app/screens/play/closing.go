package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/screens/onward"
	"mainmatch/app/screens/saves"
	"mainmatch/app/solo/season"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

func (l *frame) closingButtons() h.Node {
	ways := onward.Ways{Match: l.match, Standing: l.standing, Refused: func(err error) { l.refusal = err }}
	return h.Div("match-end", h.When(l.now.Solo() && l.seenRunning, func() h.Node { return &fanfare{lost: study.Failed(l.now.View, l.now.Viewer())} }),
		closing(l.match, ways.Main(kit.Quiet), ways.Others(),
			kit.LinkButton("Series", saves.Href("series", l.match.ID), kit.Quiet, h.Shown(!season.Is(l.match)),
				h.Attr("title", "Start the next match of a series, with garnets carried over"))))
}

// closing is the strong button of every result, over the quiet ones for whoever skips it.
func closing(m *match.Match, wayOn h.Node, others ...h.Node) h.Node {
	return h.Div("dock match-closing",
		kit.LinkButton("Show the truth", saves.Href("truth", m.ID), kit.Primary, kit.Big, kit.Icon(kit.IconEye)),
		h.Div("row match-after", wayOn, kit.LinkButton("Look back", saves.Href("review", m.ID), kit.Quiet, kit.Icon(kit.IconChart)), h.Group(others...)))
}

// fanfare sounds once, when a lone player's result appears.
type fanfare struct {
	app.Compo
	lost bool
}

func (f *fanfare) Render() app.UI { return h.Text("") }

func (f *fanfare) OnMount(app.Context) {
	if f.lost {
		device.Play(browser.CueLose)
	} else {
		device.Play(browser.CueWin)
	}
}
