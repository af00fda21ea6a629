// Command test is `make test`: go test with its arguments, after seeing to a browser.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"

	"mainmatch/build/chrome"
)

func main() {
	if err := test(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "test:", err)
		os.Exit(1)
	}
}

func test(args []string) error {
	_, missing := chrome.Find()
	if errors.Is(missing, chrome.ErrNotFound) && installChromium() {
		_, missing = chrome.Find()
	}
	if missing != nil {
		if !chrome.MaySkip(missing) {
			return missing
		}
		defer fmt.Printf("\nTHE BROWSER TESTS WERE SKIPPED, because %v.\nOn Debian: sudo apt-get install chromium\n", missing)
	}
	return run(append([]string{"go", "test"}, args...))
}

// installChromium installs Debian's Chromium if that needs no password, and reports whether it did.
func installChromium() bool {
	release, _ := os.ReadFile("/etc/os-release")
	if !regexp.MustCompile(`(?m)^ID=debian$`).Match(release) {
		return false
	}
	apt := []string{"env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"}
	if os.Geteuid() != 0 {
		if exec.Command("sudo", "-n", "true").Run() != nil {
			return false
		}
		apt = slices.Concat([]string{"sudo", "-n"}, apt)
	}
	fmt.Println("Installing Debian's Chromium for the browser tests.")
	_ = run(slices.Concat(apt, []string{"update"})) // one dead source need not stop the install
	return run(slices.Concat(apt, []string{"install", "-y", "--no-install-recommends", "chromium"})) == nil
}

func run(command []string) error {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	return cmd.Run()
}
