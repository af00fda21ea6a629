package game

import (
	"mainmatch/app/host/discord"
	"mainmatch/app/host/outbox"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// News gathers what the desk tells the holder of one view.
type News struct {
	Basics *match.Basics
	// Stage is the one to which Add adds.
	Stage int
	Items []outbox.Item
}

// Name returns a player's name as a message must spell it.
func (n *News) Name(seat match.Seat) string { return discord.Escape(n.Basics.Name(seat)) }

// Names lists a group's names.
func (n *News) Names(group match.Group) string { return prose.Join(group.Seats(), n.Name) }

// Add adds an item to the current stage, and returns it for any flags to be set.
func (n *News) Add(about any, text string) *outbox.Item {
	n.Items = append(n.Items, outbox.Item{Stage: n.Stage, About: about, Text: text})
	return &n.Items[len(n.Items)-1]
}

// Mine reports whether an event belongs in this recipient's messages: a player reads the public ones in the announcement.
func (n *News) Mine(e match.Event) bool {
	return (e.Audience == match.Everyone) == (n.Basics.Seat == match.NoSeat)
}

// Payment words a gift or an adjustment for the viewer, and returns "" for any other move.
func (n *News) Payment(acted match.Acted) string {
	switch move := acted.Move.(type) {
	case match.Adjust:
		return "The host changes your garnets by " + kit.Signed(move.Garnets) + ": " + discord.Escape(move.Reason)
	case match.Give:
		if acted.Seat == n.Basics.Seat {
			return "You give " + Garnets(move.Garnets) + " to " + n.Name(move.Target) + "."
		}
		return n.Name(acted.Seat) + " gives you " + Garnets(move.Garnets) + "."
	}
	return ""
}

// Talk adds what another player has said to the viewer, and for a proposal how to answer it.
func (n *News) Talk(acted match.Acted, said string) *outbox.Item {
	name := n.Name(acted.Seat)
	text := name + " says: “" + said + "”"
	if _, proposes := acted.Move.(deal.Propose); proposes {
		text += " Answer `deal NAME` or `no deal NAME`. A deal binds nobody."
	}
	return n.Add(acted, text)
}
