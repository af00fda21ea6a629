package main

import (
	"fmt"

	"mainmatch/rules/study"
)

// momentsShown is how many of the costliest decisions are named first, as on the screen.
const momentsShown = 3

func review(c *call) error {
	seat := c.flags.Int("seat", 0, "the seat to review, counted from 0")
	source, err := c.open("seat")
	if err != nil {
		return err
	}
	if source.Record != nil {
		return fmt.Errorf("%s is a read-only record, which has no log to review", source.name)
	}
	known, err := source.view(seat)
	if err != nil {
		return err
	}
	m, err := source.match()
	if err != nil {
		return err
	}
	verdicts, costliest := []study.Verdict{}, []int{}
	for _, decision := range study.Decisions(m, known.Common().Seat) {
		verdict, err := study.Judge(known, decision)
		if err != nil {
			return err
		}
		verdicts = append(verdicts, verdict)
	}
	for _, verdict := range study.Costliest(verdicts, momentsShown) {
		costliest = append(costliest, verdict.Index)
	}
	return c.printJSON(struct {
		Game      string          `json:"game"`
		Seat      int             `json:"seat"`
		Costliest []int           `json:"costliest"`
		Decisions []study.Verdict `json:"decisions"`
	}{m.Game().ID, *seat, costliest, verdicts})
}
