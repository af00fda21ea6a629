package zone

import (
	"slices"
	"testing"
	"time"
	_ "time/tzdata"
)

func load(t *testing.T, name string) Zone {
	t.Helper()
	location, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return Of(location)
}

func TestEveryMomentOfAYearIsFoundAgainFromItsClock(t *testing.T) {
	for _, name := range []string{"America/New_York", "Europe/London", "Australia/Lord_Howe", "Pacific/Auckland", "America/Santiago", "Asia/Kathmandu"} {
		z := load(t, name)
		for at := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC); at.Year() == 2030; at = at.Add(30 * time.Minute) {
			shown := z.Clock(at).Format(time.DateTime)
			wall, _ := time.Parse(time.DateTime, shown)
			moments := z.Moments(wall)
			wrong := func(m time.Time) bool { return m.Format(time.DateTime) != shown }
			if !slices.ContainsFunc(moments, at.Equal) || slices.ContainsFunc(moments, wrong) || !slices.IsSortedFunc(moments, time.Time.Compare) {
				t.Fatalf("%s: %v shows as %s, which reads as %v", name, at, shown, moments)
			}
		}
	}
}

func TestTheNextDayBeginsOnTimeWhenTheClocksChange(t *testing.T) {
	for _, c := range []struct{ zone, at, want string }{
		{"America/New_York", "2030-03-10T00:30:00-05:00", "2030-03-11T00:00:00-04:00"},
		{"America/New_York", "2030-11-03T00:30:00-04:00", "2030-11-04T00:00:00-05:00"},
		{"America/Santiago", "2030-09-07T12:00:00-04:00", "2030-09-08T01:00:00-03:00"}, // a day without a midnight
	} {
		at, _ := time.Parse(time.RFC3339, c.at)
		if got := load(t, c.zone).NextDay(at).Format(time.RFC3339); got != c.want {
			t.Errorf("%s: the day after %s begins at %s, want %s", c.zone, c.at, got, c.want)
		}
	}
}
