package home

import (
	"errors"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/screens/saves"
	"mainmatch/app/screens/setup"
	"mainmatch/app/store"
	"mainmatch/app/store/link"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

const pickerID = "import-file"

// importer takes a match, a record, a backup, a preset or a link: picked, dropped on the page, or pasted.
type importer struct {
	app.Compo
	// shown says that it has controls. Without them it takes only what is dropped or pasted, or given to its hidden picker.
	shown  bool
	dialog func() h.Node
	pasted string
	stops  []browser.Stop
}

func (im *importer) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	im.stops = []browser.Stop{
		browser.OnDrop(store.MaxBackupSize, im.receiver(ctx)),
		browser.OnPaste(store.MaxBackupSize, im.receiver(ctx)),
	}
}

func (im *importer) OnDismount() {
	for _, stop := range im.stops {
		stop()
	}
}

func (im *importer) receiver(ctx app.Context) func(browser.File) {
	return func(file browser.File) { ctx.Dispatch(func(app.Context) { im.receive(file) }) }
}

func (im *importer) Render() app.UI {
	picker := func(nodes ...h.Node) h.Node {
		return h.Input("", h.ID(pickerID), h.Attr("type", "file"), h.Group(nodes...), h.On("change", func(ctx app.Context, _ app.Event) {
			browser.ReadPicked(pickerID, store.MaxBackupSize, im.receiver(ctx))
		}))
	}
	if !im.shown {
		return h.Div("home-drop", picker(h.Shown(false), h.Aria("label", "Import a file")), h.When(im.dialog != nil, im.dialog))
	}
	return h.Div("home-import",
		h.P("hint", "Have a match, a backup, a preset or a link? Pick it, drop it on this page, or paste its text."),
		h.Div("row",
			h.Label("btn home-picker", h.Span("", "Import a file"), kit.Icon(kit.IconUpload), picker()),
			kit.Button("Paste text", func() { im.dialog = im.pasteDialog }, kit.Icon(kit.IconPaste))),
		h.When(im.dialog != nil, im.dialog))
}

func (im *importer) dismiss() { im.dialog = nil }

func (im *importer) pasteDialog() h.Node {
	return kit.Dialog("Paste a match", im.dismiss,
		kit.TextArea("The text of the file", im.pasted, func(text string) { im.pasted = text }, h.Attr("spellcheck", "false"), h.Focus("text")),
		kit.Actions(kit.Button("Import", func() { im.receive(browser.File{Data: []byte(im.pasted)}) }, kit.Primary)))
}

func (im *importer) receive(file browser.File) {
	size := len(file.Data)
	if file.Err == nil {
		file.Data, file.Err = match.Text(file.Data)
	}
	switch {
	case errors.Is(file.Err, browser.ErrFileTooLarge), file.Err != nil && size > match.MaxFileSize:
		im.refuse(file, errors.New("the file is larger than the limit of 8 MB for a match, and of 32 MB for a backup"), nil)
	case file.Err != nil:
		im.refuse(file, file.Err, nil)
	case store.IsBackup(file.Data):
		im.restore(file)
	case store.IsPreset(file.Data):
		im.addPreset(file)
	case link.Fragment(file.Data) != "":
		browser.Navigate(link.Fragment(file.Data))
	default:
		im.examine(file)
	}
}

func (im *importer) examine(file browser.File) {
	in, err := device.Library.Examine(file.Data)
	switch {
	case err != nil && in.Match != nil:
		label := "Open the first " + kit.Count(len(in.Match.Log()), "entry", "entries") + " as a copy"
		im.refuse(file, err, func() h.Node { return kit.Button(label, func() { im.keep(in) }) })
	case err != nil:
		im.refuse(file, err, nil)
	case in.Relation == store.Unknown || in.Relation == store.Same:
		im.keep(in)
	default:
		im.dialog = func() h.Node { return im.clashDialog(in) }
	}
}

var shelf = store.Shelf{Storage: device.Notes}

