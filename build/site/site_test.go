package site

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func parts() Files {
	return Files{
		"index.html": []byte(`"./loader.js" {{version}}`), "loader.js": []byte(`"./app.wasm"`),
		"sw.js": []byte("{{version}} {{files}}"), "app.wasm": []byte("one"), "icons/icon.svg": []byte("icon"),
	}
}

func TestAnyChangeMakesANewVersionAndNothingElseDoes(t *testing.T) {
	first := Link(parts())
	if !reflect.DeepEqual(first, Link(parts())) {
		t.Error("the same parts make two sites")
	}
	for name := range parts() {
		changed := parts()
		changed[name] = append(changed[name], ' ')
		if second := Link(changed); bytes.Equal(first["sw.js"], second["sw.js"]) || bytes.Equal(first["index.html"], second["index.html"]) {
			t.Errorf("a change to %s goes unnoticed", name)
		}
	}
}

func TestAnAppOverTheLimitFailsTheBuild(t *testing.T) {
	files := parts()
	if err := Link(files).Weigh(io.Discard); err != nil {
		t.Error(err)
	}
	files["app.wasm"] = make([]byte, appLimit)
	_, _ = rand.NewChaCha8([32]byte{}).Read(files["app.wasm"])
	if err := Link(files).Weigh(io.Discard); err == nil || !strings.Contains(err.Error(), "over its limit") {
		t.Errorf("got %v", err)
	}
}

func TestWriteReplacesOnlyAnEarlierBuild(t *testing.T) {
	dir := t.TempDir()
	for _, files := range []Files{{"old.js": nil}, {"new.js": nil}} {
		if err := files.Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(dir, "*.js")); len(left) != 1 {
		t.Errorf("left %v", left)
	}
	if err := os.Remove(filepath.Join(dir, marker)); err != nil {
		t.Fatal(err)
	}
	if err := parts().Write(dir); err == nil {
		t.Error("emptied a folder that was not a build's")
	}
}
