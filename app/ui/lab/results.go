package lab

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/study"
)

const resultsID = "lab-results"

// results draws a run as it goes. It is a component of its own, so that progress does not redraw the editors.
type results struct {
	app.Compo
	run *run
}

func (c *results) OnMount(ctx app.Context) { c.run.changed = func() { ctx.Dispatch(nil) } }

func (c *results) OnDismount() { c.run.changed = func() {} }

func (c *results) Render() app.UI {
	r := c.run
	// The figures wait for every side, so that the charts keep their shape.
	ready := !slices.ContainsFunc(r.trials, func(t *trial) bool { return t.report.Matches == 0 })
	return h.Section("stack lab-results", h.ID(resultsID), h.Aria("label", "Results"), h.Flag("data-running", r.running()),
		h.Div("card stack", r.status(ready)),
		h.When(ready, r.findings),
		h.When(ready, func() h.Node { return h.Div("lab-charts", r.charts()...) }),
		h.When(ready && !r.running(), func() h.Node {
			return kit.Disclosure("The same figures on the command line", h.Range(len(r.trials), func(i int) h.Node {
				return h.El("code", "lab-command", h.Text(r.trials[i].command()))
			}))
		}))
}

func (r *run) status(ready bool) h.Node {
	played, total := r.progress()
	words, news := strconv.Itoa(played)+" of "+strconv.Itoa(total)+" matches", ""
	switch {
	case r.running() && played > 0:
		words += ", " + timeLeft(time.Since(r.began).Seconds()*float64(total-played)/float64(played))
	case r.running():
	case r.cancelled || r.failure != nil:
		words = "Stopped after " + words
		news = words
	default:
		words = "All " + strconv.Itoa(total) + " matches are played"
		news = words
	}
	return h.Group(
		h.Div("row spread", h.Div("", h.H2("", "Results", kit.Landing(r.key+strconv.FormatBool(r.cancelled))), h.P("hint", words)),
			h.If(r.running(), kit.Button("Cancel", r.cancel, kit.Icon(kit.IconClose))),
			h.If(!r.running() && ready, kit.Button("Export as CSV", func() {
				browser.Download("balance-"+r.front.Rules.ID+".csv", "text/csv", csvOf(r.trials))
			}, kit.Icon(kit.IconDownload)))),
		h.If(r.running(), kit.Progress("Matches played", played, total)),
		h.When(r.failure != nil, func() h.Node { return kit.Notice(kit.Bad, "The run failed: "+r.failure.Error()+".") }),
		kit.Live(news))
}

func timeLeft(seconds float64) string {
	if seconds > 90 {
		return "about " + kit.Count(int(math.Round(seconds/60)), "minute", "minutes") + " to go"
	}
	return "about " + kit.Count(int(math.Ceil(seconds)), "second", "seconds") + " to go"
}

func (r *run) tag(i int) h.Node { return h.If(len(r.trials) > 1, chart.Tag(i)) }

// findings sums each side up: its headline figures, and what luck does not explain.
func (r *run) findings() h.Node {
	return h.Div("columns", h.Range(len(r.trials), func(i int) h.Node {
		t := r.trials[i]
		var found []h.Node
		for _, table := range t.report.Tables {
			var higher, lower []string
			for _, f := range ranked(table) {
				if words := f.Label + " " + chart.Percent(f.Value, 0); f.StandsOut && f.Value > *f.Fair {
					higher = append(higher, words)
				} else if f.StandsOut {
					lower = slices.Insert(lower, 0, words)
				}
			}
			side := func(icon kit.IconName, word string, list []string) h.Node {
				return h.If(len(list) > 0, h.P("", "", kit.Icon(icon), h.Strong("", " "+word+": "), h.Text(strings.Join(list, ", "))))
			}
			if len(higher)+len(lower) > 0 {
				found = append(found, h.Li("", h.P("eyebrow", table.Label), side(kit.IconUp, "High", higher), side(kit.IconDown, "Low", lower)))
			}
		}
		_, byPower := t.report.Table("loss_by_power")
		return h.Section("felt stack",
			h.H3("row", "", r.tag(i), h.Text("What stands out"), h.If(t.name != "", kit.Name(t.name, h.Class("hint")))),
			h.If(len(found) > 0, h.Ul("stack lab-findings", found...)),
			h.If(len(found) == 0, h.P("", "Nothing so far: every difference is one that luck could explain.")),
			h.If(r.front.Study.Deal != nil && !byPower, h.P("hint", "Powers get a loss rate only when they are dealt at random.")),
			h.Div("lab-figures", h.Range(len(t.report.Figures), func(j int) h.Node {
				f := t.report.Figures[j]
				return h.Div("", h.P("figure", chart.Value(f)), h.P("hint", f.Label+" ("+chart.Interval(f)+")"))
			})))
	}))
}

// ranked returns a table's figures with the highest first, unless they are seats or have an order of their own.
func ranked(table study.Table) []study.Figure {
	figures := slices.Clone(table.Figures)
	if figures[0].Fair != nil && !strings.HasSuffix(table.ID, "_by_seat") {
		slices.SortStableFunc(figures, func(a, b study.Figure) int { return cmp.Compare(b.Value, a.Value) })
	}
	return figures
}

// charts draws every table that any side has.
func (r *run) charts() (cards []h.Node) {
	var drawn []string
	for _, t := range r.trials {
		for _, table := range t.report.Tables {
			// One kind of bot alone always gets exactly its fair share.
			if len(table.Figures) > 1 && !slices.Contains(drawn, table.ID) {
				drawn = append(drawn, table.ID)
				cards = append(cards, h.Section("card stack", h.Data("table", table.ID), h.H3("card-title", table.Label), r.chart(table)))
			}
		}
	}
	return cards
}

func (r *run) chart(first study.Table) h.Node {
	var own []h.Node
	for i, t := range r.trials {
		if table, found := t.report.Table(first.ID); found && r.front.Study.Chart != nil {
			if drawing := r.front.Study.Chart(table, t.settings); drawing != nil {
				own = append(own, h.Div("stack side-"+strconv.Itoa(i), r.tag(i), drawing))
			}
		}
	}
	if own != nil {
		return h.Div("columns lab-pair", own...)
	}
	var rows []chart.Row
	for _, f := range ranked(first) {
		row := chart.Row{Label: f.Label, Figures: make([]study.Figure, len(r.trials))}
		for i, t := range r.trials {
			table, _ := t.report.Table(first.ID)
			if j := slices.IndexFunc(table.Figures, func(other study.Figure) bool { return other.ID == f.ID }); j >= 0 {
				row.Figures[i] = table.Figures[j]
			}
		}
		rows = append(rows, row)
	}
	key := "Whiskers and small figures are 95% intervals."
	if first.Figures[0].Fair != nil {
		key += " The dashed line is a fair share, and a bright bar stands out beyond luck."
	}
	return h.Group(h.P("hint", key), chart.Bars(rows))
}
