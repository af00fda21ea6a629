package setup

import (
	"strconv"

	"mainmatch/app/games/dmer/board"

	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/h"
	"mainmatch/rules/dmer"
	"mainmatch/rules/study"
)

// heatMap lights each square by how often a piece lands on it.
func heatMap(table study.Chart, settings dmer.Settings) h.Node {
	hottest, coldest := table.Figures[0], table.Figures[0].Value
	for _, f := range table.Figures {
		if coldest = min(coldest, f.Value); f.Value > hottest.Value {
			hottest = f
		}
	}
	return h.Div("stack",
		h.Div("felt dmer-table heat-map", board.EmptyBoard(settings, h.Div("board-layer", h.Role("img"), h.Aria("label", chart.InWords(table)),
			h.Range(len(table.Figures), func(i int) h.Node {
				f := table.Figures[i]
				return h.Span("heat", "", board.Centre(dmer.Square(i+1), settings.Rows).Style(),
					h.Span("", "", h.Style("--heat", chart.Percent((f.Value-coldest)/max(hottest.Value-coldest, 0.01), 0)), h.Attr("title", "Square "+chart.Sentence(f)),
						h.Span("heat-square", f.Label), h.Span("heat-value", strconv.FormatFloat(f.Value, 'f', 1, 64))))
			})))),
		h.P("hint", "The busiest is square "+chart.Sentence(hottest)+". A ride counts at both its ends. Each square's interval is in the CSV file."))
}
