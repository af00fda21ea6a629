package setup

import (
	"mainmatch/app/browser"
	"mainmatch/app/live"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// offered is the preset that the next set-up screen starts from.
var offered *store.Preset

// Play goes to the set-up screen with a preset filled in.
func Play(p store.Preset) {
	offered = &p
	browser.Navigate("#/new/" + p.Settings.Game().ID)
}

func (f *form) takeOffered() {
	if offered != nil && offered.Settings.Game() == f.rules {
		f.usePreset(*offered)
	}
	offered = nil
}

// usePreset takes a preset's settings and, unless that would unseat a human, its table size.
func (f *form) usePreset(p store.Preset) {
	f.resize(max(p.Seats, len(f.humans())))
	f.plan = live.Plan{Settings: p.Settings}
	f.fitted = p.Seats
	f.preset = p.Name
	if deal := f.parts.Deal; deal != nil && p.Powers == store.Dealt {
		f.plan = deal(p.Settings)
	}
}

// presetPicker offers the presets saved in the balance lab, if there are any.
func (f *form) presetPicker() h.Node {
	saved := store.Shelf{Storage: device.Notes}.List(f.rules)
	return h.When(len(saved) > 0, func() h.Node {
		names, picked := []string{"Choose one…"}, 0
		for i, p := range saved {
			if names = append(names, p.Name); p.Name == f.preset {
				picked = i + 1
			}
		}
		return kit.Setting("Start from a preset", kit.Select("Start from a preset", names, picked, func(i int) {
			if i > 0 {
				f.usePreset(saved[i-1])
			}
		}))
	})
}
