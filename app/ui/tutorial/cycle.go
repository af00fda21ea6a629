package tutorial

import (
	"slices"
	"strconv"

	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// In the Cycle lesson Ben keeps his word, Cleo knows about Edda, and Edda betrays everyone.
// Dev is the learner's target: if he is betrayed he tells Finn, who believes him.
const cycleSeats = finn + 1

func cycleLesson() lesson {
	l := lesson{
		setup:   seatCast(cycle.Game.DefaultSettings(int(cycleSeats)), cycleSeats),
		opening: []match.Entry{startWith(learner, dev, cleo, edda, ben, finn)},
		cast:    cycleCast, coach: cycleCoach, steps: 7,
	}
	add := func(seat match.Seat, moves ...match.Move) {
		for _, move := range moves {
			l.opening = append(l.opening, match.Entry{Seat: seat, Move: move})
		}
	}
	for seat := ben; seat < cycleSeats; seat++ {
		for other := ben; other < cycleSeats; other++ {
			if other != seat {
				add(seat, duelWith(seat, other)...)
			}
		}
	}
	add(ben, cycle.Promise{Target: learner, Choice: cycle.Cooperate})
	add(ben, duelWith(ben, learner)...)
	add(edda, cycle.Promise{Target: learner, Choice: cycle.Cooperate})
	return l
}

// duelWith is how one of the cast meets another player.
func duelWith(seat, other match.Seat) []match.Move {
	choice := cycle.Cooperate
	switch {
	case seat == edda:
		choice = cycle.Betray
	case other == edda && seat != dev:
		choice = cycle.Insure
	}
	return []match.Move{cycle.Submit{Target: other, Choice: choice}, cycle.Agree{Target: other}}
}

// acts lists the moves by one seat that the viewer knows of, from the history's index n on.
func acts(v *cycle.View, seat match.Seat, n int) (moves []match.Move) {
	for _, e := range v.History[n:] {
		if acted, ok := e.Fact.(match.Acted); ok && acted.Seat == seat {
			moves = append(moves, acted.Move)
		}
	}
	return moves
}

func cycleCast(view match.View) (plan []match.Move) {
	v := view.(*cycle.View)
	if v.Phase != cycle.PhaseDuels {
		return nil
	}
	news := acts(v, learner, v.Seen)
	once := func(move match.Move) {
		if !slices.Contains(acts(v, v.Seat, 0), move) {
			plan = append(plan, move)
		}
	}
	if slices.Contains(news, match.Move(cycle.AskTarget{Target: v.Seat})) {
		once(cycle.TellTarget{Target: learner, About: v.Own.Target})
	}
	if len(news) > 0 {
		once(cycle.Promise{Target: learner, Choice: cycle.Cooperate})
		if v.Seat == cleo {
			once(cycle.Accuse{Target: learner, About: edda})
		}
	}
	accusation := cycle.Accuse{Target: finn, About: learner}
	if v.Seat == dev && v.Notebook().Verdicts[learner] == cycle.Betrayed {
		once(cycle.Accuse{Target: learner, About: learner})
		once(accusation)
	}
	if duel := v.Own.Duels[learner]; duel.TheyAgreed && !duel.Agreed {
		if v.Seat == finn && slices.Contains(acts(v, dev, 0), match.Move(accusation)) {
			return []match.Move{cycle.Decline{Target: learner}, match.Pass{}}
		}
		return append(plan, duelWith(v.Seat, learner)...) // no pass, so as to be asked again with the report in hand
	}
	return append(plan, match.Pass{})
}

func cycleCoach(view match.View) advice {
	v := view.(*cycle.View)
	if v.Result != nil {
		if v.Result.Tokens.Has(learner) {
			return advice{7, "You beat your target", "That is the whole game. A real table has 16 players and many more rumours, and somebody there is hunting you.", ""}
		}
		return advice{7, "Dev got away", "A token takes more points than your target has; a draw won't do. A real table has 16 players, and more chances.", ""}
	}
	open := func(seat match.Seat) bool { return !v.Own.Duels[seat].Played }
	card := func(seat match.Seat, part string) string {
		return `[data-with="` + strconv.Itoa(int(seat)) + `"] ` + part
	}
	choice := func(seat match.Seat, c cycle.Choice) string { return card(seat, `[data-choice="`+c.String()+`"]`) }
	snubbed := slices.Contains(acts(v, finn, 0), match.Move(cycle.Decline{Target: learner}))
	switch {
	case open(ben):
		return advice{1, "Score more than Dev", "He is your secret target, and points come from duels. Ben offers one. Pick Cooperate: if he does too, you each get 2.",
			choice(ben, cycle.Cooperate)}
	case open(cleo) && len(acts(v, cleo, 0)) == 0:
		return advice{2, "Did Ben keep his word?", "Nobody tells you. So talk first: tap Cleo's name, choose Ask, and then “What will you choose?” Then close the chat.",
			card(cleo, ".duel-head")}
	case open(cleo):
		return advice{2, "Talk is cheap", "Cleo promises to cooperate, and warns you off Edda. Either could be a lie. Take a chance: cooperate with her.",
			choice(cleo, cycle.Cooperate)}
	case open(dev):
		return advice{3, "Now for your target", "Cooperating with Dev gains you nothing on him. Betraying him wins you 3 and costs him 2, if he trusts you. Betray him.",
			choice(dev, cycle.Betray)}
	case open(edda):
		return advice{4, "Edda sounds friendly", "But you were warned. Insure costs a garnet: it cooperates if she does, and betrays her back if she doesn't.",
			choice(edda, cycle.Insure)}
	case open(finn) && !snubbed:
		return advice{5, "Your first report", "Every fourth duel you learn your total, and the Notebook works out who betrayed you. The others get reports too. Now offer Finn a duel.",
			choice(finn, cycle.Cooperate)}
	case open(finn):
		return advice{6, "Word gets round", "Dev worked out what you did and told Finn, who won't duel you now. Betrayal has a price. End the duels to see if it paid.",
			".hand-exit"}
	}
	return advice{6, "You have met everyone", "Whoever beat their target wins a Token of Life, and the lowest score faces elimination. Reveal the ring.", ".hand-exit"}
}
