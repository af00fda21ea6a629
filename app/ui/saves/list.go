package saves

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/library"
	"mainmatch/app/ui/export"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// usualQuota is how many characters Chromium and Firefox let an origin store. No browser can be asked.
const usualQuota = 5 << 20

// firstRows is how many saves the list shows until it is asked for all.
const firstRows = 8

// List shows the saved matches, with how full storage is.
type List struct {
	app.Compo
	// Except is the id of a match to leave out, because it is open.
	Except string
	// Revision makes the list read the library again whenever it changes.
	Revision int
	// Changed is called when the list has changed the library. It may be nil.
	Changed func()

	items    []library.Item
	used     int
	revision int
	showAll  bool
	focus    string // the id of the row or undo notice that takes the focus

	renaming  *library.Item
	title     string
	exporting *match.Match
	problem   error
}

func (l *List) OnInit() { l.read() }

func (l *List) OnUpdate(app.Context) {
	if l.revision != l.Revision {
		l.read()
	}
}

func (l *List) read() {
	l.items = slices.DeleteFunc(Library.List(), func(item library.Item) bool { return item.ID == l.Except })
	l.used, l.revision = browser.Storage{}.Used(), l.Revision
}

func (l *List) changed(id string) {
	l.focus, l.problem = id, nil
	l.read()
	if l.Changed != nil {
		l.Changed()
	}
}

func (l *List) Render() app.UI {
	shown := l.items
	if !l.showAll {
		shown = shown[:min(len(shown), firstRows)]
	}
	return h.Div("stack",
		h.When(len(Library.Deleted()) > 0, l.undoNotices),
		h.When(l.problem != nil && l.renaming == nil, l.problemNotice),
		h.If(len(l.items) == 0, h.P("muted", "No matches yet. Each one is saved here after every move.")),
		h.Ul("saves", h.Range(len(shown), func(i int) h.Node { return h.Keyed(shown[i].ID, l.row(shown[i])) })),
		h.If(len(shown) < len(l.items), kit.Button("Show all "+strconv.Itoa(len(l.items)), func() {
			l.showAll, l.focus = true, l.items[firstRows].ID
		}, kit.Quiet, kit.Icon(kit.IconDown))),
		h.When(len(l.items) > 0 || l.Except != "", l.meter),
		h.When(l.renaming != nil, l.renameDialog),
		h.When(l.exporting != nil, func() h.Node { return export.Dialog(l.exporting, match.NoSeat, func() { l.exporting = nil }) }),
	)
}

func (l *List) problemNotice() h.Node { return kit.Notice(kit.Bad, kit.Sentence(l.problem.Error())) }

func (l *List) focusIf(id string) h.Node {
	if id != l.focus {
		id = ""
	}
	return h.Focus(id)
}

func (l *List) row(item library.Item) h.Node {
	title := Title(item)
	return h.Li("save",
		h.A("save-open", ItemHref(item), l.focusIf(item.ID),
			h.Div("save-art felt", kit.GameArt(item.Game)),
			h.Div("save-words", h.Div("row", kit.Name(title), badges(item)), h.P("hint", Details(item)))),
		h.Div("save-actions",
			h.If(item.Damage == nil,
				kit.IconButton(kit.IconEdit, "Rename "+title, func() { l.renaming, l.title, l.problem = &item, item.Title, nil }),
				kit.IconButton(kit.IconDownload, "Export "+title, func() { l.export(item) })),
			kit.IconButton(kit.IconTrash, "Delete "+title, func() {
				Library.Delete(item.ID)
				l.changed(item.ID)
			})))
}

func (l *List) export(item library.Item) {
	content, err := Library.Load(item.ID)
	l.exporting, l.problem = content.Match, err
	if content.Record != nil {
		kind := "public record"
		if item.Viewer != "" {
			kind = "private record"
		}
		export.Download(content.Encode(), Title(item), item.Viewer, kind)
	}
}

func (l *List) undoNotices() h.Node {
	deleted := Library.Deleted()
	last := len(deleted) - 1
	return h.Div("stack", l.undoNotice(last, deleted[last]),
		h.If(last > 0, kit.Disclosure(strconv.Itoa(last)+" more to undo",
			h.Range(last, func(i int) h.Node { return l.undoNotice(last-1-i, deleted[last-1-i]) }))))
}

func (l *List) undoNotice(index int, item library.Deleted) h.Node {
	title, done := kit.Isolate(Title(item.Item)), "Deleted “"
	if item.Replaced {
		done = "An import replaced “"
	}
	return kit.Notice(kit.Neutral, done+title+"”. You can undo that until you close or reload the page.",
		kit.Button("Undo", func() {
			Library.Undo(index)
			l.changed(item.ID)
		}, h.Aria("label", "Undo deleting "+title), l.focusIf(item.ID), kit.Icon(kit.IconUndo)))
}

func (l *List) renameDialog() h.Node {
	dismiss := func() { l.renaming, l.problem = nil, nil }
	return kit.Dialog("Rename", dismiss, h.El("form", "stack",
		h.OnSubmit(func() {
			if l.problem = Library.Rename(l.renaming.ID, l.title); l.problem == nil {
				l.renaming = nil
				l.changed("")
			}
		}),
		kit.TextField("Title", l.title, func(text string) { l.title = text },
			h.Int("maxlength", match.MaxTitleLength), h.Attr("placeholder", gameTitle(*l.renaming)), h.Focus("title")),
		h.When(l.problem != nil, l.problemNotice),
		kit.Actions(kit.Button("Cancel", dismiss), h.El("button", "btn", kit.Primary, h.Text("Save")))))
}

func (l *List) meter() h.Node {
	percent := min(100, 100*l.used/usualQuota)
	words := "Storage is " + strconv.Itoa(percent) + "% full"
	if percent == 0 {
		words = "Storage is less than 1% full"
	}
	return h.Div("row spread",
		h.Div("saves-meter", h.P("hint", words), kit.Progress("Storage used", percent, 100)),
		kit.Button("Back up all", func() {
			export.Download(Library.Backup(), "Main Match backup", time.Now().Format(time.DateOnly))
		}, h.Attr("title", "One file with every match and all its secrets"), kit.Icon(kit.IconDownload)))
}
