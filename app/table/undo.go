package table

import (
	"errors"
	"slices"

	"mainmatch/rules/match"
)

// mark is a point in the match.
type mark struct{ entries, events int }

// step is one of the holder's entries that drew nothing and showed nobody anything.
type step struct {
	index int
	known int // the length of the holder's history just after it
}

func (t *Table) mark() mark { return mark{len(t.match.Log()), len(t.match.Events())} }

func (t *Table) toldOthers(seat match.Seat, since mark) bool {
	return slices.ContainsFunc(t.match.Events()[since.events:], func(e match.Event) bool {
		return e.Audience != match.GroupOf(seat)
	})
}

// remember notes whether the entry just made can be taken back.
func (t *Table) remember(seat match.Seat, before mark) {
	if seat != t.holder || len(t.match.Log()[before.entries].Drawn) > 0 || t.toldOthers(seat, before) {
		t.undoable = nil
		return
	}
	t.undoable = append(t.undoable, step{before.entries, t.match.Known(seat)})
}

// canUndo is false once the holder has learnt anything since their step, which they might now act on.
func (t *Table) canUndo() bool {
	return len(t.undoable) > 0 && t.undoable[len(t.undoable)-1].known == t.match.Known(t.holder)
}

// Undo takes back the holder's last step, if it drew nothing and showed nobody anything.
func (t *Table) Undo() error {
	if !t.canUndo() {
		return errors.New("there is nothing that can be taken back")
	}
	last := len(t.undoable) - 1
	if err := t.match.TakeBack(t.undoable[last].index); err != nil {
		return err
	}
	t.undoable = t.undoable[:last]
	t.Save()
	t.match.Advance()
	return nil
}
