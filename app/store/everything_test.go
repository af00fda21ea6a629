package store_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/store"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

func TestABackupHoldsEveryKeyOfTheAppAndNoOtherSites(t *testing.T) {
	ours := apptest.Storage{"mainmatch/preset/dmer/Mine": "{}", "mainmatch/daily/2030-03-05": "{}", "mainmatch/not-invented-yet": "text"}
	from := maps.Clone(ours)
	from["another site"] = "private"
	to := apptest.Storage{"mainmatch/not-invented-yet": "newer"}
	count, err := store.New(to).Restore(store.New(from).Backup().Encode())
	ours["mainmatch/not-invented-yet"] = "newer"
	if err != nil || !maps.Equal(to, ours) {
		t.Errorf("%v and %+v left %v", err, count, to)
	}
}

func TestSeatsThatLookAlikeOpenToldApart(t *testing.T) {
	setup := apptest.Setup(cycle.Game, "", "", "", "", "")
	for i, name := range []string{"Ada", "ada", "\u200b\u3164", "A\u200bda", "Ada (2)"} {
		setup.Seats[i].Name = name
	}
	m, err := match.New(setup)
	apptest.Must(t, err)
	want := []string{"Ada", "ada (2)", "Seat 3", "A\u200bda (3)", "Ada (2) (2)"}
	for _, file := range [][]byte{m.Encode(), match.EncodeRecord(m.Meta, m.View(0))} {
		in, err := store.New(apptest.Storage{}).Examine(file)
		apptest.Must(t, err)
		if in.Match != nil {
			in.Record = in.Match.View(0)
		}
		if got := prose.Each(in.Record.Common().Players, func(p match.Profile) string { return p.Name }); !slices.Equal(got, want) {
			t.Errorf("the names are %q", got)
		}
	}
}

func TestAWholeNumberWithAFractionOfZerosIsReadInAList(t *testing.T) {
	m := apptest.Played(t, cycle.Game, "cooperator", 3, 1, 1).Prefix(1)
	record := bytes.Replace(match.EncodeRecord(m.Meta, m.View(0)), []byte(`"deciding":[0,`), []byte(`"deciding":[0.0,`), 1)
	if in, err := store.New(apptest.Storage{}).Examine(record); err != nil || !bytes.Contains(record, []byte("0.0")) || !in.Record.Common().Deciding.Has(0) {
		t.Errorf("%v in %s", err, record)
	}
}

func TestAHugeListIsRefusedBeforeItsItemsAreRead(t *testing.T) {
	for field, limit := range map[string]string{"log": "100,000 entries", "seats": "300000 items"} {
		file := []byte(`{"format":"mainmatch","version":1,"game":"cycle","` + field + `":[` + strings.Repeat("0,", 4_000_000) + `0]}`)
		var err error
		allocations := testing.AllocsPerRun(1, func() { _, err = store.New(apptest.Storage{}).Examine(file) })
		if err == nil || !strings.Contains(err.Error(), limit) || allocations > 1000 {
			t.Errorf("%s: %v, after %v allocations", field, err, allocations)
		}
	}
}
