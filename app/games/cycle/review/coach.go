package review

import (
	"strconv"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func coachWhen(view match.View) string {
	v := view.(*cycle.View)
	switch played := len(v.Own.Opponents); {
	case v.Phase != cycle.PhaseDuels:
		return "The vote"
	case played == 0:
		return "Before any duel"
	default:
		return "After duel " + strconv.Itoa(played)
	}
}

func coachDeed(view match.View, move match.Move) string {
	v := view.(*cycle.View)
	whom := func(seat match.Seat) string {
		if seat == v.Own.Target {
			return words.NameOf(v, seat) + " (the target)"
		}
		return words.NameOf(v, seat)
	}
	switch move := move.(type) {
	case cycle.Submit:
		return [...]string{cycle.Cooperate: "cooperate with ", cycle.Betray: "betray ", cycle.Insure: "insure against "}[move.Choice] + whom(move.Target)
	case cycle.Decline:
		return "turn down " + whom(move.Target)
	case cycle.Vote:
		return "vote for " + words.NameOf(v, move.Target)
	}
	if v.Phase == cycle.PhaseDuels {
		return "do without duelling"
	}
	return "do nothing more"
}

// coachMoment draws the duel that a decision was about, with the opponent's last words and the two moves.
func coachMoment(view match.View, played, best match.Move) h.Node {
	v, opponent := view.(*cycle.View), match.NoSeat
	option := func(caption string, move match.Move) h.Node {
		look := words.ChoiceLook{Label: "No duel", Icon: kit.IconClose, Tone: kit.Neutral}
		switch move := move.(type) {
		case cycle.Submit:
			look = words.ChoiceLooks[move.Choice]
			opponent = move.Target
		case cycle.Decline:
			opponent = move.Target
		}
		return h.Div("duel-option "+string(look.Tone), h.P("eyebrow", caption), kit.Icon(look.Icon), h.Strong("", look.Label))
	}
	options := h.Div("duel-options", option("Played", played), option("Expert", best))
	said := ""
	for i := range v.History {
		if l, ok := words.LineAt(v, i); ok && l.Spoken && !l.Mine && l.With == opponent {
			said = "“" + l.Text + "”"
		}
	}
	return h.Div("felt stack duel-moment",
		h.When(opponent != match.NoSeat, func() h.Node {
			return h.Div("row", kit.Icon(kit.IconDuel), kit.Player(int(opponent), v.Name(opponent)),
				h.If(opponent == v.Own.Target, kit.Badge(kit.Warn, "Target", kit.Icon(kit.IconTarget))))
		}),
		h.If(said != "", h.P("hint center", said)), options)
}
