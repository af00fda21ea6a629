package kit

import (
	"strconv"
	"strings"

	"mainmatch/app/ui/h"
)

// Keypad returns a field for a few digits, with keys of its own: a phone's keyboard would cover half the screen.
// onInput gets the digits, and nothing else, after every key. The nodes go to the field.
func Keypad(label, digits string, onInput func(digits string), nodes ...h.Node) h.Node {
	onlyDigits := func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}
	return h.Div("keypad",
		TextInput(digits, func(text string) { onInput(strings.Map(onlyDigits, text)) }, h.Aria("label", label),
			h.Attrs("inputmode", "none", "autocomplete", "off", "placeholder", "•••••"), h.Group(nodes...)),
		IconButton(IconBack, "Delete a digit", func() { onInput(digits[:max(len(digits)-1, 0)]) }, Repeats),
		h.Range(10, func(i int) h.Node {
			digit := strconv.Itoa((i + 1) % 10)
			return Button(digit, func() { onInput(digits + digit) }, Repeats)
		}))
}
