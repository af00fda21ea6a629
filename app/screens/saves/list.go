package saves

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// The list shows firstRows saves until it is asked for all. It then adds rowsPerFrame at a time, up to a page.
const firstRows, rowsPerFrame, rowsPerPage = 8, 10, 250

// List shows saved matches, with how full storage is.
type List struct {
	app.Compo
	// Items is the library's list, which the parent takes anew at each render.
	Items []store.Stub
	// Except is the id of a match to leave out, because it is open.
	Except string
	// Percent says how full storage is.
	Percent int

	ctx   app.Context
	page  int
	rows  int    // how many saves are shown at most
	focus string // the id of the row or undo notice that takes the focus

	renaming  *store.Entry
	title     string
	exporting *match.Match
	problem   error
}

func (l *List) OnInit() { l.rows = firstRows }

func (l *List) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	l.ctx = ctx
}

func (l *List) changed(id string) {
	l.focus = id
	l.problem = nil
}

func (l *List) addRows(ctx app.Context) {
	l.rows += rowsPerFrame
	if l.rows >= min(len(l.Items), rowsPerPage) {
		l.rows = rowsPerPage
		return
	}
	ctx.Defer(func(app.Context) { ctx.After(time.Second/60, l.addRows) })
}

func (l *List) Render() app.UI {
	items := l.Items
	if l.Except != "" {
		items = slices.DeleteFunc(slices.Clone(items), func(item store.Stub) bool { return item.ID == l.Except })
	}
	pages := slices.Collect(slices.Chunk(items, rowsPerPage))
	page := min(l.page, max(len(pages)-1, 0))
	shown := items[page*rowsPerPage:]
	return h.Div("stack",
		h.When(len(device.Library.Deleted()) > 0, l.undoNotices),
		h.When(l.problem != nil && l.renaming == nil, l.problemNotice),
		h.If(len(items) == 0, h.P("muted", "No matches yet. Each one is saved here after every move.")),
		h.When(l.rows > firstRows && len(pages) > 1, func() h.Node { return l.pagePicker(pages, page) }),
		h.Ul("saves", l.rowsOf(shown[:min(len(shown), l.rows)])...),
		h.If(l.rows == firstRows && len(items) > firstRows, kit.Button("Show all "+strconv.Itoa(len(items)), func() {
			l.focus = items[firstRows].ID
			l.addRows(l.ctx)
		}, kit.Quiet, kit.Icon(kit.IconDown))),
		h.When(len(items) > 0 || l.Percent > 0 || l.Except != "", l.meter),
		h.When(l.renaming != nil, l.renameDialog),
		h.When(l.exporting != nil, func() h.Node { return device.ExportDialog(l.exporting, match.NoSeat, func() { l.exporting = nil }) }),
	)
}

func (l *List) pagePicker(pages [][]store.Stub, page int) h.Node {
	spans := prose.Each(pages, func(page []store.Stub) string { return dateOf(page[len(page)-1]) + " to " + dateOf(page[0]) })
	return kit.Field("Played", kit.Select("Played", spans, page, func(i int) {
		l.page = i
		l.rows = 0
		l.addRows(l.ctx)
	}))
}

func dateOf(item store.Stub) string {
	return device.Zone.Clock(time.UnixMilli(item.Updated)).Format("2 Jan 2006")
}

// rowsOf leaves a gap where a save was deleted. go-app compares rows by position, and would redraw all that moved up.
func (l *List) rowsOf(items []store.Stub) (rows []h.Node) {
	deleted := device.Library.Deleted()
	slices.SortStableFunc(deleted, func(a, b store.Deleted) int { return store.LatestFirst(a.Stub(), b.Stub()) })
	for _, item := range items {
		for ; len(deleted) > 0 && store.LatestFirst(deleted[0].Stub(), item) < 0; deleted = deleted[1:] {
			rows = append(rows, h.Text(""))
		}
		rows = append(rows, part.Of(row{l, device.Library.Item(item.ID), l.focusToken(item.ID)}, row.draw))
	}
	return rows
}

func (l *List) problemNotice() h.Node { return kit.Notice(kit.Bad, kit.Sentence(l.problem.Error())) }

func (l *List) focusToken(id string) string {
	if id != l.focus {
		return ""
	}
	return id
}

// row is one save in a list.
type row struct {
	list  *List
	item  store.Item
	focus string
}

func (r row) draw() h.Node {
	l, item, title := r.list, r.item, Title(r.item.Entry)
	return h.Li("save",
		h.A("save-open", ItemHref(item.Entry), h.Focus(r.focus),
			h.Div("save-art felt", kit.GameArt(item.Game)),
			h.Div("save-words", h.Div("row", kit.Name(title), badges(item)), h.P("hint", Details(item.Entry)))),
		h.Div("save-actions",
			h.If(item.Damage == nil,
				kit.IconButton(kit.IconEdit, "Rename "+title, func() {
					l.renaming = &item.Entry
					l.title = item.Title
					l.problem = nil
				}),
				kit.IconButton(kit.IconDownload, "Export "+title, func() { l.export(item.Entry) })),
			kit.IconButton(kit.IconTrash, "Delete "+title, func() {
				device.Library.Delete(item.ID)
				l.changed(item.ID)
			})))
}

func (l *List) export(item store.Entry) {
	content, err := device.Library.Load(item.ID)
	l.exporting = content.Match
	l.problem = err
	if content.Record != nil {
		kind := "public record"
		if item.Viewer != "" {
			kind = "private record"
		}
		device.Download(content.Encode(), Title(item), item.Viewer, kind)
	}
}

func (l *List) undoNotices() h.Node {
	deleted := device.Library.Deleted()
	last := len(deleted) - 1
	return h.Div("stack", l.undoNotice(last, deleted[last]),
		h.If(last > 0, kit.Disclosure(strconv.Itoa(last)+" more to undo",
			h.Range(last, func(i int) h.Node { return l.undoNotice(last-1-i, deleted[last-1-i]) }))))
}

func (l *List) undoNotice(index int, item store.Deleted) h.Node {
	title, done := kit.Isolate(Title(item.Entry)), "Deleted “"
	if item.Replaced {
		done = "An import replaced “"
	}
	return kit.Notice(kit.Neutral, done+title+"”. You can undo that until you close or reload the page.",
		kit.Button("Undo", func() {
			device.Library.Undo(index)
			l.changed(item.ID)
		}, h.Aria("label", "Undo deleting "+title), h.Focus(l.focusToken(item.ID)), kit.Icon(kit.IconUndo)))
}

func (l *List) renameDialog() h.Node {
	dismiss := func() {
		l.renaming = nil
		l.problem = nil
	}
	return kit.Dialog("Rename", dismiss, h.El("form", "stack",
		h.OnSubmit(func() {
			l.problem = device.Library.Rename(l.renaming.ID, l.title)
			if l.problem == nil {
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
	text := "Storage is " + strconv.Itoa(l.Percent) + "% full"
	if l.Percent == 0 {
		text = "Storage is less than 1% full"
	}
	return h.Div("row spread",
		h.Div("saves-meter", h.P("hint", text), kit.Progress("Storage used", l.Percent, 100)),
		BackUpButton())
}
