package saves

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"mainmatch/app/store"
	"mainmatch/app/ui/device"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// Title is what a save is called in a list.
func Title(item store.Entry) string { return cmp.Or(item.Title, gameTitle(item)) }

func gameTitle(item store.Entry) string {
	if game := rules.Find(item.Game); game != nil {
		return game.Title
	}
	return "Unknown match"
}

// Details says in one line who played a save and when.
func Details(item store.Entry) string {
	var parts []string
	if item.Title != "" {
		parts = append(parts, gameTitle(item))
	}
	if who := players(item.Label); who != "" {
		parts = append(parts, who)
	}
	if item.Updated > 0 {
		parts = append(parts, when(device.Zone.Clock(time.UnixMilli(item.Updated)), device.Now()))
	}
	return strings.Join(parts, " · ")
}

func players(label store.Label) string {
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
	return prose.List(parts, "and")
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

func badges(item store.Item) h.Node {
	tone, state := kit.Good, "In progress"
	switch {
	case errors.Is(item.Damage, match.ErrNewerVersion):
		tone = kit.Warn
		state = "Newer version"
	case item.Damage != nil:
		tone = kit.Bad
		state = "Damaged"
	case item.Record && item.Viewer != "":
		tone = kit.Info
		state = "Private record"
	case item.Record:
		tone = kit.Info
		state = "Public record"
	case item.Over:
		tone = kit.Neutral
		state = "Finished"
	case item.Hosted:
		state = "Hosting"
	}
	return h.Group(kit.Badge(tone, state),
		h.If(item.Owner == store.Guest && item.Solo(), kit.Badge(kit.Info, "Imported")),
		h.If(item.Kind == match.KindPractice || Progress.DayIsDone(item.Entry), kit.Badge(kit.Info, "Practice")),
		h.If(item.ForkOf != "", kit.Badge(kit.Info, "Other version")),
		h.If(item.Unsaved != nil, kit.Badge(kit.Bad, "Not saved")))
}
