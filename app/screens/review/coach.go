package review

import (
	"math"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
	"mainmatch/rules/study"
)

const momentsShown = 3

// coachPage reviews the seat that is being looked through, or asks for one.
func (s *screen) coachPage() h.Node {
	if s.viewpoint.seat() == match.NoSeat {
		offered := slices.DeleteFunc(s.source.viewpoints(), func(v viewpoint) bool { return v.seat() == match.NoSeat })
		return kit.Card("Whose decisions?", h.P("hint", "The coach judges a seat by what it knew at the time, so a review shows that seat's secrets."),
			h.Div("row", h.Range(len(offered), func(i int) h.Node {
				other := offered[i].seat()
				return h.Button("chip", func() { s.ask(offered[i]) }, kit.Hidden("Review "), kit.Player(int(other), s.source.basics().Name(other)))
			})))
	}
	return &coach{screen: s}
}

type coach struct {
	app.Compo
	screen  *screen
	review  *review
	listAll bool
}

func (c *coach) OnInit() {
	s, seat := c.screen, c.screen.viewpoint.seat()
	if s.reviews[seat] == nil {
		s.reviews[seat] = &review{parts: s.parts, view: s.source.Match.View(seat), decisions: study.Decisions(s.source.Match, seat)}
		if seat == s.source.own {
			s.reviews[seat].drillsFor = s.source.Match.ID
		}
	}
	c.review = s.reviews[seat]
}

func (c *coach) OnMount(ctx app.Context) { c.review.resume(ctx) }

func (c *coach) OnDismount() { c.review.stop() }

// show goes to the replay, at the step that holds a decision.
func (c *coach) show(i int) {
	s := c.screen
	s.coaching = false
	s.seek(min(stepAt(s.reel.Steps(), c.review.verdicts[i].Known)+1, s.lastStep()))
	browser.ScrollToTop()
}

func (c *coach) Render() app.UI {
	r := c.review
	habits := r.parts.Habits(r.view)
	costliest := study.Costliest(r.verdicts, momentsShown)
	return h.Div("stack review", h.Flag("data-running", r.running()),
		c.summary(),
		h.If(len(costliest) > 0, h.Div("moments", h.Range(len(costliest), func(rank int) h.Node {
			i := slices.IndexFunc(r.verdicts, func(v study.Verdict) bool { return v.Index == costliest[rank].Index })
			return part.Keyed(strconv.Itoa(i), &moment{coach: c, index: i})
		}))),
		h.If(habits != nil, kit.Card("Habits", h.Ul("", h.Range(len(habits), func(i int) h.Node { return h.Li("", h.Text(habits[i])) })))),
		h.If(len(costliest) == 0 && habits == nil && r.complete() && len(r.verdicts) > 0,
			kit.Notice(kit.Good, "No decision here cost as much as one chance in a hundred. Whatever went wrong was luck.")),
		h.When(len(r.verdicts) > 0, func() h.Node {
			return h.Div("columns review-details", c.chanceCard(), c.listCard())
		}))
}

func (c *coach) summary() h.Node {
	r := c.review
	basics := r.view.Common()
	counts := make([]int, len(grades))
	for _, v := range r.verdicts {
		if g := gradeOf(v); g >= 0 {
			counts[g]++
		}
	}
	state, news := strconv.Itoa(len(r.verdicts))+" of "+kit.Count(len(r.decisions), "decision", "decisions")+" weighed", ""
	if r.complete() {
		state = kit.Count(len(r.decisions), "decision", "decisions") + ", judged only by what was known at the time"
		news = "The review is ready"
	}
	return h.Section("card stack",
		h.Div("row spread",
			h.Div("review-who", h.H2("", "", kit.Player(int(basics.Seat), basics.Name(basics.Seat))), h.P("hint", state)),
			h.Div("review-counts", h.Range(len(grades), func(i int) h.Node {
				return h.P(string(grades[i].tone), "", h.Span("figure toned", strconv.Itoa(counts[i])+" "), h.Span("hint", kit.Noun(counts[i], grades[i].one, grades[i].many)))
			}))),
		h.If(!r.complete(), h.Div("row", h.Div("grow", kit.Progress("Decisions weighed", len(r.verdicts), len(r.decisions))), c.stopOrGo())),
		h.When(r.failure != nil, func() h.Node { return kit.Notice(kit.Bad, "The coach has stopped: "+r.failure.Error()+".") }),
		kit.Live(news))
}

func (c *coach) stopOrGo() h.Node {
	if c.review.running() {
		return kit.Button("Cancel", c.review.stop)
	}
	return kit.Button("Carry on", nil, h.On("click", func(ctx app.Context, _ app.Event) { c.review.resume(ctx) }))
}

