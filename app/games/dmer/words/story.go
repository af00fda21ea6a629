package words

import (
	"slices"
	"strings"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Tell words the events for which keep is true, or all of them if keep is nil.
func Tell(v *dmer.View, events []match.Event, keep func(match.Event) bool) []Line {
	var told []Line
	words := NarratorOf(v)
	for _, e := range events {
		if keep != nil && !keep(e) {
			continue
		}
		if line, ok := words.Tell(e); ok {
			told = append(told, line)
		}
	}
	return told
}

// DrawLines draws what was told, with elements for room lines.
func DrawLines(told []Line, room int) h.Node {
	return part.List("ul", "lines", told, room, func(line Line) h.Node {
		return kit.Line(int(line.Seat), line.Tone, line.Text, h.If(line.Secret, h.Data("secret", "Secret.")))
	})
}

// Headlines picks from the last turn what everyone should notice.
func Headlines(v *dmer.View) []Line {
	from, to, _ := LastTurn(v)
	return Tell(v, v.History[from:max(from, to)], func(e match.Event) bool {
		switch e.Fact.(type) {
		case dmer.Judged, dmer.Finished, dmer.Collapsed, dmer.Flipped:
			return true
		}
		return false
	})
}

// News picks what has happened to the viewer since their last pass, at most a turn ago, that they did not do themselves.
func News(v *dmer.View) []Line {
	const most = 6
	told := Tell(v, v.History[max(v.Seen, PhaseStart(v.History, 2)):], func(e match.Event) bool {
		switch f := e.Fact.(type) {
		case dmer.Paid, dmer.Reset, dmer.Spied, dmer.Collapsed, dmer.Flipped:
			return true
		case dmer.Restocked:
			return v.Turn > 1 || v.Phase == dmer.PhaseBluff
		case dmer.Threw:
			return f.Forced
		case dmer.Judged:
			return f.Seat == v.Seat || f.Challengers.Has(v.Seat)
		case dmer.Moved:
			return f.Seat == v.Seat && (f.How != dmer.Walk || f.Power != dmer.NoPower)
		case dmer.LivesChanged:
			return f.Seat == v.Seat && f.Why != dmer.ForPurchase
		case dmer.Removed:
			return f.Seat == v.Seat
		case match.Acted:
			_, orders := f.Move.(dmer.Order)
			return f.Seat != v.Seat && Listener(f.Move) == match.NoSeat && (orders || e.Audience != match.Everyone)
		}
		return false
	})
	return told[max(len(told)-most, 0):]
}

// Announcement is what a screen reader is told: the public events since the last phase closed.
func Announcement(v *dmer.View) string {
	from, _, closed := LastTurn(v)
	if !closed || v.Phase == dmer.PhaseBluff {
		from = PhaseStart(v.History, 1)
	}
	events := v.History[from:]
	// Once others begin to act, only the latest act is news.
	if now := v.History[PhaseStart(v.History, 0):]; v.Phase == dmer.PhaseBluff && slices.ContainsFunc(now, isOpenAct) {
		events = now
	}
	public := Tell(v, events, func(e match.Event) bool { return e.Audience == match.Everyone })
	return strings.Join(prose.Each(public, func(line Line) string { return line.Text }), " ")
}

func isOpenAct(e match.Event) bool {
	_, acted := e.Fact.(match.Acted)
	return acted && e.Audience == match.Everyone
}

// PhaseStart returns the index at which a phase began: the current one if back is 0, the one before if it is 1.
func PhaseStart(history []match.Event, back int) int {
	for i, e := range slices.Backward(history) {
		if _, began := e.Fact.(match.Began); began {
			if back--; back < 0 {
				return i
			}
		}
	}
	return 0
}

// LastTurn returns the span of the history in which the last bluff phase closed, and whether one has.
func LastTurn(v *dmer.View) (from, to int, ok bool) {
	to = -1
	for i, e := range slices.Backward(v.History) {
		began, isBegan := e.Fact.(match.Began)
		switch {
		case !isBegan:
		case to < 0 && began.Phase != dmer.PhaseBluff:
			to = i
		case to >= 0:
			return i + 1, to, began.Phase == dmer.PhaseBluff
		}
	}
	return 0, 0, false
}
