package shell

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// A route shows a screen at "#/<name>" and at "#/<name>/<rest>".
type route struct {
	name  string
	title string
	// open is called once per visit: a change of the fragment mounts a new screen.
	open func(rest string) app.UI
}

var routes = []route{
	{"new", "Set up a match", setupScreen},
	{"rules", "Rules", rulesScreen},
	{"learn", "Tutorial", tutorialScreen},
	{"", "", func(string) app.UI { return app.Elem("main").Body(app.Elem("h1").Text(productName)) }},
}
