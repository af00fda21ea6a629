package recap

import (
	"slices"
	"testing"

	"mainmatch/app/ui/game"
	"mainmatch/rules/match"
)

func TestTheBestOfThreeKindsAreToldInOrder(t *testing.T) {
	var list Shortlist
	list.Offer("ending", Essential, 0, 90, "Home.")
	list.Offer("ride", 30, 1, 10, "A short ride.")
	list.Offer("ride", 60, 1, 50, "A long ride.")
	list.Offer("ride", 55, 1, 60, "Another ride.")
	list.Offer("start", 0, match.NoSeat, 0, "Off.")
	list.Offer("showdown", 40, 2, 20, "A lie.")
	got := story{title: "DMER", moments: list.Three()}.text("https://example.org/")
	if want := "Main Match · DMER\n1. A lie.\n2. A long ride.\n3. Home.\nhttps://example.org/"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesAndTheTitleStayTextInAChat(t *testing.T) {
	s := story{
		title:   "@here **now**",
		players: []match.Profile{{Name: "@everyone"}, {Name: "x@here"}, {Name: "Ben"}},
		moments: []game.Moment{{Text: "Ben caught @everyone."}, {Text: "X@here won."}, {Text: "Ben lost: -2."}},
	}
	want := "Main Match · ＠here \\*\\*now\\*\\*\n1. Ben caught ＠everyone.\n2. X＠here won.\n3. Ben lost: -2.\nsite"
	if got := s.text("site"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrapBreaksBetweenWords(t *testing.T) {
	if got := wrap("één two three immeasurable", 7); !slices.Equal(got, []string{"één two", "three", "immeasurable"}) {
		t.Errorf("got %q", got)
	}
}
