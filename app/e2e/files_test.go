//go:build !js

package e2e

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mainmatch/rules/match"
)

func TestImportWithTheIDOfASavedMatch(t *testing.T) {
	p := Open(t, "#/")
	importMatch(p, hotseatCycle(t, "m", 6, 2))
	for _, c := range []struct {
		file         *match.Match
		says, choice string
		after        int
	}{
		{hotseatCycle(t, "m", 6, 1), "This file is older", "Open the saved one", 2},
		{hotseatCycle(t, "m", 5, 4), "neither continues the other", "Keep both", 2},
		{hotseatCycle(t, "m", 6, 3), "This file continues", "Replace the saved one", 3},
	} {
		p.Go("#/")
		before := storedTexts(p)
		p.Upload("m.json", c.file.Encode())
		p.WaitText(c.says)
		if !maps.Equal(storedTexts(p), before) {
			t.Errorf("%s: storage changed unasked", c.says)
		}
		p.Audit("import-clash")
		p.Click(c.choice)
		p.WaitText("Pass to Ada")
		expectStoredChoices(p, "m", c.after)
	}
	if n := len(storedTexts(p)); n != 2 {
		t.Errorf("%d saves, want 2", n)
	}
}

func TestABadFileNamesItsCauseAndChangesNothing(t *testing.T) {
	good := hotseatCycle(t, "m", 4, 3).Encode()
	p := Open(t, "#/")
	for cause, file := range map[string][]byte{
		"Line 6":        bytes.Replace(good, []byte(`{"seat":0`), []byte(`{seat:0`), 1),
		"Entry 3":       bytes.Replace(good, []byte(`"target":3`), []byte(`"target":9`), 1),
		"limit of 8 MB": make([]byte, match.MaxFileSize+1),
	} {
		p.Upload("bad.json", file)
		p.WaitText(cause)
		if cause == "Entry 3" {
			p.Audit("import-refused")
			p.WaitText("Open the first 3 entries as a copy")
		}
		p.Click("OK")
	}
	if stored := storedTexts(p); len(stored) != 0 {
		t.Errorf("stored %v", stored)
	}
}

func TestImportByDropAndPaste(t *testing.T) {
	p := Open(t, "#/")
	p.Audit("home")
	text := func(id string) string { return "```json\n" + string(hotseatCycle(t, id, 4, 1).Encode()) + "```" }
	const send = `document.body.dispatchEvent`
	for id, give := range map[string]func(){
		"dropped": func() {
			p.Run(`{ const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([` + Quote(text("dropped")) + `], "m.json"));` +
				send + `(new DragEvent("drop", {dataTransfer, bubbles: true})) }`)
		},
		"pasted": func() {
			p.Run(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", ` + Quote(text("pasted")) + `);` +
				send + `(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`)
		},
		"typed": func() {
			p.Click("Your matches and files")
			p.Click("Paste text")
			p.Type("The text of the file", text("typed"))
			p.Click("Import")
		},
	} {
		p.Go("#/")
		give()
		p.WaitText("Pass to Ada")
		expectStoredChoices(p, id, 1)
	}
}

func TestRecordsHoldOneViewAndOpenReadOnly(t *testing.T) {
	p := Open(t, "#/")
	importMatch(p, hotseatCycle(t, "m", 4, 3)) // Ada has sealed three betrayals
	p.Click("Menu")
	p.Click("Export")
	p.Audit("export")
	_, public := p.Download("Download public record")
	p.Click("I'm Ada")
	_, adas := p.Download("Download seat's record")
	p.Choose("Whose record", "Ben")
	p.Click("I'm Ben")
	name, bens := p.Download("Download seat's record")
	betrays := func(record []byte) bool { return bytes.Contains(record, []byte(`"choice":"betray"`)) }
	if betrays(public) || betrays(bens) || !betrays(adas) || name != "m-Ben-private-record.json" {
		t.Errorf("Ada's choices show to the public: %v, in %s: %v, to herself: %v", betrays(public), name, betrays(bens), betrays(adas))
	}

	p.Go("#/")
	p.Upload("public.json", public)
	p.WaitText("This is the public record")
	p.Audit("record-public")
	p.Go("#/")
	p.Upload("ada.json", adas)
	p.WaitText("This is Ada's record")
	if !strings.HasPrefix(p.Fragment(), "#/record/") || strings.Contains(p.HTML(), "data-with") {
		t.Errorf("a private record opens uncovered, or at %s", p.Fragment())
	}
	p.Click("I'm Ada")
	p.Wait("[data-with]")
	p.Audit("record-seat")
	if p.Has("Cooperate: Ben") || p.Has("Done") {
		t.Errorf("a record offers %v", p.Controls())
	}
	expectStoredChoices(p, "m", 3)
}

func TestEveryGoldenFileIsDrawn(t *testing.T) {
	files, _ := filepath.Glob("../store/testdata/golden/*-*-*.json") // every one but the backups
	if len(files) == 0 {
		t.Fatal("there are no golden files")
	}
	p := Open(t, "#/")
	for _, file := range files {
		data, err := os.ReadFile(file)
		p.check(nil, err)
		p.Run("localStorage.clear()") // some are the same match at different points
		p.Go("#/")
		p.Upload(filepath.Base(file), data)
		p.Wait("main.match")
		p.Settle() // the desk's cover is drawn once it is mounted
		if p.Has("I'm ") {
			p.Click("I'm ")
		}
		if p.Has("Standings") {
			p.Click("Standings")
		}
		p.WaitFor(`/Ben|Cleo/.test(document.body.innerText)`)
	}
}

func TestOneFileBacksUpAndRestoresAll(t *testing.T) {
	p := Open(t, "#/")
	importMatch(p, hotseatCycle(t, "one", 4, 1))
	importMatch(p, hotseatCycle(t, "two", 4, 2))
	p.Go("#/matches")
	p.WaitText("Storage is less than 1% full")
	other := Open(t, "#/")
	other.Upload(p.Download("Back up all"))
	other.WaitText("Added 2 matches")
	other.Click("OK")
	if !maps.Equal(storedTexts(other), storedTexts(p)) || !other.Has("Continue two") {
		t.Errorf("the other browser has %v", other.Controls())
	}
}
