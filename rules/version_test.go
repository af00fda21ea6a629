package rules_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/dmer"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

func TestEveryFileHasTheNewestVersion(t *testing.T) {
	for _, c := range []struct{ game, settings string }{
		{"dmer", `{}`}, {"dmer", `{"rows": 4, "collapse_every": 5}`}, {"dmer", `{"rows": 3}`}, {"dmer", `{"collapse_every": 2}`},
		{"cycle", `{"report_every": 4}`}, {"cycle", `{"report_every": 1}`}, {"cycle", `{"rounds": 3}`},
	} {
		settings, err := rules.Find(c.game).ReadSettings([]byte(c.settings), 6)
		ruletest.Must(t, err)
		m, err := match.New(match.NewSetup(settings, strings.Fields(strings.Repeat("random ", 6))...))
		ruletest.Must(t, err)
		ruletest.Must(t, bots.Play(m, rand.New(rand.NewPCG(1, 1))))
		record := match.EncodeRecord(m.Meta, m.View(0))
		for _, file := range [][]byte{m.Encode(), record} {
			if !bytes.Contains(file, []byte(`"version":3,`)) {
				t.Errorf("%s with %s is written as %.60s", c.game, c.settings, file)
			}
		}
		if _, err := rules.Read(record); err != nil || !bytes.Equal(replayFile(t, m.Encode()).Summary(), m.Summary()) {
			t.Errorf("%s with %s is not read back: %v", c.game, c.settings, err)
		}
	}
}

func TestANewSettingOutOfRangeIsNamed(t *testing.T) {
	for game, settings := range map[string][]string{
		"dmer":  {`"collapse_every": 0`, `"collapse_every": 1`, `"collapse_every": 6`, `"powers_each": 0`, `"powers_each": 4`},
		"cycle": {`"report_every": 0`, `"report_every": 5`, `"rounds": 6`},
	} {
		for _, setting := range settings {
			name, _, _ := strings.Cut(setting, ":")
			if _, err := rules.Find(game).ReadSettings([]byte("{"+setting+"}"), 6); err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("%s: %v", setting, err)
			}
		}
	}
}

func TestPowersEachKeepsTheMeaningThatItsVersionGaveIt(t *testing.T) {
	for _, c := range []struct {
		version   int
		settings  string
		each      int
		handedOut bool
	}{
		{1, `{}`, 3, false}, {1, `{"powers_each":3}`, 3, true},
		{2, `{"powers_each":0}`, 3, false}, {2, `{"powers_each":1}`, 1, true},
		{3, `{"powers_each":3}`, 3, false}, {3, `{"powers_each":1}`, 1, false}, {3, `{"handed_out":true}`, 3, true},
	} {
		m := replayFile(t, fmt.Appendf(nil, `{"format":"mainmatch","version":%d,"game":"dmer","settings":%s,
			"seats":[{"name":"A"},{"name":"B"},{"name":"C"}],"log":[{"do":"start","drawn":[0,1,2]}]}`, c.version, c.settings))
		record, err := rules.Read(match.EncodeRecord(m.Meta, m.View(0)))
		ruletest.Must(t, err)
		for _, view := range []match.View{m.View(0), replayFile(t, m.Encode()).View(0), record.Record} {
			if s := view.(*dmer.View).Settings; s.PowersEach != c.each || s.HandedOut != c.handedOut {
				t.Errorf("%s in version %d is read as %+v", c.settings, c.version, s)
			}
		}
	}
}
