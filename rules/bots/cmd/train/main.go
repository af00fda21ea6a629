// Train rewrites the generated numbers of DMER's bots. docs/bots-dmer.md describes it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"

	"mainmatch/rules/bots/internal/dmer"
)

const home = "rules/bots/internal/dmer"

func main() {
	matches := flag.Int("matches", 24_000, "how many matches tune plays")
	flag.Parse()
	log.SetFlags(0)
	if err := train(flag.Args(), *matches); err != nil {
		log.Fatal(err)
	}
}

func train(args []string, matches int) error {
	if _, err := os.Stat(home); err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	switch {
	case len(args) == 1 && args[0] == "fit":
		return rewrite("weights.go", func() ([]byte, error) { return dmer.Fit(log.Printf) })
	case len(args) == 1 && args[0] == "tune":
		return rewrite("tuned.go", func() ([]byte, error) { return dmer.Tune(matches, log.Printf) })
	}
	return errors.New("usage: train fit, or train [-matches N] tune")
}

func rewrite(name string, generate func() ([]byte, error)) error {
	source, err := generate()
	if err != nil {
		return err
	}
	formatted, err := format.Source(source)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(home, name), formatted, 0o644)
}
