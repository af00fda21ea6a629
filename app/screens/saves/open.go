package saves

import (
	"errors"
	"net/url"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
)

// Open loads the save with an id, as [Href] wrote it, and shows the component that screen makes of it.
// That component saves through [Saver], and changes the match in place.
func Open(escapedID string, screen func(store.Content) h.Node) h.Node {
	id, err := url.PathUnescape(escapedID)
	if err != nil {
		id = escapedID
	}
	o := &opened{id: id, screen: screen}
	o.load()
	return o
}

type opened struct {
	app.Compo
	id     string
	screen func(store.Content) h.Node

	content store.Content
	err     error
	child   h.Node
	loads   int
	// superseded says that another tab has changed the match, which ends play in this one.
	superseded bool
	// corrected is the match after a correction to the one before it in its series, or misfit says why there is none.
	corrected *match.Match
	misfit    error
	sheet     func() h.Node
	stop      browser.Stop
}

func (o *opened) load() {
	if file := device.Library.File(o.id); len(file) > 0 {
		browser.SetRescue(device.FileName(device.FullMark), string(file))
	}
	o.loads++
	o.superseded = false
	o.content, o.err = device.Library.Load(o.id)
	if o.err != nil {
		o.child = &unopened{id: o.id, err: o.err}
	} else {
		o.child = o.screen(o.content)
		o.followCorrection()
	}
}

func (o *opened) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	o.stop = browser.Storage{}.OnChange(func(string) { ctx.Dispatch(o.followStorage) })
}

func (o *opened) followStorage(app.Context) {
	o.superseded = o.superseded || errors.Is(device.Library.Unsaved(o.id), store.ErrConflict)
	device.Library.Retry()
	if o.sheet != nil {
		device.Library.Reread()
	}
	if o.content.Match != nil && device.Library.ChangedElsewhere(o.id) {
		o.superseded = true
	}
}

func (o *opened) OnDismount() {
	if o.stop != nil {
		o.stop()
	}
}

func (o *opened) Render() app.UI {
	unsaved := device.Library.Unsaved(o.id)
	if o.content.Match != nil && (o.superseded || errors.Is(unsaved, store.ErrConflict)) {
		return o.conflict()
	}
	return h.Div("",
		h.When(unsaved != nil, func() h.Node { return o.unsavedNotice(unsaved) }),
		h.When(o.corrected != nil || o.misfit != nil, o.correctionNotice),
		part.Keyed(strconv.Itoa(o.loads), o.child),
		h.When(o.sheet != nil, o.sheet),
	)
}

func (o *opened) closeSheet() { o.sheet = nil }

func (o *opened) unsavedNotice(cause error) h.Node {
	exports := func() { device.Download(o.content.Encode(), o.content.Meta.Title, "record") }
	if o.content.Match != nil {
		exports = func() {
			o.sheet = func() h.Node { return device.ExportDialog(o.content.Match, match.NoSeat, o.closeSheet) }
		}
	}
	return h.El("aside", "page saves-alert", h.Aria("label", "Saving"), kit.PageFlag("alert"),
		kit.Notice(kit.Bad, "This match is not saved: "+cause.Error()+". Export it before you reload or close this tab.",
			h.If(o.err == nil, kit.Button("Export", exports, kit.Icon(kit.IconDownload))),
			h.If(errors.Is(cause, browser.ErrStorageFull), kit.Button("Make room", func() {
				device.Library.Reread()
				o.sheet = o.makeRoom
			}, kit.Icon(kit.IconTrash))),
		))
}

func (o *opened) makeRoom() h.Node {
	status := kit.Notice(kit.Good, "There is room again, and this match is saved.")
	if device.Library.Unsaved(o.id) != nil {
		status = kit.Notice(kit.Info, "Delete matches that you no longer need. This one is saved as soon as it fits.")
	}
	percent := PercentUsed()
	return kit.Dialog("Make room", o.closeSheet, status,
		&RoomNotice{Percent: percent, Except: o.id}, &List{Items: device.Library.List(), Except: o.id, Percent: percent})
}

// conflict stands in for the match, so that two tables never play on from one point unawares.
func (o *opened) conflict() h.Node {
	heading, meaning := "This match was changed in another tab", "Play has stopped in this tab, so that neither overwrites the other."
	_, stored := browser.Storage{}.Get(store.KeyPrefix + o.id)
	if !stored {
		heading = "This match was deleted in another tab"
		meaning = "This tab still has it, for as long as you stay here."
	} else if device.Library.Unsaved(o.id) != nil {
		meaning += " The last moves made here are not in the saved version."
	}
	return h.El("main", "boot",
		h.H1("", heading, kit.Landing(heading)),
		h.P("muted", meaning),
		h.Div("row",
			h.If(stored, kit.Button("Continue with the saved version", func() {
				device.Library.Yield(o.id)
				o.load()
			}, kit.Primary)),
			kit.Button("Keep this tab's version as a copy", func() {
				o.superseded = true                      // until the copy has opened
				_ = device.Library.Fork(o.content.Match) // the copy opens under a notice if this fails
				browser.Redirect(Href("match", o.content.Match.ID))
			}),
			kit.LinkButton("Home", "#/", kit.Quiet)))
}
