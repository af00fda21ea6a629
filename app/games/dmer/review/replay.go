package review

import (
	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// reel replays a race, with a step for each phase.
type reel struct {
	story  game.Story
	final  *dmer.View
	steps  []game.Step
	frames []frame

	plot    *chart.Plot
	ledgers [][]posting
	// account is the seat whose ledger is shown.
	account match.Seat
}

// frame is the race at one step.
type frame struct {
	view *dmer.View
	// turn is the one that the step belongs to, and moved says whether its pieces have.
	turn  int
	moved bool
	plays [dmer.MaxSeats]turnPlay
}

// turnPlay is what is known of one racer's turn.
type turnPlay struct {
	threw                   *dmer.Threw
	claim                   dmer.Face
	claimed, caught, upheld bool
}

func (p turnPlay) lied() bool {
	return p.caught || p.claimed && p.threw != nil && p.threw.Roll() != p.claim
}

func newReel(story game.Story) game.Reel {
	told := *story.View.(*dmer.View)
	told.History = story.Events
	r := &reel{story: story, final: &told, account: max(told.Seat, 0)}
	replayer := told.Replayer()
	now := frame{}
	title := "The start"
	stop := func(end int) {
		now.view = replayer.At(end)
		r.steps, r.frames = append(r.steps, game.Step{Title: title, End: end}), append(r.frames, now)
	}
	for i, e := range story.Events {
		switch f := e.Fact.(type) {
		case dmer.Threw:
			now.plays[f.Seat].threw = &f
		case dmer.Claimed:
			now.plays[f.Seat].claim, now.plays[f.Seat].claimed = f.Value, true
		case dmer.Judged:
			now.plays[f.Seat].caught, now.plays[f.Seat].upheld = f.Lied, !f.Lied
		case match.Began:
			if f.Phase != match.Over {
				stop(i + 1)
				now, title = now.next()
			}
		}
	}
	if len(r.steps) == 0 || r.steps[len(r.steps)-1].End < len(story.Events) {
		if told.Phase != match.Over {
			title = "So far"
			now.moved = false
		}
		stop(len(story.Events))
	}
	r.plot, r.ledgers = r.plotSquares(), ledgersOf(story, told.Race)
	return r
}

// next returns the frame and title of the following step, which shows the outcome of f's phase.
func (f frame) next() (frame, string) {
	switch f.view.Phase {
	case dmer.PhaseDraft:
		return f, "Draft, round " + words.Number(f.view.Cycle)
	case dmer.PhaseRoll:
		return frame{turn: f.view.Turn}, "Turn " + words.Number(f.view.Turn) + ": the claims"
	case dmer.PhaseBluff:
		f.moved = true
		return f, "Turn " + words.Number(f.turn) + ": the moves"
	}
	return f, "The choices"
}

func (r *reel) Steps() []game.Step { return r.steps }

func (r *reel) Stage(step int) h.Node {
	return h.Div("dmer-table felt", board.Board(r.frames[step].view))
}

func (r *reel) Panels() []game.Panel {
	return []game.Panel{{Name: "Chart", Draw: r.chartPanel}, {Name: "Story", Draw: r.storyPanel}, {Name: "Garnets", Draw: r.ledgerPanel}, {Name: "Deals", Draw: r.dealsPanel}}
}

func (r *reel) storyPanel(step int, _ func(int)) h.Node {
	from := 0
	if step > 0 {
		from = r.steps[step-1].End
	}
	// A sealed claim is told again when it is published.
	told := words.Tell(r.final, r.story.Events[from:r.steps[step].End], func(e match.Event) bool {
		acted, _ := e.Fact.(match.Acted)
		_, seals := acted.Move.(dmer.Claim)
		return !seals || !r.frames[step].plays[acted.Seat].claimed
	})
	return h.Group(h.H2("panel-title", r.steps[step].Title), words.DrawLines(told, 0), h.If(len(told) == 0, h.P("muted", "Nothing to tell yet.")))
}

func (r *reel) dealsPanel(step int, _ func(int)) h.Node {
	promises := r.final.DealsIn(r.story.Events[:r.steps[step].End]).Between(match.NoSeat, match.NoSeat)
	return h.Group(deals.DrawRows(words.NarratorOf(r.final).DealWords().Rows(promises)), h.If(promises == nil, h.P("muted", "No deal is known from this viewpoint yet.")))
}

// racers lists everyone by standing, with as much of their turn as the story knows. It is the text form of the board.
func (r *reel) racers(step int) h.Node {
	f := r.frames[step]
	standings := f.view.Standings()
	return h.Ol("racers", h.Aria("label", "Racers"), h.Range(len(standings), func(i int) h.Node {
		seat := standings[i]
		racer := &f.view.Racers[seat]
		where := h.Span("racer-square", "", kit.Hidden("on square "), h.Text(words.Number(racer.Square)))
		if racer.Place > 0 {
			where = h.Span("racer-square", words.Ordinal(int(racer.Place)))
		}
		return h.Li("racer", h.ClassIf(seat == f.view.Seat, "is-me"), kit.Piece(int(seat)),
			h.Span("racer-name", "", kit.Name(f.view.Name(seat)), h.If(f.view.Lost(seat), kit.Badge(kit.Bad, "Loses"))),
			h.When(r.story.Knows(seat), func() h.Node { return kit.Garnets(balanceAt(r.ledgers[seat], r.steps[step].End)) }),
			kit.Lives(int(racer.Lives), dmer.MaxLives), where,
			h.Span("racer-turn", "", f.plays[seat].draw(), words.DrawPowerChips(words.ChipsOf(racer), 0)))
	}))
}

func (p turnPlay) draw() h.Node {
	return h.Span("turn-play hint", "",
		h.When(p.threw != nil, func() h.Node {
			return h.Span("", "", kit.Icon(kit.IconName(p.threw.First.Roller.String())), h.Text(" rolled "+words.Face(p.threw.Roll())))
		}),
		h.If(p.claimed, h.Span("", "claimed "+words.Face(p.claim))),
		h.If(p.caught, kit.Badge(kit.Bad, "Caught")),
		h.If(p.lied() && !p.caught, kit.Badge(kit.Warn, "Lie")),
		h.If(p.upheld, kit.Badge(kit.Good, "Proved true")))
}
