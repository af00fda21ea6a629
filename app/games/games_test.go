package games

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// optional names the parts that a game may leave out.
var optional = strings.Fields(`Setup.Party.Options Play.Talks Phone.Brief Phone.Overheard Setup.Resize Setup.Rematch Setup.Handout Solo.Trial Solo.EarlyDaily Setup.Planner.Deal Solo.Game.Planner.Deal Setup.Chart
	Desk.Outcomes Desk.Unplayed Desk.Aside Desk.Attachments
	Desk.Chat.Truth Desk.Chat.Remind Desk.Chat.Values Desk.Chat.Results Desk.Chat.Initials Desk.Chat.Join Desk.Chat.Joint Desk.Chat.Advise Desk.Chat.Throws Desk.Chat.Awaits Desk.Chat.Pools`)

// missing lists a struct's empty fields, at any depth, so that a new part is needed unless it is made optional.
func missing(parts reflect.Value, prefix string) (names []string) {
	for field, part := range parts.Fields() {
		switch name := prefix + field.Name; {
		case slices.Contains(optional, name), field.Name == "Rules" && !part.IsZero():
		case part.IsZero():
			names = append(names, name)
		case reflect.Indirect(part).Kind() == reflect.Struct:
			names = append(names, missing(reflect.Indirect(part), name+".")...)
		}
	}
	return names
}

func TestEveryGameHasAHomeWithEveryPart(t *testing.T) {
	for _, game := range rules.Games() {
		for _, level := range []string{bots.Easy, bots.Normal, bots.Expert} {
			if _, err := bots.Find(game, level); err != nil {
				t.Error(err)
			}
		}
		if front := Find(game.ID); front == nil {
			t.Errorf("%s has no home in All", game.ID)
		} else if names := missing(reflect.ValueOf(*front), ""); names != nil {
			t.Errorf("%s lacks %v", game.ID, names)
		}
	}
}

func TestPlaySoloHandsOutTheSamePowers(t *testing.T) {
	storage, front := apptest.Storage{}, Find(dmer.Game.ID)
	trial, _ := front.Solo.Trial(dmer.Spy.String())
	solo.RememberSetup(storage, trial.Plan(), apptest.Setup(dmer.Game, make([]string, trial.Seats)...).Seats)
	m, err := front.Solo.Again(storage, match.Profile{}, true)
	apptest.Must(t, err)
	if holder := m.View(match.NoSeat).(*dmer.View).Holder(dmer.Spy); holder != 0 {
		t.Errorf("seat %d has Spy", holder)
	}
}
