package setup

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// meKey holds the name and portrait of whoever plays alone here.
const meKey = "mainmatch/me"

type storedMe struct {
	Name     string `json:"name"`
	Portrait string `json:"portrait,omitempty"`
}

// Me returns the lone player's name and portrait, either of which may be "".
// Until they are chosen, the name is that of the last match set up for one.
func Me() match.Profile {
	var me storedMe
	if text, found := device.Notes.Get(meKey); found && json.Unmarshal([]byte(text), &me) == nil {
		return match.Profile{Name: me.Name, Portrait: me.Portrait}
	}
	if names := rememberedNames(); len(names) == 1 {
		return match.Profile{Name: names[0]}
	}
	return match.Profile{}
}

func rememberMe(me match.Profile) { store.Write(device.Notes, meKey, storedMe{me.Name, me.Portrait}) }

// seatMe gives a table's lone human the name and portrait that they chose.
func (f *form) seatMe() {
	if humans, me := f.humans(), Me(); len(humans) == 1 {
		seat := &f.seats[humans[0]]
		seat.Name = cmp.Or(me.Name, seat.Name)
		seat.Portrait = me.Portrait
	}
}

// MeDialog asks for the lone player's name and portrait.
func MeDialog(dismiss func()) h.Node { return &meDialog{dismiss: dismiss, me: Me()} }

type meDialog struct {
	app.Compo
	dismiss func()
	me      match.Profile
	problem error
}

func (d *meDialog) save() {
	d.me.Name = strings.TrimSpace(d.me.Name)
	if store.Visible(d.me.Name) == "" {
		d.me.Name = ""
	}
	d.problem = match.Player{Name: cmp.Or(d.me.Name, cast.Nameless)}.Check()
	if d.problem == nil {
		rememberMe(d.me)
		d.dismiss()
	}
}

func (d *meDialog) Render() app.UI {
	return kit.Dialog("Your name and portrait", d.dismiss,
		kit.TextField("Your name", d.me.Name, func(text string) { d.me.Name = text }, h.Attr("placeholder", cast.Nameless)),
		h.Div("row portraits", h.Range(len(cast.All), func(i int) h.Node {
			portrait := cast.Portrait(match.Profile{Name: cast.All[i].Name})
			return portraitButton(0, cast.All[i], func() { d.me.Portrait = portrait }, h.AriaBool("pressed", d.me.Portrait == portrait))
		})),
		h.P("hint", "They are yours from the next match on: in both games, a new season and the daily match."),
		h.When(d.problem != nil, func() h.Node { return kit.Notice(kit.Bad, kit.Sentence(d.problem.Error())) }),
		kit.Actions(kit.Button("Save", d.save, kit.Primary)))
}
