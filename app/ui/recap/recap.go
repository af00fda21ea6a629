// Package recap tells an ended match in three moments, to look at again or to share.
package recap

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/browser"
	"mainmatch/app/host/discord"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/part"
	"mainmatch/rules/match"
)

// Card shows the moments of an ended match. Each links into the replay, unless matchID is "" for a match that is not saved.
// The view must be the one at which the replay opens: the only human's, or else the public's.
func Card(play *game.Play, matchID, title string, final match.View) h.Node {
	if title == "" {
		title = play.Rules.Title
	}
	basics := final.Common()
	return part.Keyed(matchID+"/"+strconv.Itoa(int(basics.Seat)),
		&card{id: matchID, story: story{title, basics.Players, play.Moments(final)}})
}

// story is all that is shared.
type story struct {
	title   string
	players []match.Profile
	moments []game.Moment
}

// text is the story as a chat message.
func (s story) text(site string) string {
	lines := []string{"Main Match · " + discord.Escape(s.title)}
	for i, m := range s.moments {
		lines = append(lines, strconv.Itoa(i+1)+". "+s.forChat(m.Text))
	}
	return strings.Join(append(lines, site), "\n")
}

// forChat escapes a sentence that holds a name which needs it. Any other is spared the backslashes, which not every chat hides.
func (s story) forChat(sentence string) string {
	const isolates = "\u2068\u2069" // a moment has put these around its names already
	for _, p := range s.players {
		plain := strings.Trim(discord.Escape(p.Name), isolates) == p.Name
		if !plain && strings.Contains(strings.ToUpper(sentence), strings.ToUpper(p.Name)) {
			return discord.Escape(sentence)
		}
	}
	return sentence
}

type card struct {
	app.Compo
	story
	id     string
	status string
}

func (c *card) Render() app.UI {
	return kit.Card("The match in three moments", h.Class("recap"),
		h.El("ol", "recap-moments", h.Range(len(c.moments), func(i int) h.Node { return h.Li("", c.moment(c.moments[i])) })),
		h.Div("row",
			kit.Button("Copy as text", nil, h.On("click", c.copy), kit.Icon(kit.IconCopy)),
			kit.Button("Share a picture", nil, h.On("click", c.download), kit.Icon(kit.IconDownload)),
			h.P("hint", c.status, h.Role("status"))))
}

func (c *card) moment(m game.Moment) h.Node {
	sign := kit.Icon(kit.IconFlag)
	if m.Seat != match.NoSeat {
		sign = kit.Piece(int(m.Seat))
	}
	text := h.Span("grow", m.Text)
	if c.id == "" {
		return h.Div("recap-moment", sign, text)
	}
	return h.A("recap-moment", "#/moment/"+strconv.Itoa(m.End)+"/"+url.PathEscape(c.id),
		sign, text, kit.Hidden(" See it in the replay."), kit.Icon(kit.IconPlay))
}

// report says how an action went, from any callback.
func (c *card) report(ctx app.Context, done, failed string) func(error) {
	return func(err error) {
		ctx.Dispatch(func(app.Context) {
			c.status = done
			if err != nil {
				c.status = failed
			}
		})
	}
}

func (c *card) copy(ctx app.Context, _ app.Event) {
	browser.Copy(c.text(browser.Address("")), c.report(ctx, "Copied.", "The browser would not copy it."))
}

func (c *card) download(ctx app.Context, _ app.Event) {
	report := c.report(ctx, "The picture is in your downloads.", "The picture was not saved.")
	c.paint(browser.Address(""), func(p browser.Picture) {
		png, err := p.PNG()
		if err != nil {
			ctx.Dispatch(func(app.Context) { c.status = kit.Sentence(err.Error()) })
			return
		}
		browser.Download("main-match.png", "image/png", png, report)
	})
}
