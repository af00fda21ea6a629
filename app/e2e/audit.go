//go:build !js

package e2e

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

const axeVersion = "4.14.1"

//go:embed audit.js
var auditScript string

// axeScript is axe-core, which npm installs into .tools/ the first time that it is needed.
var axeScript = sync.OnceValues(func() (string, error) {
	dir := filepath.Join("..", "..", ".tools", "axe-"+axeVersion)
	file := filepath.Join(dir, "node_modules", "axe-core", "axe.min.js")
	if _, err := os.Stat(file); err != nil {
		npm := exec.Command("npm", "install", "--prefix", dir, "--no-save", "--ignore-scripts", "--no-audit", "axe-core@"+axeVersion)
		if output, err := npm.CombinedOutput(); err != nil {
			return "", fmt.Errorf("installing axe-core: %w\n%s", err, output)
		}
	}
	script, err := os.ReadFile(file)
	return string(script), err
})

// Audit checks the screen as it stands, on a phone in the light theme and on a desktop in the dark:
// axe-core finds nothing serious or critical, nothing scrolls sideways, and controls are big enough to
// touch. It takes a Screenshot of each. Without npm it does nothing, except in CI, where it fails.
func (p *Page) Audit(screen string) {
	p.T.Helper()
	axe, err := axeScript()
	if errors.Is(err, exec.ErrNotFound) && os.Getenv("CI") == "" {
		p.T.Logf("%s was not audited: %v", screen, err)
		return
	}
	p.check(nil, err)
	if !Eval[bool](p, `"axe" in window`) {
		p.Run(axe + "\n;" + auditScript + "\n;undefined")
	}
	before := Eval[struct {
		Width, Height int
		Dark          bool
	}](p, `({Width: innerWidth, Height: innerHeight, Dark: matchMedia("(prefers-color-scheme: dark)").matches})`)
	for _, look := range []struct {
		name          string
		width, height int
		dark          bool
	}{{"phone", 360, 740, false}, {"desktop", 1280, 800, true}} {
		p.Viewport(look.width, look.height)
		p.Dark(look.dark)
		for _, fault := range Eval[[]string](p, "e2e.faults()") {
			p.T.Errorf("%s, %s: %s", screen, look.name, fault)
		}
		p.Screenshot(screen + "-" + look.name)
	}
	p.Viewport(before.Width, before.Height)
	p.Dark(before.Dark)
}
