// Package enum gives small integer types the words that files use for them.
package enum

import (
	"fmt"
	"slices"
	"strings"
)

// Words lists the word for each value of a type, by value. An empty word is a value that no file may name.
type Words []string

// Of returns the word for a value, or "" if it has none.
func (w Words) Of(value int8) string {
	if value < 0 || int(value) >= len(w) {
		return ""
	}
	return w[value]
}

// Parse stores the value that text names.
func (w Words) Parse(text []byte, value *int8) error {
	if i := slices.Index(w, string(text)); i >= 0 && len(text) > 0 {
		*value = int8(i)
		return nil
	}
	known := slices.DeleteFunc(slices.Clone(w), func(word string) bool { return word == "" })
	return fmt.Errorf("%.40q is not one of %s", text, strings.Join(known, ", "))
}
