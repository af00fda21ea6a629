package store

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

var update = flag.Bool("update", false, "write the golden files that are missing")

const goldenDir = "testdata/golden"

func goldenFiles(t testing.TB) map[string][]byte {
	t.Helper()
	entries, err := os.ReadDir(goldenDir)
	must(t, err)
	files := map[string][]byte{}
	for _, entry := range entries {
		files[entry.Name()], err = os.ReadFile(filepath.Join(goldenDir, entry.Name()))
		must(t, err)
	}
	return files
}

// addGoldenFiles never rewrites one: each stands for files that people hold.
func addGoldenFiles(t *testing.T) {
	files := map[string][]byte{}
	l := tab(apptest.NewLimited())
	for _, game := range rules.Games() {
		whole := apptest.Played(t, game, "random", 4, 1, 0)
		whole.Meta = match.Meta{ID: game.ID, Title: "Zoë's <night> 🎲", Created: 1_800_000_000}
		half := whole.Prefix(len(whole.Log()) / 2)
		must(t, l.Save(half))
		files[game.ID+"-full"] = whole.Encode()
		files[game.ID+"-public"] = match.EncodeRecord(whole.Meta, whole.View(match.NoSeat))
		files[game.ID+"-seat"] = match.EncodeRecord(half.Meta, half.View(1))
		files[game.ID+"-stored"] = []byte(Content{Match: half}.stored(1_800_000_000_000))
	}
	files["packed-stored"] = []byte(Content{Match: apptest.Played(t, rules.Find("cycle"), "cooperator", 24, 1, 0)}.stored(1_800_000_000_000))
	files["backup"] = l.Backup().Encode()
	must(t, os.MkdirAll(goldenDir, 0o755))
	for name, data := range files {
		file := filepath.Join(goldenDir, "v"+strconv.Itoa(match.Version)+"-"+name+".json")
		if _, err := os.Stat(file); err != nil {
			must(t, os.WriteFile(file, data, 0o644))
		}
	}
}

func TestFilesOfEveryReleaseOpenAndLoseNothing(t *testing.T) {
	if *update {
		addGoldenFiles(t)
	}
	for name, data := range goldenFiles(t) {
		t.Run(name, func(t *testing.T) {
			storage := apptest.NewLimited()
			l := tab(storage)
			switch {
			case IsBackup(data):
				_, err := l.Restore(data)
				must(t, err)
			case strings.HasSuffix(name, "-stored.json"):
				storage.Storage[KeyPrefix+"m"] = string(data)
				if readLabel(firstLine(string(data))).Sum != checksum(bodyOf(string(data))) {
					t.Error("it cannot be listed without a replay")
				}
			default:
				in, err := l.Examine(data)
				must(t, err)
				expectAllOf(t, data, in.Encode())
				l.Keep(in)
			}
			if len(l.List()) == 0 {
				t.Error("nothing is listed")
			}
			for _, item := range l.List() {
				text, _ := l.Text(item.ID)
				content, err := readSave(text)
				must(t, err)
				expectAllOf(t, l.File(item.ID), content.Encode())
			}
		})
	}
}

// expectAllOf checks that a file written again says all that it said before. It may say more.
func expectAllOf(t *testing.T, before, after []byte) {
	t.Helper()
	var was, is map[string]any
	must(t, json.Unmarshal(before, &was))
	must(t, json.Unmarshal(after, &is))
	for field := range was {
		if field != "saved" && field != "version" && !within(was[field], is[field]) {
			t.Errorf("%q has changed", field)
		}
	}
}

func within(was, is any) bool {
	switch was := was.(type) {
	case map[string]any:
		fields, ok := is.(map[string]any)
		for key := range was {
			ok = ok && within(was[key], fields[key])
		}
		return ok
	case []any:
		items, _ := is.([]any)
		ok := len(items) == len(was)
		for i := range was {
			ok = ok && within(was[i], items[i])
		}
		return ok
	case nil:
		items, isList := is.([]any)
		return is == nil || isList && len(items) == 0
	}
	return was == is
}
