package saves

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// unopened explains a save that is missing, damaged or from a newer version.
type unopened struct {
	app.Compo
	id  string
	err error

	valid *match.Match
}

func (u *unopened) OnInit() { u.valid = device.Library.Salvage(u.id) }

func (u *unopened) Render() app.UI {
	if errors.Is(u.err, store.ErrNotFound) {
		return h.El("main", "boot",
			h.H1("", "This match is not in this browser"),
			h.P("muted", "A match is saved only where it is played. To move one, export it there and import the file here."),
			kit.LinkButton("Go to the home screen", "#/", kit.Primary))
	}
	heading, advice := "This save is damaged", "It is kept just as it is, and your other matches are not affected."
	if errors.Is(u.err, match.ErrNewerVersion) {
		heading = "This save is from a newer version"
		advice = "It is kept just as it is, and will open once this site has updated."
	}
	return h.El("main", "page page-narrow stack",
		kit.PageHeader(heading, "#/"),
		kit.Notice(kit.Warn, kit.Sentence(u.err.Error())),
		h.P("", advice),
		h.When(u.valid != nil, func() h.Node {
			return h.P("", "The first "+kit.Count(len(u.valid.Log()), "entry", "entries")+" can still be read, and a copy can be played on from there.")
		}),
		h.Div("row",
			h.If(u.valid != nil, kit.Button("Open the valid part as a copy", func() {
				_ = device.Library.SaveCopy(u.valid, u.id) // the copy opens under a notice if this fails
				browser.Navigate(Href("match", u.valid.ID))
			}, kit.Primary)),
			kit.Button("Download it as it is", func() {
				text, _ := device.Library.Text(u.id)
				device.Download([]byte(text), "unreadable", device.FullMark)
			}, kit.Icon(kit.IconDownload))))
}
