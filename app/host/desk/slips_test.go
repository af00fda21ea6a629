package desk_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	cyclechat "mainmatch/app/games/cycle/host/chat"
	. "mainmatch/app/host/desk"
	"mainmatch/app/host/zone"
	"mainmatch/app/internal/apptest"
	"mainmatch/rules/cycle"
)

func TestAFractionIsRefusedAsOne(t *testing.T) {
	const why = "not a whole number"
	hostDraft(t, five...).expectWhy(map[string]string{"Ada: bid Dash 2½": why, "Ada: bid 2.5 for Dash": why, "Ada: give Ben 2.5 Dash": why})
}

func TestStampsAreReadByTheHostsClocks(t *testing.T) {
	for _, c := range []struct{ now, stamp, want string }{
		{"2030-03-10T16:00:00Z", "Yesterday at 9:00 PM", "2030-03-10T02:00"},
		{"2030-03-10T16:00:00Z", "9:00 AM", "2030-03-10T13:00"},
		{"2030-11-03T05:45:00Z", "1:30 AM", "2030-11-03T05:30"},
		{"2030-11-03T12:00:00Z", "1:30 AM", "came twice"},
	} {
		now, _ := time.Parse(time.RFC3339, c.now)
		d, err := Open(newMatch(t, cycle.Game.DefaultSettings(5), "", five...), Config{
			Thinker: apptest.AtOnce{}, Game: cyclechat.Game, Teller: tellEvents, Rand: rand.New(rand.NewPCG(1, 1)), Now: func() time.Time { return now }, Zone: zone.Of(newYork(t)),
		})
		apptest.Must(t, err)
		line := d.Read(Paste{Text: "Ben — " + c.stamp + "\nbetray Cleo"}).Lines[0]
		got := time.Unix(line.At, 0).UTC().Format(time.RFC3339)
		if line.Problem != nil {
			got = line.Problem.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("at %s, %q gives %s, want %s", c.now, c.stamp, got, c.want)
		}
	}
}
