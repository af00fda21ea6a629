// Package words puts Prisoner's Cycle into words, for every other part of its home.
package words

import (
	"slices"
	"strconv"
	"strings"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Choices lists the three choices of a duel.
var Choices = []cycle.Choice{cycle.Cooperate, cycle.Betray, cycle.Insure}

// A ChoiceLook is how one choice is shown everywhere.
type ChoiceLook struct {
	Label, Past string
	Icon        kit.IconName
	Tone        kit.Tone
}

// ChoiceLooks says how each choice is shown.
var ChoiceLooks = [...]ChoiceLook{
	cycle.NoChoice:  {"Nothing", "chose nothing", kit.IconHelp, kit.Neutral},
	cycle.Cooperate: {"Cooperate", "cooperated", kit.IconCooperate, kit.Good},
	cycle.Betray:    {"Betray", "betrayed", kit.IconBetray, kit.Bad},
	cycle.Insure:    {"Insure", "insured", kit.IconInsure, kit.Info},
}

// NameOf returns a seat's name, ready to stand in a sentence.
func NameOf(v *cycle.View, seat match.Seat) string { return kit.Isolate(v.Name(seat)) }

// ListOf joins names as a sentence would, with "and" or "or" before the last.
func ListOf(v *cycle.View, seats []match.Seat, last string) string {
	return prose.List(prose.Each(seats, func(seat match.Seat) string { return NameOf(v, seat) }), last)
}

// Points words a number of them.
func Points(n int) string { return kit.Count(n, "point", "points") }

// Garnets words a number of them.
func Garnets(n int) string { return kit.Count(n, "garnet", "garnets") }

// Duels words a number of them.
func Duels(n int) string { return kit.Count(n, "duel", "duels") }

// A Line is one thing that passed between the viewer and another player.
type Line struct {
	Index   int // in the view's history
	With    match.Seat
	Mine    bool
	Spoken  bool // a remark, as opposed to a deed
	Lapsed  bool // a decline that only takes back an unanswered offer
	Offers  bool // an agreement that comes first
	Hearsay bool // a charge against the viewer by someone who has not met them
	Move    match.Move
	Text    string
}

// LineAt returns the history's i-th event as a line, if it is one.
func LineAt(v *cycle.View, i int) (l Line, ok bool) {
	switch fact := v.History[i].Fact.(type) {
	case cycle.Played:
		with := fact.Pair[0]
		if with == v.Seat {
			with = fact.Pair[1]
		}
		return Line{Index: i, With: with, Text: "Your duel with " + NameOf(v, with) + " was played."}, true
	case match.Acted:
		l = Line{Index: i, Mine: fact.Seat == v.Seat, Move: fact.Move}
		actor := NameOf(v, fact.Seat)
		if l.Mine {
			actor = "You"
		}
		switch move := fact.Move.(type) {
		case cycle.Talk:
			l.With = move.Listener()
			l.Spoken = true
			l.Text = Quote(v, fact.Seat, move)
			if accuse, ok := move.(cycle.Accuse); ok && accuse.About == v.Seat && !playedBefore(v, i, fact.Seat) {
				l.Hearsay = true
				l.Text = hearsayWordings[0]
			}
		case cycle.Announce:
			if l.Mine {
				return Line{}, false // it belongs to no one thread
			}
			l.Spoken = true
			l.Text = aloudMark + QuoteAloud(v, fact.Seat, move)
		case cycle.Agree:
			l.With = move.Target
			l.Text = actor + " offered a duel."
			l.Offers = !stands(v, i, move.Target, fact.Seat)
			if !l.Offers {
				l.Text = actor + " accepted the duel."
			}
		case cycle.Decline:
			l.With = move.Target
			l.Text = actor + " declined."
			if !l.Mine && !stands(v, i, v.Seat, fact.Seat) {
				l.Lapsed = true
				l.Text = actor + " took back their offer of a duel. You can still make one."
			}
		case cycle.Submit:
			l.With = move.Target
			l.Text = "You sealed " + ChoiceLooks[move.Choice].Label + "."
		case match.Give:
			l.With = move.Target
			l.Text = actor + " gave " + Garnets(move.Garnets) + "."
		default:
			return Line{}, false
		}
		if !l.Mine {
			l.With = fact.Seat
		}
		return l, true
	}
	return Line{}, false
}

// playedBefore reports whether the viewer had duelled a player before the history's i-th event.
func playedBefore(v *cycle.View, i int, other match.Seat) bool {
	return slices.ContainsFunc(v.History[:i], func(e match.Event) bool {
		played, ok := e.Fact.(cycle.Played)
		return ok && slices.Contains(played.Pair[:], other)
	})
}

// stands reports whether one player's agreement to duel another stood just before the history's i-th event.
func stands(v *cycle.View, i int, one, other match.Seat) bool {
	for _, e := range slices.Backward(v.History[:i]) {
		switch acted, _ := e.Fact.(match.Acted); move := acted.Move.(type) {
		case cycle.Agree:
			if acted.Seat == one && move.Target == other {
				return true
			}
		case cycle.Decline:
			if match.GroupOf(acted.Seat, move.Target) == match.GroupOf(one, other) {
				return false
			}
		}
	}
	return false
}

// NewsSince words what has happened to the viewer since the history's first n events.
func NewsSince(v *cycle.View, n int) string {
	var news []string
	for i := min(n, len(v.History)); i < len(v.History); i++ {
		if reported, ok := v.History[i].Fact.(cycle.Reported); ok {
			// A report matters more than anything else, so it is never cut off.
			news = append([]string{"Report: " + Points(reported.Score) + " after " + Duels(reported.Duels) + "."}, news...)
		}
		switch l, ok := LineAt(v, i); {
		case !ok || l.Mine:
		case l.Spoken:
			news = append(news, NameOf(v, l.With)+" says: "+l.Text)
		default:
			news = append(news, l.Text)
		}
	}
	const most = 5
	if len(news) > most {
		news = append(news[:most], "And "+strconv.Itoa(len(news)-most)+" more.")
	}
	return strings.Join(news, " ")
}

// Temperaments describes each temperament.
var Temperaments = [...]string{
	deal.Trusting: "Trusting",
	deal.Wary:     "Wary",
	deal.Vengeful: "Vengeful",
	deal.Chatty:   "Chatty",
	deal.Scheming: "Scheming",
}

// News reports whether the line tells the viewer something that the state of the duel does not.
func (l Line) News() bool {
	switch l.Move.(type) {
	case cycle.Talk, match.Give:
		return !l.Mine
	}
	return false
}
