// Package saves joins the library to the browser: it opens a saved match for a screen, and says
// whenever one is damaged, not saved, or changed in another tab.
package saves

import (
	"cmp"
	"net/url"
	"sync"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/live"
	"mainmatch/app/solo"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/rules/match"
)

// Progress is that of whoever plays in this browser.
var Progress = solo.ProgressOf(device.Library, games.Solo())

// Saver saves a match in the library, and leaves it with the crash screen too.
var Saver live.Saver = saver{}

type saver struct{}

var askToPersist = sync.OnceFunc(func() { browser.Storage{}.Persist(func(bool) {}) }) // FragileNotice acts on the answer

func (saver) Save(m *match.Match) error {
	askToPersist()
	err := device.Library.Save(m)
	name := device.FileName(cmp.Or(m.Title, m.Game().Title), device.FullMark)
	if err == nil && m.Phase() != match.Over {
		// A running match is stored as a plain file, and a second copy would slow every tap.
		browser.SetStoredRescue(name, store.KeyPrefix+m.ID)
	} else {
		browser.SetRescue(name, string(m.Encode()))
	}
	return err
}

// Start saves a new match and goes to it. If it cannot be saved it is played all the same, under a notice.
func Start(m *match.Match) {
	_ = Saver.Save(m)
	browser.Navigate(Href("match", m.ID))
}

// Href is the address of a saved match on the route with this name.
func Href(route, id string) string { return "#/" + route + "/" + url.PathEscape(id) }

// ItemHref is the address at which a save opens.
func ItemHref(item store.Entry) string {
	if item.Record {
		return Href("record", item.ID)
	}
	return Href("match", item.ID)
}
