package desk

import (
	"strings"

	"mainmatch/app/desk"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// news gathers the items of one view.
type news struct {
	basics *match.Basics
	stage  int
	items  []desk.Item
}

// name returns a player's name as a message must spell it.
func (n *news) name(seat match.Seat) string { return desk.Escape(n.basics.Name(seat)) }

func (n *news) names(group match.Group) string {
	var names []string
	for seat := range group.All() {
		names = append(names, n.name(seat))
	}
	return strings.Join(names, ", ")
}

// add adds an item to the current stage, and returns it for any flags to be set.
func (n *news) add(about any, text string) *desk.Item {
	n.items = append(n.items, desk.Item{Stage: n.stage, About: about, Text: text})
	return &n.items[len(n.items)-1]
}

// mine reports whether an event belongs in this recipient's messages: a player reads the public ones in the announcement.
func (n *news) mine(e match.Event) bool {
	return (e.Audience == match.Everyone) == (n.basics.Seat == match.NoSeat)
}

// payment words a gift or an adjustment for the viewer, and returns "" for any other move.
func (n *news) payment(acted match.Acted) string {
	switch move := acted.Move.(type) {
	case match.Adjust:
		return "The host changes your garnets by " + kit.Signed(move.Garnets) + ": " + desk.Escape(move.Reason)
	case match.Give:
		if acted.Seat == n.basics.Seat {
			return "You give " + garnets(move.Garnets) + " to " + n.name(move.Target) + "."
		}
		return n.name(acted.Seat) + " gives you " + garnets(move.Garnets) + "."
	}
	return ""
}

// sentence is [kit.Sentence] for a reason that may end in a question.
func sentence(text string) string {
	if text = kit.Sentence(text); strings.HasSuffix(text, "?.") {
		return strings.TrimSuffix(text, ".")
	}
	return text
}

// sample returns a seat's name for an example, counting round the table.
func sample(public match.View, seat int) string {
	players := public.Common().Players
	return players[seat%len(players)].Name
}
