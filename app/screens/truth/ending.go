package truth

import (
	"cmp"
	"encoding/base64"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/screens/onward"
	"mainmatch/app/screens/saves"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/match"
)

// ending is the picture to share, and the way on.
type ending struct {
	share recap.Share
	ways  onward.Ways
	// png is nil, and address "", until the picture is painted.
	png     []byte
	address string
	status  string
}

func newEnding(m *match.Match, players []match.Profile, poster game.Poster) *ending {
	e := &ending{share: shareOf(m, players, poster)}
	e.share.Site = browser.Address("")
	e.ways = onward.Ways{Match: m, Standing: saves.Progress.StandingOf(m), Refused: func(err error) { e.status = kit.Sentence(err.Error()) }}
	return e
}

// shareOf leaves the bots out of a daily match's poster, since everyone else is yet to meet the same ones.
func shareOf(m *match.Match, players []match.Profile, poster game.Poster) recap.Share {
	if m.Date != "" {
		humans := m.Setup().Humans()
		poster.Rows = slices.DeleteFunc(poster.Rows, func(row game.PosterRow) bool { return !humans.Has(row.Seat) })
	}
	return recap.Share{Title: cmp.Or(m.Title, m.Game().Title), Players: players, Poster: poster}
}

func (e *ending) paint(ctx app.Context) {
	e.share.Paint(func(p browser.Picture) {
		png, err := p.PNG()
		ctx.Dispatch(func(app.Context) {
			if err != nil {
				e.status = kit.Sentence(err.Error())
				return
			}
			e.png = png
			e.address = "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)
		})
	})
}

func (e *ending) draw() h.Node {
	return h.Section("truth-ending", h.H2("sr-only", "The match in one picture", kit.Landing("ending")),
		h.Div("truth-poster", h.If(e.png != nil,
			h.El("img", "", h.Attrs("src", e.address, "alt", e.share.Description()), h.Int("width", recap.Width), h.Int("height", recap.Height)))),
		h.Div("row match-after",
			kit.Button("Share a picture", nil, h.On("click", e.download), h.Disabled(e.png == nil), kit.Icon(kit.IconDownload)),
			kit.Button("Copy as text", nil, h.On("click", e.copy), kit.Quiet, kit.Icon(kit.IconCopy))),
		h.P("hint center truth-status", e.status, h.Role("status")),
		h.Div("truth-keys", e.ways.Main(h.Group(kit.Primary, kit.Big))),
		h.Div("row match-after", e.ways.Others(), kit.LinkButton("Look back", saves.Href("review", e.ways.Match.ID), kit.Quiet, kit.Icon(kit.IconChart))))
}

// report says how an action went, from any callback.
func (e *ending) report(ctx app.Context, done, failed string) func(error) {
	return func(err error) {
		ctx.Dispatch(func(app.Context) {
			e.status = done
			if err != nil {
				e.status = failed
			}
		})
	}
}

func (e *ending) copy(ctx app.Context, _ app.Event) {
	browser.Copy(e.share.Text(), e.report(ctx, "Copied.", "The browser would not copy it."))
}

func (e *ending) download(ctx app.Context, _ app.Event) {
	browser.Download("main-match.png", "image/png", e.png, e.report(ctx, "The picture is in your downloads.", "The picture was not saved."))
}
