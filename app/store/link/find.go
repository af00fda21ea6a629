package link

import (
	"bytes"
	"strings"
)

// Fragment returns the end, from "#/" on, of the first address in a text that is not JSON, or "" if it holds none.
// It is that of a link to any copy of the site.
func Fragment(text []byte) string {
	before, rest, found := bytes.Cut(text, []byte("#/"))
	if !found || bytes.ContainsRune(before, '{') {
		return ""
	}
	if end := bytes.IndexAny(rest, " \t\r\n\"<>"); end >= 0 {
		rest = rest[:end]
	}
	return "#/" + strings.TrimRight(string(rest), ".,;:!?)")
}
