package link

import (
	"bytes"
	"net/url"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

func finished(t testing.TB, game *match.Game) *match.Match {
	t.Helper()
	played := apptest.Played(t, game, "random", 4, 1, 2)
	setup := played.Setup()
	setup.Seats[1].Name, setup.Seats[2].Name = "<b>&#", "ليلى"
	m, err := match.Replay(setup, played.Log())
	apptest.Must(t, err)
	return m
}

func TestALinkCarriesTheWholeMatch(t *testing.T) {
	for _, game := range rules.Games() {
		m := finished(t, game)
		text := Pack(m)
		if url.PathEscape(text) != text || len(text) > len(m.Encode())/2 {
			t.Errorf("%s: %d bytes pack into %d: %s", game.ID, len(m.Encode()), len(text), text)
		}
		for _, text := range []string{text, text + ")."} {
			if back, err := Unpack(text); err != nil || !bytes.Equal(back.Encode(), m.Encode()) {
				t.Errorf("%s: the match does not come back: %v", game.ID, err)
			}
		}
	}
}

func TestALinkLeavesOutTheHostsNotes(t *testing.T) {
	m := finished(t, rules.Games()[0])
	plain := Pack(m)
	if m.Desk = (&match.Desk{Unapplied: "Ada: between us"}); Pack(m) != plain || m.Desk == nil {
		t.Error("the notes have changed the link, or have been lost")
	}
}

func TestABadLinkSaysWhatIsWrong(t *testing.T) {
	m := finished(t, rules.Games()[0])
	text := Pack(m)
	for bad, want := range map[string]string{
		text[:len(text)/2]:             "cut short",
		text[:len(text)-3]:             "cut short",
		text[:40] + "AAAA" + text[44:]: "changed",
		"":                             "no match",
		"3." + text[2:]:                "this version",
		Pack(m.Prefix(1)):              "not over",
	} {
		if _, err := Unpack(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gives %v, want %q", bad, err, want)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	for _, game := range rules.Games() {
		f.Add(Pack(finished(f, game)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := Unpack(text); err == nil && m.Phase() != match.Over {
			t.Error("a running match was accepted")
		}
	})
}

func TestALinkOpensAfterAChatProgramHasHandledIt(t *testing.T) {
	m := finished(t, rules.Games()[1])
	whole, view := Pack(m), strings.TrimPrefix(ViewFragment(m.View(1)), "#/view/")
	if !strings.Contains(whole, "+") || !strings.Contains(view, "+") {
		t.Fatal("the links have no + to rewrite")
	}
	for _, plus := range []string{"+", "%2B", "%2b", "%20", " "} {
		for _, end := range []string{"", ">", "%3E", ").", "?utm_source=chat&x=a+b", "&fbclid=1", "||", "%3E%20"} {
			handled := func(text string) string { return strings.ReplaceAll(text, "+", plus) + end }
			if _, err := Unpack(handled(whole)); err != nil {
				t.Errorf("a match with %q and %q: %v", plus, end, err)
			}
			if _, err := UnpackView(handled(view)); err != nil {
				t.Errorf("a view with %q and %q: %v", plus, end, err)
			}
		}
	}
}
