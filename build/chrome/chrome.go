// Package chrome finds the browser that the tests drive.
package chrome

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
)

// ErrNotFound means that no browser is installed and none was named.
var ErrNotFound = errors.New("no Chrome or Chromium was found: install one, or set CHROME to its path")

var names = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
}

// Find returns the browser that the variable CHROME names, or else the first on the path.
func Find() (string, error) {
	if named := os.Getenv("CHROME"); named != "" {
		path, err := exec.LookPath(named)
		if err != nil {
			return "", fmt.Errorf("CHROME does not name a browser: %w", err)
		}
		return path, nil
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", ErrNotFound
}

// MaySkip reports whether Find's error lets the browser tests be skipped. In CI none does.
func MaySkip(err error) bool { return errors.Is(err, ErrNotFound) && os.Getenv("CI") == "" }
