package review

import (
	"slices"
	"strconv"

	"mainmatch/app/games/cycle/play"
	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// reel replays a match, with a step for each duel that the story knows of.
type reel struct {
	story game.Story
	final *cycle.View
	steps []game.Step
	// bouts holds those duels. The first is step 1.
	bouts []bout
	plot  *chart.Plot

	// speaker is whose promises are listed, or NoSeat for everyone's broken ones.
	speaker match.Seat
	// rewound is the view at the step rewoundTo.
	rewound   *cycle.View
	rewoundTo int
}

// bout is one duel, with each side's part in the order of pair.
type bout struct {
	pair [2]match.Seat
	// promised holds the last promises made before it, and chose the choices that the story knows.
	promised, chose [2]cycle.Choice
	points          [2]int
}

func newReel(story game.Story) game.Reel {
	told := *story.View.(*cycle.View)
	told.History = story.Events
	r := &reel{story: story, final: &told, speaker: told.Seat}
	var promised, sealed [match.MaxSeats][match.MaxSeats]cycle.Choice
	r.steps = []game.Step{{Title: "The start"}}
	for i, e := range story.Events {
		stop := func(title string) { r.steps = append(r.steps, game.Step{Title: title, End: i + 1}) }
		last := &r.steps[len(r.steps)-1]
		switch f := e.Fact.(type) {
		case match.Acted:
			switch move := f.Move.(type) {
			case cycle.Promise:
				promised[f.Seat][move.Target] = move.Choice
			case cycle.Submit:
				sealed[f.Seat][move.Target] = move.Choice
			}
		case cycle.Played:
			a, b := f.Pair[0], f.Pair[1]
			r.bouts = append(r.bouts, bout{
				pair: f.Pair, promised: [2]cycle.Choice{promised[a][b], promised[b][a]}, chose: [2]cycle.Choice{sealed[a][b], sealed[b][a]},
			})
			stop("Duel " + strconv.Itoa(len(r.bouts)) + ": " + words.NameOf(&told, a) + " and " + words.NameOf(&told, b))
		case cycle.Scored:
			last.End = i + 1
			if len(r.bouts) > 0 {
				r.bouts[len(r.bouts)-1].points = f.Points
			}
		case cycle.Revealed:
			stop("The ring is revealed")
		case cycle.Named:
			if told.Result != nil && told.Result.Lowest.Len() > 1 {
				stop("The vote")
			} else {
				last.End = i + 1
			}
		case match.Began, cycle.Targeted, cycle.Reported:
			last.End = i + 1
		}
	}
	if r.steps[len(r.steps)-1].End < len(story.Events) {
		r.steps = append(r.steps, game.Step{Title: "So far", End: len(story.Events)})
	}
	r.plot = r.plotScores()
	return r
}

func (r *reel) Steps() []game.Step { return r.steps }

func (r *reel) viewAt(step int) *cycle.View {
	if r.rewound == nil || r.rewoundTo != step {
		r.rewound = r.final.Rewind(r.steps[step].End).(*cycle.View)
		r.rewoundTo = step
	}
	return r.rewound
}

func (r *reel) boutsBy(step int) []bout { return r.bouts[:min(step, len(r.bouts))] }

func (r *reel) Panels() []game.Panel {
	return []game.Panel{{Name: "Scores", Draw: r.scoresPanel}, {Name: "Story", Draw: r.storyPanel}, {Name: "Promises", Draw: r.promisesPanel}, {Name: "Deals", Draw: r.dealsPanel}}
}

func (r *reel) dealsPanel(step int, _ func(int)) h.Node {
	ledger := r.viewAt(step).Deals()
	if r.story.Open() {
		ledger = cycle.DealsIn(r.story.Events[:r.steps[step].End])
	}
	promises := ledger.Between(match.NoSeat, match.NoSeat)
	return h.Group(deals.DrawRows(words.DealWords(r.final).Rows(promises)), h.If(promises == nil, h.P("muted", "No deal is known from this viewpoint yet.")))
}

// plotScores draws every score after each duel or, for one seat, its reports.
func (r *reel) plotScores() *chart.Plot {
	v := r.final
	plot := &chart.Plot{Label: "Scores over time", Across: "Score by duel", Right: len(r.bouts), Top: 1, Picked: -1}
	for seat := range match.Seat(len(v.Players)) {
		if r.story.Knows(seat) {
			plot.Lines = append(plot.Lines, chart.Line{Seat: int(seat), Name: v.Name(seat), Points: []chart.Point{{}}})
		}
	}
	add := func(line *chart.Line, x, score int) chart.Point {
		at := chart.Point{X: x, Y: score}
		line.Points, plot.Top, plot.Bottom = append(line.Points, at), max(plot.Top, score), min(plot.Bottom, score)
		return at
	}
	switch {
	case r.story.Open():
		plot.Key = []chart.Meaning{{Sign: chart.Cross, Text: "was betrayed"}}
		scores := make([]int, len(v.Players))
		for i, b := range r.bouts {
			for side, seat := range b.pair {
				scores[seat] += b.points[side]
				line := &plot.Lines[seat]
				if at := add(line, i+1, scores[seat]); b.chose[1-side] == cycle.Betray {
					line.Markers = append(line.Markers, chart.Marker{Point: at, Sign: chart.Cross})
				}
			}
		}
		for seat, score := range scores {
			add(&plot.Lines[seat], plot.Right, score)
		}
	case v.Own != nil:
		plot.Key = []chart.Meaning{{Sign: chart.Ring, Text: "a report, or the published score"}}
		for _, page := range v.Notebook().Pages {
			at := add(&plot.Lines[0], page.Duels, page.Score)
			plot.Lines[0].Markers = append(plot.Lines[0].Markers, chart.Marker{Point: at, Sign: chart.Ring})
		}
	}
	plot.Rule = max(int(chart.Stride(float64(plot.Top-plot.Bottom), 7)), 1)
	return plot
}

func (r *reel) scoresPanel(step int, seek func(int)) h.Node {
	v := r.viewAt(step)
	return h.Group(
		h.When(len(r.plot.Lines) > 0, func() h.Node { return r.plot.Draw(float64(len(r.boutsBy(step))), seek) }),
		h.If(len(r.plot.Lines) == 0, kit.Notice(kit.Info, "The public sees no score until the duels end. Look through a seat for its reports, or open all secrets.")),
		h.When(v.Result != nil, func() h.Node { return play.DrawStandings(play.StandingsOf(v, match.Nobody)) }))
}

func (r *reel) storyPanel(step int, _ func(int)) h.Node {
	from := 0
	if step > 0 {
		from = r.steps[step-1].End
	}
	var told []h.Node
	for _, e := range r.story.Events[from:r.steps[step].End] {
		if seat, tone, text := r.tell(e.Fact); text != "" {
			told = append(told, kit.Line(int(seat), tone, text))
		}
	}
	return h.Group(h.H2("panel-title", r.steps[step].Title),
		h.If(len(told) > 0, h.Ul("lines", told...)), h.If(len(told) == 0, h.P("muted", "Nothing to tell yet.")))
}

// tell puts a fact into words, as an onlooker would.
func (r *reel) tell(fact match.Fact) (match.Seat, kit.Tone, string) {
	v := r.final
	name := func(seat match.Seat) string { return words.NameOf(v, seat) }
	switch f := fact.(type) {
	case cycle.Targeted:
		return f.Seat, kit.Neutral, name(f.Seat) + "'s target is " + name(f.Target) + "."
	case cycle.Played:
		return match.NoSeat, kit.Info, name(f.Pair[0]) + " and " + name(f.Pair[1]) + " duel."
	case cycle.Scored:
		tone := kit.Good
		if slices.Contains(f.Choices[:], cycle.Betray) {
			tone = kit.Bad
		}
		side := func(i int) string {
			return name(f.Pair[i]) + " " + words.ChoiceLooks[f.Choices[i]].Past + " (" + kit.Signed(f.Points[i]) + ")"
		}
		return match.NoSeat, tone, side(0) + ", and " + side(1) + "."
	case cycle.Reported:
		return f.Seat, kit.Info, name(f.Seat) + "'s report: " + words.Points(f.Score) + " after " + words.Duels(f.Duels) + "."
	case cycle.Revealed:
		return match.NoSeat, kit.Info, "The ring and the scores are published. " + kit.Count(f.Tokens.Len(), "player wins", "players win") + " a Token of Life."
	case cycle.LotDrawn:
		return match.NoSeat, kit.Warn, "The vote is tied, so a lot is drawn among " + words.ListOf(v, f.Among.Seats(), "and") + "."
	case cycle.Named:
		return f.Candidate, kit.Bad, name(f.Candidate) + " is the Elimination Candidate."
	case match.Acted:
		return f.Seat, kit.Neutral, tellMove(v, f.Seat, f.Move)
	}
	return match.NoSeat, kit.Neutral, ""
}

func tellMove(v *cycle.View, seat match.Seat, move match.Move) string {
	who := words.NameOf(v, seat)
	switch move := move.(type) {
	case cycle.Talk:
		return who + " to " + words.NameOf(v, move.Listener()) + ": “" + words.Quote(v, seat, move) + "”"
	case cycle.Announce:
		return who + " to the table: “" + words.QuoteAloud(v, seat, move) + "”"
	case cycle.Agree:
		return who + " agrees to duel " + words.NameOf(v, move.Target) + "."
	case cycle.Decline:
		return who + " declines to duel " + words.NameOf(v, move.Target) + "."
	case cycle.Submit:
		return who + " seals " + words.ChoiceLooks[move.Choice].Label + " against " + words.NameOf(v, move.Target) + "."
	case cycle.Vote:
		return who + " votes for " + words.NameOf(v, move.Target) + "."
	case match.Give:
		return who + " gives " + words.Garnets(move.Garnets) + " to " + words.NameOf(v, move.Target) + "."
	case match.Adjust:
		return "The host changes " + words.NameOf(v, move.Target) + "'s garnets by " + kit.Signed(move.Garnets) + ": " + kit.Isolate(move.Reason)
	}
	return ""
}
