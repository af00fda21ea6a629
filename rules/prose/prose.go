// Package prose builds the small phrases that screens and chat messages share.
package prose

import "strings"

// Each puts every item into words.
func Each[T any](items []T, word func(T) string) []string {
	list := make([]string, len(items))
	for i, item := range items {
		list[i] = word(item)
	}
	return list
}

// Join puts every item into words, with commas between them.
func Join[T any](items []T, word func(T) string) string { return strings.Join(Each(items, word), ", ") }

// List lists items as a sentence would, with "and" or "or" before the last.
func List(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + last + " " + items[len(items)-1]
}
