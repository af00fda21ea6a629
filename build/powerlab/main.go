// Powerlab reads the output of "referee sim --deal --json", and writes the figures that DMER's draft shows.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"

	"mainmatch/rules/study"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: powerlab FILE < report.json")
	}
	var report study.Report
	if err := json.NewDecoder(os.Stdin).Decode(&report); err != nil {
		log.Fatal(err)
	}
	table, _ := report.Chart("loss_by_power")
	if len(table.Figures) == 0 {
		log.Fatal("the report has no powers: run the simulation with --deal")
	}
	var rates []byte
	var margin float64
	for _, f := range table.Figures {
		rates = fmt.Appendf(rates, "%s %.0f\n", f.ID, 100*f.Value)
		margin = max(margin, 50*(f.Interval[1]-f.Interval[0]))
	}
	text := fmt.Appendf(nil, "# Made by go generate. A power's figure is how many of its holders in 100 lose.\nmatches %d\nmargin %.0f\n%s", report.Matches, math.Ceil(margin), rates)
	if err := os.WriteFile(os.Args[1], text, 0o644); err != nil {
		log.Fatal(err)
	}
}
