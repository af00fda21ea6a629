package store

import (
	"bytes"
	"maps"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

func TestAnImportSaysHowItStandsAndOverwritesNothing(t *testing.T) {
	other := apptest.Played(t, rules.Find("cycle"), "cooperator", 6, 2, 0).Prefix(10)
	other.ID = "m"
	for want, file := range map[Relation]*match.Match{
		Unknown: begun(t, "new", 10), Same: begun(t, "m", 10), Ahead: begun(t, "m", 11), Behind: begun(t, "m", 9), Apart: other,
	} {
		storage := apptest.NewLimited()
		must(t, tab(storage).Save(begun(t, "m", 10)))
		before := maps.Clone(storage.Storage)
		l := tab(storage)
		in, err := l.Examine(file.Encode())
		must(t, err)
		if in.Relation != want || !maps.Equal(storage.Storage, before) {
			t.Errorf("relation %d, want %d with storage unchanged", in.Relation, want)
		}
		id := l.Keep(in)
		expectEntries(t, tab(storage), id, len(file.Log()))
		if storage.Storage[KeyPrefix+"m"] != before[KeyPrefix+"m"] {
			t.Errorf("relation %d: the saved match was overwritten", want)
		}
	}
}

func TestAReplacedMatchCanBeBroughtBack(t *testing.T) {
	storage := apptest.NewLimited()
	must(t, tab(storage).Save(begun(t, "m", 10)))
	l := tab(storage)
	in, err := l.Examine(begun(t, "m", 4).Encode())
	must(t, err)
	expectEntries(t, tab(storage), l.Replace(in), 4)
	l.Undo(0)
	expectEntries(t, l, "m", 4)
	for _, item := range l.List() {
		if item.ID != "m" {
			expectEntries(t, l, item.ID, 10)
			return
		}
	}
	t.Error("the replaced match did not come back")
}

func TestARecordNeverStandsInForItsMatch(t *testing.T) {
	l, m := tab(apptest.NewLimited()), begun(t, "m", 10)
	must(t, l.Save(m))
	for _, seat := range []match.Seat{match.NoSeat, 2, 2} {
		in, err := l.Examine(match.EncodeRecord(m.Meta, m.View(seat)))
		must(t, err)
		content, err := l.Load(l.Keep(in))
		must(t, err)
		if content.Match != nil || content.Record.Common().Seat != seat {
			t.Errorf("seat %d's record loads as %+v", seat, content)
		}
	}
	expectEntries(t, l, "m", 10)
	if n := len(l.List()); n != 3 {
		t.Errorf("%d saves, want the match and two records", n)
	}
}

func TestAFileWithAnUnknownBotIsRefused(t *testing.T) {
	file := bytes.Replace(begun(t, "m", 10).Encode(), []byte("cooperator"), []byte("genius"), 1)
	if _, err := tab(apptest.NewLimited()).Examine(file); err == nil || !strings.Contains(err.Error(), `seat 0`) {
		t.Errorf("got %v", err)
	}
}

func TestABackupRestoresEverythingAndLosesNoMove(t *testing.T) {
	source := apptest.NewLimited()
	from := tab(source)
	for _, id := range []string{"same", "further here", "further there", "absent"} {
		must(t, from.Save(begun(t, id, 10)))
	}
	source.Storage[KeyPrefix+"damaged"] = "{oops"
	file := from.Backup().Encode()

	var asUTF16 []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + string(file))) {
		asUTF16 = append(asUTF16, byte(unit), byte(unit>>8))
	}
	empty := apptest.NewLimited()
	if _, err := tab(empty).Restore(asUTF16); err != nil || !IsBackup(asUTF16) || !maps.Equal(empty.Storage, source.Storage) {
		t.Errorf("an empty browser does not end up like the first: %v", err)
	}

	l := tab(apptest.NewLimited())
	here := map[string]int{"same": 10, "further here": 12, "further there": 8}
	for id, entries := range here {
		must(t, l.Save(begun(t, id, entries)))
	}
	for _, want := range []Restored{{Added: 2, Known: 2, Continued: 1}, {Known: 5}} {
		if got, err := l.Restore(file); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
	for id, entries := range here {
		expectEntries(t, l, id, max(entries, 10))
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	const start = `{"format":"mainmatch-backup","version":`
	for file, want := range map[string]string{
		start + `1,"saves":[{"id":"a","text":"x"},`:             "cut off",
		start + `1,"saves":[{"id":"a","text":"x"},{"id":"b"}]}`: "save 1",
		start + `2,"saves":[]}`:                                 "newer version",
		start + `1}`:                                            `"saves"`,
	} {
		l := tab(apptest.NewLimited())
		if _, err := l.Restore([]byte(file)); !IsBackup([]byte(file)) || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", file, err, want)
		}
		expectList(t, l)
	}
	titled := begun(t, "m", 3)
	titled.Title = backupFormat
	if IsBackup(titled.Encode()) {
		t.Error("a title makes a match pass for a backup")
	}
}

// FuzzSave puts anything in storage: it lists, whatever is salvaged loads, and a backup carries it.
func FuzzSave(f *testing.F) {
	for _, text := range goldenFiles(f) {
		if len(text) < 20_000 {
			f.Add(string(text))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		storage := apptest.NewLimited()
		storage.Storage[KeyPrefix+"x"] = text
		l := tab(storage)
		if damage := items(l)[0].Damage; damage != nil && strings.HasPrefix(damage.Error(), "reading it crashed") {
			t.Fatal(damage)
		}
		if m := l.Salvage("x"); m != nil {
			must(t, l.Save(m))
			expectEntries(t, l, m.ID, len(m.Log()))
		}
		if count, err := tab(apptest.NewLimited()).Restore(l.Backup().Encode()); err != nil || count.Added != len(storage.Storage) {
			t.Fatalf("restored %+v, %v", count, err)
		}
		_, _ = l.Restore([]byte(text)) // only a panic would be wrong
	})
}
