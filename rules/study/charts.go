package study

import (
	"math"
	"slices"
	"strconv"

	"mainmatch/rules/match"
)

// Chart holds figures that belong in one chart.
type Chart struct {
	ID      string   `json:"id"`
	Label   string   `json:"label"`
	Figures []Figure `json:"figures"`
	// even says that a fair game would give all its figures the same value.
	even bool
}

// Chart returns the report's chart with an id, and whether there is one.
func (r Report) Chart(id string) (Chart, bool) {
	if i := slices.IndexFunc(r.Charts, func(t Chart) bool { return t.ID == id }); i >= 0 {
		return r.Charts[i], true
	}
	return Chart{}, false
}

// falseAlarms is how often any figure of a chart may stand out by luck alone.
const falseAlarms = 0.01

// filled returns the figure with what a ratio says of it.
func (f Figure) filled(r ratio) Figure {
	f.Value = r.value()
	f.Interval = r.meanInterval()
	f.Samples = int(r.of)
	if f.Share {
		f.Interval = r.shareInterval()
	}
	return f
}

// compared fills in a share and holds it against a fair one. Among many figures some miss their 95% interval
// by luck, so the bar rises with their number, after Bonferroni.
func (f Figure) compared(r ratio, fair float64, among int) Figure {
	f = f.filled(r)
	wide := r.wilson(math.Sqrt2 * math.Erfinv(1-falseAlarms/float64(among)))
	f.Fair = &fair
	f.StandsOut = fair < wide[0] || fair > wide[1]
	return f
}

func pooled(ratios []ratio) float64 {
	var all ratio
	for _, r := range ratios {
		all.add(r)
	}
	return all.value()
}

func (t *Tally) chartsSoFar() []Chart {
	s := t.sim
	losses := func(f fortune) ratio { return f.losses }
	tokens := func(f fortune) ratio { return f.tokens }
	var charts []Chart
	if s.scorer.hasTokens {
		charts = append(charts, t.byBot("token", "Token rate", tokens))
	}
	charts = append(charts, t.byBot("loss", s.scorer.lossWords, losses))
	if s.scorer.hasTokens {
		charts = append(charts, t.bySeat("token", "Token rate", tokens))
	}
	charts = append(charts, t.bySeat("loss", s.scorer.lossWords, losses))
	for i, blank := range s.scorer.charts {
		chart, fair := Chart{ID: blank.ID, Label: blank.Label}, pooled(t.charts[i])
		for j, f := range blank.Figures {
			if blank.even {
				chart.Figures = append(chart.Figures, f.compared(t.charts[i][j], fair, len(blank.Figures)))
			} else {
				chart.Figures = append(chart.Figures, f.filled(t.charts[i][j]))
			}
		}
		charts = append(charts, chart)
	}
	return charts
}

// byBot holds each bot against the whole chart.
func (t *Tally) byBot(id, label string, of func(fortune) ratio) Chart {
	chart := Chart{ID: id + "_by_bot", Label: label + " by bot"}
	var ratios []ratio
	for _, f := range t.teams {
		ratios = append(ratios, of(f))
	}
	for i, team := range t.sim.teams {
		name := t.sim.setup.Seats[team.First()].Bot
		chart.Figures = append(chart.Figures, Figure{ID: name, Label: name, Share: true}.compared(ratios[i], pooled(ratios), len(ratios)))
	}
	return chart
}

// bySeat holds each seat against all those that the same bot plays.
func (t *Tally) bySeat(id, label string, of func(fortune) ratio) Chart {
	chart := Chart{ID: id + "_by_seat", Label: label + " by seat"}
	for seat, f := range t.seats {
		team := slices.IndexFunc(t.sim.teams, func(g match.Group) bool { return g.Has(match.Seat(seat)) })
		figure := Figure{ID: strconv.Itoa(seat), Label: "Seat " + strconv.Itoa(seat), Share: true}
		if len(t.teams) > 1 {
			figure.Label += ", " + t.sim.setup.Seats[seat].Bot
		}
		chart.Figures = append(chart.Figures, figure.compared(of(f), of(t.teams[team]).value(), len(t.seats)))
	}
	return chart
}
