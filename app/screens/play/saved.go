package play

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/games"
	"mainmatch/app/screens/desk"
	"mainmatch/app/screens/onward"
	"mainmatch/app/screens/saves"
	"mainmatch/app/solo"
	"mainmatch/app/store"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// Saved returns the screen of the saved match or record with an id, as its address spells it.
func Saved(id string) h.Node {
	return saves.Open(id, func(content store.Content) h.Node {
		if content.Record != nil {
			return newRecord(content.Record, content.Meta.Title, id)
		}
		if label := content.Label(); label.Owner == store.Guest && label.Solo() && label.Over {
			r := newRecord(content.Match.View(match.NoSeat), label.Title, id)
			r.guest = content.Match
			return r
		}
		if content.Match.Mode == match.Host {
			return desk.Screen(games.Find(content.Match.Game().ID).Desk, content.Match)
		}
		return Live(games.Find(content.Match.Game().ID).Play, content.Match)
	})
}

// record draws a read-only record with the game's own screen.
type record struct {
	app.Compo
	parts  *game.Play
	screen game.Screen
	view   match.View
	title  string
	id     string // as its address spells it

	// guest is somebody else's finished match, which is shown as the public saw it, or nil.
	guest *match.Match
	// claimed takes the page once the player has said that it is theirs.
	claimed h.Node

	uncovered bool
	stop      browser.Stop
}

func newRecord(view match.View, title, id string) *record {
	parts := games.Find(view.Common().Game).Play
	screen := parts.Screen(game.Frame{})
	screen.Show(table.Alone(view))
	return &record{parts: parts, screen: screen, view: view, title: title, id: id}
}

func (r *record) OnMount(ctx app.Context) {
	r.stop = browser.OnVisibility(func(bool) { ctx.Dispatch(func(app.Context) { r.uncovered = false }) })
}

func (r *record) OnDismount() {
	if r.stop != nil {
		r.stop()
	}
}

func (r *record) Render() app.UI {
	if r.claimed != nil {
		return r.claimed
	}
	basics := r.view.Common()
	name := kit.Isolate(basics.Name(basics.Seat))
	meaning := "This is the public record: what everyone had seen when it was made."
	if basics.Seat != match.NoSeat {
		meaning = "This is " + name + "'s record: all that they knew when it was made."
	}
	covered := basics.Seat != match.NoSeat && basics.Phase != match.Over && !r.uncovered
	notice := kit.Notice(kit.Info, meaning,
		h.If(covered, kit.Button("I'm "+name, func() { r.uncovered = true }, kit.Primary, kit.Icon(kit.IconEye))))
	if r.guest != nil {
		notice = standingNote(r.guest, solo.Guest, func() { r.claimed = Live(r.parts, r.guest) })
	}
	return h.El("main", "page match stack", game.Faces(basics.Players),
		h.Header("match-header",
			kit.HomeLink(),
			h.H1("", "", kit.Name(cmp.Or(r.title, r.parts.Rules.Title)), kit.Landing(strconv.FormatBool(covered))),
			kit.LinkButton("Look back", "#/replay/"+r.id, kit.Quiet, kit.Icon(kit.IconChart), h.Shown(r.guest == nil)),
			kit.Badge(kit.Info, "Read-only", kit.Icon(kit.IconLock))),
		notice,
		h.When(!covered, r.screen.Draw),
		h.When(r.guest != nil, func() h.Node {
			return closing(r.guest, onward.Ways{Match: r.guest, Standing: solo.Guest}.Main(kit.Quiet))
		}))
}
