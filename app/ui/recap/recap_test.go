package recap

import (
	"slices"
	"testing"

	"mainmatch/app/ui/game"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

func TestTheBestOfThreeKindsAreToldInOrder(t *testing.T) {
	var list Shortlist
	list.Offer("ending", Essential, 0, 90, "Home.")
	list.Offer("ride", 30, 1, 10, "A short ride.")
	list.Offer("ride", 60, 1, 50, "A long ride.")
	list.Offer("ride", 55, 1, 60, "Another ride.")
	list.Offer("start", 0, match.NoSeat, 0, "Off.")
	list.Offer("showdown", 40, 2, 20, "A lie.")
	got := prose.Each(list.Three(), func(m game.Moment) string { return m.Text })
	if want := []string{"A lie.", "A long ride.", "Home."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesAndTheTitleStayTextInAChat(t *testing.T) {
	s := Share{
		Title: "@here **now**", Site: "site",
		Players: []match.Profile{{Name: "@everyone"}, {Name: "x@here"}, {Name: "Ben"}},
		Poster:  game.Poster{Headline: "Ben caught @everyone.", Rows: []game.PosterRow{{Seat: 1, Note: "1st"}, {Seat: 2, Note: "2nd"}}},
	}
	want := "Main Match · ＠here \\*\\*now\\*\\*\nBen caught ＠everyone.\nx＠here: 1st\nBen: 2nd\nsite"
	if got := s.Text(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALongHeadlineBreaksNearItsMiddle(t *testing.T) {
	if got := halves("Zoë was too fast, and Jun too slow."); !slices.Equal(got, []string{"Zoë was too fast,", "and Jun too slow."}) {
		t.Errorf("got %q", got)
	}
}
