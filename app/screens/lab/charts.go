package lab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/part"
	"mainmatch/rules/study"
)

// allSides is the side of a chart that has bars for every side.
const allSides = -1

// tableChart is the chart of one table: bars for all sides, or the game's own drawing for one.
type tableChart struct {
	run   *run
	side  int
	table study.Chart
	// rows is nil for the game's own drawing.
	rows []chart.Row
}

// charts lists a chart for every table that any side has so far.
func (r *run) charts() (charts []tableChart) {
	for side, t := range r.trials {
		for _, table := range t.report.Charts {
			switch own := r.parts.Chart; {
			case len(table.Figures) < 2: // one kind of bot alone always gets exactly its fair share
			case own != nil && own(table, t.settings) != nil:
				charts = append(charts, tableChart{r, side, table, nil})
			case !slices.ContainsFunc(charts, func(c tableChart) bool { return c.table.ID == table.ID }):
				charts = append(charts, tableChart{r, allSides, table, r.rows(table)})
			}
		}
	}
	return charts
}

// rows puts every side's figure beside each of a table's.
func (r *run) rows(first study.Chart) (rows []chart.Row) {
	for _, f := range ranked(first) {
		row := chart.Row{Label: f.Label, Figures: make([]study.Figure, len(r.trials))}
		for i, t := range r.trials {
			table, _ := t.report.Chart(first.ID)
			if j := slices.IndexFunc(table.Figures, func(other study.Figure) bool { return other.ID == f.ID }); j >= 0 {
				row.Figures[i] = table.Figures[j]
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// ranked returns a table's figures with the highest first, unless they are seats or have an order of their own.
func ranked(table study.Chart) []study.Figure {
	figures := slices.Clone(table.Figures)
	if figures[0].Fair != nil && !strings.HasSuffix(table.ID, "_by_seat") {
		slices.SortStableFunc(figures, func(a, b study.Figure) int { return cmp.Compare(b.Value, a.Value) })
	}
	return figures
}

// cards puts the charts of each table on one card.
func cards(charts []tableChart) (cards []h.Node) {
	var tables []study.Chart
	drawings := map[string][]h.Node{}
	for _, c := range charts {
		if drawings[c.table.ID] == nil {
			tables = append(tables, c.table)
		}
		drawings[c.table.ID] = append(drawings[c.table.ID], part.Of(c, tableChart.draw))
	}
	for _, table := range tables {
		cards = append(cards, h.Section("card stack", h.Data("table", table.ID), h.ClassIf(len(table.Figures) > 20 && table.Figures[0].Fair != nil, "lab-tall"),
			h.H3("card-title", table.Label), h.Div("columns lab-pair", drawings[table.ID]...)))
	}
	return cards
}

func (c tableChart) draw() h.Node {
	if c.side != allSides {
		return h.Div("stack side-"+strconv.Itoa(c.side), c.run.tag(c.side), c.run.parts.Chart(c.table, c.run.trials[c.side].settings))
	}
	key := "Whiskers and small figures are 95% intervals."
	if c.table.Figures[0].Fair != nil {
		key += " The dashed line is a fair share, and a bright bar stands out beyond luck."
	}
	return h.Div("stack", h.P("hint", key), chart.Bars(c.rows))
}
