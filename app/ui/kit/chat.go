package kit

import (
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/part"
)

// Bubble is a deed, or a remark if it has a Speaker.
type Bubble struct {
	Speaker, Text string
	Mine          bool
}

// Chat draws a conversation. It is laid out from its end, which keeps the latest line in sight without any scrolling by script.
func Chat(bubbles []Bubble) h.Node {
	return h.Div("chat", h.Role("log"), h.Aria("label", "Conversation"), h.Attr("tabindex", "0"), part.List("div", "", bubbles, 0, drawBubble))
}

func drawBubble(b Bubble) h.Node {
	if b.Speaker == "" {
		return h.P("chat-deed", b.Text)
	}
	return h.P("", "", h.ClassIf(b.Mine, "chat-mine"), h.ClassIf(!b.Mine, "chat-theirs"), Hidden(b.Speaker+": "), h.Text(b.Text))
}
