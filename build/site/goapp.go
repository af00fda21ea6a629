package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// The app is compiled against a scratch copy of the pinned go-app, with the edits of trim.go.

const goApp = "github.com/maxence-charriere/go-app/v10"

// An edit replaces whatever matches a pattern in one file of go-app's pkg/app.
type edit struct{ file, pattern, replacement string }

// editedGoApp is where the compiler believes the copy to be. That path is compiled in, so it must be the same everywhere.
const editedGoApp = "./.go-app"

// editGoApp writes the edited go-app under scratch, and returns an overlay that makes the module at root use it.
func editGoApp(root, scratch string) (overlay string, err error) {
	source, err := goCommand(root, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	root, err = filepath.Abs(root)
	if err != nil {
		return "", err
	}
	files := map[string]string{filepath.Join(root, "go.mod"): filepath.Join(scratch, "go.mod")}
	libraries, _ := filepath.Glob(filepath.Join(source, "pkg", "*", "*.go")) // the pattern is valid
	for _, file := range append(libraries, filepath.Join(source, "go.mod")) {
		files[filepath.Join(root, editedGoApp, strings.TrimPrefix(file, source))] = file
	}
	for _, e := range trims {
		name, edited := filepath.Join(root, editedGoApp, "pkg", "app", e.file), filepath.Join(scratch, e.file)
		if err := e.apply(files[name], edited); err != nil {
			return "", err
		}
		files[name] = edited
	}
	module, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		return "", err
	}
	listed, _ := json.Marshal(struct{ Replace map[string]string }{files}) // strings always encode
	overlay = filepath.Join(scratch, "overlay.json")
	return overlay, errors.Join(
		os.WriteFile(filepath.Join(scratch, "go.mod"), fmt.Appendf(module, "\nreplace %s => %s\n", goApp, editedGoApp), 0o644),
		os.WriteFile(overlay, listed, 0o644))
}

func (e edit) apply(from, to string) error {
	source, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	pattern := regexp.MustCompile(e.pattern)
	if !pattern.Match(source) {
		return fmt.Errorf("go-app's %s no longer holds %s: update the edits in build/site", e.file, e.pattern)
	}
	return os.WriteFile(to, pattern.ReplaceAllLiteral(source, []byte(e.replacement)), 0o644)
}
