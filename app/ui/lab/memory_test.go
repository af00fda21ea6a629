package lab

import (
	"reflect"
	"testing"

	"mainmatch/app/apptest"
	"mainmatch/app/games"
	"mainmatch/app/table"
	"mainmatch/rules/dmer"
)

func TestTheBenchKeepsItsEditsAndTheLabItsChoices(t *testing.T) {
	storage, front := apptest.Storage{}, games.Find("dmer")
	m := recall(storage)
	b := newBench(front, &m)
	edited := dmer.DefaultSettings(b.seats(), dmer.MaxRows)
	edited.Prizes[8] = 9
	b.edit(b.sides[0], table.Plan{Settings: edited})
	for bot, count := range b.seated {
		b.seat(bot, count/2)
		b.seat(bot, count)
	}
	if got := b.sides[0].plan; !reflect.DeepEqual(got, table.Plan{Settings: edited}) {
		t.Errorf("%+v became %+v", edited, got)
	}
	m.Matches, m.Seed = 500, "7"
	m.remember(storage)
	later := recall(storage)
	if newBench(front, &later).sides[0].dealt() || later != m {
		t.Errorf("%+v came back as %+v", m, later)
	}
}

func TestABenchComesBackWholeOrNotAtAll(t *testing.T) {
	storage, front := apptest.Storage{}, games.Find("dmer")
	b := newBench(front, &memory{})
	b.seat(0, 2)
	edited := dmer.DefaultSettings(b.seats(), dmer.QuickRows)
	edited.Elevators = edited.Elevators[1:]
	b.sides = []*side{{plan: b.dealtIf(true, edited)}, {name: "Ours", plan: table.Plan{Settings: edited}}}
	b.remember(storage)
	later := newBench(front, b.memory)
	later.recall(storage)
	if !reflect.DeepEqual(later, b) {
		t.Errorf("%+v came back as %+v", b.sides[0], later.sides[0])
	}
	for _, damaged := range []string{"{", `{"bots":{"normal":5}}`, `{"bots":{"normal":1},"sides":[{"settings":{}}]}`, `{"bots":{"normal":5},"sides":[{"settings":{"rows":99}}]}`} {
		apptest.Must(t, storage.Set(b.key(), damaged))
		fresh := newBench(front, b.memory)
		fresh.recall(storage)
		if !reflect.DeepEqual(fresh, newBench(front, b.memory)) {
			t.Errorf("%s was taken up", damaged)
		}
	}
}
