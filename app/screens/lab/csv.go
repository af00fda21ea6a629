package lab

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"

	"mainmatch/app/ui/kit"
	"mainmatch/rules/study"
)

// csvOf returns every figure of some trials, one to a row.
func csvOf(trials []*trial) []byte {
	out := bytes.NewBufferString("\uFEFF") // without the mark, Excel reads UTF-8 as another encoding
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	_ = writer.Write(strings.Fields("settings game seed matches table id label value low high samples fair stands_out side")) // a buffer takes every write
	number := func(f float64) string { return strconv.FormatFloat(f, 'f', 6, 64) }
	names := sideNames(trials)
	for i, t := range trials {
		r := t.report
		for _, table := range append([]study.Chart{{ID: "figures", Figures: r.Figures}}, r.Charts...) {
			for _, f := range table.Figures {
				fair := ""
				if f.Fair != nil {
					fair = number(*f.Fair)
				}
				_ = writer.Write([]string{
					names[i], r.Game, strconv.FormatUint(r.Seed, 10), strconv.Itoa(r.Matches), table.ID, f.ID, f.Label,
					number(f.Value), number(f.Interval[0]), number(f.Interval[1]), strconv.Itoa(f.Samples), fair, strconv.FormatBool(f.StandsOut), kit.Letter(i),
				})
			}
		}
	}
	writer.Flush()
	return out.Bytes()
}

// sideNames gives each side a name of its own, even to a spreadsheet, which groups rows without regard to case.
func sideNames(trials []*trial) (names []string) {
	for i, t := range trials {
		names = append(names, asText(cmp.Or(t.name, kit.Letter(i))))
	}
	if len(names) == 2 && strings.EqualFold(names[0], names[1]) {
		for i := range names {
			names[i] += " (" + kit.Letter(i) + ")"
		}
	}
	return names
}

// asText keeps a spreadsheet from taking a user's words for a formula, a number or a date.
// Some spreadsheets also split cells at a semicolon or a tab, so none is left in.
func asText(words string) string {
	words = strings.Map(func(r rune) rune {
		if r == ';' || unicode.IsControl(r) {
			return ' '
		}
		return r
	}, words)
	if strings.IndexFunc(words, unicode.IsLetter) != 0 {
		return "'" + words
	}
	return words
}
