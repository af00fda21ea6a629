package lab

import (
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
)

const resultsID = "lab-results"

// results shows a run. Its charts are drawn again once the matches have grown by a quarter, and at the end.
type results struct {
	app.Compo
	Played  int
	Running bool
	run     *run

	// charted is how many matches the charts are of, once those in waiting have joined them.
	charted         int
	charts, waiting []tableChart
	stepping        bool
}

func (c *results) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

func (c *results) OnUpdate(ctx app.Context) {
	// The figures wait for every side, so that the charts keep their shape.
	if !c.run.hasFigures() || c.Played == c.charted || c.Running && c.Played < c.charted+c.charted/4 {
		return
	}
	c.charted, c.waiting = c.Played, c.run.charts()
	if !c.stepping {
		c.stepAfterPaint(ctx)
	}
}

func (c *results) stepAfterPaint(ctx app.Context) {
	c.stepping = len(c.waiting) > 0
	if c.stepping {
		ctx.Defer(func(app.Context) { ctx.After(time.Second/60, c.step) })
	}
}

// step draws one chart, since all at once would block the browser for a third of a second.
func (c *results) step(ctx app.Context) {
	next := c.waiting[0]
	if i := slices.IndexFunc(c.charts, func(old tableChart) bool { return old.table.ID == next.table.ID && old.side == next.side }); i >= 0 {
		c.charts[i] = next
	} else {
		c.charts = append(c.charts, next)
	}
	c.waiting = c.waiting[1:]
	c.stepAfterPaint(ctx)
}

func (c *results) Render() app.UI {
	r, ready := c.run, c.run.hasFigures()
	running := c.Running || ready && (c.stepping || c.charted != c.Played)
	return h.Section("stack lab-results", h.ID(resultsID), h.Aria("label", "Results"), h.Flag("data-running", running),
		h.Div("card stack", r.status(running)),
		h.When(ready, r.findings),
		h.Div("lab-charts", cards(c.charts)...),
		h.When(ready && !running, func() h.Node {
			return kit.Disclosure("The same figures on the command line", h.Range(len(r.trials), func(i int) h.Node {
				return h.El("code", "lab-command", h.Text(r.trials[i].command()))
			}))
		}))
}

func (r *run) status(running bool) h.Node {
	played, total := r.progress()
	words, news := strconv.Itoa(played)+" of "+strconv.Itoa(total)+" matches", ""
	switch {
	case r.running() && played > 0:
		words += ", " + timeLeft(time.Since(r.began).Seconds()*float64(total-played)/float64(played))
	case running:
	case r.cancelled || r.failure != nil:
		words = "Stopped after " + words
		news = words
	default:
		words = "All " + strconv.Itoa(total) + " matches are played"
		news = words
	}
	return h.Group(
		h.Div("row spread", h.Div("", h.H2("", "Results", kit.Landing(r.key+strconv.FormatBool(r.cancelled))), h.P("hint", words)),
			h.If(running, kit.Button("Cancel", r.cancel, kit.Icon(kit.IconClose))),
			h.If(!running && r.hasFigures(), kit.Button("Export as CSV", func() {
				browser.Download("balance-"+r.parts.Rules.ID+".csv", "text/csv", csvOf(r.trials), nil)
			}, kit.Icon(kit.IconDownload)))),
		h.If(running, kit.Progress("Matches played", played, total)),
		h.When(r.failure != nil, func() h.Node {
			return kit.Notice(kit.Bad, "The bots stopped before the end: "+r.failure.Error()+". Run it again, and if that fails too, check your connection and reload the page.")
		}),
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
		for _, table := range t.report.Charts {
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
		_, byPower := t.report.Chart("loss_by_power")
		return h.Section("felt stack",
			h.H3("row", "", r.tag(i), h.Text("What stands out"), h.If(t.name != "", kit.Name(t.name, h.Class("hint")))),
			h.If(len(found) > 0, h.Ul("stack lab-findings", found...)),
			h.If(len(found) == 0, h.P("", "Nothing so far: every difference is one that luck could explain.")),
			h.If(r.parts.Deal != nil && !byPower, h.P("hint", "Powers get a loss rate only when they are dealt at random.")),
			h.Div("lab-figures", h.Range(len(t.report.Figures), func(j int) h.Node {
				f := t.report.Figures[j]
				return h.Div("", h.P("figure", chart.Value(f)), h.P("hint", f.Label+" ("+chart.Interval(f)+")"))
			})))
	}))
}
