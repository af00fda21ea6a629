package setup

import (
	"cmp"
	"slices"

	"mainmatch/app/games/dmer/board"
	"mainmatch/app/games/dmer/words"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
)

// boardEditor changes a board. A change that the engine refuses is explained and not made.
type boardEditor struct {
	app.Compo
	Settings dmer.Settings
	Edit     func(dmer.Settings)

	// from and to are the squares picked for a new elevator or border, or 0.
	from, to dmer.Square
	problem  error

	// cut holds the elevators and borders of a custom board that no longer fit, or is nil. It belongs to the board last made here.
	cut  *dmer.Settings
	made dmer.Settings
}

func (e *boardEditor) Render() app.UI {
	s := e.Settings
	names := []string{"Square…"}
	for q := dmer.Square(1); q < s.Finish(); q++ {
		names = append(names, words.Number(q))
	}
	return h.Div("stack",
		h.P("hint", "The original picture is lost. Elevator 23→7 is the designer's, four more and the borders are reported, and the rest are house rulings."),
		kit.Setting("Rows", kit.Stepper("rows", s.Rows, dmer.MinRows, dmer.MaxRows, e.setRows)),
		kit.Setting("Turns until a row falls", kit.Stepper("turns until a row falls", s.RowTurns(), dmer.MinTurnsPerCollapse, dmer.TurnsPerCollapse, func(turns int) {
			s.CollapseEvery = turns % dmer.TurnsPerCollapse
			e.try(s)
		})),
		// The squares are too small to be a phone's only way in, so they are a shortcut for the lists below.
		h.Div("felt board-editor", board.EmptyBoard(s, h.Div("board-layer", h.AriaBool("hidden", true), h.Range(len(names)-1, func(i int) h.Node {
			q := dmer.Square(i + 1)
			return h.Span("square-button", "", h.OnClick(func() { e.tap(q) }), h.ClassIf(q == e.from, "is-picked"), board.Centre(q, s.Rows).Style())
		})))),
		h.P("hint", "Tap an entrance and then an exit to add an elevator, or pick the squares here."),
		h.When(e.problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(e.problem.Error())) }),
		h.Div("row",
			kit.Select("From square", names, int(e.from), func(i int) { e.from = dmer.Square(i) }), kit.Icon(kit.IconArrow),
			kit.Select("To square", names, int(e.to), func(i int) { e.to = dmer.Square(i) })),
		h.Div("row",
			kit.Button("Add an elevator", e.addElevator, h.Disabled(e.from == 0 || e.to == 0), kit.Icon(kit.IconPlus)),
			kit.Button("Add a border before it", e.addBorder, h.Disabled(e.from == 0), kit.Icon(kit.IconPlus))),
		h.Div("row",
			h.Range(len(s.Elevators), func(i int) h.Node {
				return removeChip("the elevator ", words.Number(s.Elevators[i].From())+"→"+words.Number(s.Elevators[i].To()), func() {
					s.Elevators = slices.Delete(slices.Clone(s.Elevators), i, i+1)
					e.try(s)
				})
			}),
			h.Range(len(s.Borders), func(i int) h.Node {
				return removeChip("the ", "border "+words.Number(s.Borders[i]), func() {
					s.Borders = slices.Delete(slices.Clone(s.Borders), i, i+1)
					e.try(s)
				})
			})),
		kit.Actions(kit.Button("Restore the default board", func() { e.cut = nil; e.try(withRows(s, s.Rows)) }, kit.Quiet, h.Disabled(isDefaultBoard(s)))))
}

func removeChip(spoken, label string, remove func()) h.Node {
	return h.Button("chip", remove, kit.Hidden("Remove "+spoken), h.Text(label), kit.Icon(kit.IconClose))
}

// setRows keeps a custom board's elevators and borders where they still fit, and brings them back with their rows.
func (e *boardEditor) setRows(rows int) {
	s, all := e.Settings, e.Settings
	if e.cut != nil && sameBoard(s, e.made) {
		all.Elevators, all.Borders = slices.Concat(s.Elevators, e.cut.Elevators), slices.Concat(s.Borders, e.cut.Borders)
	} else if isDefaultBoard(s) {
		e.try(withRows(s, rows))
		return
	}
	s.Rows, s.Elevators, s.Borders = rows, nil, nil
	cut := &dmer.Settings{}
	for _, el := range all.Elevators {
		if s.Elevators = append(s.Elevators, el); s.Check(len(s.Prizes)) != nil {
			s.Elevators, cut.Elevators = s.Elevators[:len(s.Elevators)-1], append(cut.Elevators, el)
		}
	}
	for _, q := range all.Borders {
		if q < s.Finish() {
			s.Borders = append(s.Borders, q)
		} else {
			cut.Borders = append(cut.Borders, q)
		}
	}
	e.try(s)
	e.cut = cut
}

func (e *boardEditor) tap(q dmer.Square) {
	switch e.from {
	case q:
		e.from = 0
	case 0:
		e.from, e.problem = q, nil
	default:
		e.to = q
		e.addElevator()
	}
}

func (e *boardEditor) addElevator() {
	s := e.Settings
	s.Elevators = append(slices.Clone(s.Elevators), dmer.Elevator{e.from, e.to})
	e.try(s)
}

func (e *boardEditor) addBorder() {
	s := e.Settings
	s.Borders = append(slices.Clone(s.Borders), e.from)
	slices.SortStableFunc(s.Borders, cmp.Compare)
	e.try(s)
}

func (e *boardEditor) try(s dmer.Settings) {
	if e.from, e.to, e.problem = 0, 0, s.Check(len(s.Prizes)); e.problem == nil {
		if !sameBoard(e.Settings, e.made) {
			e.cut = nil
		}
		e.made = s
		e.Edit(s)
	}
}
