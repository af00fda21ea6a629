package study

import (
	"fmt"
	"slices"
	"strings"

	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

func whyCycle(v *cycle.View, played, best match.Move) string {
	other := max(opponentOf(played), opponentOf(best))
	if other == match.NoSeat {
		return "A duel that is not played scores nothing."
	}
	return strings.Join(append(readOf(v, other, best), aboutChoice(v, other, played), aboutChoice(v, other, best)), " ")
}

// readOf gives the weightiest things that the viewer knows of an opponent and that speak for a move.
func readOf(v *cycle.View, other match.Seat, best match.Move) []string {
	const most = 2
	r := read{v, other, v.Name(other), v.Dossiers()}
	submit, _ := best.(cycle.Submit)
	var signs []string
	switch submit.Choice {
	case cycle.Betray:
		signs = slices.Concat(r.ofOpenness(), r.ofDanger())
	case cycle.Cooperate:
		signs = slices.Concat(r.ofInsurance(), r.ofGoodFaith())
	default:
		signs = slices.Concat(r.ofDanger(), r.ofInsurance(), r.ofHunter())
	}
	if other == v.Own.Target {
		signs = append([]string{r.name + " is your target, so only the gap between you counts."}, signs...)
	}
	if len(signs) == 0 {
		return []string{r.name + " is not your target, and nothing that you have heard settles what they will do."}
	}
	return signs[:min(len(signs), most)]
}

// read is what the viewer knows of one opponent. Each method lists what points one way, the weightiest first.
type read struct {
	*cycle.View
	other    match.Seat
	name     string
	dossiers []cycle.Dossier
}

// said returns what the opponent has said in the viewer's hearing.
func (r read) said() (remarks []cycle.Talk) {
	for _, e := range r.History {
		if acted, ok := e.Fact.(match.Acted); ok && acted.Seat == r.other {
			if talk := r.Heard(acted.Move); talk != nil {
				remarks = append(remarks, talk)
			}
		}
	}
	return remarks
}

func (r read) hasPact() bool {
	return slices.ContainsFunc(r.Deals().Between(r.other, r.Seat), func(p deal.Promise) bool { return p.Kind == deal.Cooperate && p.Fate != deal.Void })
}

func (r read) ofDanger() (signs []string) {
	file := r.dossiers[r.other]
	if file.Promised == cycle.Betray {
		signs = append(signs, r.name+" said that they would betray you.")
	}
	if slices.Contains(r.said(), cycle.Talk(cycle.TellTarget{Target: r.Seat, About: r.Seat})) {
		signs = append(signs, r.name+" named you as their target.")
	}
	if file.BrokeWord {
		signs = append(signs, r.name+" broke a deal with you.")
	}
	switch accusers := file.Accusers.Without(r.other); {
	case accusers.Len() > 1:
		signs = append(signs, fmt.Sprintf("%d players warned you about %s.", accusers.Len(), r.name))
	case accusers.Len() == 1:
		signs = append(signs, r.Name(accusers.First())+" warned you about "+r.name+".")
	}
	if slices.Contains(r.said(), cycle.Talk(cycle.Confess{Target: r.Seat})) {
		signs = append(signs, r.name+" owned up to a betrayal.")
	}
	for _, talk := range r.said() {
		if offer, ok := talk.(deal.Propose); ok && offer.YouWill.Kind.NamesPlayer() {
			return append(signs, r.name+" tried to turn you against "+r.Name(offer.YouWill.About)+".")
		}
	}
	return signs
}

func (r read) ofInsurance() (signs []string) {
	if r.dossiers[r.other].Promised == cycle.Insure {
		signs = append(signs, r.name+" said that they would insure.")
	}
	if r.dossiers[r.Seat].Accusers.Has(r.other) {
		signs = append(signs, r.name+" has accused you, and so is on guard.")
	}
	return signs
}

func (r read) ofOpenness() (signs []string) {
	if r.hasPact() {
		signs = append(signs, r.name+" has a deal to cooperate with you, and so has less reason to insure.")
	} else if r.dossiers[r.other].Promised == cycle.Cooperate {
		signs = append(signs, r.name+" promised to cooperate, and made no claim to insure.")
	}
	if len(r.Own.Opponents) >= len(r.Players)-2 {
		signs = append(signs, "It is your last duel, so a bad name costs nothing.")
	}
	return signs
}

func (r read) ofGoodFaith() (signs []string) {
	if r.hasPact() {
		signs = append(signs, r.name+" has a deal to cooperate with you.")
	}
	for _, e := range r.History {
		acted, _ := e.Fact.(match.Acted)
		if vouch, ok := r.Heard(acted.Move).(cycle.Vouch); ok && vouch.About == r.other && acted.Seat != r.Seat {
			return append(signs, r.Name(acted.Seat)+" spoke up for "+r.name+".")
		}
	}
	return signs
}

func (r read) ofHunter() []string {
	if r.other == r.Own.Target || slices.ContainsFunc(r.dossiers, cycle.Dossier.Proved) {
		return nil
	}
	return []string{"No report has shown who hunts you, and it may be " + r.name + "."}
}

// whyTalk says what a remark, deal or payment of the expert's is, and why it makes it. It is empty for one that is no advice.
func whyTalk(v *cycle.View, move match.Move) string {
	switch move := move.(type) {
	case deal.Propose:
		if move.YouWill == (deal.Side{Kind: deal.Shun, About: v.Own.Target}) {
			return fmt.Sprintf("Offer %s %d garnets now to stay away from %s. A duel that your target does not get costs them more than Insurance saves you.",
				v.Name(move.Target), move.IWill.Amount, v.Name(v.Own.Target))
		}
	case match.Give:
		return fmt.Sprintf("Pay %s the %d that you promised. They do nothing until they are paid.", v.Name(move.Target), move.Garnets)
	case cycle.Accuse:
		if move.About == v.Own.Target && move.Target != move.About {
			return fmt.Sprintf("Warn %s about %s. Your target scores less against players who distrust them.", v.Name(move.Target), v.Name(move.About))
		}
	}
	return ""
}

func aboutChoice(v *cycle.View, other match.Seat, move match.Move) string {
	submit, duels := move.(cycle.Submit)
	if !duels {
		return "Doing without the duel scores nothing."
	}
	score := func(theirs cycle.Choice) int {
		points := v.Settings.Payoff.Points(submit.Choice, theirs)
		if other == v.Own.Target {
			points -= v.Settings.Payoff.Points(theirs, submit.Choice)
		}
		return points
	}
	verb := "scores"
	if other == v.Own.Target {
		verb = "moves it by"
	}
	switch submit.Choice {
	case cycle.Betray:
		return fmt.Sprintf("Betraying %s %+d if they cooperate, %+d if they insure, and they may tell others.", verb, score(cycle.Cooperate), score(cycle.Insure))
	case cycle.Insure:
		return fmt.Sprintf("Insuring %s %+d if they cooperate and %+d if they betray, for one of your %d garnets.", verb, score(cycle.Cooperate), score(cycle.Betray), v.Own.Garnets)
	}
	return fmt.Sprintf("Cooperating %s %+d if they do too, and %+d if they betray.", verb, score(cycle.Cooperate), score(cycle.Betray))
}
