package saves

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// BackUpButton hands the user one file with all that the app has stored.
func BackUpButton() h.Node {
	return kit.Button("Back up all", func() { download(device.Library.Backup(), nil) },
		h.Attr("title", "One file with every match and all its secrets, your presets and your results"), kit.Icon(kit.IconDownload))
}

func download(backup *store.Backup, done func(error)) {
	device.DownloadThen(done, backup.Encode(), "Main Match backup", string(device.Today()))
}

const warnedKey = "mainmatch/warned-of-erasure"

// FragileNotice says, until it is acknowledged, that the browser has not promised to keep its storage.
// It belongs where play lasts for days.
func FragileNotice() h.Node { return &fragile{} }

type fragile struct {
	app.Compo
	shown bool
}

func (f *fragile) OnMount(ctx app.Context) {
	if _, warned := device.Notes.Get(warnedKey); !warned {
		browser.Storage{}.Persist(func(granted bool) { ctx.Dispatch(func(app.Context) { f.shown = !granted }) })
	}
}

func (f *fragile) Render() app.UI {
	return h.Div("", h.Shown(f.shown), h.If(f.shown, kit.Notice(kit.Warn,
		"This browser may erase what the site has stored, when space runs low or, in Safari, after a week without a visit. "+
			"Back up now and then. Installing the site as an app makes erasure less likely, but on an iPhone that app starts empty: restore a backup there.",
		BackUpButton(), kit.Button("Got it", func() {
			f.shown = false
			_ = device.Notes.Set(warnedKey, "1") // it is tried again
		}))))
}
