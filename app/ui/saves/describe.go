package saves

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"mainmatch/app/browser"
	"mainmatch/app/library"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/app/words"
	"mainmatch/rules"
	"mainmatch/rules/match"
)

// Title is what a save is called in a list.
func Title(item library.Entry) string { return cmp.Or(item.Title, gameTitle(item)) }

func gameTitle(item library.Entry) string {
	if game := rules.Find(item.Game); game != nil {
		return game.Title
	}
	return "Unknown match"
}

// Details says in one line who played a save and when.
func Details(item library.Entry) string {
	var parts []string
	if item.Title != "" {
		parts = append(parts, gameTitle(item))
	}
	if who := players(item.Label); who != "" {
		parts = append(parts, who)
	}
	if item.Updated > 0 {
		parts = append(parts, when(browser.Zone.Clock(time.UnixMilli(item.Updated)), browser.Now()))
	}
	return strings.Join(parts, " · ")
}

func players(label library.Label) string {
	const mostNamed = 3
	var parts []string
	for i, name := range label.Names {
		if i == mostNamed-1 && len(label.Names) > mostNamed {
			parts = append(parts, kit.Count(len(label.Names)-i, "other", "others"))
			break
		}
		parts = append(parts, kit.Isolate(name))
	}
	if label.Bots > 0 {
		parts = append(parts, kit.Count(label.Bots, "bot", "bots"))
	}
	return words.Prose(parts, "and")
}

func when(then, now time.Time) string {
	switch {
	case then.Year() != now.Year():
		return then.Format("2 Jan 2006")
	case then.YearDay() != now.YearDay():
		return then.Format("2 Jan, 15:04")
	}
	return then.Format("today, 15:04")
}

func badges(item library.Item) h.Node {
	tone, state := kit.Good, "In progress"
	switch {
	case errors.Is(item.Damage, match.ErrNewerVersion):
		tone, state = kit.Warn, "Newer version"
	case item.Damage != nil:
		tone, state = kit.Bad, "Damaged"
	case item.Record && item.Viewer != "":
		tone, state = kit.Info, "Private record"
	case item.Record:
		tone, state = kit.Info, "Public record"
	case item.Over:
		tone, state = kit.Neutral, "Finished"
	case item.Hosted:
		state = "Hosting"
	}
	return h.Group(kit.Badge(tone, state),
		h.If(item.Owner == library.Guest && item.Solo(), kit.Badge(kit.Info, "Imported")),
		h.If(item.Kind == match.KindPractice || Progress.DayIsDone(item.Entry), kit.Badge(kit.Info, "Practice")),
		h.If(item.ForkOf != "", kit.Badge(kit.Info, "Other version")),
		h.If(item.Unsaved != nil, kit.Badge(kit.Bad, "Not saved")))
}
