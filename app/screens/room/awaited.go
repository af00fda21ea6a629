package room

import (
	"slices"

	"mainmatch/app/party"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// drawAwaited names those whose phones are still to give a code, each with any number to type into it.
func drawAwaited(basics *match.Basics, friends []party.Awaited) h.Node {
	label := "Codes to come:"
	if slices.ContainsFunc(friends, func(friend party.Awaited) bool { return friend.News != 0 }) {
		label = "Type into your phone:"
	}
	return h.Div("row awaited", h.Span("muted", label), h.Range(len(friends), func(i int) h.Node {
		friend := friends[i]
		return kit.Player(int(friend.Seat), basics.Name(friend.Seat), h.If(friend.News != 0, h.Strong("caller-news", friend.News.String())))
	}))
}