// moment is one costly decision on the board. It is drawn once.
type moment struct {
	app.Compo
	coach *coach
	index int
}

func (m *moment) Render() app.UI {
	r := m.coach.review
	v, n, parts := r.verdicts[m.index], r.notes[m.index], r.parts
	g := grades[gradeOf(v)]
	whose := "your"
	if s := m.coach.screen; v.Played.Seat != s.source.own {
		whose = s.name(v.Played.Seat) + "'s"
	}
	rise := " from " + chart.Percent(*v.Chance, 0) + " to " + chart.Percent(min(*v.Chance+v.Cost, 1), 0)
	return h.El("article", "card stack moment",
		h.Div("row spread", h.H3("", n.when), kit.Badge(g.tone, points(v.Cost)+" · "+g.one)),
		parts.Moment(n.then, v.Played.Move, v.Best.Move),
		h.P("grow", "Choosing to ", h.Strong("toned tone-bad", n.played), h.Text(" raised "+whose+" chance of "+parts.Stake+rise+"; the expert would "),
			h.Strong("toned tone-good", n.best), h.Text(".")),
		h.P("muted", v.Why),
		kit.Actions(kit.Button("See it in the replay", func() { m.coach.show(m.index) }, kit.Quiet, kit.Icon(kit.IconPlay)),
			kit.Button("Try it again", func() { m.coach.screen.retry(r, v.Decision) }, kit.Icon(kit.IconAgain))))
}

func (c *coach) chanceCard() h.Node {
	r := c.review
	return kit.Card("Chance of "+r.parts.Stake,
		h.If(len(r.plot.Lines) > 0, part.Keyed(strconv.Itoa(r.plot.Right), r.plot.Draw(-1, func(x int) { c.show(min(max(x, 1), len(r.verdicts)) - 1) }))),
		h.P("hint", "After each decision, as the coach estimates it. A rise with no mark is luck, or the others' doing."))
}

func (r *review) plotChances() *chart.Plot {
	plot := &chart.Plot{
		Label: "The chance of losing after each decision. The list of decisions says what each cost.", Across: "Percent, by decision",
		Right: len(r.verdicts), Top: 100, Rule: 25, Picked: -1,
		Key: []chart.Meaning{{Sign: chart.Cross, Text: "blunder or mistake"}, {Sign: chart.Ring, Text: "inaccuracy"}},
	}
	line := chart.Line{Seat: int(r.view.Common().Seat)}
	for i, v := range r.verdicts {
		if v.Chance == nil {
			continue
		}
		at := chart.Point{X: i + 1, Y: int(math.Round(100 * (*v.Chance + v.Cost)))}
		line.Points = append(line.Points, at)
		if g := gradeOf(v); g == len(grades)-1 {
			line.Markers = append(line.Markers, chart.Marker{Point: at, Sign: chart.Ring})
		} else if g >= 0 {
			line.Markers = append(line.Markers, chart.Marker{Point: at, Sign: chart.Cross})
		}
	}
	if len(line.Points) > 0 {
		plot.Lines = []chart.Line{line}
	}
	return plot
}

func (c *coach) listCard() h.Node {
	r := c.review
	var rows []h.Node
	for i, v := range r.verdicts {
		if c.listAll || gradeOf(v) >= 0 {
			rows = append(rows, h.Li("", h.Button("pledge", func() { c.show(i) }, decisionRow(v, r.notes[i]))))
		}
	}
	return kit.Card("Decisions", kit.Toggle("Show the sound ones too", c.listAll, func(on bool) { c.listAll = on }), h.Ol("decisions", rows...))
}

func decisionRow(v study.Verdict, n note) h.Node {
	remark, badge := "The expert would "+n.best+".", kit.Badge(kit.Good, "Sound")
	switch g := gradeOf(v); {
	case v.Forced:
		remark = "There was no other move."
		badge = kit.Badge(kit.Neutral, "Forced")
	case v.Chance == nil:
		badge = kit.Badge(kit.Neutral, "No price")
	case g >= 0:
		remark = remark + " " + v.Why
		badge = kit.Badge(grades[g].tone, points(v.Cost))
	case n.best == n.played:
		remark = "The expert would do the same."
		badge = kit.Badge(kit.Good, "Best")
	case v.Cost == 0:
		remark += " The difference is within the coach's noise."
	default:
		badge = kit.Badge(kit.Good, points(v.Cost))
	}
	return h.Group(h.Span("", "", h.Strong("", n.when+": "), h.Text(n.played)), h.Span("hint", remark), badge)
}

func (s *screen) retry(r *review, d study.Decision) {
	s.retrying = retry(r.parts, s.source.Meta.ID, r.view, d, kit.Button("Back to the review", func() { s.retrying = nil }))
	browser.ScrollToTop()
}
