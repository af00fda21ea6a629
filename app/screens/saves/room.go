package saves

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// usualQuota is how many characters Chromium and Firefox let an origin store. No browser can be asked.
const usualQuota = 5 << 20

// warnAt is the percentage from which the app warns. What is left then holds over a year of daily matches.
const warnAt = 80

// PercentUsed returns how full the storage is.
func PercentUsed() int { return min(100, 100*browser.Storage{}.Used()/usualQuota) }

// RoomNotice warns while there is still room, and offers to make more.
type RoomNotice struct {
	app.Compo
	// Percent is as from [PercentUsed].
	Percent int
	// Except is the id of a match to leave alone, because it is open.
	Except string

	// held is the backup that awaits the player's word, and ids the matches that it would clear.
	held *store.Backup
	ids  []string
	news string
}

func (n *RoomNotice) Render() app.UI {
	percent := "Storage is " + strconv.Itoa(n.Percent) + "% full. "
	return h.Div("stack", h.Shown(n.Percent >= warnAt || n.news != ""),
		h.If(n.news != "", kit.Notice(kit.Info, n.news)),
		h.If(n.Percent >= warnAt, kit.Notice(kit.Warn, percent+"Move your finished matches to a backup file. Your results, streak and season stay here.",
			kit.Button("Back up and clear finished matches", nil, h.On("click", n.backUp), kit.Primary, kit.Icon(kit.IconDownload)))),
		h.When(n.held != nil, n.confirmation))
}

func (n *RoomNotice) backUp(ctx app.Context, _ app.Event) {
	n.ids = slices.DeleteFunc(Progress.Clearable(), func(id string) bool { return id == n.Except })
	if len(n.ids) == 0 {
		n.news = "No finished match can be cleared. Delete matches that you won't finish, or see whether another site at this address takes the room."
		return
	}
	backup := device.Library.Backup()
	download(backup, func(err error) {
		if err == nil {
			ctx.Dispatch(func(app.Context) { n.held = backup })
		}
	})
}

// confirmation is needed since no page can tell whether its download was cancelled in the browser's own dialog.
func (n *RoomNotice) confirmation() h.Node {
	keep := func() { n.held = nil }
	return kit.Dialog("Is the backup saved?", keep,
		h.P("", "Look for it among your downloads. It will be the only copy of "+kit.Count(len(n.ids), "finished match", "finished matches")+"."),
		kit.Actions(kit.Button("No, keep them", keep), kit.Button("Yes, clear them", func() {
			cleared := device.Library.Clear(n.ids, n.held)
			n.news = "Cleared " + kit.Count(cleared, "finished match", "finished matches") + ". Import the backup to see them again."
			n.held = nil
		}, kit.Primary)))
}
