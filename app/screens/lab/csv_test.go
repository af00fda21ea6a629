package lab

import (
	"bytes"
	"encoding/csv"
	"slices"
	"testing"

	"mainmatch/rules/study"
)

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	report := study.Report{Game: "dmer", Seed: 1, Matches: 9, Figures: []study.Figure{{ID: "x", Label: "X", Value: -1.5, Samples: 9}}}
	for name, want := range map[string]string{
		"": "A", "Ours, \"v2\"": "Ours, \"v2\"", "Ünï": "Ünï", "=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@a": "'@a",
		"＝1": "'＝1", " =1": "' =1", "1/2": "'1/2", "a;=1\t=2\n=3": "a =1 =2 =3",
	} {
		rows, err := csv.NewReader(bytes.NewReader(csvOf([]*trial{{name: name, report: report}}))).ReadAll()
		if err != nil || len(rows) != 2 {
			t.Fatalf("%q gives %q and %v", name, rows, err)
		}
		if row := []string{want, "dmer", "1", "9", "figures", "x", "X", "-1.500000", "0.000000", "0.000000", "9", "", "false", "A"}; !slices.Equal(rows[1], row) {
			t.Errorf("got %q, want %q", rows[1], row)
		}
	}
}

func TestAComparisonTellsItsSidesApart(t *testing.T) {
	report := study.Report{Figures: []study.Figure{{ID: "x"}}}
	for names, want := range map[[2]string][4]string{
		{"Ours", "Theirs"}: {"Ours", "A", "Theirs", "B"},
		{"Ours", "Ours"}:   {"Ours (A)", "A", "Ours (B)", "B"},
		{"B", ""}:          {"B (A)", "A", "B (B)", "B"},
	} {
		rows, err := csv.NewReader(bytes.NewReader(csvOf([]*trial{{name: names[0], report: report}, {name: names[1], report: report}}))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		last := len(rows[0]) - 1
		if got := [4]string{rows[1][0], rows[1][last], rows[2][0], rows[2][last]}; got != want || rows[0][last] != "side" {
			t.Errorf("%q gives %q, want %q", names, got, want)
		}
	}
}
