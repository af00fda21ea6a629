// Referee is the rule engine on the command line: it checks and studies match files, and lets bots play.
// docs/referee.md describes it.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"mainmatch/rules"
	"mainmatch/rules/bots"
)

// Exit codes besides 0.
const (
	exitFailed = 1
	exitMisuse = 2
)

// command is one thing that the referee does.
type command struct {
	name, arguments, purpose string
	run                      func(c *call) error
}

func commands() []command {
	return []command{
		{"replay", "[--upto N] FILE", "Print the full state of a match, secrets included.", replay},
		{"view", "[--seat S] [--upto N] FILE", "Print all that one seat knows, or what everyone knows.", view},
		{"advise", "--bot B --seat S [--seed N] [--upto N] FILE", "Print the entries that a bot would make now in a seat.", advise},
		{"review", "--seat S [--upto N] FILE", "Print what each of a seat's decisions cost, as the coach sees it.", review},
		{"play", "--game G [--table T] [--seats A,B,...] [--seed N] [--settings JSON] [--deal]", "Let bots play one match, and print its file.", play},
		{"sim", "--game G [--table T] [--seats A,B,...] [--matches N] [--seed N] [--settings JSON] [--deal] [--json]", "Let bots play many matches, and print statistics.", sim},
		{"exploit", "--game G --field B [--table T] [--habits N] [--first N] [--matches N] [--from HABIT] [--silent] [--seats N] [--seed N] [--settings JSON] [--json]", "Search for the simple habit that does best against a field of bots.", exploit},
	}
}

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		fmt.Fprint(stderr, usage())
		return exitMisuse
	}
	switch args[0] {
	case "help", "-h", "-help", "--help":
		if len(args) == 1 {
			fmt.Fprint(stdout, usage())
			return 0
		}
		args = []string{args[1], "--help"}
	}
	for _, cmd := range commands() {
		if cmd.name == args[0] {
			return cmd.exitCode(&call{flag.NewFlagSet(cmd.name, flag.ContinueOnError), args[1:], stdin, stdout, stderr})
		}
	}
	fmt.Fprintf(stderr, "referee: there is no command %.40q\n\n%s", args[0], usage())
	return exitMisuse
}

func (cmd command) exitCode(c *call) int {
	err := cmd.run(c)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(c.stdout, cmd.usage(c.flags))
		return 0
	case errors.As(err, new(misuse)):
		fmt.Fprintf(c.stderr, "referee: %v\n\n%s", err, cmd.usage(c.flags))
		return exitMisuse
	}
	fmt.Fprintf(c.stderr, "referee: %v\n", err)
	return exitFailed
}

func usage() string {
	var text strings.Builder
	text.WriteString("The referee checks and studies Main Match files.\n\nUsage:\n")
	for _, cmd := range commands() {
		fmt.Fprintf(&text, "  referee %s %s\n      %s\n", cmd.name, cmd.arguments, cmd.purpose)
	}
	text.WriteString("\nGames and their bots:\n")
	for _, game := range rules.Games() {
		fmt.Fprintf(&text, "  %-6s %s\n", game.ID, strings.Join(bots.Names(game), ", "))
	}
	text.WriteString("\nA FILE of - is standard input. \"referee help COMMAND\" explains a command's flags.\n")
	return text.String()
}

func (cmd command) usage(flags *flag.FlagSet) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage: referee %s %s\n%s\n\n", cmd.name, cmd.arguments, cmd.purpose)
	flags.VisitAll(func(f *flag.Flag) { fmt.Fprintf(&text, "  --%-9s %s\n", f.Name, f.Usage) })
	return text.String()
}

// misuse is a call that the referee can't make sense of.
type misuse string

func (m misuse) Error() string { return string(m) }

// call is one run of a command.
type call struct {
	flags          *flag.FlagSet
	args           []string
	stdin          io.Reader
	stdout, stderr io.Writer
}

// parse reads the flags, wherever they stand, and returns the other arguments.
func (c *call) parse(required ...string) ([]string, error) {
	c.flags.SetOutput(io.Discard)
	var others []string
	for args := c.args; ; args = c.flags.Args()[1:] {
		if err := c.flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, misuse(err.Error())
		}
		if c.flags.NArg() == 0 {
			break
		}
		others = append(others, c.flags.Arg(0))
	}
	for _, name := range required {
		if !c.given(name) {
			return nil, misuse("--" + name + " is missing")
		}
	}
	return others, nil
}

func (c *call) given(name string) bool {
	found := false
	c.flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func (c *call) printJSON(value any) error {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
