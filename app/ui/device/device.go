// Package device is what every screen uses of this device: its storage, clock, files and background worker.
package device

import (
	"mainmatch/app/browser"
	"mainmatch/app/store"
)

// Library holds this browser's matches.
var Library = store.New(browser.Storage{})

// Notes holds all else. Write through it, so that what storage refuses is tried again.
var Notes = Library.Notes()

const soundKey = "mainmatch/sound"

// SoundOn reports whether sound and vibration are on, as they are at first.
func SoundOn() bool {
	choice, _ := Notes.Get(soundKey)
	return choice != "off"
}

// SetSound switches sound and vibration, and remembers it.
func SetSound(on bool) {
	choice := "off"
	if on {
		choice = "on"
	}
	_ = Notes.Set(soundKey, choice) // it is tried again
}

// Play starts a cue, unless sound is switched off.
func Play(cue browser.Cue) {
	if SoundOn() {
		browser.Play(cue)
	}
}
