package rulebook

import (
	"strings"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// prose draws the small part of Markdown that the rulebooks use: "## " headings, "- " and "1. " lists,
// paragraphs, **bold** and "![figure]". [H] and [R] become the badges for what follows them.
func prose(text string, pictures map[string]func() h.Node) h.Node {
	blocks := strings.Split(strings.TrimSpace(strings.ReplaceAll(text, "\r", "")), "\n\n")
	return h.Range(len(blocks), func(i int) h.Node {
		block := blocks[i]
		switch {
		case strings.HasPrefix(block, "## "):
			return h.H2("card-title", block[len("## "):])
		case strings.HasPrefix(block, "!["):
			if draw := pictures[strings.Trim(block, "![]")]; draw != nil {
				return draw()
			}
			return nil
		case strings.HasPrefix(block, "- "):
			return h.Ul("", items(block))
		case strings.HasPrefix(block, "1. "):
			return h.Ol("", items(block))
		}
		return h.P("", "", inline(block))
	})
}

func items(block string) h.Node {
	lines := strings.Split(block, "\n")
	return h.Range(len(lines), func(i int) h.Node {
		_, text, _ := strings.Cut(lines[i], " ")
		return h.Li("", inline(text))
	})
}

func inline(text string) h.Node {
	if before, after, found := strings.Cut(text, "[H]"); found {
		return h.Group(inline(before), kit.HouseRuling(), inline(after))
	}
	if before, after, found := strings.Cut(text, "[R]"); found {
		return h.Group(inline(before), kit.Reported(), inline(after))
	}
	parts := strings.Split(text, "**")
	return h.Range(len(parts), func(i int) h.Node {
		if i%2 == 1 {
			return h.Strong("", parts[i])
		}
		return h.Text(parts[i])
	})
}

// Figure shows a picture with its caption.
func Figure(caption string, picture h.Node) h.Node {
	return h.El("figure", "felt stack", picture, h.El("figcaption", "hint center", h.Text(caption)))
}

// Tile is one item of a list of class "tiles".
func Tile(icon kit.IconName, title, text string) h.Node {
	return h.Li("tile", kit.Icon(icon), h.Strong("", title), h.Span("hint", text))
}
