package discord

import (
	"strconv"
	"strings"
	"unicode"

	"mainmatch/app/host/letters"
)

// MaxMessage is the most characters that Discord takes in one message.
const MaxMessage = 2000

// Escape makes a user's text plain in a Discord message. A backslash disarms markup, links and emoji codes
// but not every mention, so "@" becomes its full-width twin.
func Escape(text string) string {
	var b strings.Builder
	rightToLeft := false
	before := ' '
	for _, r := range strings.Join(strings.Fields(text), " ") {
		switch {
		case r == '@':
			r = '＠'
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			continue
		case strings.ContainsRune("\\*_~`|<>#-+[]():/", r), r == '.' && letters.IsDigit(before):
			b.WriteByte('\\')
		}
		rightToLeft = rightToLeft || unicode.In(r, unicode.Arabic, unicode.Hebrew)
		b.WriteRune(r)
		before = r
	}
	if rightToLeft {
		return "\u2068" + b.String() + "\u2069"
	}
	return b.String()
}

// Plain turns a message's text back into what its reader sees, near enough.
func Plain(text string) string {
	var b strings.Builder
	escaped := false
	for _, r := range text {
		if escaped || !strings.ContainsRune("\\*`", r) {
			b.WriteRune(r)
		}
		escaped = !escaped && r == '\\'
	}
	return b.String()
}

// Countdown is a time that Discord shows each reader as "in 5 hours", and then by their own clock.
func Countdown(at int64) string {
	unix := strconv.FormatInt(at, 10)
	return "<t:" + unix + ":R> (<t:" + unix + ":f>)"
}
