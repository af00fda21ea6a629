package store

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"mainmatch/app/internal/apptest"
	"mainmatch/rules"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// tab opens a library whose clock moves on a second at every look.
func tab(storage Storage) *Library {
	l, now := New(storage), time.Unix(1_800_000_000, 0)
	l.UseClock(func() time.Time {
		now = now.Add(time.Second)
		return now
	})
	return l
}

var must = apptest.Must

// begun returns the first entries of one and the same match.
func begun(t testing.TB, id string, entries int) *match.Match {
	t.Helper()
	m := apptest.Played(t, rules.Find("cycle"), "cooperator", 6, 1, 0).Prefix(entries)
	m.ID = id
	return m
}

func expectEntries(t *testing.T, l *Library, id string, want int) {
	t.Helper()
	content, err := l.Load(id)
	must(t, err)
	if got := len(content.Match.Log()); got != want {
		t.Errorf("%s has %d entries, want %d", id, got, want)
	}
}

func items(l *Library) (all []Item) {
	for _, entry := range l.List() {
		all = append(all, l.Item(entry.ID))
	}
	return all
}

func expectList(t *testing.T, l *Library, want ...string) {
	t.Helper()
	var got []string
	for _, item := range l.List() {
		got = append(got, item.ID)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the list is %v, want %v", got, want)
	}
}

func TestASaveIsAMatchFileAndListsLatestFirst(t *testing.T) {
	storage := apptest.NewLimited()
	storage.Storage["another site"] = "{}"
	l := tab(storage)
	for _, m := range []*match.Match{begun(t, "a", 5), begun(t, "b", 5), begun(t, "a", 6), begun(t, "c", 5)} {
		must(t, l.Save(m))
	}
	must(t, l.Rename("b", "  Friday "))
	expectList(t, tab(storage), "c", "a", "b")
	file, err := rules.Read([]byte(storage.Storage[KeyPrefix+"b"]))
	must(t, err)
	if file.Title != "Friday" || file.Len() != 5 {
		t.Errorf("stored %q with %d entries", file.Title, file.Len())
	}
	if l.Rename("b", strings.Repeat("x", match.MaxTitleLength+1)) == nil {
		t.Error("took a title that the reader would refuse")
	}
}

func TestTheListDoesNotReplay(t *testing.T) {
	storage := apptest.NewLimited()
	must(t, tab(storage).Save(apptest.Played(t, rules.Find("cycle"), bots.Normal, 16, 1, 0)))
	// A replay allocates several times for each of hundreds of entries.
	if allocations := testing.AllocsPerRun(1, func() { items(tab(storage)) }); allocations > 100 {
		t.Errorf("listing one match allocates %v times", allocations)
	}
}

func TestFiftyFinishedFullSizeMatchesFillAtMostHalf(t *testing.T) {
	for _, game := range rules.Games() {
		storage := apptest.NewLimited()
		storage.Quota /= 2
		l := tab(storage)
		for seed := range uint64(50) {
			m := apptest.Played(t, game, bots.Normal, game.UsualSeats, seed, 0)
			must(t, l.Save(m))
			if content, err := tab(storage).Load(m.ID); err != nil || !bytes.Equal(content.Encode(), m.Encode()) {
				t.Fatalf("%s %d does not load as it was saved: %v", game.ID, seed, err)
			}
		}
		t.Logf("%s: %d characters", game.ID, storage.Used())
	}
}

func TestFullStorageLosesNothingAndSavingResumes(t *testing.T) {
	storage := apptest.NewLimited()
	l := tab(storage)
	must(t, l.Save(begun(t, "old", 20)))
	must(t, l.Save(begun(t, "live", 5)))
	storage.Quota = storage.Used()
	before := maps.Clone(storage.Storage)

	if err := l.Save(begun(t, "live", 9)); !errors.Is(err, apptest.ErrFull) || !errors.Is(l.Unsaved("live"), apptest.ErrFull) {
		t.Fatalf("got %v", err)
	}
	if !maps.Equal(storage.Storage, before) {
		t.Error("a failed save changed storage")
	}
	expectEntries(t, l, "live", 9)

	l.Delete("old")
	must(t, l.Unsaved("live"))
	expectEntries(t, tab(storage), "live", 9)

	l.Undo(0)
	expectEntries(t, l, "old", 20)
	if l.Unsaved("old") == nil {
		t.Error("a match brought back into full storage passes for saved")
	}
}

