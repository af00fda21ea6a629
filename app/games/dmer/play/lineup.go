package play

import (
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// draftResultIsNews reports whether a cycle of the draft, or the choices, have been published and nobody has moved since.
func draftResultIsNews(s situation) bool {
	v := s.view
	published := v.Phase == dmer.PhaseChoices || v.Phase == dmer.PhaseDraft && v.Cycle > 1 ||
		v.Phase == dmer.PhaseRoll && v.Turn == 1 && v.Settings.Powers
	switch {
	case !published || !s.live() || len(v.History) == 0: // a player's link has no history
		return false
	case s.Solo():
		return s.deciding() && v.Own.Bid.Power == dmer.NoPower && !v.Own.Turn.Acted() && (v.Phase != dmer.PhaseChoices || !Dealt(v))
	}
	return !s.Private() && s.Next != match.NoSeat && s.Waiting == s.Humans&v.Deciding
}

// lastCycle returns what each seat got in the last cycle that closed.
func lastCycle(v *dmer.View) (got [dmer.MaxSeats]dmer.Drafted) {
	for _, e := range v.History {
		if f, ok := e.Fact.(dmer.Drafted); ok {
			got[f.Seat] = f
		}
	}
	return got
}

// Dealt reports whether nobody has bid at all.
func Dealt(v *dmer.View) bool {
	return !slices.ContainsFunc(v.History, func(e match.Event) bool {
		f, ok := e.Fact.(dmer.Drafted)
		return ok && f.Wanted != dmer.NoPower
	})
}

// ownPower is a power that the viewer has just got.
type ownPower struct {
	Power   dmer.Power
	Partner tonedText
}

// draftResult shows what the viewer has won and who got what, or before the race all their powers and everyone's choices.
func draftResult(s situation) panel {
	v, got := s.view, lastCycle(s.view)
	p := panel{Title: "Round " + words.Number(v.Racers[0].Drafted.Len()) + " of the draft", Next: button{"Continue", action{Read: true}}}
	if v.Turn > 0 {
		p.Title, p.Next.Label = "The line-up", "Start the race"
	} else if Dealt(v) && v.Phase == dmer.PhaseChoices {
		p.Title = "The powers are dealt"
	}
	p.Focus, p.Lead = p.Title, "The cards have everyone's powers."
	if v.Own != nil {
		mine := []dmer.Power{got[v.Seat].Power}
		if v.Turn > 0 {
			mine = v.Me().Powers.List()
		}
		for _, power := range mine {
			p.Powers = append(p.Powers, ownPower{power, partnerWarning(v, power)})
		}
		p.Lead, p.Footnote = "You get:", p.Lead
		p.Lines = words.Tell(v, v.History[v.Seen:], func(e match.Event) bool { return e.Fact.Kind() == dmer.Paid{}.Kind() })
	}
	bids := !Dealt(v)
	p.Lines = append(p.Lines, words.Tell(v, v.History[v.Seen:], func(e match.Event) bool {
		drafted, _ := e.Fact.(dmer.Drafted)
		return e.Fact.Kind() == dmer.Chose{}.Kind() || bids && drafted.Power != dmer.NoPower && drafted == got[drafted.Seat]
	})...)
	return p
}

// partnerWarning says when a power depends on one that another player must hold.
func partnerWarning(v *dmer.View, p dmer.Power) tonedText {
	partner := p.Partner()
	if partner == dmer.NoPower {
		return tonedText{}
	}
	if holder := v.Holder(partner); holder != match.NoSeat {
		return tonedText{kit.Info, p.Name() + " needs " + partner.Name() + " in the race, and " + kit.Isolate(v.Name(holder)) + " has it."}
	}
	return tonedText{kit.Warn, p.Name() + " does nothing unless another racer holds " + partner.Name() + ", and nobody has taken that yet."}
}
