package site

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"mainmatch/build/wasm"
)

// compile adds the two programs and the script that Go's WebAssembly needs.
func (f Files) compile(root string) error {
	scratch, err := os.MkdirTemp("", "mainmatch-build-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	overlay, err := editGoApp(root, scratch)
	if err != nil {
		return err
	}
	for _, dir := range []string{"./app", "./app/worker"} {
		program := filepath.Base(dir)
		args := []string{"build", "-overlay", overlay, "-trimpath", "-buildvcs=false", "-ldflags=-s -w"}
		if program == "app" {
			// Inlining is much of the download, and drawing spends its time in the browser anyway. The bots, in the worker, keep it.
			args = append(args, "-gcflags=all=-l")
			// These keep it too: their small functions run for each byte of a paste or a save.
			for _, hot := range []string{"runtime/...", "internal/...", "strings", "unicode/...", "hash/..."} {
				args = append(args, "-gcflags="+hot+"=")
			}
		}
		if _, err := goCommand(root, append(args, "-o", scratch+string(filepath.Separator), dir)...); err != nil {
			return err
		}
		compiled, err := os.ReadFile(filepath.Join(scratch, program))
		if err != nil {
			return err
		}
		f[program+".wasm"], err = wasm.Shrink(compiled)
		if err != nil {
			return err
		}
	}

	goroot, err := goCommand(root, "env", "GOROOT")
	if err != nil {
		return err
	}
	f["wasm_exec.js"], err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return err
}

// goCommand runs the go command for the browser as its target, and returns what it printed.
func goCommand(dir string, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.String())
	}
	return strings.TrimSpace(string(out)), nil
}
