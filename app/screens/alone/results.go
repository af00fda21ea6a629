package alone

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/screens/saves"
	"mainmatch/app/solo"
	"mainmatch/app/ui/chart"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/bots"
)

// Results returns the page of results.
func Results(string) h.Node { return &resultsScreen{} }

type resultsScreen struct {
	app.Compo
	clearing bool
}

func (s *resultsScreen) Render() app.UI {
	all, homes := saves.Progress.Results.List(), games.All()
	keep := func() { s.clearing = false }
	return h.El("main", "page page-narrow stack",
		kit.PageHeader("My solo results", "#/"),
		drillCard(saves.Progress.Results.Drills()),
		h.Range(len(homes), func(i int) h.Node { return gameCard(homes[i].Review, all) }),
		h.Div("row spread",
			h.P("hint", "Every solo match of your own counts, even once it is deleted. Practice and imported matches do not."),
			h.If(len(all) > 0, kit.Button("Clear my results", func() { s.clearing = true }, kit.Quiet, kit.Danger, kit.Icon(kit.IconTrash)))),
		h.If(s.clearing, kit.Dialog("Clear your results?", keep,
			h.P("", "This can't be undone. Saved matches stay."),
			kit.Actions(kit.Button("Cancel", keep), kit.Button("Clear them", func() {
				saves.Progress.Results.Clear()
				keep()
			}, kit.Danger)))))
}

func gameCard(parts *game.Review, all []solo.Result) h.Node {
	levels := []string{bots.Easy, bots.Normal, bots.Expert}
	byLevel := map[string][]solo.Result{}
	var own []solo.Result
	for _, r := range all {
		if r.Game == parts.Rules.ID {
			own = append(own, r)
			if byLevel[r.Level] = append(byLevel[r.Level], r); !slices.Contains(levels, r.Level) {
				levels = append(levels, r.Level)
			}
		}
	}
	return kit.Card(parts.Rules.Title, h.Data("game", parts.Rules.ID), drawTrend(parts, solo.TrendOf(own)),
		h.Table("data-table scorecard",
			h.El("thead", "", h.Tr("", h.Th("", "Bots"), h.Th("", parts.Success), h.Th("", "Rate"), h.Th("", "Latest"))),
			h.El("tbody", "", h.Range(len(levels), func(i int) h.Node { return levelRow(levels[i], byLevel[levels[i]]) }))))
}

func levelRow(level string, played []solo.Result) h.Node {
	const shown = 6
	won, rate := 0, "–"
	for _, r := range played {
		if !r.Lost {
			won++
		}
	}
	if len(played) > 0 {
		rate = chart.Percent(float64(won)/float64(len(played)), 0)
	}
	latest := played[max(len(played)-shown, 0):]
	return h.Tr("", h.Th("", strings.TrimSuffix(kit.Sentence(level), "."), h.Attr("scope", "row")),
		h.Td("", h.Text(strconv.Itoa(won)+" of "+strconv.Itoa(len(played)))), h.Td("label", h.Text(rate)),
		h.Td("", h.Range(len(latest), func(i int) h.Node {
			if latest[i].Lost {
				return h.Span("form tone-bad", "", kit.Icon(kit.IconClose), kit.Hidden("lost "))
			}
			return h.Span("form tone-good", "", kit.Icon(kit.IconCheck), kit.Hidden("won "))
		})))
}

func drawTrend(parts *game.Review, t solo.Trend) h.Node {
	stretch := strconv.Itoa(solo.Stretch)
	text := "Against " + t.Level + " bots you won " + strconv.Itoa(t.Recent) + " of your last " + stretch
	switch {
	case t.Recent < 0:
		text = "After " + stretch + " matches at one level, this says whether you are getting better."
	case t.Before < 0:
		text += "."
	case t.Recent > t.Before:
		text += ", up from " + strconv.Itoa(t.Before) + ": you are getting better."
	case t.Recent < t.Before:
		text += ", down from " + strconv.Itoa(t.Before) + ". A review may say why."
	default:
		text += ", the same as before."
	}
	return h.Div("row spread", h.P("", text), h.If(t.Next != "", kit.LinkButton("Try "+t.Next+" bots next", "#/solo/"+parts.Rules.ID+"/"+t.Next, kit.Primary)))
}

func drillCard(drills []solo.Drill) h.Node {
	return h.If(drills != nil, kit.Card("Practise your mistakes", h.Range(len(drills), func(i int) h.Node {
		return kit.LinkButton(drills[i].Title, saves.Href("retry/"+strconv.Itoa(drills[i].Known), drills[i].Match), kit.Icon(kit.IconAgain))
	})))
}
