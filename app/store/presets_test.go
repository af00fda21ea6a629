package store

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
)

// released is a file as version 1 writes it.
const released = `{"format":"mainmatch-preset","version":1,"game":"dmer","name":"Tiny","seats":3,` +
	`"settings":{"powers":true,"rows":4,"elevators":[[23,7]],"borders":[17],"prizes":[0,5,0]}}` + "\n"

func TestAFileComesBackAsItWas(t *testing.T) {
	if p, err := ReadPreset([]byte(released)); err != nil || string(p.Encode()) != released {
		t.Errorf("got %+v and %v", p, err)
	}
}

func TestABadFileSaysWhatIsWrong(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"mainmatch-preset", "mainmatch", "not a preset"},
		{`"version":1`, `"version":2`, "newer version"},
		{`"dmer"`, `"chess"`, "chess"},
		{`"Tiny"`, `" "`, "needs a name"},
		{`"seats":3`, `"seats":"3"`, "damaged"},
		{`"seats":3`, `"seats":-4`, "-4"},
		{"[23,7]", "[23,8]", "one column"},
		{`"seats":3`, `"seats":3,"powers":"all"`, `"powers" must be`},
	} {
		if _, err := ReadPreset([]byte(strings.Replace(released, c.from, c.to, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %q", c.to, err, c.want)
		}
	}
}

func TestTheShelfOverwritesNothing(t *testing.T) {
	shelf := Shelf{apptest.Storage{presetPrefix + "cycle/junk": "{"}}
	house, ambidex := Preset{Name: "Ours", Seats: 4, Settings: cycle.Game.DefaultSettings(4)}, Preset{Name: "Ours", Seats: 4, Settings: cycle.Settings{Payoff: cycle.AmbidexPayoff()}}
	for _, p := range []Preset{house, house, ambidex, {Name: "Ours", Seats: 4, Settings: dmer.Game.DefaultSettings(4)}} {
		_, err := shelf.Add(p)
		apptest.Must(t, err)
	}
	ambidex.Name = "Ours 2"
	if got := shelf.List(cycle.Game); !slices.Equal(got, []Preset{house, ambidex}) {
		t.Errorf("the shelf holds %+v", got)
	}
	if shelf.Remove(house); len(shelf.List(cycle.Game)) != 1 || len(shelf.List(dmer.Game)) != 1 {
		t.Error("the wrong presets were removed")
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(released))
	f.Fuzz(func(t *testing.T, data []byte) {
		if p, err := ReadPreset(data); err == nil {
			if again, err := ReadPreset(p.Encode()); err != nil || !bytes.Equal(again.Encode(), p.Encode()) {
				t.Errorf("%s does not come back: %v", p.Encode(), err)
			}
		}
	})
}
