package lab

import (
	"reflect"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/live"
	"mainmatch/rules/dmer"
)

func TestTheBenchKeepsItsEditsAndTheLabItsChoices(t *testing.T) {
	storage, parts := apptest.Storage{}, games.Find("dmer")
	m := recall(storage)
	b := newBench(parts.Setup, &m)
	edited := dmer.DefaultSettings(b.seats(), dmer.MaxRows)
	edited.Prizes[8] = 9
	b.edit(b.sides[0], live.Plan{Settings: edited})
	for bot, count := range b.seated {
		b.seat(bot, count/2)
		b.seat(bot, count)
	}
	if got := b.sides[0].plan; !reflect.DeepEqual(got, live.Plan{Settings: edited}) {
		t.Errorf("%+v became %+v", edited, got)
	}
	m.Matches, m.Seed = 500, "7"
	m.remember(storage)
	later := recall(storage)
	if newBench(parts.Setup, &later).sides[0].dealt() || later != m {
		t.Errorf("%+v came back as %+v", m, later)
	}
}

func TestABenchComesBackWholeOrNotAtAll(t *testing.T) {
	storage, parts := apptest.Storage{}, games.Find("dmer")
	b := newBench(parts.Setup, &memory{})
	b.seat(0, 2)
	edited := dmer.DefaultSettings(b.seats(), dmer.QuickRows)
	edited.Elevators = edited.Elevators[1:]
	b.sides = []*side{{plan: b.dealtIf(true, edited)}, {name: "Ours", plan: live.Plan{Settings: edited}}}
	b.remember(storage)
	later := newBench(parts.Setup, b.memory)
	later.recall(storage)
	if !reflect.DeepEqual(later, b) {
		t.Errorf("%+v came back as %+v", b.sides[0], later.sides[0])
	}
	for _, damaged := range []string{"{", `{"bots":{"normal":5}}`, `{"bots":{"normal":1},"sides":[{"settings":{}}]}`, `{"bots":{"normal":5},"sides":[{"settings":{"rows":99}}]}`} {
		apptest.Must(t, storage.Set(b.key(), damaged))
		fresh := newBench(parts.Setup, b.memory)
		fresh.recall(storage)
		if !reflect.DeepEqual(fresh, newBench(parts.Setup, b.memory)) {
			t.Errorf("%s was taken up", damaged)
		}
	}
}
