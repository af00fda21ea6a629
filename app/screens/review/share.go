package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/store/link"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

func (s *screen) shareDialog() h.Node {
	if !s.opened {
		return kit.Dialog("Share the full match?", s.closeSheet,
			h.P("", "A link carries the whole match. Whoever gets it can see every secret, so sharing counts as opening them."),
			h.P("hint", s.askFirst()+"The public record gives nothing away."),
			kit.Actions(
				kit.Button("Export a record instead", func() {
					s.sheet = func() h.Node { return device.ExportDialog(s.source.Match, s.source.own, s.closeSheet) }
				}),
				kit.Button("Open secrets and share", s.openSecrets, kit.Danger, kit.Icon(kit.IconEye))))
	}
	return kit.Dialog("Share the full match", s.closeSheet, &sharing{match: s.source.Match})
}

// sharing offers a match as a link, and as a file.
type sharing struct {
	app.Compo
	match   *match.Match
	address string
	status  string
}

func (c *sharing) OnInit() { c.address = browser.Address("#/shared/" + link.Pack(c.match)) }

func (c *sharing) Render() app.UI {
	long := len(c.address) > link.ChatLimit
	return h.Div("stack",
		h.P("", "The match is packed into the link itself. Nothing is uploaded."),
		h.If(long, kit.Notice(kit.Warn, "At "+strconv.Itoa(len(c.address))+" characters, this link is too long for a chat message, which holds "+
			strconv.Itoa(link.ChatLimit)+" on Discord. Send the file there instead.")),
		kit.Field("Link", h.Input("input", h.Attr("type", "text"), h.Flag("readonly", true), h.Value(c.address),
			h.On("focus", func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }))),
		h.P("hint", c.status, h.Role("status")),
		kit.Actions(
			kit.Button("Download the file", func() { device.DownloadFull(c.match) }, h.If(long, kit.Primary), kit.Icon(kit.IconDownload)),
			kit.Button("Copy the link", nil, h.On("click", c.copy), h.If(!long, kit.Primary), kit.Icon(kit.IconCopy))))
}

func (c *sharing) copy(ctx app.Context, _ app.Event) {
	browser.Copy(c.address, func(err error) {
		ctx.Dispatch(func(app.Context) {
			c.status = "Copied."
			if err != nil {
				c.status = "The browser would not copy it. Select the link and copy it yourself."
			}
		})
	})
}