func TestTwoTabsNeverOverwriteEachOther(t *testing.T) {
	storage := apptest.NewLimited()
	first, second := tab(storage), tab(storage)
	must(t, first.Save(begun(t, "m", 5)))
	expectEntries(t, second, "m", 5)
	must(t, second.Save(begun(t, "m", 5)))
	if first.ChangedElsewhere("m") {
		t.Error("saving the same match again interrupts the other tab")
	}

	must(t, first.Save(begun(t, "m", 6)))
	behind := begun(t, "m", 7)
	if err := second.Save(behind); !errors.Is(err, ErrConflict) {
		t.Fatalf("got %v", err)
	}
	second.Retry()
	must(t, second.Fork(behind))
	expectEntries(t, second, "m", 6)
	expectEntries(t, first, behind.ID, 7)

	first.Delete("m")
	if err := second.Save(begun(t, "m", 8)); !errors.Is(err, ErrConflict) {
		t.Errorf("saving over a deletion: %v", err)
	}
}

func TestADamagedSaveIsKeptAndItsValidPartOffered(t *testing.T) {
	const headerLines = 5
	long := apptest.Played(t, rules.Find("cycle"), "cooperator", 32, 1, 0)
	for name, c := range map[string]struct {
		m      *match.Match
		damage func(string) string
		valid  int // entries, or -1 for some
		cause  string
	}{
		"cut off": {begun(t, "", 20), func(s string) string {
			return strings.Join(strings.SplitAfter(s, "\n")[:headerLines+7], "") + `{"se`
		}, 7, "line 13"},
		"illegal entry":  {begun(t, "", 20), func(s string) string { return strings.Replace(s, "\n]}", `,{"do":"start"}]}`, 1) }, 20, "entry 20"},
		"newer":          {begun(t, "", 20), func(s string) string { return strings.ReplaceAll(s, `"version":3`, `"version":4`) }, 20, "newer version"},
		"packed and cut": {long, func(s string) string { return s[:len(s)/2] }, -1, "packed"},
		"not JSON":       {begun(t, "", 20), func(string) string { return "\x01?" }, 0, "not valid JSON"},
		"empty":          {begun(t, "", 20), func(string) string { return "" }, 0, "empty"},
	} {
		t.Run(name, func(t *testing.T) {
			storage := apptest.NewLimited()
			l := tab(storage)
			must(t, l.Save(begun(t, "sound", 5)))
			damaged := c.damage(Content{Match: c.m}.stored(1))
			storage.Storage[KeyPrefix+"bad"] = damaged

			items := items(l)
			if len(items) != 2 || items[0].Damage != nil || items[1].Damage == nil || !strings.Contains(items[1].Damage.Error(), c.cause) {
				t.Fatalf("listed %+v", items)
			}
			expectEntries(t, l, "sound", 5)
			valid := 0
			if m := l.Salvage("bad"); m != nil {
				valid = len(m.Log())
				must(t, l.Save(m))
			}
			if valid != c.valid && (c.valid != -1 || valid < 100) {
				t.Errorf("salvaged %d entries, want %d", valid, c.valid)
			}
			if l.Rename("bad", "x") == nil || storage.Storage[KeyPrefix+"bad"] != damaged {
				t.Error("the damaged save was changed")
			}
		})
	}
}

func TestASaveEditedByHandStillOpens(t *testing.T) {
	storage := apptest.NewLimited()
	storage.Storage[KeyPrefix+"m"] = strings.ReplaceAll(Content{Match: begun(t, "m", 5)}.stored(1), `"id":"m"`, `"id":"m","title":"Mine"`)
	if item := items(tab(storage))[0]; item.Damage != nil || item.Title != "Mine" {
		t.Errorf("listed %+v", item)
	}
}

func TestTheListReadsASaveAgainOnlyIfItChangedOrWhenAskedTo(t *testing.T) {
	storage := apptest.NewLimited()
	here, there := tab(storage), tab(storage)
	must(t, here.Save(begun(t, "m", 5)))
	title := func() string { return items(here)[0].Title }
	untitled := title()
	must(t, here.Rename("m", "Ours"))
	renamed := title()
	must(t, there.Rename("m", "Theirs"))
	unread := title()
	here.Reread()
	if got := []string{untitled, renamed, unread, title()}; !slices.Equal(got, []string{"", "Ours", "Ours", "Theirs"}) {
		t.Errorf("the titles were %q", got)
	}
}
