package setup

import (
	"mainmatch/app/browser"
	"mainmatch/app/presets"
	"mainmatch/app/table"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/local"
)

// offered is the preset that the next set-up screen starts from.
var offered *presets.Preset

// Play goes to the set-up screen with a preset filled in.
func Play(p presets.Preset) {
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
func (f *form) usePreset(p presets.Preset) {
	f.resize(max(p.Seats, len(f.humans())))
	f.plan = table.Plan{Settings: p.Settings}
	f.fitted = p.Seats
	f.preset = p.Name
	if deal := f.front.Study.Deal; deal != nil && p.Powers == presets.Dealt {
		f.plan = deal(p.Settings)
	}
}

// presetPicker offers the presets saved in the balance lab, if there are any.
func (f *form) presetPicker() h.Node {
	saved := presets.Shelf{Storage: local.Notes}.List(f.rules)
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