func (im *importer) addPreset(file browser.File) {
	preset, err := store.ReadPreset(file.Data)
	if err != nil {
		im.refuse(file, err, nil)
		return
	}
	notice := kit.Notice(kit.Good, "It is now offered at set-up and in the balance lab.")
	preset, err = shelf.Add(preset)
	if err != nil {
		notice = kit.Notice(kit.Warn, "It could not be stored: "+err.Error()+". It can still be played now.")
	}
	im.dialog = func() h.Node {
		return kit.Dialog("Preset “"+kit.Isolate(preset.Name)+"”", im.dismiss, notice,
			kit.Actions(kit.Button("OK", im.dismiss), kit.Button("Play it", func() { setup.Play(preset) }, kit.Primary)))
	}
}

func (im *importer) keep(in store.Import) {
	browser.Navigate(saves.ItemHref(store.Entry{ID: device.Library.Keep(in), Label: store.Label{Record: in.Record != nil}}))
}

// refuse says what is wrong with a file. offer, unless nil, draws a way on.
func (im *importer) refuse(file browser.File, cause error, offer func() h.Node) {
	what := "The text"
	if file.Name != "" {
		what = "“" + kit.Isolate(file.Name) + "”"
	}
	im.dialog = func() h.Node {
		return kit.Dialog("That can't be imported", im.dismiss,
			kit.Notice(kit.Bad, kit.Sentence(cause.Error())),
			h.P("muted", what+" was not imported, and nothing has changed."),
			kit.Actions(h.When(offer != nil, offer), kit.Button("OK", im.dismiss, kit.Primary)))
	}
}

func (im *importer) clashDialog(in store.Import) h.Node {
	saved := "the saved match “" + kit.Isolate(saves.Title(in.Saved.Entry)) + "”"
	meaning := "This file and " + saved + " have the same id, but neither continues the other."
	switch in.Relation {
	case store.Ahead:
		meaning = "This file continues " + saved + ": it has all of its moves, and more."
		if in.Saved.Solo() && in.Saved.Owner == store.Mine {
			meaning += " Replacing counts those as yours, so keep both if somebody else made them."
		}
	case store.Behind:
		meaning = "This file is older: " + saved + " continues it, and replacing that would drop its later moves."
	}
	advised := func(relation store.Relation) h.Node { return h.If(in.Relation == relation, kit.Primary) }
	return kit.Dialog("This match is already here", im.dismiss,
		h.P("", meaning),
		kit.Actions(
			kit.LinkButton("Open the saved one", saves.ItemHref(in.Saved.Entry), advised(store.Behind)),
			kit.Button("Keep both", func() { im.keep(in) }, advised(store.Apart)),
			kit.Button("Replace the saved one", func() { replace(in) }, advised(store.Ahead))))
}

func replace(in store.Import) {
	id := device.Library.Replace(in)
	if in.Relation == store.Ahead {
		saves.Progress.Note(in.Match, time.Now()) // it may have ended on the other device
	}
	browser.Navigate(saves.Href("match", id))
}

func (im *importer) restore(file browser.File) {
	count, err := saves.Progress.Restore(file.Data)
	if err != nil {
		im.refuse(file, err, nil)
		return
	}
	report := []string{"Added " + kit.Count(count.Added+count.Forked, "match", "matches") + "."}
	if count.Continued > 0 {
		report = append(report, "Brought "+kit.Count(count.Continued, "match", "matches")+" up to date.")
	}
	if count.Known > 0 {
		report = append(report, kit.Count(count.Known, "was", "were")+" here already.")
	}
	report = append(report, "Results, streak, drills and presets are merged.")
	im.dialog = func() h.Node {
		return kit.Dialog("Backup restored", im.dismiss,
			h.P("", strings.Join(report, " ")),
			h.If(count.Forked > 0, kit.Notice(kit.Info, kit.Count(count.Forked, "match was", "matches were")+
				" played differently here and in the backup, so both are kept. The list marks the backup's as “Other version”. The first to end counts.")),
			h.If(count.Unsaved > 0, kit.Notice(kit.Bad, kit.Count(count.Unsaved, "match", "matches")+
				" could not be stored, and will be gone when the page closes. Keep the backup.")),
			h.If(count.UnsavedNotes > 0, kit.Notice(kit.Bad, "Some presets or results could not be stored. Keep the backup.")),
			kit.Actions(kit.Button("OK", im.dismiss, kit.Primary)))
	}
}
