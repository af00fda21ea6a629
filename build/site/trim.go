package site

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// go-app keeps its web server in the same package as its components. The app
// calls none of it, yet Go links the start-up code and tables of whatever a
// package imports. So the app is compiled against a scratch copy of the pinned
// go-app that lacks those imports. Nothing that draws or dispatches is touched.

const goApp = "github.com/maxence-charriere/go-app/v10"

// A cut removes the use of a heavy import from one file of go-app's pkg/app.
type cut struct{ file, pattern, replacement string }

const wholeFile = `(?s).+`

// declaration matches a top-level declaration that starts so.
func declaration(start string) string { return `(?ms)^` + regexp.QuoteMeta(start) + `.*?^}$` }

var cuts = []cut{
	// net/http, and with it TLS, X.509 and big numbers: the server and its file resolvers.
	{"http.go", wholeFile, "package app\ntype Handler struct{}\n"},
	{"resource.go", `\t"net/http"\n`, ""},
	{"resource.go", `(?m)^\s+(Handler: +)?http\..*\n`, ""},

	// crypto/aes: encrypted state.
	{"crypto.go", wholeFile, `package app
func encrypt(string, []byte) ([]byte, error) { panic("go-app's encryption is left out of this build") }
func decrypt(string, []byte) ([]byte, error) { return encrypt("", nil) }
`},

	// uuid, which imports net and crypto/rand: a device's id, and a tab's id for broadcast state.
	{"context.go", `"github.com/google/uuid"`, `"math/rand/v2"; "strconv"`},
	{"context.go", `uuid\.NewString\(\)`, "strconv.FormatUint(rand.Uint64(), 36)"},
	{"state.go", `"github.com/google/uuid"`, `"math/rand/v2"; "strconv"`},
	{"state.go", `uuid\.NewString\(\)`, "strconv.FormatUint(rand.Uint64(), 36)"},

	// regexp: routes by pattern.
	{"route.go", `\t"regexp"\n`, ""},
	{"route.go", `\*regexp\.Regexp`, "interface{ MatchString(string) bool }"},
	{"route.go", declaration("func (r *router) routeWithRegexp("), ""},
	{"app.go", declaration("func RouteWithRegexp("), ""},
}

// trimGoApp writes the trimmed go-app under scratch, and returns a go.mod that uses it.
func trimGoApp(root, scratch string) (modfile string, err error) {
	source, err := goCommand(root, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	trimmed := filepath.Join(scratch, "go-app")
	for _, dir := range []string{"pkg/app", "pkg/errors"} {
		if err := os.CopyFS(filepath.Join(trimmed, dir), os.DirFS(filepath.Join(source, dir))); err != nil {
			return "", err
		}
	}
	for _, c := range cuts {
		if err := c.apply(filepath.Join(trimmed, "pkg", "app", c.file)); err != nil {
			return "", err
		}
	}

	modfile = filepath.Join(scratch, "site.mod")
	for _, file := range []struct{ from, to, appended string }{
		{filepath.Join(source, "go.mod"), filepath.Join(trimmed, "go.mod"), ""},
		{filepath.Join(root, "go.sum"), strings.TrimSuffix(modfile, ".mod") + ".sum", ""},
		{filepath.Join(root, "go.mod"), modfile, fmt.Sprintf("\nreplace %s => %q\n", goApp, trimmed)},
	} {
		data, err := os.ReadFile(file.from)
		if err != nil {
			return "", err
		}
		if err := os.WriteFile(file.to, append(data, file.appended...), 0o644); err != nil {
			return "", err
		}
	}
	return modfile, nil
}

func (c cut) apply(file string) error {
	source, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	pattern := regexp.MustCompile(c.pattern)
	if !pattern.Match(source) {
		return fmt.Errorf("go-app's %s no longer holds %s: update the cuts in build/site/trim.go", c.file, c.pattern)
	}
	return os.WriteFile(file, pattern.ReplaceAllLiteral(source, []byte(c.replacement)), 0o644)
}
