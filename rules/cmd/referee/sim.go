package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"text/tabwriter"
	"time"

	"mainmatch/rules/study"
)

// timedReport is what sim prints.
type timedReport struct {
	study.Report
	MatchesPerSecond float64 `json:"matches_per_second"`
}

func sim(c *call) error {
	matches := c.flags.Int("matches", 1000, "how many matches to play (default: 1000)")
	asJSON := c.flags.Bool("json", false, "print JSON instead of a table")
	series, err := c.series()
	if err != nil {
		return err
	}
	if *matches < 1 {
		return fmt.Errorf("--matches must be 1 or more, not %d", *matches)
	}
	var progress func(int)
	if isTerminal(c.stderr) {
		progress = progressLine(c.stderr, *matches)
	}
	debug.SetGCPercent(400) // little is kept, so the default would collect every few matches
	began := time.Now()
	tally, err := series.Run(context.Background(), *matches, runtime.GOMAXPROCS(0), progress)
	if err != nil {
		return err
	}
	report := timedReport{tally.Report(), float64(*matches) / max(time.Since(began), time.Microsecond).Seconds()}
	if *asJSON {
		return c.printJSON(report)
	}
	return report.printTable(c.stdout)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// progressLine rewrites one line a few times a second, and wipes it after the last match.
func progressLine(terminal io.Writer, matches int) func(played int) {
	var shown time.Time
	return func(played int) {
		line := fmt.Sprintf("%d of %d matches (%d%%)", played, matches, 100*played/matches)
		if played == matches {
			fmt.Fprintf(terminal, "\r%*s\r", len(line), "")
		} else if time.Since(shown) > 200*time.Millisecond {
			fmt.Fprint(terminal, "\r", line)
			shown = time.Now()
		}
	}
}

func (r timedReport) printTable(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "%d matches of %s from seed %d, at %.0f a second. In brackets: 95%% intervals.\n\n", r.Matches, r.Game, r.Seed, r.MatchesPerSecond)
	columns := "loss rate"
	if r.BySeat[0].TokenRate != nil {
		columns += "\ttoken rate"
	}
	fmt.Fprintf(table, "bot\tseats\t%s\n", columns)
	listed := map[string]bool{}
	for _, seat := range r.BySeat {
		if bot := r.Bots[seat.Bot]; !listed[bot.Bot] {
			listed[bot.Bot] = true
			fmt.Fprintf(table, "%s\t%d\t%s\n", bot.Bot, bot.Seats, rateCells(bot))
		}
	}
	fmt.Fprintf(table, "\nseat\tbot\t%s\n", columns)
	for seat, rates := range r.BySeat {
		fmt.Fprintf(table, "%d\t%s\t%s\n", seat, rates.Bot, rateCells(rates))
	}
	fmt.Fprintln(table)
	for _, f := range r.Figures {
		fmt.Fprintf(table, "%s\t%s\n", f.Label, figureCell(f))
	}
	var biases []string
	for _, t := range r.Charts {
		printed := strings.HasSuffix(t.ID, "_by_bot") || strings.HasSuffix(t.ID, "_by_seat")
		if !printed {
			fmt.Fprintf(table, "\n%s\n", t.Label)
		}
		for _, f := range t.Figures {
			if !printed && (f.Value != 0 || f.Fair != nil) {
				fmt.Fprintf(table, "%s\t%s\n", f.Label, figureCell(f))
			}
			if f.StandsOut {
				biases = append(biases, fmt.Sprintf("%s\t%s\t%5.1f%% where %.1f%% would be fair\n", t.Label, f.Label, 100*f.Value, 100**f.Fair))
			}
		}
	}
	fmt.Fprintf(table, "\nWhat stands out beyond luck\n%s", cmp.Or(strings.Join(biases, ""), "Nothing.\n"))
	return table.Flush()
}

func figureCell(f study.Figure) string {
	if f.Share {
		return percent(f.Value, f.Interval)
	}
	return fmt.Sprintf("%5.2f (%.2f to %.2f)", f.Value, f.Interval[0], f.Interval[1])
}

func rateCells(r study.Rates) string {
	cells := percent(r.LossRate, r.LossInterval)
	if r.TokenRate != nil {
		cells += "\t" + percent(*r.TokenRate, *r.TokenInterval)
	}
	return cells
}

func percent(share float64, interval study.Interval) string {
	return fmt.Sprintf("%5.1f%% (%.1f to %.1f)", 100*share, 100*interval[0], 100*interval[1])
}
