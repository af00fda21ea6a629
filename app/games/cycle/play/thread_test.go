package play

import (
	"testing"

	"mainmatch/app/games/cycle/words"

	"mainmatch/rules/cycle"
)

func TestOnlyABetrayalAgainstOnesLastPromiseBreaksOnesWord(t *testing.T) {
	promise := func(mine bool, choice cycle.Choice) words.Line {
		return words.Line{Mine: mine, Move: cycle.Promise{Choice: choice}}
	}
	duel := words.Line{}
	for name, c := range map[string]struct {
		choice cycle.Choice
		lines  []words.Line
		broke  bool
	}{
		"betrayed after a promise":  {cycle.Betray, []words.Line{promise(true, cycle.Cooperate), duel}, true},
		"kept":                      {cycle.Cooperate, []words.Line{promise(true, cycle.Cooperate), duel}, false},
		"gave fair warning":         {cycle.Betray, []words.Line{promise(true, cycle.Cooperate), promise(true, cycle.Betray), duel}, false},
		"promised only afterwards":  {cycle.Betray, []words.Line{duel, promise(true, cycle.Cooperate)}, false},
		"the promise was theirs":    {cycle.Betray, []words.Line{promise(false, cycle.Cooperate), duel}, false},
		"the duel was never played": {cycle.Betray, []words.Line{promise(true, cycle.Cooperate)}, false},
	} {
		if got := (&thread{duel: cycle.Duel{Choice: c.choice}, lines: c.lines}).brokeWord(); got != c.broke {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
