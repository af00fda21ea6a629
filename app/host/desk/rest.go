package desk

import (
	"errors"
	"slices"
	"strings"

	"mainmatch/app/host/discord"
	"mainmatch/rules/match"
)

// nobodysMark starts a line that is left in the box without a sender.
const nobodysMark = "WHO?: "

var errNameless = errors.New("start it with its sender's name")

// Rest returns the lines that have a problem, each under its heading or header and with the lines that it depends on,
// to be mended and read again.
func (c *Change) Rest() string {
	var rest []string
	var header, heading string
	left := c.left()
	for k, line := range left {
		nameless := errors.Is(line.Problem, errNameless) || line.unconfirmed && !line.posted()
		above := line.heading
		if line.posted() {
			above = line.message.Heading(c.zone, line.unconfirmed)
		}
		if heading != "" && above == "" && (!nameless || left[k-1].posted()) {
			rest = append(rest, "") // it ends the message above
		}
		if line.header != "" && line.header != header {
			rest = append(rest, line.header)
		}
		if above != "" && above != heading {
			rest = append(rest, above)
			if line.sayings != nil && line.sayings[0].Precision == match.InGroup {
				rest = append(rest, "…") // the heading's minute need not be its own
			}
		}
		header = line.header
		heading = above
		if line.Text == heading {
			continue
		}
		for text := range strings.SplitSeq(line.Text, "\n") {
			if nameless || line.posted() && (strings.Contains(text, "—") || discord.ReadStamp(text) != nil || discord.HasClock(text)) {
				text = nobodysMark + text // or it would pass for a heading, or for more of the line that is now above it
			}
			if line.edited() {
				text += line.message.EditMark(c.zone)
			}
			rest = append(rest, text)
		}
	}
	return strings.Join(rest, "\n")
}

// left lists the refused lines, their rolls, and the rest of any edited message, which would otherwise seem taken back.
func (c *Change) left() (left []*Line) {
	edited := map[*discord.Message]bool{}
	for _, line := range c.Lines {
		if line.Problem == nil {
			continue
		}
		left = append(left, line)
		edited[line.message] = edited[line.message] || line.edited()
		for _, roll := range line.answers {
			left = append(left, roll.shown...)
		}
	}
	for _, line := range c.Lines {
		if edited[line.message] && line.Problem == nil && line.tokens != nil {
			left = append(left, line)
		}
	}
	slices.SortStableFunc(left, func(a, b *Line) int { return a.order - b.order })
	return slices.CompactFunc(left, func(a, b *Line) bool { return a.order == b.order })
}
