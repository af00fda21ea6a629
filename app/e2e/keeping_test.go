//go:build !js

package e2e

import (
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
	"mainmatch/rules/cycle"
)

func TestLeavingAnUnsavedMatchIsAskedAboutFirst(t *testing.T) {
	const stopped = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	p := openPlainDMER(t, 1)
	if Eval[bool](p, stopped) {
		t.Error("leaving a saved match is asked about")
	}
	p.Run(`mainmatch.store = () => "QuotaExceededError"`)
	p.Click("Throw the")
	p.WaitText("Export it before you reload")
	if !Eval[bool](p, stopped) {
		t.Error("an unsaved match is left without a word")
	}
}

func TestAHostIsToldOnceOfFragileStorageAndConfirmsABackup(t *testing.T) {
	p := New(t, Options{Script: `navigator.storage.persist = async () => false`})
	p.Go("#/host/dmer")
	for _, control := range []string{"Start the match", "I'm the host", "Got it", "Close the phase", "Close it"} {
		p.Click(control)
	}
	p.Download("Download a backup")
	p.Reload()
	p.Click("I'm the host")
	p.Download("Download a backup")
	p.Click("Yes, it is saved")
	if p.Has("Got it") || p.Has("Download") {
		t.Errorf("the desk still offers %q", p.Controls())
	}
}

func TestAPresetAndALinkGoToTheirPlacesFromTheHomeScreen(t *testing.T) {
	p := Open(t, "#/")
	p.Upload("preset.json", store.Preset{Name: "Mine", Seats: 5, Settings: cycle.Settings{Payoff: cycle.AmbidexPayoff()}}.Encode())
	p.Click("Play it")
	p.WaitFor(`e2e.find("Seats")?.value === "5"`)
	p.Go("#/matches")
	p.Click("Paste text")
	p.Type("The text", "Look: <"+p.Server.URL+"#/shared/"+link.Pack(apptest.Played(t, cycle.Game, "betrayer", 3, 1, 1))+">!")
	p.Click("css:dialog .btn-primary")
	p.Wait("main.replay")
}
