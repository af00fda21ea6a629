package race

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
)

// boardEditor changes a board by taps on its squares. A change that the engine refuses is explained and not made.
type boardEditor struct {
	app.Compo
	Settings dmer.Settings
	Edit     func(dmer.Settings)

	borders  bool        // whether a tap sets a border rather than an elevator
	entrance dmer.Square // the first tap of a new elevator, or 0
	problem  error
}

func (e *boardEditor) Render() app.UI {
	s := e.Settings
	tool, advice := 0, "Tap an entrance and then its exit to add an elevator. Tap either end of one to remove it."
	switch {
	case e.borders:
		tool, advice = 1, "Tap a square to add or remove the purple border just before it."
	case e.entrance != 0:
		advice = "Now tap the exit, in the same column as " + number(e.entrance) + "."
	}
	return h.Div("stack",
		h.P("hint", "The original picture is lost. Elevator 23→7 is the designer's, four more and the borders are reported, and the rest are house rulings."),
		kit.Setting("Rows", kit.Stepper("rows", s.Rows, dmer.MinRows, dmer.MaxRows, e.setRows)),
		kit.Segmented("What a tap changes", []string{"Elevators", "Borders"}, tool, func(i int) { e.borders, e.entrance, e.problem = i == 1, 0, nil }),
		h.P("hint", advice, h.Role("status")),
		h.When(e.problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(e.problem.Error())) }),
		h.Div("felt board-editor", EmptyBoard(s, h.Div("board-layer", h.Range(s.Rows*dmer.RowLength, func(i int) h.Node {
			q := dmer.Square(i + 1)
			return h.Button("square-button", func() { e.tap(q) }, h.Aria("label", "Square "+number(q)),
				h.AriaBool("pressed", q == e.entrance), centre(q, s.Rows).style())
		})))),
		kit.Actions(kit.Button("Restore the default board", func() { e.try(withRows(s, s.Rows)) }, kit.Quiet, h.Disabled(isDefaultBoard(s)))))
}

// setRows keeps a custom board's elevators and borders where they still fit.
func (e *boardEditor) setRows(rows int) {
	s := e.Settings
	if isDefaultBoard(s) {
		e.try(withRows(s, rows))
		return
	}
	s.Rows = rows
	s.Elevators = slices.DeleteFunc(slices.Clone(s.Elevators), func(el dmer.Elevator) bool { return max(el.From(), el.To()) >= s.Finish() })
	s.Borders = slices.DeleteFunc(slices.Clone(s.Borders), func(q dmer.Square) bool { return q >= s.Finish() })
	e.try(s)
}

func (e *boardEditor) tap(q dmer.Square) {
	s := e.Settings
	touched := slices.IndexFunc(s.Elevators, func(el dmer.Elevator) bool { return el.From() == q || el.To() == q })
	switch {
	case e.borders:
		s.Borders = toggled(s.Borders, q, len(s.Borders)+2)
		slices.Sort(s.Borders)
	case e.entrance == q:
	case e.entrance != 0:
		s.Elevators = append(slices.Clone(s.Elevators), dmer.Elevator{e.entrance, q})
	case touched >= 0:
		s.Elevators = slices.Delete(slices.Clone(s.Elevators), touched, touched+1)
	default:
		e.entrance, e.problem = q, nil
		return
	}
	e.try(s)
}

func (e *boardEditor) try(s dmer.Settings) {
	if e.entrance, e.problem = 0, s.Check(len(s.Prizes)); e.problem == nil {
		e.Edit(s)
	}
}
