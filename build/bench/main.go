// Command bench compares the referee's simulations with boardgame.io's, each on one core. "make bench" runs it.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
)

// rate is so many matches a second, by the clock and by the processor time used.
type rate struct{ clock, processor float64 }

func main() {
	referee := flag.String("referee", "", "the referee, compiled")
	baseline := flag.String("baseline", "", "bgio-race.js, with its packages installed beside it")
	flag.Parse()
	log.SetFlags(0)
	theirs, err := boardgameIO(*baseline)
	if err != nil {
		log.Fatal(err)
	}
	ours, err := sim(*referee)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%-30s %12s %18s\n", "matches a second, on one core", "by the clock", "by processor time")
	fmt.Printf("%-30s %12.1f %18.1f\n", "boardgame.io", theirs.clock, theirs.processor)
	fmt.Printf("%-30s %12.0f %18.0f\n", "sim, DMER, plain*10", ours.clock, ours.processor)
	fmt.Printf("%-30s %12.0f %18.0f\n", "times as many", ours.clock/theirs.clock, ours.processor/theirs.processor)
}

// boardgameIO returns the median of the baseline's three runs.
func boardgameIO(script string) (rate, error) {
	var result struct {
		Median struct{ MatchesPerSec, CPUShare float64 }
	}
	_, err := run(&result, "NODE_ENV=production", "node", script, "secret")
	median := result.Median
	// Node's helper threads may use a second core, which is not held against it.
	return rate{median.MatchesPerSec, median.MatchesPerSec / min(median.CPUShare, 1)}, err
}

// sim returns the median of three runs.
func sim(referee string) (rate, error) {
	const matches = 10_000
	var clock, processor []float64
	for range 3 {
		var result struct {
			Rate float64 `json:"matches_per_second"`
		}
		seconds, err := run(&result, "GOMAXPROCS=1", referee, "sim", "--game", "dmer", "--seats", "plain*10", "--matches", fmt.Sprint(matches), "--json")
		if err != nil {
			return rate{}, err
		}
		clock = append(clock, result.Rate)
		processor = append(processor, matches/seconds)
	}
	slices.Sort(clock)
	slices.Sort(processor)
	return rate{clock[1], processor[1]}, nil
}

// run decodes what a program prints, and returns the seconds of processor time that it used.
func run(into any, env, program string, args ...string) (float64, error) {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), env)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return 0, fmt.Errorf("%s: %w", program, err)
	}
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), json.Unmarshal(out, into)
}
