// Package saves joins the library to the browser: it opens a saved match for a screen, and says
// whenever one is damaged, not saved, or changed in another tab.
package saves

import (
	"cmp"
	"net/url"
	"sync"

	"mainmatch/app/browser"
	"mainmatch/app/library"
	"mainmatch/app/progress"
	"mainmatch/app/table"
	"mainmatch/app/ui/export"
	"mainmatch/app/ui/local"
	"mainmatch/rules/match"
)

// Progress is that of whoever plays in this browser.
var Progress = progress.Of(local.Library)

// Saver saves a match in the library, and leaves it with the crash screen too.
var Saver table.Saver = saver{}

type saver struct{}

var askToPersist = sync.OnceFunc(func() { browser.Storage{}.Persist(func(bool) {}) }) // FragileNotice acts on the answer

func (saver) Save(m *match.Match) error {
	askToPersist()
	err := local.Library.Save(m)
	name := export.FileName(cmp.Or(m.Title, m.Game().Title), export.FullMark)
	if err == nil && m.Phase() != match.Over {
		// A running match is stored as a plain file, and a second copy would slow every tap.
		browser.SetStoredRescue(name, library.KeyPrefix+m.ID)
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
func ItemHref(item library.Entry) string {
	if item.Record {
		return Href("record", item.ID)
	}
	return Href("match", item.ID)
}
