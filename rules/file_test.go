package rules_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/internal/ruletest"
	"mainmatch/rules/match"
)

const cleanFile = `{
  "format": "mainmatch", "version": 1, "game": "cycle",
  "seats": [{"name": "Zoë 🎲"}, {"name": "B` + "\u00a0" + `n", "garnets": 7}, {"name": "Cleo"}],
  "log": [
    {"do": "start", "drawn": [2, 0, 1]},
    {"seat": 1, "do": "give", "target": 0, "garnets": 5}
  ]
}
`

func changed(from, to string) string { return strings.Replace(cleanFile, from, to, 1) }

func inUTF16(text string, order binary.AppendByteOrder) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func TestAFileAsPeopleSaveItReadsLikeTheCleanOne(t *testing.T) {
	var fields map[string]any
	ruletest.Must(t, json.Unmarshal([]byte(cleanFile), &fields))
	sortedKeys, _ := json.Marshal(fields)
	want := replayFile(t, []byte(cleanFile)).Encode()
	for name, text := range map[string]string{
		"byte-order mark":     "\ufeff" + cleanFile,
		"UTF-16 LE":           inUTF16("\ufeff"+cleanFile, binary.LittleEndian),
		"UTF-16 BE":           inUTF16("\ufeff"+cleanFile, binary.BigEndian),
		"CRLF":                strings.ReplaceAll(cleanFile, "\n", "\r\n"),
		"other key order":     string(sortedKeys),
		"unknown fields":      strings.ReplaceAll(cleanFile, "{", `{"Seat": [{"x": null}], `),
		"no-break spaces":     strings.ReplaceAll(cleanFile, "  ", "\u00a0\u00a0"),
		"code fence":          "\n```json\n" + cleanFile + "```\n",
		"whole number as 5.0": changed(`"garnets": 5`, `"garnets": 5.0`),
	} {
		if m, err := rules.ReadMatch([]byte(text)); err != nil || !bytes.Equal(m.Encode(), want) {
			t.Errorf("%s reads differently: %v", name, err)
		}
	}
}

func TestNothingIsSilentlyMisread(t *testing.T) {
	passes := strings.Repeat(`{"seat":0,"do":"pass"},`, match.MaxEntries-1)
	for _, c := range []struct{ text, want string }{
		{changed(`"seat": 1, `, ""), `entry 1: the move needs a "seat"`},
		{changed(`"target": 0, `, ""), `entry 1: the field "target" is missing`},
		{changed(`"target": 0`, `"target": null`), `entry 1: the field "target" is missing`},
		{changed(`"target": 0`, `"Target": 0`), `entry 1: the field "target" is missing`},
		{changed(`"garnets": 7`, `"garnets": null`), `seat 1: the field "garnets" is null`},
		{changed(`"log"`, `"settings": {"payoff": {"betrayer": null}}, "log"`), `the field "betrayer" is null`},
		{changed(`"target": 0`, `"target": 256`), "out of range"},
		{changed(`"target": 0`, `"target": 2, "target": 0`), `line 6: the field "target" is given twice`},
		{changed(`"garnets": 5`, `"garnets": 18446744073709551621`), "out of range"},
		{changed(`"garnets": 5`, `"garnets": 5.5`), "a whole number"},
		{changed(`"garnets": 5`, `"garnets": "5"`), "a whole number"},
		{changed(`"do": "give"`, `“do”: "give"`), "line 6: a curly quote"},
		{changed("Zoë", "Zo\xeb"), "line 3: this is neither UTF-8 nor UTF-16"},
		{inUTF16(cleanFile, binary.LittleEndian), "UTF-16 without a byte-order mark"},
		{inUTF16(cleanFile, binary.BigEndian), "UTF-16 without a byte-order mark"},
		{"\ufeff" + changed("Zoë", "Zo\xeb"), "line 3: this is neither UTF-8 nor UTF-16"},
		{cleanFile + cleanFile, "line 9: there is trailing data"},
		{cleanFile[:len(cleanFile)-10], "cut off"},
		{changed("Cleo", strings.Repeat("é", match.MaxNameLength+1)), "the limit is 40"},
		{changed(`"log"`, `"x": `+strings.Repeat("[", match.MaxDepth)+strings.Repeat("]", match.MaxDepth)+`, "log"`), "32 levels"},
		{changed(`{"seat": 1`, passes+`{"seat": 1`), "100,000 entries"},
		{cleanFile + strings.Repeat(" ", match.MaxFileSize), "8 MB"},
	} {
		if _, err := rules.ReadMatch([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want a message with %s", err, c.want)
		}
	}
}

func TestAFileAtEveryLimitIsRead(t *testing.T) {
	text := changed(`{"seat": 1`, strings.Repeat(`{"seat":0,"do":"pass"},`, match.MaxEntries-2)+`{"seat": 1`)
	text = strings.NewReplacer(
		"Cleo", strings.Repeat("é", match.MaxNameLength),
		`"log"`, `"x": `+strings.Repeat("[", match.MaxDepth-1)+strings.Repeat("]", match.MaxDepth-1)+`, "log"`,
	).Replace(text)
	text += strings.Repeat(" ", match.MaxFileSize-len(text))
	if got := len(replayFile(t, []byte(text)).Log()); got != match.MaxEntries {
		t.Errorf("read %d entries", got)
	}
}

// lengthened returns a match whose log is so many times as long, by gifts that are handed straight back.
func lengthened(t testing.TB, m *match.Match, times int) *match.Match {
	t.Helper()
	log := m.Log()
	gifts := slices.Repeat([]match.Entry{
		{Seat: 0, Move: match.Give{Target: 1, Garnets: 1}},
		{Seat: 1, Move: match.Give{Target: 0, Garnets: 1}},
	}, len(log)*(times-1)/2)
	long, err := match.Replay(m.Setup(), slices.Concat(log[:1], gifts, log[1:]))
	ruletest.Must(t, err)
	return long
}

// BenchmarkReadFile shows whether time and memory grow in step with the log.
func BenchmarkReadFile(b *testing.B) {
	for _, game := range rules.Games() {
		usual := botMatch(b, game, bots.Normal, game.UsualSeats, 1)
		for _, times := range []int{1, 10, 50} {
			m := lengthened(b, usual, times)
			data := m.Encode()
			b.Run(fmt.Sprintf("%s/x%d", game.ID, times), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					replayFile(b, data).View(0)
				}
				b.ReportMetric(float64(len(m.Log())), "entries")
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(m.Log())), "ns/entry")
			})
		}
	}
}
