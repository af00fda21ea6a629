package kit

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/ui/h"
)

// PageFlag gives <html> a class for as long as it is rendered. A rule with html:has() would do the same,
// but makes the browser restyle the root after every change anywhere.
func PageFlag(class string) h.Node { return &pageFlag{class: class} }

// raised counts the flags of each class, as a dialog may open before the last has gone.
var raised = map[string]int{}

type pageFlag struct {
	app.Compo
	class string
}

func (f *pageFlag) CompoID() string { return f.class }
func (f *pageFlag) Render() app.UI  { return h.Text("") }
func (f *pageFlag) OnInit()         { f.count(1) }
func (f *pageFlag) OnDismount()     { f.count(-1) }

func (f *pageFlag) count(by int) {
	if app.IsClient {
		raised[f.class] += by
		browser.SetPageClass(f.class, raised[f.class] > 0)
	}
}
