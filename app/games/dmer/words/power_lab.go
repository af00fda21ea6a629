package words

import (
	_ "embed"
	"strings"

	"mainmatch/rules/dmer"
)

//go:generate sh -c "go run mainmatch/rules/cmd/referee sim --game dmer --seats 'normal*10' --deal --matches 600 --json | go run mainmatch/build/powerlab power_lab.txt"
//go:embed power_lab.txt
var labFigures string

// LabFigure returns one of the lab's recorded figures.
func LabFigure(name string) string {
	_, rest, _ := strings.Cut(labFigures, "\n"+name+" ")
	figure, _, _ := strings.Cut(rest, "\n")
	return figure
}

// LabRecord says how a power fares in the lab.
func LabRecord(p dmer.Power) string {
	return "In the lab its holder loses " + LabFigure(p.String()) + "%."
}

// LabKey says how to read labRecord.
func LabKey() string {
	return "Lab figures are from " + LabFigure("matches") + " matches of ten normal bots, give or take " + LabFigure("margin") + " points; 20% is fair."
}
