package device

import (
	"strings"
	"testing"
)

func TestATitleStaysTextInAFileName(t *testing.T) {
	for matchTitle, want := range map[string]string{
		"Prisoner's Cycle":       "Prisoners-Cycle.json",
		"../../etc/passwd":       "etc-passwd.json",
		`C:\x<b>|?*.exe`:         "C-x-b-exe.json",
		"a\u202Egnp.\x00\r\n":    "a-gnp.json",
		"🎲":                      "match.json",
		"Zoë हिन्दी":             "Zoë-हिन्दी.json",
		strings.Repeat("日", 200): strings.Repeat("日", 20) + ".json",
	} {
		if got := FileName(matchTitle); got != want {
			t.Errorf("%q gives %q, want %q", matchTitle, got, want)
		}
	}
}
