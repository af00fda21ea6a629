package discord

import "testing"

func TestEscape(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë O'Neil": "Zoë O'Neil", "@everyone": "＠everyone", "<@&1>": `\<＠&1\>`, "**a**_`|~": "\\*\\*a\\*\\*\\_\\`\\|\\~", `a\`: `a\\`,
		"# a\n> b": `\# a \> b`, "[a](http://b.c)": `\[a\]\(http\:\/\/b.c\)`, "1. a": `1\. a`, ":smile:": `\:smile\:`, "a\u202eb": "ab",
	} {
		if got := Escape(name); got != want {
			t.Errorf("%q became %q, not %q", name, got, want)
		}
	}
}
